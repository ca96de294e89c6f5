"""One of the cards for the next game: face down, turning over, or face up."""

import math
from dataclasses import dataclass

from pygame import FRect, Vector2

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.screens.between.card_pictures import Picture, Props
from lcr_game.ui.screens.routes import Route

WIDTH, HEIGHT = 404, 640
_CORNER, _BORDER, _PICTURE_HEIGHT = 34, 18, 310
_PAPER, _EDGE, _INK, _SOFT_INK = "#fff6e0", "#b3a483", "#2b140a", "#70431a"
_BACK = "art/card-back"


def draw_back(painter: Painter, centre: Vector2, degrees: float = 0) -> None:
    painter.picture(_BACK, centre, WIDTH, angle=-degrees)


@dataclass
class Card:
    title: str
    line: str
    length: str
    picture: Picture
    props: Props
    route: Route

    def draw(self, painter: Painter, centre: Vector2, acted: float = 0) -> None:
        """`acted` is how far its picture has got."""
        box, colours = box_at(centre, WIDTH, HEIGHT), painter.colours
        window = FRect(box.x + _BORDER, box.y + _BORDER, WIDTH - 2 * _BORDER, _PICTURE_HEIGHT)
        if painter.theme.is_plain:
            ink, soft_ink = colours.text, colours.accent
            painter.card(box, colours.panel, _CORNER, colours.edge, 4)
            painter.card(window, colours.raised, 22)
        else:
            ink, soft_ink = _INK, _SOFT_INK
            painter.card(FRect(box.x, box.bottom - 70, box.w, 80), _EDGE, _CORNER)
            painter.card(box, _PAPER, _CORNER)
            painter.card(window, self.picture.ground, 22)
        self.picture.draw(painter, Vector2(window.center), self.props, acted)
        painter.words(self.title, FRect(window.x, window.bottom + 10, window.w, 76), 58, ink)
        painter.words(self.line, FRect(window.x, window.bottom + 88, window.w, 132), 40, ink)
        painter.words(self.length, FRect(window.x, box.bottom - 84, window.w, 60), 36, soft_ink)

    def draw_turning(self, painter: Painter, centre: Vector2, turned: float) -> None:
        """From 0, face down, to 1."""
        with painter.scaled((abs(math.cos(math.pi * turned)), 1), centre):
            draw_back(painter, centre) if turned < 0.5 else self.draw(painter, centre)
