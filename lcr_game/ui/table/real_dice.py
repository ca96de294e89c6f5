"""Entering what real dice showed: one big button for each face."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Face, Roll, State
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.stage import box_at, grid
from lcr_game.ui.table.panel import ACTION, NEWS
from lcr_game.ui.widgets.form import Form


class RealDice:
    """Hands the roll to `submit` as soon as it has as many dice as are due."""

    def __init__(self, submit: Callable[[Roll], None]) -> None:
        self._submit = submit
        self.sides: list[int] = []

    def add(self, state: State, side: int) -> None:
        self.sides.append(side)
        if len(self.sides) == state.dice_due:
            numbers, self.sides = tuple(side + 1 for side in self.sides), []
            self._submit(Roll.of_numbers(numbers, state.rules))

    def take_back(self) -> None:
        del self.sides[-1:]

    def type(self, state: State, key: str) -> None:
        """Letters work for ordinary dice too, but numbers mean nothing on lettered ones."""
        die = Die.for_rules(state.rules)
        if key.upper() in die.faces:
            self.add(state, die.sides_showing(Face(key.upper()))[-1])
        elif key in tuple("123456") and die.has_pips:
            self.add(state, int(key) - 1)
        elif key.isalnum():
            raise Mistake(_("These dice have no face {face}.").format(face=key.upper()))

    def draw(self, form: Form, state: State, *, shows_entered: bool) -> None:
        painter, die = form.painter, Die.for_rules(state.rules)
        lettered = [die.sides_showing(face)[-1] for face in Face if face in die.faces]
        sides = list(range(6)) if die.has_pips else lettered
        painter.words(
            counted("Roll {count} die, tap below", "Roll {count} dice, tap below", state.dice_due),
            box_at((ACTION.centerx, ACTION.y + 14), ACTION.w, 40),
            34,
        )
        keys = FRect(ACTION.x, ACTION.y + 48, ACTION.w, ACTION.h - 48)
        for side, box in zip(sides, grid(keys, 2 if len(sides) == 4 else 3, 2, 14), strict=False):
            face = form.button(box, "", partial(self.add, state, side), key=("side", side))
            painter.die(die, side, face.center, 84)
        if not shows_entered:
            return
        for index in range(state.dice_due):
            at = (NEWS.x + 48 + 96 * index, NEWS.centery)
            if index < len(self.sides):
                painter.die(die, self.sides[index], at, 76)
            else:
                painter.card(box_at(at, 80, 80), None, 16, painter.colours.soft_text)
        if self.sides:
            form.button(box_at((NEWS.right - 44, NEWS.centery), 84, 84), "", self.take_back, "undo")
