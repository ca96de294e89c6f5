"""Stands over a screen while something long is done for it."""

from functools import partial

from lcr_game.base.chore import Steps
from lcr_game.base.mistake import Mistake
from lcr_game.ui.render.easing import hump
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.overlay import Overlay
from lcr_game.ui.screens.routes import To
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form


class Working(Overlay):
    def __init__(self, context: Context, work: routes.Work) -> None:
        super().__init__(context)
        self.title, self._chore = work.title, self.start_chore(_outcome_of(work))

    def update(self, seconds: float) -> bool:
        self.age += seconds
        if outcome := self._chore.result:
            self.go(To.BACK)
            self.go(routes.Answered(outcome))
        return True

    def back(self) -> None:
        """It can't be stopped halfway."""

    def draw(self, painter: Painter, form: Form) -> None:
        body, _buttons = self.frame(painter, 900, 200)
        for index in (-1, 0, 1):
            hop = 0 if self.settings.reduced_motion else 40 * hump((self.age - 0.15 * index) % 1)
            painter.chip((body.centerx + 110 * index, body.centery + 16 - hop), 88)


def _outcome_of(work: routes.Work) -> Steps[Action]:
    try:
        return partial(work.then, (yield from work.steps))
    except Mistake as refusal:
        return partial(_refuse, refusal)


def _refuse(refusal: Mistake) -> None:
    raise refusal
