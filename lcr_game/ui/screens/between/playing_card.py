"""One of the cards for the next game: face down, turning over, or face up."""

import math
from dataclasses import dataclass, field

import pygame
from pygame import FRect, Surface, Vector2

from lcr_game.ui.render.art import svg
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.screens.between.card_pictures import Picture, Props
from lcr_game.ui.screens.routes import Route

WIDTH, HEIGHT = 404, 640
_CORNER, _BORDER, _PICTURE_HEIGHT = 34, 18, 310
_PAPER, _EDGE, _INK, _SOFT_INK = "#fff6e0", "#b3a483", "#2b140a", "#70431a"
_BACK = "art/card-back"


def draw_back(painter: Painter, centre: Vector2, degrees: float = 0) -> None:
    back = svg.picture(_BACK, painter.pixels(WIDTH))
    painter.put(pygame.transform.rotate(back, degrees) if degrees else back, centre)


@dataclass
class Card:
    title: str
    line: str
    length: str
    picture: Picture
    props: Props
    route: Route
    _flattened: tuple[object, Surface] | None = field(default=None, init=False)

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
        side = svg.picture(_BACK, painter.pixels(WIDTH)) if turned < 0.5 else self._flat(painter)
        width = max(1, round(side.width * abs(math.cos(math.pi * turned))))
        painter.put(pygame.transform.scale(side, (width, side.height)), centre)

    def prepare(self, painter: Painter) -> None:
        svg.picture(_BACK, painter.pixels(WIDTH))
        self._flat(painter)

    def _flat(self, like: Painter) -> Surface:
        """Its face as one picture."""
        if self._flattened is None or self._flattened[0] != like.setting:
            painter = like.fresh()
            self.draw(painter, Vector2(like.stage.bounds.topleft) + (WIDTH / 2, HEIGHT / 2))
            surface = svg.clear_surface(like.pixels(WIDTH), like.pixels(HEIGHT))
            surface.fblits([(sprite[0], sprite[1:3]) for sprite in painter.sprites])
            self._flattened = (like.setting, surface)
        return self._flattened[1]
