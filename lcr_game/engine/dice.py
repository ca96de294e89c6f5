"""Where commands come from when no person supplies them."""

import random

from lcr_game.engine.commands import Command, Draw, Roll, Take
from lcr_game.engine.rules import NUMBERS
from lcr_game.engine.state import State


class Dice:
    """Fair dice: repeatable with a seed, otherwise from the system's entropy."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def number(self) -> int:
        """One die, from 1 to 6."""
        # Only random() is promised to give the same stream in every version of Python.
        return NUMBERS[int(self._random.random() * len(NUMBERS))]

    def roll(self, state: State) -> Roll:
        return Roll.of_numbers(tuple(self.number() for _ in range(state.dice_due)), state.rules)

    def draw(self, options: tuple[str, ...]) -> Draw:
        return Draw(options[int(self._random.random() * len(options))])


def automatic_command(state: State, dice: Dice) -> Command:
    """What a seat that plays itself does: roll, draw, or take from the first of the richest."""
    if state.draw_due:
        return dice.draw(state.draw_due.options)
    if state.wilds_due:
        return Take(max(state.candidates, key=state.chips_of))
    return dice.roll(state)
