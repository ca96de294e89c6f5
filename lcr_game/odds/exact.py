"""The classic game's odds with no sampling, by following probability through its Markov chain.

Chips never leave the pot, so each size of pot is settled before the next.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import TypeAlias

from lcr_game.engine import Face, Rules, State
from lcr_game.engine.rules import MAX_DICE
from lcr_game.odds.result import Odds, OddsError, plays_as_classic

MAX_POSITIONS = 610_000  # each counted once for every seat that could be the roller's
_NEGLIGIBLE = 1e-11
_POINT, _FIELD = 60, 128  # bits after the binary point, and room for a product of two such

# Everyone's chips, with the table turned so that the roller's come first.
Position: TypeAlias = tuple[int, ...]
# A probability for each seat that may really be the roller's, side by side in one integer.
# One multiplication scales them all, and a shift passes the dice on.
BySeat: TypeAlias = int
# The same times a chance: it has twice the bits after the point, and may run on past the last seat.
Flow: TypeAlias = int


def solve(state: State, *, progress: Callable[[float], object] | None = None) -> Odds:
    """Accurate to 1e-6 or better. Raises OddsError, at once, for what is too big.

    `progress` is told the share of the positions that are settled, from 0 to 1.
    """
    seats, held = len(state.players), sum(state.chips)
    if state.roller is None:
        return Odds(win=tuple(float(p == state.winner) for p in state.players), mean_turns=0)
    if not plays_as_classic(state.rules):
        raise OddsError("Exact odds cover the classic rules only; simulate any others.")
    if seats * _positions(seats, held) > MAX_POSITIONS:
        raise OddsError(
            f"{seats} players with {held} chips make too many positions to solve exactly "
            f"(the limit is {MAX_POSITIONS:,}, or six players with three chips each)."
        )
    wins: BySeat = 0
    turns: BySeat = 0
    first = state.players.index(state.roller)
    # Chips never leave the pot, so positions are settled a level at a time, fullest hands first.
    arriving: list[defaultdict[Position, Flow]] = [defaultdict(int) for _ in range(held + 1)]
    arriving[held][state.chips[first:] + state.chips[:first]] = 1 << 2 * _POINT + first * _FIELD
    for level in range(held, 0, -1):
        for position, visits in _expected_visits(arriving.pop(), seats).items():
            if _is_over(position):
                wins += visits
                continue
            turns += visits
            for left, right, potted, chance in _outcomes(min(position[0], MAX_DICE)):
                if potted:
                    after, shift = _after(position, left, right, potted)
                    arriving[level - potted][after] += visits * chance << shift
        if progress:
            progress(1 - _positions(seats, level - 1) / _positions(seats, held))
    return Odds(win=_unpacked(wins, seats), mean_turns=sum(_unpacked(turns, seats)))


def _positions(seats: int, held: int) -> int:
    """The ways to deal up to that many chips so that the roller has one."""
    return math.comb(held - 1 + seats, seats)


def _expected_visits(arriving: dict[Position, Flow], seats: int) -> dict[Position, BySeat]:
    """How often each position is reached before the next chip goes into the pot."""
    positions = list(arriving)
    numbers = {position: number for number, position in enumerate(positions)}
    onward: list[list[tuple[int, int, int]]] = []
    for position in positions:  # grows as new ones are found
        onward.append([])
        dice = min(position[0], MAX_DICE)
        for left, right, potted, chance in [] if _is_over(position) else _outcomes(dice):
            if not potted:
                after, shift = _after(position, left, right, 0)
                if after not in numbers:
                    numbers[after] = len(positions)
                    positions.append(after)
                onward[-1].append((numbers[after], chance, shift))
    lap = seats * _FIELD
    fields = sum((1 << _FIELD - _POINT) - 1 << seat * _FIELD for seat in range(seats))

    def gathered(flow: Flow) -> BySeat:
        return flow + (flow >> lap) >> _POINT & fields

    flowing = [arriving.get(position, 0) for position in positions]
    visits = [0] * len(positions)
    while sum(_unpacked(gathered(sum(flowing)), seats)) > _NEGLIGIBLE:
        for number, moves in enumerate(onward):
            amount, flowing[number] = gathered(flowing[number]), 0
            visits[number] += amount
            for target, chance, shift in moves:
                flowing[target] += amount * chance << shift
    return dict(zip(positions, visits, strict=True))


def _unpacked(amounts: BySeat, seats: int) -> tuple[float, ...]:
    return tuple(
        (amounts >> seat * _FIELD) % (1 << _FIELD) / (1 << _POINT) for seat in range(seats)
    )


def _is_over(position: Position) -> bool:
    return position.count(0) == len(position) - 1


def _after(position: Position, left: int, right: int, potted: int) -> tuple[Position, int]:
    """The next position, and the shift that turns a `BySeat` with the table."""
    chips = list(position)
    chips[0] -= left + right + potted
    chips[1] += left
    chips[-1] += right
    roller = 1
    while not chips[roller]:
        roller += 1
    return (*chips[roller:], *chips[:roller]), roller * _FIELD


@cache
def _outcomes(dice: int) -> list[tuple[int, int, int, int]]:
    """Chips passed left, passed right and put in the pot, with the chance of that."""
    ways = Counter(
        (roll.count(Face.LEFT), roll.count(Face.RIGHT), roll.count(Face.CENTER))
        for roll in product(Rules().sides, repeat=dice)
    )
    return [(*moved, (count << _POINT) // 6**dice) for moved, count in ways.items()]
