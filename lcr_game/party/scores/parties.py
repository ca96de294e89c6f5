"""Tells parties apart, such as a family and an office, by who played together."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, field
from datetime import date

from lcr_game.party.games.records import Customs
from lcr_game.party.scores.recap import Best, Recap


@dataclass
class PartyHistory:
    members: set[str] = field(default_factory=set)
    evenings: list[Recap] = field(default_factory=list)  # The latest comes first.

    @property
    def key(self) -> int:
        """The number of its first evening, or 0 for a party that is new."""
        return self.evenings[-1].number if self.evenings else 0

    @property
    def won_evenings(self) -> list[Recap]:
        return [recap for recap in self.evenings if recap.champions]

    @property
    def customs(self) -> Customs:
        return next((recap.customs for recap in self.evenings if recap.customs), Customs())

    @property
    def records(self) -> dict[str, tuple[Best, Recap]]:
        """The best of each kind. Whoever got there first keeps it."""
        records: dict[str, tuple[Best, Recap]] = {}
        for recap in reversed(self.evenings):
            for best in recap.bests:
                if best.kind not in records or best.score > records[best.kind][0].score:
                    records[best.kind] = (best, recap)
        return records

    def year_by_year(self, today: date, is_this_occasion: Callable[[date], bool]) -> list[Recap]:
        """Of each year's occasion, the evening with most guests, and the latest if equal.

        New Year's Eve and Day are one occasion.
        """
        years: dict[int, list[Recap]] = {}
        for recap in self.evenings:
            if is_this_occasion(recap.day) and recap.champions:
                years.setdefault(round((today - recap.day).days / 365.25), []).append(recap)
        return [max(evenings, key=lambda each: each.attendance) for evenings in years.values()]


def sort_into_parties(recaps: Iterable[Recap]) -> list[PartyHistory]:
    """The party that played last comes first."""
    parties: list[PartyHistory] = []
    for recap in sorted(recaps, key=lambda each: (each.at, each.number)):
        party = party_of(people := recap.people, parties)
        party.members |= people
        party.evenings.insert(0, recap)
        parties = [party, *(other for other in parties if other is not party)]
    return parties


def party_of(people: Set[str], parties: Sequence[PartyHistory]) -> PartyHistory:
    """The one that they have most in common with, or else a new one."""
    matches = (party for party in parties if _is_the_same(people, party.members))
    return max(matches, key=lambda party: len(people & party.members), default=PartyHistory())


def _is_the_same(people: Set[str], members: Set[str]) -> bool:
    """A party can shrink for a weeknight or grow for a holiday, but one shared guest is no link."""
    if not (people and members):
        return people == members
    shared = len(people & members)
    if shared < min(2, len(people), len(members)):
        return False
    has_grown = 2 * shared >= len(members) and 4 * shared >= len(people)
    return has_grown or 2 * shared >= len(people)
