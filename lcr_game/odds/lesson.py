"""What each roll does under a set of rules, learned by trying it on the engine."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from lcr_game.engine import (
    Dice,
    Face,
    Game,
    Roll,
    Rules,
    State,
    automatic_command,
    house_rules,
    step,
)
from lcr_game.engine import events as ev
from lcr_game.engine.rules import MAX_DICE
from lcr_game.odds.one_by_one import Effect, QuickGame, RollEffects

_TURNS_COMPARED = 300  # at each size of table
_SMALL_TABLES = (2, 3, 5)


def goes_by_the_roll(rules: Rules) -> bool:
    promises = (rule.goes_by_the_roll for rule in house_rules.in_force(rules))
    return not rules.remembering and all(promises)


def learn(rules: Rules, seats: int) -> RollEffects | None:
    """None if only the engine can play by these rules."""
    if rules.remembering:  # A table of rolls has nowhere to keep a memory.
        return None
    effects = RollEffects()
    start = Game(("roller", "left", "across", "right"), rules).state
    for dice in range(1, MAX_DICE + 1):
        in_company = replace(start, chips=(dice, 5, 9, 5), pot=7)
        alone = replace(in_company, chips=(dice, 0, 0, 0))
        for state, known in ((in_company, effects.in_company), (alone, effects.alone)):
            if state is in_company or state.is_final_roll:
                tried = {faces: _effect(state, faces) for faces in set(rolls(rules, dice))}
                known[dice] = [tried[faces] for faces in rolls(rules, dice)]
    if not goes_by_the_roll(rules):
        for size in sorted({*_SMALL_TABLES, seats}):
            if not all(compare(effects, Game(map(str, range(size)), rules).state)):
                return None
    return effects


def rolls(rules: Rules, dice: int) -> list[tuple[Face, ...]]:
    """All equally likely, and in the order of their `Effects`."""
    return list(product(rules.sides, repeat=dice))


def compare(effects: RollEffects, start: State, turns: int = _TURNS_COMPARED) -> Iterator[bool]:
    """Play the same dice on a `Table` and on the engine. After each turn, do they agree?"""
    source, table, state = random.Random(0), QuickGame(start, effects), start
    possible = [rolls(start.rules, dice) for dice in range(MAX_DICE + 1)]
    for _ in range(turns):
        luck, due = source.random(), possible[state.dice_due]
        state, _happened = with_wilds_spent(*step(state, Roll(due[int(luck * len(due))])))
        if state.draw_due:
            yield False
            return
        is_won = table.play(1, iter([luck]).__next__)
        if state.winner is None:
            seen = (tuple(table.chips), table.pot, state.players[table.seat])
            yield not is_won and seen == (state.chips, state.pot, state.roller)
        else:
            yield is_won and state.players[table.seat] == state.winner
            table.reset()
            state = start


def with_wilds_spent(
    state: State, happened: tuple[ev.Event, ...] = ()
) -> tuple[State, tuple[ev.Event, ...]]:
    while state.wilds_due:
        state, more = step(state, automatic_command(state, Dice()))
        happened += more
    return state, happened


def _effect(state: State, faces: tuple[Face, ...]) -> Effect:
    after, happened = with_wilds_spent(*step(state, Roll(faces)))
    kinds = Counter(map(type, happened))
    passed = Counter(event.to for event in happened if isinstance(event, ev.ChipPassed))
    return Effect(
        left=passed["left"],
        right=passed["right"],
        potted=kinds[ev.ChipPotted],
        taken=kinds[ev.ChipTaken] + kinds[ev.WildLapsed],
        takes_pot=ev.PotTaken in kinds,
        wins=after.winner is not None,
    )
