"""Entering what real dice showed: one big button for each face."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Face, Roll, Rules, State
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.table.world.places import CUE_HEIGHT, above_the_cue
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form

_UNDO_WIDTH = 214


def side_typed(rules: Rules, key: str) -> int | None:
    """Letters work for ordinary dice too, but numbers mean nothing on lettered ones."""
    die = Die.for_rules(rules)
    if key.upper() in die.faces:
        return die.sides_showing(Face(key.upper()))[-1]
    if key in tuple("123456") and die.has_pips:
        return int(key) - 1
    if key.isalnum():
        raise Mistake(_("These dice have no face {face}.").format(face=key.upper()))
    return None


class RealDice:
    """The roll that is being entered. Nothing is kept over for the next."""

    def __init__(self) -> None:
        self.sides: list[int] = []

    def add(self, side: int, state: State) -> Roll | None:
        """The roll, once there are as many dice as are due."""
        self.sides.append(side)
        if len(self.sides) < state.dice_due:
            return None
        sides, self.sides = self.sides, []
        return Roll.of_numbers(tuple(side + 1 for side in sides), state.rules)

    def take_back(self) -> None:
        del self.sides[-1:]

    def draw(
        self,
        form: Form,
        room: FRect,
        state: State,
        arrows: bool,
        is_top_taken: bool,
        on_tap: Callable[[int], None],
        undo: Action | None,
    ) -> None:
        """The keys below. Above, this entry, unless the last roll or the stake is still there."""
        painter, die = form.painter, Die.for_rules(state.rules, arrows)
        lettered = [die.sides_showing(face)[-1] for face in Face if face in die.faces]
        sides = list(range(6)) if die.has_pips else lettered
        keys = FRect(room.x, room.bottom - CUE_HEIGHT, room.w - _UNDO_WIDTH - 16, CUE_HEIGHT)
        for side, box in zip(sides, columns(keys, len(sides), 8), strict=True):
            face = form.button(box, "", partial(on_tap, side), key=("side", side))
            painter.die(die, side, face.center, 52)
        beside = FRect(keys.right + 16, keys.y, _UNDO_WIDTH, keys.h)
        if self.sides:
            form.button(beside, _("Take one back"), self.take_back, key="undo", size=32)
        elif undo:
            form.button(beside, _("Undo"), undo, key="undo", size=32)
        if self.sides or not is_top_taken:
            self._draw_entry(painter, die, state, above_the_cue(room))

    def _draw_entry(self, painter: Painter, die: Die, state: State, box: FRect) -> None:
        colours, size = painter.colours, min(58, box.h - 10)
        painter.card(box, colours.panel, 24)
        words = counted("Tap the {count} die", "Tap the {count} dice", state.dice_due)
        painter.words(words, FRect(box.x + 16, box.y, box.w - 290, box.h), 38)
        for index in range(state.dice_due):
            at = (box.right - 220 + 80 * index, box.centery)
            if index < len(self.sides):
                painter.die(die, self.sides[index], at, 0.8 * size)
            else:
                painter.card(box_at(at, size, size), None, 16, colours.soft_text)
