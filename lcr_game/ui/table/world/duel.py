"""Where things are in the showdown. The roller is on the left, and the rivals on the right."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.engine import State
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.theatre.camera import Camera

CAMERA = Camera(16, 1.35, MIDDLE_X, 704)  # for the dice, about the middle of their pitch
PITCH_RADIUS = 330
HAND = Vector2(-300, 0)
CUE = FRect(680, 686, 560, 90)
KEYS = FRect(590, 616, 740, 160)

HEADING, STAKE = FRect(344, 58, 1232, 88), FRect(520, 152, 880, 96)
CARDS = FRect(96, 836, 1728, 188)
LARGE_STAKE, LARGE_CARDS = FRect(460, 184, 1000, 92), FRect(96, 800, 1728, 226)  # in large print
TABLE_TOP = FRect(-290, 436, 2500, 780)
LIGHTS = (Vector2(330, 450), Vector2(1590, 450))
DICE_ROW, DICE_PITCH = Vector2(MIDDLE_X, 684), 200  # where they gather once they have stopped
GALLERY = FRect(570, 250, 780, 210)

_PLATE_HEIGHT = 88
# The most that a gallery may number, how many stand in each of its rows, and how tall.
_CROWDS = ((6, 6, 180), (8, 8, 146), (18, 9, 124), (26, 13, 96), (51, 17, 74), (100, 25, 54))
_SUNK, _ROW_RISE = 0.1, 0.6  # of their height: behind the table, and above the row in front


class Mark(NamedTuple):
    """Where a figure stands. One of the gallery has no plate."""

    foot: Vector2
    height: int
    plate: FRect | None = None

    @property
    def chips_at(self) -> Vector2:
        if self.plate is None:
            return self.foot + (0, 6)
        return Vector2(self.plate.right - _PLATE_HEIGHT / 2, self.plate.centery)


class Pot(NamedTuple):
    foot: Vector2
    width: int

    @property
    def mouth(self) -> Vector2:
        return self.foot - (0, 0.4 * self.width)


def _rival(x: float, y: float, height: int, width: float) -> Mark:
    return Mark(Vector2(x, y), height, box_at((x, y + 16), width, _PLATE_HEIGHT))


ROLLER = _rival(330, 712, 500, 456)
_RIVALS = (
    (),
    (_rival(1590, 712, 500, 456),),
    (_rival(1400, 540, 300, 290), _rival(1668, 712, 300, 300)),
)


def rivals(state: State) -> dict[str, Mark]:
    """From back to front, and so with the roller last."""
    others = [player for player in state.holders if player != state.roller]
    return {**dict(zip(others, _RIVALS[len(others)], strict=True)), state.roller or "": ROLLER}


def pot(state: State) -> Pot:
    """In a final roll it is all that the roller has left to face."""
    is_alone = len(state.holders) == 1
    return Pot(Vector2(1590, 720), 440) if is_alone else Pot(Vector2(MIDDLE_X, 584), 190)


@lru_cache(maxsize=4)
def gallery(state: State) -> dict[str, Mark]:
    """Those with no chips, from back to front. The roller's neighbours are in the front row."""
    seat, count = state.players.index(state.roller or ""), len(state.players)
    round_the_table = [s for s in state.seats_after(seat) if not state.chips[s]]
    nearest = sorted(round_the_table, key=lambda s: min((s - seat) % count, (seat - s) % count))
    _, widest, height = next(crowd for crowd in _CROWDS if len(nearest) <= crowd[0])
    rows = max(1, math.ceil(len(nearest) / widest))
    across = max(1, math.ceil(len(nearest) / rows))
    room = GALLERY.move(-50, 0).inflate(-90, 0) if len(state.holders) > 2 else GALLERY
    pitch, marks = min(0.8 * height, room.w / across), {}
    for row in reversed(range(rows)):
        seats = sorted(nearest[row * across :][:across], key=round_the_table.index)
        stagger = pitch / 2 * ((row + across - len(seats)) % 2)  # into the gaps of the row in front
        for place, other in enumerate(seats):
            x = room.centerx + pitch * (place - (len(seats) - 1) / 2) + stagger
            y = _far_edge(x) + height * (_SUNK - _ROW_RISE * row)
            marks[state.players[other]] = Mark(Vector2(round(x), round(y)), height)
    return marks


def _far_edge(x: float) -> float:
    aside = 2 * (x - TABLE_TOP.centerx) / TABLE_TOP.w
    return TABLE_TOP.centery - TABLE_TOP.h / 2 * math.sqrt(1 - aside**2)
