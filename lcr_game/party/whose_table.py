"""Which party has the table: whose past is on show, and whose customs are in force."""

from collections.abc import Iterable
from dataclasses import replace

from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest, GuestBook
from lcr_game.party.preferences import Preferences
from lcr_game.party.recognition import Recognition
from lcr_game.party.scores.parties import PartyHistory
from lcr_game.party.scores.past import Past
from lcr_game.party.scores.recap import Recap


class WhoseTable:
    def __init__(
        self, guests: GuestBook, past: Past, preferences: Preferences, tonight: Evening
    ) -> None:
        self._guests, self._past, self._preferences = guests, past, preferences
        self._tonight = tonight
        self._owners_of_customs = _real(guests.seated)
        self._looked_at: int | None = None

    @property
    def history(self) -> PartyHistory:
        """That of the people at the table, or last at it, unless the host has picked another."""
        picked = (party for party in self._past.parties if party.key == self._looked_at)
        return next(picked, None) or self._history_of(self._present)

    @property
    def people(self) -> list[Guest]:
        """The real guests of that party's table, as they are now."""
        if self._looked_at is None and self._present:
            return self._present
        evenings = self.history.evenings
        return self.still_known(evenings[0]) if evenings else []

    @property
    def other_parties(self) -> list[PartyHistory]:
        """They follow the one on show in a ring, so that each can be reached from a short list."""
        key, parties = self.history.key, [each for each in self._past.parties if each.members]
        place = next((n for n, party in enumerate(parties) if party.key == key), None)
        own = self._history_of(self._present)
        if place is None:
            return parties
        return [*parties[place + 1 :], *[own] * (not own.key), *parties[:place]]

    def people_of(self, party: PartyHistory) -> list[Guest]:
        """Those of its latest evening come first."""
        latest = self.still_known(party.evenings[0]) if party.evenings else self._present
        members = (guest for guest in self._guests.everyone if guest.id in party.members)
        return [*dict.fromkeys([*latest, *members])]

    def look_at(self, party: PartyHistory) -> None:
        is_own = party.key == self._history_of(self._present).key
        self._looked_at = None if is_own else party.key

    def still_known(self, recap: Recap) -> list[Guest]:
        """The real guests of that evening, in the order in which they sat."""
        known = {guest.id: guest for guest in _real(self._guests.everyone)}
        return [known[who] for who in recap.seats if who in known and who in recap.people]

    def seat_again(self, recap: Recap) -> None:
        """Everyone sits as they did, with that evening's stakes, dice, heats and plan."""
        self._guests.reseat([])
        self._guests.bring_all_back(self.still_known(recap)[: self._guests.max_seats])
        if arranged := recap.arranged:
            stakes = replace(arranged.stakes, prizes=("",) * len(arranged.stakes.prizes))
            self._preferences.change(
                stakes=stakes,
                heats=None if arranged.heats is None else 0,
                real_dice=arranged.real_dice,
                games=arranged.games,
            )

    def follow(self, recognition: Recognition) -> bool:
        """Take up the customs of whoever has sat down. True if that is another party."""
        in_doubt = [finding.seated for finding in recognition.doubts]
        table = [guest for guest in _real(self._guests.seated) if guest not in in_doubt]
        if len(table) < MIN_PLAYERS or self._tonight.has_begun or not self._past.is_known:
            return False
        before, now = self._history_of(self._owners_of_customs), self._history_of(table)
        self._owners_of_customs, self._looked_at = table, None
        if now.key != before.key:
            self._preferences.adopt(now.customs)
        return now.key != before.key

    @property
    def _present(self) -> list[Guest]:
        return _real(self._guests.seated) or _real(self._tonight.guests.values())

    def _history_of(self, people: list[Guest]) -> PartyHistory:
        if people:
            return self._past.party_of(people)
        parties = self._past.parties
        return next((each for each in parties if each.members), None) or self._past.party_of([])


def _real(guests: Iterable[Guest]) -> list[Guest]:
    return [guest for guest in guests if not guest.ready_made]
