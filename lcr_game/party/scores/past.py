"""Earlier evenings, each boiled down to a recap, and read without holding a frame."""

import bisect
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from lcr_game.base.chore import Chore, Steps
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import feats, ledger
from lcr_game.party.scores.ledger import Standing


@dataclass(frozen=True, slots=True)
class Best:
    kind: str  # "pot", "comeback" or "length"
    score: int
    holder: str  # who came back, or who won that game


@dataclass(frozen=True, slots=True)
class Recap:
    number: int
    at: int  # when its first game began, in Unix seconds
    games: int
    standings: tuple[Standing, ...]
    currency: Stakes
    bests: tuple[Best, ...]
    seats: tuple[str, ...]  # everyone who played, in their order round the table

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.at)

    @property
    def champions(self) -> list[Guest]:
        return [row.guest for row in self.standings if row.is_champion]

    @property
    def attendance(self) -> int:
        """Computer players don't make a party bigger."""
        return sum(not (row.guest.ready_made and row.guest.plays_itself) for row in self.standings)

    def guest(self, guest_id: str) -> Guest:
        return next(row.guest for row in self.standings if row.guest.id == guest_id)


def recap_of(evening: Evening, number: int) -> Steps[Recap]:
    """Records are counted over the same games as the awards, heats included."""
    bests: dict[str, Best] = {}
    for played in evening.games:
        done = yield from feats.of_game(played)
        claims = [Best("comeback", turns, who) for who, turns in done["wait"].items()]
        if result := played.result:
            claims.append(Best("pot", sum(result.put_up.values()), result.winner))
            claims.append(Best("length", done["rolls"].total(), result.winner))
        for claim in claims:
            if claim.score > (bests[claim.kind].score if claim.kind in bests else 0):
                bests[claim.kind] = claim
    return Recap(
        number,
        int(evening.began),
        len(evening.games),
        tuple(ledger.standings(evening)),
        evening.currency,
        tuple(bests.values()),
        _seating_order(evening),
    )


def _seating_order(evening: Evening) -> tuple[str, ...]:
    """As the last whole table sat. Whoever had gone by then is beside their old neighbour."""
    tables = [list(evening.guests)]
    for played in evening.games:
        start = played.start
        if not (start.heat or start.is_final or start.is_grand_final):
            tables.append([guest.id for guest in start.guests])
            for move in played.moves:
                if isinstance(move, rec.Joined):
                    tables.append([*tables[-1]])
                    tables[-1].insert(move.seat, move.guest.id)
                elif isinstance(move, rec.Left):
                    tables.append([who for who in tables[-1] if who != move.player])
    order: list[str] = []
    for table in reversed(tables):
        seat = 0
        for who in table:
            if who not in order:
                order.insert(seat, who)
            seat = order.index(who) + 1
    return tuple(order)


class Past:
    def __init__(self, load: Callable[[Callable[[Recap], None]], Steps[None]]) -> None:
        self.recaps: list[Recap] = []  # of evenings with a winner, the latest first
        self.wins: Counter[str] = Counter()
        self.records: dict[str, tuple[Best, Recap]] = {}
        self._chores: deque[Chore[object]] = deque([Chore(load(self._note))])

    @property
    def is_known(self) -> bool:
        """Until then, what it holds is true as far as it goes."""
        return not self._chores

    def wins_with(self, tonight: Evening) -> Counter[str] | None:
        """Of all time. None until the past has been read."""
        return self.wins + tonight.wins if self.is_known else None

    def work(self, seconds: float) -> None:
        if self._chores and self._chores[0].work(seconds):
            self._chores.popleft()

    def add(self, evening: Evening, number: int) -> None:
        self._chores.appendleft(Chore(self._add(evening, number)))

    def recall(self, games: list[PlayedGame]) -> None:
        """Count the feats of tonight's earlier games, ahead of whoever will want them."""
        if uncounted := [played for played in games if played.feats is None]:
            self._chores.append(Chore(feats.of_games(uncounted)))

    def year_by_year(self, today: date, is_this_occasion: Callable[[date], bool]) -> list[Recap]:
        """Of each year's occasion, the evening with most guests, and the latest if equal.

        New Year's Eve and Day are one occasion.
        """
        years: dict[int, list[Recap]] = {}
        for recap in self.recaps:
            if is_this_occasion(recap.day):
                years.setdefault(round((today - recap.day).days / 365.25), []).append(recap)
        return [max(evenings, key=lambda each: each.attendance) for evenings in years.values()]

    def _add(self, evening: Evening, number: int) -> Steps[None]:
        self._note((yield from recap_of(evening, number)))

    def _note(self, recap: Recap) -> None:
        if recap.champions:
            bisect.insort(self.recaps, recap, key=lambda each: (-each.at, -each.number))
        self.wins.update({row.guest.id: row.wins for row in recap.standings if row.wins})
        for best in recap.bests:
            held, by = self.records.setdefault(best.kind, (best, recap))
            if (best.score, by.at) > (held.score, recap.at):  # whoever got there first keeps it
                self.records[best.kind] = (best, recap)
