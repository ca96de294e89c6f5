"""A cream card over the screen behind, which stands still and is dimmed."""

from pygame import FRect

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import SAFE, box_at
from lcr_game.ui.render.text_styles import HEADING
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.widgets import depth

_HEADING_HEIGHT, _BUTTONS_HEIGHT, _GAP = 92, 104, 28


class Overlay(Screen):
    is_overlay = True

    def frame(self, painter: Painter, width: float, height: float) -> tuple[FRect, FRect]:
        """It draws the card and its heading, and returns the room left on it and a row under it."""
        card = box_at(SAFE.center, width, height + _HEADING_HEIGHT).move(0, -_BUTTONS_HEIGHT / 2)
        inside = card.inflate(-72, -56)
        heading = FRect(inside.topleft, (inside.w, _HEADING_HEIGHT - 12))
        depth.paper(painter, card)
        painter.words(self.complaint or self.title, heading, HEADING, painter.colours.soft_ink)
        inside.h -= _HEADING_HEIGHT
        inside.y += _HEADING_HEIGHT
        return inside, FRect(card.x, card.bottom + _GAP, width, _BUTTONS_HEIGHT)

    def back(self) -> None:
        self.go(To.BACK)
