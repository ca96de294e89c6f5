"""Odds by playing many games."""

import math
import random
import time
from collections.abc import Callable
from functools import partial

from lcr_game.engine import State, house_rules
from lcr_game.odds import ways
from lcr_game.odds.lesson import goes_by_the_roll, learn
from lcr_game.odds.result import Odds, OddsError, Sample, plays_as_classic

_TURNS_A_CHIP = 3.3
_TRIAL_GAMES, _TRIAL_SECONDS = 300, 0.2
_PROGRESS_SECONDS = 0.1


def play_out(
    state: State,
    games: int,
    seed: int | None = None,
    way: ways.Way = ways.fastest,
    progress: Callable[[int], object] | None = None,
) -> Odds:
    if games < 1:
        raise OddsError(f"A simulation needs at least one game, not {games}.")
    sample, told_at = Sample([0] * len(state.players)), time.perf_counter()
    for _ in way(state, games, random.Random(seed), sample):
        if progress and time.perf_counter() >= told_at + _PROGRESS_SECONDS:
            progress(sample.finished)
            told_at = time.perf_counter()
    if progress:
        progress(sample.finished)
    return sample.odds()


def simulate(
    state: State,
    games: int,
    *,
    seed: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Odds:
    """Play on from `state` that many times. `progress` is told how many games have ended."""
    return play_out(state, games, seed, progress=progress)


def games_to_simulate(seconds: float, state: State) -> int:
    """About how many games fit in that time. No clock, so a seed repeats."""
    if plays_as_classic(state.rules):
        return _fitting(seconds, _sliced_game_seconds(state))
    usual_turns = _TURNS_A_CHIP * sum(state.chips)
    if not goes_by_the_roll(state.rules):
        turns = usual_turns * max(rule.lengthens for rule in house_rules.in_force(state.rules))
        return _fitting(seconds, turns * ways.engine_turn_seconds(state))
    trial = partial(ways.fastest, seconds=_TRIAL_SECONDS)
    turns = play_out(state, _TRIAL_GAMES, 0, trial).mean_turns
    # Longer games have fewer holders, and so take yet more laps.
    longer = max(turns / usual_turns, (turns / usual_turns) ** 3)
    sliced = _fitting(seconds, 2 * longer * _sliced_game_seconds(state))
    effects = learn(state.rules)
    if effects and ways.sliced_variant(state, effects, sliced):
        return sliced
    return _fitting(seconds, turns * ways.turn_seconds(state))


def _sliced_game_seconds(state: State) -> float:
    seats = len(state.players)
    laps = 2 * sum(state.chips) / seats + 5 * math.log(seats)
    return seats * laps * 7e-9


def _fitting(seconds: float, each: float) -> int:
    return max(2, int(float(f"{seconds / each:.1e}")))
