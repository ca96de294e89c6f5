"""How many turns a game takes, from a table that build_scripts/make_lengths.py has measured."""

import json
import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from lcr_game.base import assets
from lcr_game.engine import Rules, ThreeWilds
from lcr_game.engine.house_rules import in_force
from lcr_game.engine.rules import MIN_PLAYERS

FILE = "lengths.json"
SEATS = (2, 3, 4, 5, 7, 10, 14, 20, 30, 45, 70, 100)
CHIPS = (1, 2, 3, 4, 5, 7, 10, 14, 20)
Grid: TypeAlias = list[list[float]]  # It has a row for each of SEATS, and a column for CHIPS.

_RARE = 0.02


def turns(tables: Iterable[int], rules: Rules) -> float:
    """The mean total of one game at each size of table."""
    return sum(_turns_at(seats, rules) for seats in tables)


def may_never_end(tables: Iterable[int], rules: Rules) -> bool:
    """True if it isn't rare for a simulation to give up on such a game."""
    name, chips = f"{name_of_mix(rules)}, stopped", rules.starting_chips
    return name in _grids() and any(_read(name, seats, chips) > _RARE for seats in tables)


def name_of_mix(rules: Rules) -> str:
    """Its key in the table, which leaves out rules that can't be simulated quickly."""
    quickly_played = (rule for rule in in_force(rules) if rule.goes_by_the_roll)
    names = sorted(rule.name for rule in quickly_played if not rule.keeps_classic_odds)
    wins_at_once = rules.wild and rules.three_wilds == ThreeWilds.WIN
    return " ".join([*names, *["win"] * wins_at_once]) or "classic"


def name_with_surprises(rules: Rules) -> str:
    return f"{name_of_mix(rules)} with surprises"


@lru_cache(maxsize=256)  # Every frame asks.
def _turns_at(seats: int, rules: Rules) -> float:
    chips = rules.starting_chips
    usual = _read(name_of_mix(rules), seats, chips)
    if not rules.surprises:
        return usual
    # The deck is drawn once, so it changes a longer game by no more than a plain one.
    plain = Rules(quick=rules.quick)
    without = _read(name_of_mix(plain), seats, chips)
    change = _read(name_with_surprises(plain), seats, chips) - without
    return usual + change * min(1, usual / without)


def _read(name: str, seats: int, chips: int) -> float:
    """Lengths go by powers of the seats and the chips, so it is logarithms that are blended."""
    grid, seats = _grids()[name], max(MIN_PLAYERS, seats)  # Guests may have left.
    return math.prod(
        math.pow(grid[row][column], row_share * column_share)
        for row, row_share in _either_side(SEATS, seats)
        for column, column_share in _either_side(CHIPS, chips)
    )


def _either_side(measured: Sequence[int], number: int) -> list[tuple[int, float]]:
    above = bisect_right(measured, number, 1, len(measured) - 1)
    share = math.log(number / measured[above - 1], measured[above] / measured[above - 1])
    return [(above - 1, 1 - share), (above, share)]


@cache
def _grids() -> dict[str, Grid]:
    grids: dict[str, Grid] = json.loads(assets.read(FILE))
    return grids
