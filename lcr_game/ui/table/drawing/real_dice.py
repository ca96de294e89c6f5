"""Entering what real dice showed: one big button for each face."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Face, Roll, Rules, State
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns, side_by_side
from lcr_game.ui.table.world.places import CUE_HEIGHT, above_the_cue
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form, Style

_COUNT_WIDTH, _UNDO_WIDTH = 176, 76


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
        self.keys: dict[tuple[str, int], FRect] = {}  # They are where they were last drawn.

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
        on_tap: Callable[[int], None],
        undo: Action | None,
    ) -> None:
        """The keys are below, after how many to tap. Once a roll is begun, it is above them."""
        painter, die = form.painter, Die.for_rules(state.rules)
        lettered = [die.sides_showing(face)[-1] for face in Face if face in die.faces]
        sides = list(range(6)) if die.has_pips else lettered
        row = FRect(room.x, room.bottom - CUE_HEIGHT, room.w, CUE_HEIGHT)
        widths = (_COUNT_WIDTH, row.w - _COUNT_WIDTH - _UNDO_WIDTH - 20, _UNDO_WIDTH)
        count, keys, beside = side_by_side(row, widths, 10)
        self._draw_count(painter, count, state.dice_due - len(self.sides))
        boxes = columns(keys, len(sides), 6)
        self.keys = {("side", side): box for side, box in zip(sides, boxes, strict=True)}
        for (name, side), box in self.keys.items():
            face = form.card(box, "", partial(on_tap, side), Style.GO, key=(name, side))
            painter.die(die, side, face.center, 52)
        label, back = (_("Take one back"), self.take_back) if self.sides else (_("Undo"), undo)
        if back:
            face = form.card(beside, label, back, key="undo")
            painter.icon("undo", face.center, 48, painter.colours.ink)
        if self.sides:
            self._draw_entry(painter, die, state, above_the_cue(room))

    def keep_keys(self, form: Form, on_tap: Callable[[int], None]) -> None:
        """While they are out of sight, a quick hand still finds them where they were."""
        for key, box in self.keys.items():
            form.controls.add(key, box, partial(on_tap, key[1]), "")

    def _draw_count(self, painter: Painter, box: FRect, left: int) -> None:
        if self.sides:
            words = counted("Tap {count} more", "Tap {count} more", left)
        else:
            words = counted("Tap {count} die", "Tap {count} dice", left)
        painter.card(box, painter.colours.panel, 24, painter.colours.accent)
        painter.words(words, box.inflate(-16, -6), 38, painter.colours.accent)

    def _draw_entry(self, painter: Painter, die: Die, state: State, room: FRect) -> None:
        colours, size = painter.colours, min(58, room.h - 10)
        box = box_at(room.center, 90 * state.dice_due, room.h)
        painter.card(box.inflate(24, 0), colours.panel, 24)
        for index, slot in enumerate(columns(box, state.dice_due, 0)):
            if index < len(self.sides):
                painter.die(die, self.sides[index], slot.center, 0.8 * size)
            else:
                painter.card(box_at(slot.center, size, size), None, 16, colours.soft_text)
