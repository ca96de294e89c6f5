"""Odds by playing many games: all at once, or a little at a time."""

import math
import random
import time
from collections.abc import Callable, Iterator

from lcr_game.engine import Dice, State, automatic_command, house_rules, step
from lcr_game.odds import bit_sliced
from lcr_game.odds.result import Odds, OddsError, Sample, plays_as_classic

_LENGTHS_KEPT = 2000


class Simulation:
    """Does its work only when given time. `odds` is None until every game has ended."""

    def __init__(self, state: State, games: int, seed: int | None = None) -> None:
        if games < 1:
            raise OddsError(f"A simulation needs at least one game, not {games}.")
        self.sample = Sample([0] * len(state.players))
        self.odds: Odds | None = None
        is_fast = plays_as_classic(state.rules) and state.winner is None
        play = bit_sliced.play if is_fast else _play_on_engine
        self._steps = play(state, games, random.Random(seed), self.sample)

    def work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self._steps:
            if time.perf_counter() >= deadline:
                return
        self.odds = self.odds or self.sample.odds()


def simulate(
    state: State,
    games: int,
    *,
    seed: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Odds:
    """Play on from `state` that many times. `progress` is told how many games have ended."""
    simulation = Simulation(state, games, seed)
    while simulation.odds is None:
        simulation.work(0.1)
        if progress:
            progress(simulation.sample.finished)
    return simulation.odds


def _play_on_engine(
    start: State, games: int, source: random.Random, sample: Sample
) -> Iterator[None]:
    dice = Dice(source.getrandbits(64))
    for _ in range(games):
        state = start
        while state.winner is None:
            state, _ = step(state, automatic_command(state, dice))
            yield
        sample.wins[state.players.index(state.winner)] += 1
        sample.finished += 1
        sample.turns += state.turns - start.turns
        if len(sample.lengths) < _LENGTHS_KEPT:
            sample.lengths.append(state.turns - start.turns)


def games_in(seconds: float, state: State) -> int:
    """About how many games fit in that time. A formula, so that a seed gives one result."""
    seats, chips = len(state.players), sum(state.chips)
    if plays_as_classic(state.rules):
        laps = 2 * chips / seats + 5 * math.log(seats)
        each = seats * laps * 7e-9
    else:
        longer = max(rule.lengthens for rule in house_rules.in_force(state.rules))
        each = 3.3 * chips * longer * (45 + seats / 8) * 1e-6
    return max(2, int(float(f"{seconds / each:.1e}")))
