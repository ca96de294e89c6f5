"""The last step of lifting the child lock: four numbers, for someone who can read."""

import random
from functools import partial

from lcr_game.base.language import _, entry
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.overlay import Overlay
from lcr_game.ui.screens.routes import To
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style

PATIENCE_SECONDS = 20
_ASKED = 4  # of nine, all different: one guess in 3,024 is right
_NUMBERS = {
    "1": entry("one"),
    "2": entry("two"),
    "3": entry("three"),
    "4": entry("four"),
    "5": entry("five"),
    "6": entry("six"),
    "7": entry("seven"),
    "8": entry("eight"),
    "9": entry("nine"),
}


class Unlock(Overlay):
    """A wrong number closes it, and so does a long wait: a child is soon back at the table."""

    heading = entry("To unlock, press these numbers")
    routes_when_locked = (To.BACK,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._asked = random.sample(list(_NUMBERS), _ASKED)
        self._given = 0

    def update(self, seconds: float) -> bool:
        self.age += seconds
        if self.age >= PATIENCE_SECONDS:
            self.back()
        return False

    def handle(self, intent: Intent) -> None:
        if intent.act == Input.KEY and intent.text and not intent.repeat:
            self._give(intent.text)
        else:
            if intent.act == Input.NEXT:  # a clicker takes up to nine steps to a number
                self.age = 0
            super().handle(intent)

    def _give(self, digit: str) -> None:
        if digit != self._asked[self._given]:
            self.back()
            return
        self._given, self.age = self._given + 1, 0
        if self._given == _ASKED:
            self.context.is_locked = False
            self.back()

    def draw(self, painter: Painter, form: Form) -> None:
        (body, below), colours = self.frame(painter, 1160, 170), painter.colours
        for place, (digit, box) in enumerate(zip(self._asked, columns(body, _ASKED), strict=True)):
            if place < self._given:
                painter.card(box, colours.go, 24)
            painter.words(_(_NUMBERS[digit]), box, 64, colours.ink)
        for digit, box in zip(_NUMBERS, columns(below, len(_NUMBERS), 14), strict=True):
            form.button(box, digit, partial(self._give, digit), size=64)
        stay = box_at((below.centerx, below.bottom + 90), 560, below.h)
        form.button(stay, _("Keep it locked"), self.back, "lock", Style.GO, key=MAIN, size=44)
