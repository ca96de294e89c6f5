"""A question, or a notice with one answer."""

from functools import partial
from typing import TYPE_CHECKING

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form, Style

if TYPE_CHECKING:
    from lcr_game.ui.app import App


class Question(Sheet):
    """The first answer is the harmless one: it has the focus, and Esc gives it."""

    def __init__(self, app: "App", title: str, detail: str, answers: dict[str, Action | None]):
        super().__init__(app)
        self.title = title
        self._detail = detail
        self._answers = answers
        self.controls.focus = self._harmless = next(iter(answers))

    def draw(self, painter: Painter, form: Form) -> None:
        painter.words(self._detail, self.frame(painter, (1160, 480)), 40)
        row = self.footer.inflate(-600 * (len(self._answers) == 1), 0)
        for label, box in zip(self._answers, columns(row, len(self._answers), 28), strict=True):
            style = Style.GO if label == self._harmless else Style.PLAIN
            form.button(box, label, partial(self._answer, label), style=style)

    def back(self) -> None:
        self._answer(self._harmless)

    def _answer(self, label: str) -> None:
        self.app.close_overlay()
        if action := self._answers[label]:
            self.app.scene.attempt(action)
