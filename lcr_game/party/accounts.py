"""Marks payments as made, and keeps who pays for whom."""

from collections.abc import Collection
from typing import Protocol

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import GuestBook
from lcr_game.party.scores import tab


class _Books(Protocol):
    evening: Evening
    guests: GuestBook

    def record_in(self, evening: Evening, record: rec.Record) -> None: ...


class Accounts:
    def __init__(self, party: _Books) -> None:
        self._party = party

    def mark(self, evening: Evening, payment: rec.Paid, *, is_paid: bool) -> None:
        self._party.record_in(evening, payment if is_paid else rec.Unpaid(payment))

    def settle_with(self, leaver: str, stayer: str) -> None:
        """The one who stays takes over all that the leaver owes or is owed."""
        evening = self._party.evening
        balance, staked = tab.on_leaving(evening, leaver)
        owes, payer = staked - balance, tab.payer_for(evening, leaver)
        if owes:
            between = (payer, stayer) if owes > 0 else (stayer, payer)
            self.mark(evening, rec.Paid(*between, abs(owes)), is_paid=True)

    def set_payer(self, evening: Evening, guest_id: str, payer: str) -> None:
        """With no `payer`, they pay for themselves. It is remembered for later evenings."""
        if payer and payer not in possible_payers(evening, guest_id):
            raise Mistake(_("Someone who pays for others can't be paid for."))
        others = {who: by for who, by in evening.payers.items() if who != guest_id}
        self._party.record_in(
            evening, rec.Households(others | ({guest_id: payer} if payer else {}))
        )
        self._party.guests.set_paid_by(guest_id, payer)

    def note_households(self) -> None:
        """Those that are remembered count tonight as soon as both guests are playing."""
        evening = self._party.evening
        payers = dict(evening.payers)
        for guest in evening.guests.values():
            if guest.id not in payers and _may_pay(guest.paid_by, guest.id, evening.guests, payers):
                payers[guest.id] = guest.paid_by
        if payers != evening.payers:
            self._party.record_in(evening, rec.Households(payers))


def possible_payers(evening: Evening, guest_id: str) -> list[str]:
    payers = dict(evening.payers)
    return [who for who in evening.guests if _may_pay(who, guest_id, evening.guests, payers)]


def _may_pay(payer: str, guest_id: str, playing: Collection[str], payers: dict[str, str]) -> bool:
    is_a_chain = payer in payers or guest_id in payers.values()
    return payer in playing and payer != guest_id and not is_a_chain
