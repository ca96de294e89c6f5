"""The ways to play many games, and the choice between them. Each yields after a little work."""

import math
import random
from collections.abc import Callable, Iterator
from typing import TypeAlias

from lcr_game.engine import Dice, State, automatic_command, step
from lcr_game.odds import bit_sliced, one_by_one
from lcr_game.odds.lesson import learn, with_wilds_spent
from lcr_game.odds.result import Sample, plays_as_classic

# Adds that many games from that position to the sample.
Way: TypeAlias = Callable[[State, int, random.Random, Sample], Iterator[None]]

# Bit-sliced games all wait for the longest, and triples make that very long.
_FEWEST_SLICED_TRIPLES = 10_000
_MOST_CHIPS_FOR_SLICED_TRIPLES = 300


def fastest(
    state: State,
    games: int,
    source: random.Random,
    sample: Sample,
    *,
    seconds: float = math.inf,
) -> Iterator[None]:
    """Games played one at a time stop short, after two, at about `seconds` of work.

    That work is counted in turns and not by the clock, so that a seed gives one result.
    """
    state, _ = with_wilds_spent(state)
    if state.winner is not None:
        yield from on_engine(state, games, source, sample)
        return
    if plays_as_classic(state.rules):
        yield from bit_sliced.play(state, bit_sliced.Variant(), games, source, sample)
        return
    effects = learn(state.rules)
    if effects and (variant := sliced_variant(state, effects, games)):
        yield from bit_sliced.play(state, variant, games, source, sample)
        return
    if effects:
        table = one_by_one.QuickGame(state, effects)
        steps = one_by_one.play(table, games, source, sample, longest_game(state))
        most_turns = seconds / turn_seconds(state)
    else:
        steps = on_engine(state, games, source, sample, longest_game(state))
        most_turns = seconds / engine_turn_seconds(state)
    for _step in steps:
        if sample.turns > most_turns and sample.finished >= 2:
            return
        yield


def sliced_variant(
    state: State, effects: one_by_one.RollEffects, games: int
) -> bit_sliced.Variant | None:
    variant = bit_sliced.variant_of(state.rules, effects)
    suits_triples = (
        games >= _FEWEST_SLICED_TRIPLES and state.total_chips <= _MOST_CHIPS_FOR_SLICED_TRIPLES
    )
    return variant if variant and (suits_triples or not variant.triples_take_pot) else None


def on_engine(
    start: State, games: int, source: random.Random, sample: Sample, longest: float = math.inf
) -> Iterator[None]:
    dice = Dice(source.getrandbits(64))
    for _ in range(games):
        state = start
        while state.winner is None and state.turns - start.turns < longest:
            state, _ = step(state, automatic_command(state, dice))
            yield
        seat = None if state.winner is None else state.players.index(state.winner)
        sample.add(seat, state.turns - start.turns)


def longest_game(state: State) -> int:
    """Where the pot can be taken back, some games would outlast any party, or any simulation."""
    return 5000 + 20 * state.total_chips


def turn_seconds(state: State) -> float:
    return (0.8 + len(state.players) / 80) * 1e-6


def engine_turn_seconds(state: State) -> float:
    return (45 + len(state.players) / 8) * 1e-6
