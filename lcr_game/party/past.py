"""Earlier evenings, each boiled down to a recap, and read without holding a frame."""

from collections import Counter, deque
from dataclasses import dataclass

from lcr_game.base.chore import Chore, Steps
from lcr_game.party import feats, ledger
from lcr_game.party.evening import Evening
from lcr_game.party.ledger import Standing
from lcr_game.party.played import PlayedGame
from lcr_game.party.stakes import Stakes


@dataclass(frozen=True, slots=True)
class Recap:
    number: int
    at: int  # when it was last played, in Unix seconds
    games: int
    standings: tuple[Standing, ...]
    currency: Stakes


def recap_of(evening: Evening, number: int) -> Steps[Recap]:
    yield
    table = tuple(ledger.standings(evening))
    return Recap(number, int(evening.last_active), len(evening.games), table, evening.currency)


class Past:
    def __init__(self, stored: Steps[list[Recap]]) -> None:
        self.recaps: list[Recap] = []  # the oldest first; all of them once `is_known`
        self.wins: Counter[str] = Counter()
        self._chores: deque[Chore[object]] = deque([Chore(self._load(stored))])

    @property
    def is_known(self) -> bool:
        return not self._chores

    def work(self, seconds: float) -> None:
        if self._chores and self._chores[0].work(seconds):
            self._chores.popleft()

    def add(self, evening: Evening, number: int) -> None:
        self._chores.append(Chore(self._add(evening, number)))

    def recall(self, games: list[PlayedGame]) -> None:
        """Count the feats of tonight's earlier games, ahead of whoever will want them."""
        if uncounted := [played for played in games if played.feats is None]:
            self._chores.append(Chore(feats.of_games(uncounted)))

    def _load(self, stored: Steps[list[Recap]]) -> Steps[None]:
        for recap in (yield from stored):
            self._note(recap)
            yield

    def _add(self, evening: Evening, number: int) -> Steps[None]:
        self._note((yield from recap_of(evening, number)))

    def _note(self, recap: Recap) -> None:
        self.recaps.append(recap)
        self.wins.update({row.guest.id: row.wins for row in recap.standings if row.wins})
