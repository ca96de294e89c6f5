"""Earlier evenings, each boiled down to a recap, and read without holding a frame."""

import bisect
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from lcr_game.base.chore import Chore, Steps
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
    winner: str  # of that game


@dataclass(frozen=True, slots=True)
class Recap:
    number: int
    at: int  # when it was last played, in Unix seconds
    games: int
    standings: tuple[Standing, ...]
    currency: Stakes
    bests: tuple[Best, ...]

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.at)

    @property
    def champions(self) -> list[Guest]:
        return [row.guest for row in self.standings if row.wins and row.place == 1]

    def guest(self, guest_id: str) -> Guest:
        return next(row.guest for row in self.standings if row.guest.id == guest_id)


def recap_of(evening: Evening, number: int) -> Steps[Recap]:
    bests: dict[str, Best] = {}
    for result, played in evening.won_games:
        done = yield from feats.of_game(played)
        scores = {
            "pot": sum(result.put_up.values()),
            "comeback": done["wait"][result.winner],
            "length": done["rolls"].total(),
        }
        for kind, score in scores.items():
            if score > (bests[kind].score if kind in bests else 0):
                bests[kind] = Best(kind, score, result.winner)
    table = tuple(ledger.standings(evening))
    return Recap(
        number,
        int(evening.last_active),
        len(evening.games),
        table,
        evening.currency,
        tuple(bests.values()),
    )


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
        """The last evening of each year's occasion. New Year's Eve and Day are one occasion."""
        years: dict[int, Recap] = {}
        for recap in self.recaps:
            if is_this_occasion(recap.day):
                years.setdefault(round((today - recap.day).days / 365.25), recap)
        return list(years.values())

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
