"""The podium of a game or an evening: its steps, their lights, and what is written on them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, entry
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import text
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import NOTE, TextStyle
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.beats import Beat, after, meanwhile
from lcr_game.ui.theatre.tweens import Fade, Instant
from lcr_game.ui.widgets import depth

MEDALS = {1: "#ffd24a", 2: "#d5dbe8", 3: "#e6a46c"}
ON_MEDAL = "#2a1c05"
FLOOR = 890
_PLACES = {1: entry("1st"), 2: entry("2nd"), 3: entry("3rd")}
# By place: the step's height, its width for each who stands on it, and their height.
_SIZES = {1: (290, 410, 360), 2: (262, 300, 260), 3: (240, 300, 250)}
_SIZES_IN_LARGE_PRINT = {1: (360, 430, 290), 2: (320, 300, 220), 3: (290, 300, 220)}
_WIDEST, _NARROWEST_STEP = 1728, 300
_PLACE, _STARS = TextStyle(48, 56), TextStyle(44, 52)
_FIRST_NAME, _OTHER_NAME = TextStyle(64, 96), TextStyle(48, 68)


class PodiumStep(NamedTuple):
    guests: Sequence[Guest]
    note: str = ""
    stars: int = 0


class Podium:
    """`steps` are by place, from 1. They are taller in large print, to hold the words."""

    def __init__(self, steps: Mapping[int, PodiumStep], *, is_large: bool) -> None:
        self.steps, sizes = steps, _SIZES_IN_LARGE_PRINT if is_large else _SIZES
        extra = {p: sizes[p][1] * len(step.guests) - _NARROWEST_STEP for p, step in steps.items()}
        share = min(1, (_WIDEST - _NARROWEST_STEP * len(steps)) / sum(extra.values()))
        self.width = _NARROWEST_STEP * len(steps) + share * sum(extra.values())
        self.fronts: dict[int, FRect] = {}
        self.spots: dict[Guest, Spot] = {}
        left = MIDDLE_X - self.width / 2
        for place in (place for place in (2, 1, 3) if place in steps):
            guests, (height, _width, tallest) = steps[place].guests, sizes[place]
            width = _NARROWEST_STEP + share * extra[place]
            front = self.fronts[place] = FRect(left + 4, FLOOR - height, width - 8, height)
            pitch = (width - 20) / len(guests)
            for index, guest in enumerate(guests):
                x = left + 10 + pitch * (index + 0.5)
                self.spots[guest] = Spot(x, front.y + 8, round(min(tallest, pitch / 0.85)))
            left += width
        self._lights = {place: Fade() for place in steps}
        self._names = {place: Fade() for place in steps}

    def lights(self, place: int, level: float = 1) -> Beat:
        return meanwhile(self._lights[place].to(level, 0.2))

    def names(self, place: int) -> Beat:
        return after(0.2, self._names[place].to(1, 0.25))

    def draw(self, painter: Painter, now: Instant) -> None:
        for place, front in self.fronts.items():
            light = self._lights[place].at(now)
            depth.spotlight(painter, front.midtop, _SIZES[place][1], front.y, light)
            depth.plinth(painter, front, MEDALS[place])
            self._draw_front(painter, place, self._names[place].at(now))

    def _draw_front(self, painter: Painter, place: int, shown: float) -> None:
        front, (guests, note, stars) = self.fronts[place], self.steps[place]
        label, y = _(_PLACES[place]), front.y + 64
        painter.text(label, (front.centerx - 54 * bool(stars) * shown, y), _PLACE, ON_MEDAL)
        if stars:
            aside = text.width(label, painter.size_of(_PLACE)) / 2 + 12
            draw_stars(painter, stars, box_at((front.centerx + aside, y), 0, 48), shown)
        room = FRect(front.x + 16, y + 28, front.w - 32, front.h - (116 if place == 1 else 104))
        if note:
            size = painter.size_of(NOTE)
            noted = (size + 6) * (1 + (text.width(note, size) > room.w))
            room.h -= noted
            line = FRect(room.bottomleft, (room.w, noted))
            painter.words(note, line, NOTE, ON_MEDAL, opacity=shown)
        names = formats.listed([guest.name for guest in guests])
        size = min(painter.size_of(_FIRST_NAME if place == 1 else _OTHER_NAME), int(0.7 * room.h))
        painter.words(names, room, size, ON_MEDAL, opacity=shown)


def draw_stars(painter: Painter, count: int, box: FRect, opacity: float = 1) -> None:
    """Draws a star and a number on a plinth, either side of the box's middle."""
    centre = (box.centerx - box.h / 2, box.centery)
    painter.disc(centre, box.h + 4, ON_MEDAL, opacity=opacity)  # Gold on gold would be lost.
    painter.picture("art/star", centre, box.h - 4, opacity)
    painter.text(str(count), (box.centerx + 6, box.centery), _STARS, ON_MEDAL, "left", opacity)
