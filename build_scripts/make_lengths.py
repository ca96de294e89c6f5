"""Writes assets/lengths.json by simulating every mix of rules. Its seeds are fixed."""

import json
import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from pathlib import Path

from lcr_game.engine import Game, Rules, State, ThreeWilds, house_rules
from lcr_game.odds import Odds, ways
from lcr_game.odds.result import Sample
from lcr_game.planning import lengths
from lcr_game.planning.lengths import CHIPS, SEATS, Grid

_MARGIN = 0.02  # A sample grows until its mean is known this well, or it has its most turns.
_FEWEST_GAMES_AND_MOST_TURNS, _ON_THE_ENGINE = (30, 1_000_000), (8, 20_000)
_HARDLY_EVER = 0.001  # It stands for a share of 0, which has no logarithm.


def mixes() -> dict[str, Rules]:
    found = [Rules(three_wilds=meaning) for meaning in ThreeWilds]
    for rule in house_rules.REGISTRY:
        found += [rule.switched(rules, True) for rules in found]
    plainest = {lengths.name_of_mix(rules): rules for rules in reversed(found)}
    surprising = (Rules(surprises=True), Rules(surprises=True, quick=True))
    return plainest | {lengths.name_with_surprises(rules): rules for rules in surprising}


def opening(seats: int, chips: int, rules: Rules) -> State:
    return Game(map(str, range(seats)), replace(rules, starting_chips=chips)).state


def measured(state: State) -> Odds:
    fewest, most_turns = _ON_THE_ENGINE if state.rules.surprises else _FEWEST_GAMES_AND_MOST_TURNS
    sample, source = Sample([0] * len(state.players)), random.Random(0)
    while True:
        games = max(fewest, sample.finished // 2)
        for _step in ways.fastest(state, games, source, sample):
            pass
        odds = sample.odds()
        if odds.turns_margin < _MARGIN * odds.mean_turns or sample.turns > most_turns:
            return odds


def in_rows(figures: Iterable[float]) -> Grid:
    rounded = [float(f"{figure:.3g}") for figure in figures]
    return [rounded[start : start + len(CHIPS)] for start in range(0, len(rounded), len(CHIPS))]


def grids_of(name: str, rules: Rules) -> dict[str, Grid]:
    """The mean turns, and the share of games that had to be stopped, if any had."""
    found = [measured(opening(*table, rules)) for table in product(SEATS, CHIPS)]
    grids = {name: in_rows(odds.mean_turns for odds in found)}
    if any(odds.stopped for odds in found):
        shares = (max(_HARDLY_EVER, 1 - sum(odds.win)) for odds in found)
        grids[f"{name}, stopped"] = in_rows(shares)
    return grids


def main() -> None:
    grids: dict[str, Grid] = {}
    for name, rules in sorted(mixes().items()):
        grids |= grids_of(name, rules)
    lines = (f"{json.dumps(name)}: {json.dumps(grid)}" for name, grid in grids.items())
    path = Path(__file__).resolve().parent.parent / "assets" / lengths.FILE
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
