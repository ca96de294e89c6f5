"""A question, or a notice with one answer."""

from functools import partial

from pygame import FRect

from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.overlay import Overlay
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style

_FIGURE_WIDTH, _FIGURE_HEIGHT = 260, 280
_MOST_WORDS = 480  # It is their height.


class Question(Overlay):
    is_a_question = True

    def __init__(self, context: Context, asked: Ask) -> None:
        super().__init__(context)
        self.title = asked.title
        self._asked = asked

    def draw(self, painter: Painter, form: Form) -> None:
        about, (harmless, *others) = self._asked.about, self._asked.answers
        width, ink = 1160 + 440 * (len(others) > 1), painter.colours.ink
        figure = _FIGURE_WIDTH * bool(about)
        detail = painter.fit(self._asked.detail, 48, width - figure - 72, _MOST_WORDS)
        height = max(detail.height + 72, _FIGURE_HEIGHT + 64 if about else 0)
        body, buttons = self.frame(painter, width, height)
        if about:
            spot = Spot(body.x + figure / 2 - 16, body.centery + _FIGURE_HEIGHT / 2, _FIGURE_HEIGHT)
            Actor(about, spot, Pose(Mood.HOPEFUL)).draw(painter)
        painter.block(detail, FRect(body.x + figure, body.y, body.w - figure, body.h - 6), ink)
        first, *rest = columns(buttons.inflate(-600 * (not others), 0), 1 + len(others), 28)
        form.button(first, harmless.label, self.back, style=Style.GO, key=MAIN, size=44)
        for answer, box in zip(others, rest, strict=True):
            form.button(box, answer.label, partial(self._give, answer), size=44)

    def back(self) -> None:
        self._give(self._asked.answers[0])

    def _give(self, answer: Answer) -> None:
        self.go(To.BACK)
        if answer.action:
            self.go(routes.Answered(answer.action))
