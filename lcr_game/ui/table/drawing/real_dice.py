"""Entering what real dice showed: one big button for each face."""

from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Face, Roll, State
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns, grid, rows
from lcr_game.ui.table.drawing.prompts import draw_last_roll
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.table.world import places
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form


class RealDice:
    """Keeps the dice that are entered, even while chips fly, until the table is ready for them."""

    def __init__(self) -> None:
        self.sides: list[int] = []

    def take_roll(self, state: State) -> Roll | None:
        """Once there are as many dice as are due."""
        if len(self.sides) < state.dice_due:
            return None
        sides, self.sides = self.sides[: state.dice_due], self.sides[state.dice_due :]
        return Roll.of_numbers(tuple(side + 1 for side in sides), state.rules)

    def take_back(self) -> None:
        del self.sides[-1:]

    def type(self, state: State, key: str) -> None:
        """Letters work for ordinary dice too, but numbers mean nothing on lettered ones."""
        die = Die.for_rules(state.rules)
        if key.upper() in die.faces:
            self.sides.append(die.sides_showing(Face(key.upper()))[-1])
        elif key in tuple("123456") and die.has_pips:
            self.sides.append(int(key) - 1)
        elif key.isalnum():
            raise Mistake(_("These dice have no face {face}.").format(face=key.upper()))

    def draw(self, form: Form, state: State, last: Script, undo: Action | None) -> None:
        """The keys on one side of the pot. On the other, this entry, or else the last."""
        painter, die = form.painter, Die.for_rules(state.rules, last.guests.has_arrows)
        keys, entered = places.LOBES
        lettered = [die.sides_showing(face)[-1] for face in Face if face in die.faces]
        sides = list(range(6)) if die.has_pips else lettered
        for side, box in zip(sides, grid(keys, 2 if len(sides) <= 4 else 3, 2, 10), strict=False):
            face = form.button(box, "", partial(self._add, side), key=("side", side))
            painter.die(die, side, face.center, 52)
        above, below = rows(entered, 2, 10)
        if self.sides:
            self._draw_entry(painter, die, state, above)
            form.button(below, _("Take one back"), self.take_back, "undo", key="undo")
        elif last.throw and undo:
            draw_last_roll(painter, above, last)
            form.button(below, _("Undo"), undo, "undo", key="undo")
        else:
            self._draw_entry(painter, die, state, above)
            words = counted("Tap the {count} die", "Tap the {count} dice", state.dice_due)
            painter.card(below, painter.colours.panel, 24)
            painter.words(words, below.inflate(-16, 0), 40)

    def _add(self, side: int) -> None:
        self.sides.append(side)

    def _draw_entry(self, painter: Painter, die: Die, state: State, box: FRect) -> None:
        painter.card(box, painter.colours.panel, 24)
        for index, cell in enumerate(columns(box, state.dice_due, 0)):
            if index < len(self.sides):
                painter.die(die, self.sides[index], cell.center, 52)
            else:
                painter.card(box_at(cell.center, 62, 62), None, 16, painter.colours.soft_text)
