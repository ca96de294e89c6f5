"""One of the cards for the next game: face down, turning over, or face up."""

import math
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from lcr_game.ui.render.easing import hump, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.screens.between.card_pictures import PICTURE_HEIGHT, CardPicture, Props
from lcr_game.ui.screens.routes import Route
from lcr_game.ui.theatre.beats import Beat, in_turn, sound
from lcr_game.ui.theatre.tweens import Instant, Tween

WIDTH, HEIGHT, LIFT = 404, 640, 34
_DEALER_X = 772
_CORNER, _BORDER = 34, 18
_PAPER, _EDGE, _INK, _SOFT_INK = "#fff6e0", "#b3a483", "#2b140a", "#70431a"
_BACK = "art/card-back"


@dataclass
class PlayingCard:
    title: str
    line: str
    length: str
    picture: CardPicture
    props: Props
    route: Route
    place: Vector2 = field(default_factory=Vector2)
    flown: Tween = field(default_factory=Tween)
    turned: Tween = field(default_factory=Tween)

    def dealt_to(self, place: Vector2) -> Beat:
        self.place, flick = place, sound("card", place.x)
        return in_turn(flick, self.flown.to(1, 0.35, slow_down), flick, self.turned.to(1, 0.25))

    def draw(self, painter: Painter, centre: Vector2, acted: float = 0) -> None:
        """`acted` is how far its picture has got."""
        box, colours = box_at(centre, WIDTH, HEIGHT), painter.colours
        window = FRect(box.x + _BORDER, box.y + _BORDER, WIDTH - 2 * _BORDER, PICTURE_HEIGHT)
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

    def draw_being_dealt(self, painter: Painter, now: Instant) -> None:
        flown, turned = self.flown.at(now), self.turned.at(now)
        if not flown:
            return
        dealer = Vector2(_DEALER_X, painter.stage.bounds.bottom + HEIGHT / 2)
        centre = dealer.lerp(self.place, flown) - (0, LIFT * hump(turned))
        with painter.scaled((abs(math.cos(math.pi * smooth(turned))), 1), centre):
            if turned < 0.5:
                painter.picture(_BACK, centre, WIDTH, angle=-24 * (1 - flown))
            else:
                self.draw(painter, centre)
