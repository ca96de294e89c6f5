"""Where the guests sit for the last scenes of an evening, and how they leave their seats."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art import svg
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, Point
from lcr_game.ui.theatre import furniture

CHEERING = Pose(Mood.CHEERING)
BETWEEN_THE_WINGS = 1030
_WING_WIDTH, _WING_FRONT, _WING_DEPTH = 380, 860, 270
_MOST_IN_THE_WINGS, _MOST_IN_A_ROW = 50, 20
_LEAP = 110


class Spot(NamedTuple):
    x: float
    y: float  # of the figure's foot
    height: float

    @property
    def foot(self) -> tuple[float, float]:
        return self.x, self.y


def wings(guests: Sequence[Guest]) -> dict[Guest, Spot]:
    """Either side of the middle, from back to front. A crowd's last few are out of the picture."""
    guests = guests[:_MOST_IN_THE_WINGS]
    each = math.ceil(len(guests) / 2)
    across = 2 if each <= 4 else 3 if each <= 9 else 4 if each <= 16 else 5
    pitch = _WING_WIDTH / (across + 0.3)
    rise = min(pitch * 1.4, _WING_DEPTH / max(1, math.ceil(each / across) - 1))
    spots = {}
    for index, guest in enumerate(guests):
        row, column = divmod(index // 2, across)
        out = BETWEEN_THE_WINGS / 2 + pitch * (column + 0.5 + 0.3 * (row % 2))
        x = MIDDLE_X + out * (1 if index % 2 else -1)
        spots[guest] = Spot(x, _WING_FRONT - row * rise, round(pitch * 1.12))
    return dict(reversed(spots.items()))


def stalls(guests: Sequence[Guest]) -> dict[Guest, Spot]:
    """Along the front, in one row or two."""
    guests = guests[: 2 * _MOST_IN_A_ROW]
    rows = [guests] if len(guests) <= _MOST_IN_A_ROW else [guests[1::2], guests[::2]]
    pitch = min(170, 1700 / max(1, len(rows[-1])))
    height = round(min(150 / len(rows) ** 0.5, pitch * 1.1))
    return {
        guest: Spot(
            MIDDLE_X + pitch * (index - (len(row) - 1) / 2),
            1000 - 0.8 * height * (len(rows) - 1 - depth),
            height,
        )
        for depth, row in enumerate(rows)
        for index, guest in enumerate(row)
    }


def draw_onlooker(painter: Painter, guest: Guest | None, seat: Spot, mood: Mood, beat: int) -> None:
    """With no guest, their empty chair."""
    furniture.draw_chair(painter, seat.foot, seat.height)
    if guest:
        gaze = (1 if seat.x < MIDDLE_X else -1, -1)
        painter.figure(guest, seat.foot, seat.height, Pose(mood, gaze, beat=beat))


def draw_leap(
    painter: Painter, guest: Guest, start: Spot, end: Spot, done: float, *, moves: bool
) -> Spot:
    """Returns where they have got to. Unless it `moves`, they fade in at the end."""
    if not moves or done >= 1:
        painter.figure(guest, end.foot, end.height, CHEERING, done)
        return end
    x, y, height = (mix(a, b, smooth(done)) for a, b in zip(start, end, strict=True))
    at = Spot(x, y - _LEAP * hump(done), height)
    painter.figure(guest, at.foot, end.height, CHEERING, zoom=height / end.height)
    return at


def draw_rays(painter: Painter, centre: Point, width: float, opacity: float) -> None:
    if not painter.theme.is_plain:
        painter.put(svg.picture("art/rays", painter.pixels(width)), centre, opacity)


def draw_stars(painter: Painter, count: int, box: FRect, ink: str, opacity: float = 1) -> None:
    """A star and a number, either side of the box's middle."""
    size = lettering.LARGE if painter.is_large else 44
    centre = (box.centerx - box.h / 2, box.centery)
    painter.disc(centre, box.h + 4, ink, opacity=opacity)  # gold on gold would be lost
    painter.picture("art/star", centre, box.h - 4, opacity)
    painter.text(str(count), (box.centerx + 6, box.centery), size, ink, "left", opacity)
