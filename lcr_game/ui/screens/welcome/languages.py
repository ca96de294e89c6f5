"""Each language under its own name, for someone who can read nothing else."""

from functools import partial

from lcr_game.base import language
from lcr_game.base.language import entry
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import rows
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style


class Languages(Sheet):
    heading = entry("Language")

    def draw(self, painter: Painter, form: Form) -> None:
        boxes = rows(self.frame(painter, (760, 760)).union(self.footer), len(language.NAMES), 20)
        for (code, name), box in zip(language.NAMES.items(), boxes, strict=True):
            choose = partial(self._choose, code)
            if code == language.current():
                form.button(box, name, choose, "check", Style.CHOSEN, key=MAIN, size=56)
            else:
                form.button(box, name, choose, size=56)

    def _choose(self, code: str) -> None:
        self.context.change(language=code)
        self.back()
