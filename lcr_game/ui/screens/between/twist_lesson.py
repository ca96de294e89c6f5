"""A twist, taught in one roll that doesn't count, as its game opens."""

from collections.abc import Iterator

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.engine import Face
from lcr_game.party.settings import Speed
from lcr_game.planning import twists
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.example import Example, ExampleScene
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.show.script import Cast, Script
from lcr_game.ui.table.world import places
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style

_MOST_SHOWN = 4
_LOOKING, _SINKING_IN = 0.7, 0.8  # seconds, before the roll and after it
_NOT_FOR_REAL = FRect(1624, 192, 200, 88)
_LARGE_NOT_FOR_REAL = FRect(1554, 192, 270, 120)


class TwistLesson(ExampleScene):
    routes_when_locked = (To.OPENING,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        start = self.shown.played.start
        self._twist = twists.named(start.twist)
        self.title = _(self._twist.title)
        few = {guest.id: self.shown.guests[guest.id] for guest in start.guests[:_MOST_SHOWN]}
        self._is_over = False
        self.teach(self._one_roll(Example(start.rules, Cast.of(few, self.settings))))
        if self.settings.speed == Speed.INSTANT:
            self.back()

    def _one_roll(self, example: Example) -> Iterator[Script]:
        example.wait_for_a_card()
        looking = example.tell({})
        looking.seconds += _LOOKING
        roll = example.show([Face(face) for face in self._twist.example])
        roll.seconds += _SINKING_IN
        return iter((looking, roll))

    def handle(self, intent: Intent) -> None:
        if intent.act in (Input.PRESS, Input.BACK) and not intent.repeat:
            self.back()

    def back(self) -> None:
        """There is one opening, however many presses come in a frame."""
        if not self._is_over:
            self._is_over = True
            self.playhead.cut()
            self.go(To.OPENING)

    def draw(self, painter: Painter, form: Form) -> None:
        colours = painter.colours
        self.draw_example(painter, self.captioned(_(self._twist.line)))
        sign = _LARGE_NOT_FOR_REAL if painter.is_large else _NOT_FOR_REAL
        painter.card(sign, colours.accent, 22)
        room = sign.inflate(-20, -8)
        painter.words(_("Just an example"), room, 34, colours.on_accent)
        form.button(places.MENU_BUTTON, "", self.back, "forward", Style.GO, key=MAIN)
