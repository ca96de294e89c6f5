"""One game's chances of winning, worked out a little each frame."""

from functools import lru_cache, partial

from lcr_game.engine import State
from lcr_game.odds import Odds, ways
from lcr_game.odds.lesson import Lesson
from lcr_game.odds.simulation import Simulation
from lcr_game.ui.table.world.seating import NAMED_SEATS, PICTURED_SEATS
from lcr_game.words import results, surprises

_SECONDS, _SECONDS_IN_A_HURRY = 0.05, 0.025


_in_words = lru_cache(maxsize=4)(results.chances)  # every frame asks


class Chances:
    def __init__(self) -> None:
        self._known: dict[State, Odds] = {}
        self._working_on: tuple[State, Simulation] | None = None
        self._lesson: Lesson | None = None

    def of(self, state: State) -> Odds | None:
        return self._known.get(state)

    def labels(self, state: State) -> dict[str, str]:
        odds = self.of(state)
        if odds is None or odds.games is None:
            return {}
        return dict(zip(state.players, _in_words(odds.win, odds.games), strict=True))

    def begin(self, state: State, *, hurry: bool) -> None:
        """The sample is what can be played while the dice and chips are in the air."""
        if self._working_on and self._working_on[0] == state:
            return
        self._working_on = None
        if state.winner is not None or state in self._known:
            return
        if surprises.turns_to_go(state) is not None:  # a card may yet turn them upside down
            return
        seats = len(state.players)
        if not self._lesson or (self._lesson.rules, self._lesson.seats) != (state.rules, seats):
            self._lesson = Lesson(state.rules, seats)
        is_small = seats <= NAMED_SEATS and not hurry
        games = 7500 if is_small else 2000 if seats <= PICTURED_SEATS else 1000
        way = partial(
            ways.fastest,
            seconds=_SECONDS_IN_A_HURRY if hurry else _SECONDS,
            fewest=results.FEWEST_GAMES,
            lesson=self._lesson,
            restarts_by_lot=seats > NAMED_SEATS,
        )
        self._working_on = (state, Simulation(state, games, way=way))

    def work(self, seconds: float) -> bool:
        """True if that finished it."""
        if self._working_on is None:
            return False
        state, simulation = self._working_on
        simulation.work(seconds)
        if simulation.odds:
            self._known[state], self._working_on = simulation.odds, None
        return self._working_on is None
