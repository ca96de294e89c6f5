"""An evening for a spreadsheet: all of it as a workbook, or its standings as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import TypeAlias

from lcr_game.base import formats
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.scores import ledger, stars, tab
from lcr_game.party.scores.awards import Award
from lcr_game.words import honours, prizes

_Rows: TypeAlias = list[list[str | int | Decimal]]  # The first has the headings.

# Where a cell could begin, whichever separator the spreadsheet splits at.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[;,|]))(?=[\s"]*[=+\-@＝＋－＠])')


def _standings(evening: Evening) -> _Rows:
    table, has_stars = ledger.closing_order(evening), ledger.has_stars(evening)
    currency, owed = evening.currency, tab.owed(evening)
    has_prizes = any(standing.prizes for standing in table)
    money = currency.kind == StakeKind.MONEY
    balance = _("Balance ({sign})").format(sign=currency.sign) if money else _("Balance (treats)")
    rows: _Rows = [
        [_("Name"), _("Wins"), *[balance, _("Pays")] * bool(currency), *[_("Prizes")] * has_prizes]
    ]
    rows[0] += [*[_("Stars")] * has_stars, _("Champion")]
    for standing in table:
        rows.append([standing.guest.name, standing.wins])
        if currency:
            pays = "; ".join(
                _("{amount} to {name}").format(
                    amount=currency.format(payment.amount), name=evening.guests[payment.payee].name
                )
                for payment in owed
                if payment.payer == standing.guest.id
            )
            rows[-1] += [_amount(standing.net, evening), pays]
        if has_prizes:
            rows[-1].append(prizes.won(standing.prizes))
        rows[-1] += [*[standing.stars] * has_stars, _("Champion") if standing.is_champion else ""]
    return rows


def as_csv(evening: Evening) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    text, (headings, *rows) = io.StringIO(), _standings(evening)
    writer = csv.writer(text)
    writer.writerow(headings)
    for row in rows:
        writer.writerow(_BEFORE_A_FORMULA.sub("'", c) if isinstance(c, str) else c for c in row)
    return text.getvalue()


def as_workbook(evening: Evening, given: Sequence[Award]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    sheets: dict[str, _Rows] = {
        _("Scores"): _with_heats_won(_standings(evening), evening),
        _("Games"): _games(evening),
        _("Awards"): _awards(evening, given),
        _("Payments"): _payments(evening),
        _("Evening"): [[_("Date"), _("Name")], [formats.long_date(evening.day), evening.name]],
    }
    for title, rows in sheets.items():
        if not rows[1:]:
            continue
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for row in rows:
            sheet.append(row)
        for number, column in enumerate(sheet.columns, 1):
            longest = max(len(str(cell.value)) for cell in column)
            sheet.column_dimensions[get_column_letter(number)].width = 4 + longest
            column[0].font = Font(bold=True)
            for cell in column:
                if isinstance(cell.value, str):  # or "=Ann" would be a formula, and "#N/A" an error
                    cell.data_type, cell.number_format = "s", "@"
                elif isinstance(cell.value, Decimal):
                    has_cents = evening.currency.decimals or cell.value % 1
                    cell.number_format = "#,##0.00" if has_cents else "#,##0"
    book.save(file)
    return file.getvalue()


def _amount(amount: int, evening: Evening) -> int | Decimal:
    return Decimal(amount).scaleb(-2) if evening.currency.kind == StakeKind.MONEY else amount


def _with_heats_won(standings: _Rows, evening: Evening) -> _Rows:
    won = Counter(game.result.winner for game in evening.games if game.result and game.start.heat)
    if not won:
        return standings
    column: list[str | int] = [_("Heats won")]
    column += [won[row.guest.id] for row in ledger.closing_order(evening)]
    return [[*row, cell] for row, cell in zip(standings, column, strict=True)]


def _games(evening: Evening) -> _Rows:
    """There is a row for each place in each won game, heats included."""
    rows: _Rows = [[_("Game"), _("Place"), _("Name"), _("Stars"), _("Winnings")]]
    for played in evening.games:
        earned, name = stars.of_games([played]), honours.game_name(played, evening)
        is_for_something = played.counts and played.start.stakes.kind != StakeKind.NONE
        for rank, who in enumerate(played.places):
            won = prizes.of_place(played, rank) if is_for_something or played.start.heat else ""
            rows.append([name, rank + 1, evening.guests[who].name, earned[who], won])
    return rows


def _awards(evening: Evening, given: Sequence[Award]) -> _Rows:
    rows: _Rows = [[_("Name"), _("Award"), _("What for")]]
    champions = (row.guest for row in ledger.standings(evening) if row.is_champion)
    rows += [[guest.name, _("Champion"), honours.why_champion(evening)] for guest in champions]
    for award in reversed(given):
        rows += [[guest.name, *honours.of_award(award, evening)] for guest in award.holders]
    return rows


def _payments(evening: Evening) -> _Rows:
    currency, guests = evening.currency, evening.guests
    money = _("Amount ({sign})").format(sign=currency.sign)
    heading = money if currency.kind == StakeKind.MONEY else _("Amount (treats)")
    rows: _Rows = [[_("Who pays"), _("To whom"), heading, _("Paid")]]
    for payments, is_paid in ((evening.payments, True), (tab.owed(evening), evening.is_settled)):
        paid = _("Yes") if is_paid else _("No")
        rows += [
            [guests[p.payer].name, guests[p.payee].name, _amount(p.amount, evening), paid]
            for p in payments
        ]
    return rows
