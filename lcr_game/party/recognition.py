"""Decides from the whole table whether a typed name is a past guest, or someone new."""

from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from lcr_game.base.chore import finished
from lcr_game.party.games.evening import Evening
from lcr_game.party.likenesses import Likenesses
from lcr_game.party.people.guests import Guess, Guest, GuestBook
from lcr_game.party.scores.past import Past

_STRANGERS_ENOUGH = 5  # With so many others, and none who knows them, they are someone new.


class Verdict(Enum):
    RETURNING = auto()
    NEW = auto()
    UNSURE = auto()


class Finding(NamedTuple):
    seated: Guest
    namesake: Guest | None  # The past guest whom they are likeliest to be.
    verdict: Verdict


class Recognition:
    def __init__(
        self, guests: GuestBook, past: Past, likenesses: Likenesses, tonight: Evening
    ) -> None:
        self._guests, self._past = guests, past
        self._likenesses, self._tonight = likenesses, tonight

    @property
    def must_wait(self) -> bool:
        """Whether a name can't be decided until the earlier evenings have been read."""
        return not self._past.is_known and bool(self._guessed)

    @property
    def doubts(self) -> list[Finding]:
        return [finding for finding in self._findings() if finding.verdict == Verdict.UNSURE]

    def guess(self) -> dict[str, str]:
        """Seat the likeliest people for now. Returns each guessed seat's id, and its new one."""
        seats = {}
        for seated, namesake, verdict in self._findings():
            returning = namesake if verdict == Verdict.RETURNING else None
            seats[seated.id] = self._take(seated, returning, is_sure=False)
        self._drop_unseated()
        return seats

    def decide(self, finding: Finding, *, is_returning: bool) -> str:
        """Returns the id of whoever has the seat."""
        returning = finding.namesake if is_returning else None
        guest_id = self._take(finding.seated, returning, is_sure=True)
        self._drop_unseated()
        return guest_id

    def decide_all(self) -> dict[str, str]:
        """With nobody to ask, a doubt goes to the past guest. Returns the same as `guess`."""
        return {
            finding.seated.id: self.decide(finding, is_returning=finding.verdict != Verdict.NEW)
            for finding in self._findings()
        }

    @property
    def _guessed(self) -> list[Guest]:
        return [guest for guest in self._guests.seated if guest.guess != Guess.NONE]

    def _findings(self) -> list[Finding]:
        if not self._guessed:
            return []
        finished(self._past.reading())
        known = defaultdict(list)
        for guest in reversed(self._guests.everyone):
            if not guest.ready_made and guest.guess != Guess.NEW:
                known[guest.name.casefold()].append(guest)
        might_be = {
            seated: [seated] if seated.guess == Guess.NONE else known[seated.name.casefold()]
            for seated in self._guests.seated
            if not seated.ready_made
        }
        tables = {*(recap.people for recap in self._past.evenings), frozenset(self._tonight.guests)}
        return [self._finding(seated, might_be, tables) for seated in self._guessed]

    def _finding(
        self, seated: Guest, might_be: dict[Guest, list[Guest]], tables: set[frozenset[str]]
    ) -> Finding:
        others = [{each.id for each in ids} for who, ids in might_be.items() if who != seated]

        def acquaintance(namesake: Guest) -> tuple[int, bool]:
            """How many of the others have played with them, and whether anyone ever has."""
            met = set[str]().union(*(table for table in tables if namesake.id in table))
            return sum(not met.isdisjoint(ids) for ids in others), bool(met)

        namesake = max(might_be[seated], key=acquaintance, default=None)
        if namesake is None:
            return Finding(seated, None, Verdict.NEW)
        friends, has_played = acquaintance(namesake)
        if not has_played:  # There is no record to mix up, but there may be a face or a voice.
            is_returning = not any(self._likeness(namesake))
        elif not friends and len(others) >= _STRANGERS_ENOUGH:
            return Finding(seated, namesake, Verdict.NEW)
        else:
            is_returning = friends > 0 and 4 * friends >= len(others)
        both = zip(self._likeness(seated), self._likeness(namesake), strict=True)
        would_replace = seated.guess == Guess.NEW and any(new and old for new, old in both)
        is_sure = is_returning and not would_replace
        return Finding(seated, namesake, Verdict.RETURNING if is_sure else Verdict.UNSURE)

    def _likeness(self, guest: Guest) -> tuple[object, object]:
        return self._likenesses.photo_of(guest.id), self._likenesses.recording_of(guest.id)

    def _take(self, seated: Guest, returning: Guest | None, *, is_sure: bool) -> str:
        if returning and seated.guess == Guess.NEW:
            self._likenesses.hand_over(seated.id, returning.id)
        return self._guests.take_for(
            seated.id, returning.id if returning else None, is_sure=is_sure
        )

    def _drop_unseated(self) -> None:
        seats = self._guests.seats
        for guest in self._guests.everyone:
            if guest.guess != Guess.NONE and guest.id not in seats:
                is_kept = guest.guess == Guess.RETURNING or any(self._likeness(guest))
                self._guests.drop_guess(guest.id, is_kept=is_kept)
