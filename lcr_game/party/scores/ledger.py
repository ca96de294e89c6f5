"""Who has won what tonight, and who pays whom."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import StakeKind, decimal
from lcr_game.party.people.guests import Guest

# Where a cell could begin, whichever separator the spreadsheet splits at.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[;,|]))(?=[\s"]*[=+\-@＝＋－＠])')


@dataclass(frozen=True)
class Standing:
    guest: Guest
    place: int  # shared by those with as many wins
    wins: int
    net: int


@dataclass(frozen=True)
class Payment:
    payer: Guest
    payee: Guest
    amount: int


def standings(evening: Evening) -> list[Standing]:
    wins = evening.wins
    net: Counter[str] = Counter()
    for result, game in evening.won_games:
        net.update(game.payouts)
        for player, chips in result.put_up.items():
            net[player] -= game.start.stakes.worth(chips)
    ranked = sorted(evening.guests.values(), key=lambda guest: (-wins[guest.id], -net[guest.id]))
    counts = [wins[guest.id] for guest in ranked]
    return [
        Standing(guest, counts.index(wins[guest.id]) + 1, wins[guest.id], net[guest.id])
        for guest in ranked
    ]


def payments(table: Sequence[Standing]) -> list[Payment]:
    """Each payment settles at least one person, so there are fewer payments than people."""
    balance = {standing.guest: standing.net for standing in table if standing.net}
    settled = []
    while balance:
        payer = min(balance, key=balance.__getitem__)
        exact = (guest for guest, due in balance.items() if due == -balance[payer])
        payee = next(exact, max(balance, key=balance.__getitem__))
        amount = min(-balance[payer], balance[payee])
        settled.append(Payment(payer, payee, amount))
        balance[payer] += amount
        balance[payee] -= amount
        balance = {guest: due for guest, due in balance.items() if due}
    return settled


def as_csv(evening: Evening) -> str:
    currency = evening.currency
    table = standings(evening)
    owed = payments(table)
    money = currency.kind == StakeKind.MONEY
    text = io.StringIO()
    writer = csv.writer(text)
    balance = _("Balance ({sign})").format(sign=currency.sign) if money else _("Balance (treats)")
    writer.writerow([_("Name"), _("Wins"), *([balance, _("Pays")] if currency else [])])
    for standing in table:
        row = [_as_text(standing.guest.name), standing.wins]
        if currency:
            pays = "; ".join(
                _("{amount} to {name}").format(
                    amount=currency.format(payment.amount), name=payment.payee.name
                )
                for payment in owed
                if payment.payer == standing.guest
            )
            row += [decimal(standing.net) if money else standing.net, _as_text(pays)]
        writer.writerow(row)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    return _BEFORE_A_FORMULA.sub("'", cell)
