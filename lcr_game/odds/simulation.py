"""Odds by playing many games: all at once, or a little at a time."""

import math
import random
import time
from collections.abc import Callable
from functools import partial

from lcr_game.engine import State, house_rules
from lcr_game.odds import ways
from lcr_game.odds.lesson import Lesson, goes_by_the_roll
from lcr_game.odds.result import Odds, OddsError, Sample, plays_as_classic

_TURNS_A_CHIP = 3.3
_TRIAL_GAMES, _TRIAL_SECONDS = 300, 0.2


class Simulation:
    """Does its work only when given time. `odds` is None until every game has ended."""

    def __init__(
        self, state: State, games: int, seed: int | None = None, way: ways.Way = ways.fastest
    ) -> None:
        if games < 1:
            raise OddsError(f"A simulation needs at least one game, not {games}.")
        self.sample = Sample([0] * len(state.players))
        self.odds: Odds | None = None
        self._steps = way(state, games, random.Random(seed), self.sample)

    def work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self._steps:
            if time.perf_counter() >= deadline:
                return
        self.odds = self.odds or self.sample.odds()

    def finish(self, progress: Callable[[int], object] | None = None) -> Odds:
        while self.odds is None:
            self.work(0.1)
            if progress:
                progress(self.sample.finished)
        return self.odds


def simulate(
    state: State,
    games: int,
    *,
    seed: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Odds:
    """Play on from `state` that many times. `progress` is told how many games have ended."""
    return Simulation(state, games, seed).finish(progress)


def games_to_simulate(seconds: float, state: State) -> int:
    """About how many games fit in that time. No clock, so a seed repeats."""
    if plays_as_classic(state.rules):
        return _fitting(seconds, _sliced_game_seconds(state))
    usual_turns = _TURNS_A_CHIP * sum(state.chips)
    if not goes_by_the_roll(state.rules):
        turns = usual_turns * max(rule.lengthens for rule in house_rules.in_force(state.rules))
        return _fitting(seconds, turns * ways.engine_turn_seconds(state))
    lesson = Lesson(state.rules, len(state.players))
    trial = partial(ways.fastest, seconds=_TRIAL_SECONDS, lesson=lesson)
    turns = Simulation(state, _TRIAL_GAMES, 0, trial).finish().mean_turns
    # Longer games have fewer holders, and so take yet more laps.
    longer = max(turns / usual_turns, (turns / usual_turns) ** 3)
    sliced = _fitting(seconds, 2 * longer * _sliced_game_seconds(state))
    if ways.sliced_variant(state, lesson, sliced):
        return sliced
    return _fitting(seconds, turns * ways.turn_seconds(state))


def _sliced_game_seconds(state: State) -> float:
    seats = len(state.players)
    laps = 2 * sum(state.chips) / seats + 5 * math.log(seats)
    return seats * laps * 7e-9


def _fitting(seconds: float, each: float) -> int:
    return max(2, int(float(f"{seconds / each:.1e}")))
