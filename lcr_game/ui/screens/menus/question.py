"""A question, or a notice with one answer."""

from functools import partial

from pygame import FRect

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style


class Question(Sheet):
    is_a_question = True

    def __init__(self, context: Context, asked: Ask) -> None:
        super().__init__(context)
        self.title = asked.title
        self._asked = asked

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter, (min(1600, max(1160, 500 * len(self._asked.answers))), 480))
        if self._asked.about:
            painter.avatar(self._asked.about, (body.x + body.h / 2, body.centery), body.h)
            body = FRect(body.x + body.h + 32, body.y, body.w - body.h - 32, body.h)
        painter.words(self._asked.detail, body, 40)
        harmless, *others = self._asked.answers
        first, *rest = columns(self.footer.inflate(-600 * (not others), 0), 1 + len(others), 28)
        form.button(first, harmless.label, self.back, style=Style.GO, key=MAIN)
        for answer, box in zip(others, rest, strict=True):
            form.button(box, answer.label, partial(self._give, answer))

    def back(self) -> None:
        self._give(self._asked.answers[0])

    def _give(self, answer: Answer) -> None:
        self.go(To.BACK)
        if answer.action:
            self.go(routes.Answered(answer.action))
