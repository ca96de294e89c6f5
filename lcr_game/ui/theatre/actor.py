"""A guest on stage at one moment: their place, pose and seat, what they wear, and their plate."""

from enum import StrEnum, auto
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.poses import Pose
from lcr_game.ui.render.art.rig import SOLES
from lcr_game.ui.render.painter import JOINTED_FROM, Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.render.text_styles import NAME, TextStyle

# These are shares of the figure's height. Every theme's furniture is drawn to them.
_CHAIR_WIDTH, _CHAIR_MIDDLE = 0.9, 0.13
_THRONE_WIDTH, _THRONE_MIDDLE = 1.04, 0.5
_CROWN_WIDTH, _CROWN_SUNK = 0.36, 0.05
_STANDING = 100 / (100 + SOLES)  # Legs take the rest.


class Spot(NamedTuple):
    """A place on the stage for a figure's soles, or its hips if it sits, and its height there."""

    x: float
    y: float
    height: float

    @property
    def foot(self) -> Vector2:
        return Vector2(self.x, self.y)


class Furniture(StrEnum):
    CHAIR = auto()
    THRONE = auto()

    __hash__ = str.__hash__  # An enum's own is slow, and this is in the key of every figure.


class Chair(NamedTuple):
    """It has a spot of its own, since it stays where it is when its guest jumps up."""

    furniture: Furniture
    spot: Spot
    is_behind_table: bool = False  # Then only its back shows.
    opacity: float = 1
    art_height: float = 0


class Plate(NamedTuple):
    """A guest's name, under their foot."""

    width: float = 400  # It is no wider than the name needs.
    style: TextStyle = NAME
    is_lit: bool = False
    opacity: float = 1
    room: float = 0  # Given this much height, a long name wraps, and every plate is centred in it.


class Actor(NamedTuple):
    guest: Guest
    spot: Spot
    pose: Pose = Pose()
    seat: Chair | None = None
    plate: Plate | None = None
    crown: float = 0  # From 0 to 1, it fades in as it comes down onto their head.
    opacity: float = 1
    art_height: float = 0  # While their size changes, art of this height is scaled to it.
    lift: float = 0  # They bounce this far off their spot, and their plate stays.
    sitting: float | None = None  # It runs from 0 to 1. With None, they sit if they have a seat.
    is_flying: bool = False  # Then they cast no shadow.
    has_legs: bool = True

    def draw(self, painter: Painter) -> None:
        painter.reuse(_draw_actor, self)

    def draw_afresh(self, painter: Painter) -> None:
        spot, seat = self.spot, self.seat
        drawn = self.art_height or spot.height
        sitting = float(seat is not None) if self.sitting is None else self.sitting
        if seat:
            draw_seat(painter, seat)
        elif not (sitting or self.is_flying or painter.theme.is_plain) and drawn >= JOINTED_FROM:
            shadow = shapes.shadow(painter.pixels(0.56 * drawn), painter.pixels(0.14 * drawn))
            under = (spot.x, spot.y - 0.01 * spot.height)
            painter.put(shadow, under, 0.8 * self.opacity, spot.height / drawn)
        top, angle, unit = painter.figure(
            self.guest,
            (spot.x, spot.y - self.lift),
            spot.height,
            self.pose,
            sitting=sitting,
            has_legs=self.has_legs,
            has_hat=self.crown < 1,  # It would show between the points of the crown.
            opacity=self.opacity,
            art_height=drawn,
        )
        if self.crown:
            above = 100 * unit * (0.25 * (1 - self.crown**2) - _CROWN_SUNK)
            at, opacity = Vector2(0, -above).rotate(angle) + top, min(1, 3 * self.crown)
            width, zoom = _CROWN_WIDTH * _one_of_a_few(drawn), 100 * unit / _one_of_a_few(drawn)
            painter.picture("art/crown", at, width, self.opacity * opacity, zoom, angle)
        if self.plate:
            self._draw_plate(painter, self.plate)

    def _draw_plate(self, painter: Painter, plate: Plate) -> None:
        tallest = plate.room or 1.3 * painter.size_of(plate.style)
        name = painter.fit(self.guest.name, plate.style, plate.width - 22, tallest)
        box = box_at((0, 0), min(plate.width, name.width + 44), name.height + 10)
        box.midtop = self.spot.x, self.spot.y + 12
        if plate.room:
            box.h = min(box.h, plate.room)
            bob = 0.1 * max(0, self.spot.height - 240)  # A large figure sinks further as it cheers.
            box.centery = self.spot.y + 6 + bob + plate.room / 2
        ink = draw_name_plate(painter, box, is_lit=plate.is_lit, opacity=plate.opacity)
        painter.block(name, box, ink, opacity=plate.opacity)


def _draw_actor(painter: Painter, actor: Actor) -> None:
    actor.draw_afresh(painter)


def _one_of_a_few(height: float) -> int:
    """Furniture and crowns are drawn for figures of these heights, and scaled."""
    return next((drawn for drawn in (64, 128, 256) if height <= 1.1 * drawn), 460)


def draw_seat(painter: Painter, seat: Chair) -> None:
    """An actor draws its own. This is for a seat that is empty."""
    spot, drawn = seat.spot, _one_of_a_few(seat.art_height or seat.spot.height)
    back = "-back" * seat.is_behind_table
    if seat.furniture == Furniture.THRONE:
        name, width, middle = f"art/throne{back}", _THRONE_WIDTH, _THRONE_MIDDLE
    else:
        name, width, middle = painter.theme.art(f"chair{back}"), _CHAIR_WIDTH, _CHAIR_MIDDLE
    at = spot.foot - (0, middle * spot.height)
    painter.picture(name, at, width * drawn, seat.opacity, spot.height / drawn)


def draw_crown(painter: Painter, wearer: Spot, art_height: float, opacity: float = 1) -> None:
    """An actor draws its own. A crown in the air is drawn as if someone there wore it."""
    middle = wearer.foot - (0, (1 - _CROWN_SUNK * _STANDING) * wearer.height)
    art_height = _one_of_a_few(art_height)
    zoom = _STANDING * wearer.height / art_height
    painter.picture("art/crown", middle, _CROWN_WIDTH * art_height, opacity, zoom)


def draw_name_plate(painter: Painter, box: FRect, *, is_lit: bool, opacity: float = 1) -> str:
    """It is blank, and returns the ink to write on it with."""
    colours = painter.colours
    fill, edge = (colours.accent, colours.text) if is_lit else (colours.panel, colours.edge)
    painter.card(box, fill, 27, edge, 3, opacity)
    return colours.on_accent if is_lit else colours.text
