"""What the party's earlier evenings add to the facts of a moment."""

from collections.abc import Collection

from lcr_game.party.games.evening import Evening
from lcr_game.party.scores.past import Past
from lcr_game.words.announcer.facts import Facts, holding


class Family:
    """It claims nothing of a ready-made player, who could be anyone, or from a half-read past."""

    def __init__(self, past: Past, evening: Evening) -> None:
        self._evening = evening
        everywhere = past.evenings if past.is_known else []
        together = past.party_of(evening.guests.values()).won_evenings if everywhere else []
        self._people = {who for who, guest in evening.guests.items() if not guest.ready_made}
        rows = [row for recap in everywhere for row in recap.standings]
        self._played = {row.guest.id for row in rows}
        self._winners = {row.guest.id for row in rows if row.wins}
        self._last_time = {row.guest.id: row for recap in together[:1] for row in recap.standings}

    def of_guest(self, who: str) -> Facts:
        if who not in self._people:
            return {}
        row = self._last_time.get(who)
        return holding(
            came_last_time=row,
            champion_last_time=row and row.is_champion,
            second_last_time=row and row.rank == 2 and len(self._last_time) > 2,
            has_won_before=who in self._winners,
            newcomer=self._last_time and who not in self._played and len(self._evening.games) == 1,
        )

    def of_opening(self) -> Facts:
        is_the_same = self._people and self._people == self._last_time.keys()
        return holding(reunion=self._last_time and self._people, same_table=is_the_same)

    def of_win(self, winner: str) -> Facts:
        """A first win is news only for someone who has had an evening without one."""
        has_waited = winner in self._people & self._played - self._winners
        is_first_tonight = self._evening.games[-1].counts and self._evening.wins[winner] == 1
        return holding(first_ever_win=has_waited and is_first_tonight)

    def were_the_top_two(self, rivals: Collection[str]) -> bool:
        top = {who for who, row in self._last_time.items() if row.rank <= 2}
        return top == self._people & set(rivals) and len(top) == 2
