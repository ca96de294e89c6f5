"""One game's chances of winning, worked out a little each frame."""

from lcr_game.engine import State
from lcr_game.odds import Odds
from lcr_game.odds.result import plays_as_classic
from lcr_game.odds.simulation import Simulation
from lcr_game.ui.table.world.seating import NAMED_SEATS, PICTURED_SEATS
from lcr_game.words import results


class Chances:
    def __init__(self) -> None:
        self._known: dict[State, Odds] = {}
        self._working_on: tuple[State, Simulation] | None = None

    def of(self, state: State) -> Odds | None:
        return self._known.get(state)

    def labels(self, state: State) -> dict[str, str]:
        odds = self.of(state)
        if odds is None or odds.games is None:
            return {}
        return dict(zip(state.players, results.chances(odds.win, odds.games), strict=True))

    def begin(self, state: State, *, hurry: bool) -> None:
        """The sample is what can be played while the dice and chips are in the air."""
        self._working_on = None
        if plays_as_classic(state.rules) and state.winner is None and state not in self._known:
            seats = len(state.players)
            is_small = seats <= NAMED_SEATS and not hurry
            games = 7500 if is_small else 2000 if seats <= PICTURED_SEATS else 1000
            self._working_on = (state, Simulation(state, games))

    def work(self, seconds: float) -> bool:
        """True if that finished it."""
        if self._working_on is None:
            return False
        state, simulation = self._working_on
        simulation.work(seconds)
        if simulation.odds:
            self._known[state], self._working_on = simulation.odds, None
        return self._working_on is None
