"""Under construction: it goes straight on."""

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.widgets.form import Form


class TwistLesson(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.go(To.OPENING)

    def draw(self, painter: Painter, form: Form) -> None:
        painter.soft_backdrop()
