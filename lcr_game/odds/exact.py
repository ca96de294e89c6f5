"""The classic game's odds with no sampling, by following probability through its Markov chain."""

import math
from collections import Counter, defaultdict
from functools import cache
from itertools import product
from typing import TypeAlias

from lcr_game.engine import Face, Rules, State
from lcr_game.engine.rules import MAX_DICE
from lcr_game.odds.result import Odds, OddsError, plays_as_classic

MAX_POSITIONS = 120_000
_NEGLIGIBLE = 1e-11

# Everyone's chips, and the seat that rolls next.
Position: TypeAlias = tuple[tuple[int, ...], int]


def solve(state: State) -> Odds:
    """Accurate to 1e-6 or better. Raises OddsError, at once, for what is too big."""
    seats, held = len(state.players), sum(state.chips)
    if state.roller is None:
        return Odds(win=tuple(float(p == state.winner) for p in state.players), mean_turns=0)
    if not plays_as_classic(state.rules):
        raise OddsError("Exact odds cover the classic rules only; simulate any others.")
    if seats * math.comb(held + seats, seats) > MAX_POSITIONS:
        raise OddsError(
            f"{seats} players with {held} chips make too many positions to solve exactly "
            f"(the limit is {MAX_POSITIONS:,}, or five players with three chips each)."
        )
    wins, turns = [0.0] * seats, 0.0
    # Chips never leave the pot, so positions are settled a level at a time, fullest hands first.
    arriving: list[defaultdict[Position, float]] = [defaultdict(float) for _ in range(held + 1)]
    arriving[held][state.chips, state.players.index(state.roller)] = 1.0
    for level in reversed(arriving):
        for position, visits in _expected_visits(level).items():
            chips, roller = position
            if _is_over(position):
                wins[roller] += visits
                continue
            turns += visits
            for left, right, potted, chance in _outcomes(min(chips[roller], MAX_DICE)):
                if potted:
                    after = _after(position, left, right, potted)
                    arriving[sum(after[0])][after] += visits * chance
    return Odds(win=tuple(wins), mean_turns=turns)


def _expected_visits(arriving: dict[Position, float]) -> dict[Position, float]:
    """How often each position is reached before the next chip goes into the pot."""
    positions = list(arriving)
    numbers = {position: number for number, position in enumerate(positions)}
    onward: list[list[tuple[int, float]]] = []
    for position in positions:  # grows as new ones are found
        onward.append([])
        dice = min(position[0][position[1]], MAX_DICE)
        for left, right, potted, chance in [] if _is_over(position) else _outcomes(dice):
            if not potted:
                after = _after(position, left, right, 0)
                if after not in numbers:
                    numbers[after] = len(positions)
                    positions.append(after)
                onward[-1].append((numbers[after], chance))
    flowing = [arriving.get(position, 0.0) for position in positions]
    visits = [0.0] * len(positions)
    while sum(flowing) > _NEGLIGIBLE:
        for number, moves in enumerate(onward):
            amount, flowing[number] = flowing[number], 0.0
            visits[number] += amount
            for target, chance in moves:
                flowing[target] += amount * chance
    return dict(zip(positions, visits, strict=True))


def _is_over(position: Position) -> bool:
    chips, _ = position
    return chips.count(0) == len(chips) - 1


def _after(position: Position, left: int, right: int, potted: int) -> Position:
    chips, roller = list(position[0]), position[1]
    chips[roller] -= left + right + potted
    chips[roller - 1] += right
    roller = (roller + 1) % len(chips)
    chips[roller] += left
    while not chips[roller]:
        roller = (roller + 1) % len(chips)
    return tuple(chips), roller


@cache
def _outcomes(dice: int) -> list[tuple[int, int, int, float]]:
    """Chips passed left, passed right and put in the pot, with the chance of that."""
    ways = Counter(
        (roll.count(Face.LEFT), roll.count(Face.RIGHT), roll.count(Face.CENTER))
        for roll in product(Rules().sides, repeat=dice)
    )
    return [(*moved, count / 6**dice) for moved, count in ways.items()]
