"""What each roll does under a set of rules, learned by trying it on the engine."""

from collections import Counter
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
from lcr_game.odds.one_by_one import Effect, RollEffects


def goes_by_the_roll(rules: Rules) -> bool:
    """A table of rolls has nowhere to keep a memory."""
    promises = (rule.goes_by_the_roll for rule in house_rules.in_force(rules))
    return not rules.remembering and all(promises)


def learn(rules: Rules) -> RollEffects | None:
    """None if only the engine can play by these rules."""
    if not goes_by_the_roll(rules):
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
    return effects


def rolls(rules: Rules, dice: int) -> list[tuple[Face, ...]]:
    """All equally likely, and in the order of their `Effects`."""
    return list(product(rules.sides, repeat=dice))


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
