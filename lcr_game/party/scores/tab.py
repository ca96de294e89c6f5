"""Who pays whom: the balances of the games on a tab, by household, less what has been paid."""

from collections import Counter
from collections.abc import Collection, Iterable

from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Paid
from lcr_game.party.scores import ledger

_POT = ""  # It stands among the guests' ids for whoever will win the game under way.


def payer_for(evening: Evening, guest_id: str) -> str:
    """Whoever settles for this guest. For most guests, that is the guest."""
    payer = evening.payers.get(guest_id, "")
    # Merging two guests can leave a chain of payers, which the rules don't allow.
    return payer if payer in evening.guests and payer not in evening.payers else guest_id


def owed(evening: Evening) -> list[Paid]:
    """The payments that would settle the won games."""
    return _still_to_pay(evening, _balances(evening, []))


def to_ask_for(evening: Evening) -> list[Paid]:
    """What the window asks for. A leaver isn't paid back a stake that may yet be played for."""
    if evening.is_settled:
        return []
    balances = _balances(evening, [])
    staked = Counter[str]() if evening.ended else _staked(evening, _leavers(evening))
    held_back = staked & _balances(evening, evening.payments)
    balances.subtract(held_back)
    balances[_POT] = held_back.total()
    return [payment for payment in _still_to_pay(evening, balances) if payment.payee != _POT]


def on_leaving(evening: Evening, guest_id: str) -> tuple[int, int]:
    """Their household's balance, and what its leavers have put into the game under way."""
    payer, staked = payer_for(evening, guest_id), _staked(evening, {guest_id, *_leavers(evening)})
    return _balances(evening, evening.payments)[payer], staked[payer]


def _still_to_pay(evening: Evening, balances: Counter[str]) -> list[Paid]:
    """What settles these balances after the marked payments. Making one changes no other."""
    made = [
        Paid(payer_for(evening, payment.payer), payer_for(evening, payment.payee), payment.amount)
        for payment in evening.payments
    ]
    # The room is working through a list, so the earliest that has all the later payments is kept.
    for index, payment in enumerate(made):
        listed, since = Counter(_fewest_payments(balances)), Counter(made[index:])
        if since <= listed:
            return list((listed - since).elements())
        balances[payment.payer] += payment.amount
        balances[payment.payee] -= payment.amount
    return _fewest_payments(balances)


def _balances(evening: Evening, payments: Iterable[Paid]) -> Counter[str]:
    """What each household is owed, under its payer's id. A debt is negative."""
    net = ledger.balances(game for _, game in evening.won_games if game.start.stakes.is_on_a_tab)
    for payment in payments:
        net[payment.payer] += payment.amount
        net[payment.payee] -= payment.amount
    wins, balances = evening.wins, Counter[str]()
    for who in sorted(evening.guests, key=lambda who: -wins[who]):
        balances[payer_for(evening, who)] += net[who]
    return balances


def _leavers(evening: Evening) -> set[str]:
    if not evening.is_unfinished:
        return set()
    heats = evening.bracket
    staying = heats.entered if heats else evening.games[-1].replayed().state.players
    return evening.guests.keys() - set(staying)


def _staked(evening: Evening, guests: Collection[str]) -> Counter[str]:
    """What these guests will owe if the game under way is finished, by household."""
    staked = Counter[str]()
    if guests and evening.stakes_in_force.is_on_a_tab:
        for who, amount in ledger.at_stake(evening).items():
            staked[payer_for(evening, who)] += amount * (who in guests)
    return staked


def _fewest_payments(balances: Counter[str]) -> list[Paid]:
    """Each payment settles at least one household, so there are fewer payments than people."""
    left, payments = dict(balances), []
    while left := {who: due for who, due in left.items() if due}:
        payer = min(left, key=left.__getitem__)
        exact = (who for who, due in left.items() if due == -left[payer])
        payee = next(exact, max(left, key=left.__getitem__))
        amount = min(-left[payer], left[payee])
        payments.append(Paid(payer, payee, amount))
        left[payer] += amount
        left[payee] -= amount
    return payments
