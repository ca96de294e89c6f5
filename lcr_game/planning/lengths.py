"""How many turns a game takes, for any table and rules: worked out a little each frame."""

from lcr_game.engine import Game, Rules
from lcr_game.odds import Odds
from lcr_game.odds.simulation import Simulation, games_in

_SECONDS_EACH = 0.15
_RARE = 0.02


class Lengths:
    def __init__(self) -> None:
        self._known: dict[tuple[int, Rules], Odds] = {}
        self._wanted: dict[tuple[int, Rules], Simulation | None] = {}

    def odds(self, seats: int, rules: Rules) -> Odds | None:
        """None until enough `work` has been done."""
        if (seats, rules) not in self._known:
            self._wanted.setdefault((seats, rules))
        return self._known.get((seats, rules))

    def turns(self, tables: list[int], rules: Rules) -> float | None:
        found = [self.odds(seats, rules) for seats in tables]
        return sum(odds.mean_turns for odds in found if odds) if all(found) else None

    def may_never_end(self, tables: list[int], rules: Rules) -> bool:
        """As far as is known."""
        found = (self.odds(seats, rules) for seats in tables)
        return any(odds and odds.stopped > _RARE * (odds.games or 0) for odds in found)

    def forget_wishes(self) -> None:
        """For when the table has changed."""
        self._wanted.clear()

    def work(self, seconds: float) -> bool:
        """True when an answer has just come."""
        for table, simulation in self._wanted.items():
            if simulation is None:
                state = Game(map(str, range(table[0])), table[1]).state
                simulation = self._wanted[table] = Simulation(
                    state, games_in(_SECONDS_EACH, state), seed=0
                )
            simulation.work(seconds)
            if simulation.odds:
                self._known[table] = simulation.odds
                del self._wanted[table]
            return simulation.odds is not None
        return False
