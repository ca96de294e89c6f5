"""Where things are in the showdown. Each rival keeps a side, whoever is rolling."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.engine import State
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.camera import Camera
from lcr_game.words import drama

CAMERA = Camera(16, 1.35, MIDDLE_X, 704)  # for the dice, about the middle of their pitch
PITCH_RADIUS = 330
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
_HAND = 300
# The most that a gallery may number, how many stand in each of its rows, and how tall.
_CROWDS = ((6, 6, 180), (8, 8, 146), (18, 9, 124), (26, 13, 96), (51, 17, 74), (100, 25, 54))
_SUNK, _ROW_RISE = 0.1, 0.6  # of their height: behind the table, and above the row in front


class DuelMark(NamedTuple):
    """Where a figure stands. One of the gallery has no plate."""

    foot: Vector2
    height: int
    plate: FRect | None = None

    @property
    def spot(self) -> Spot:
        return Spot(self.foot.x, self.foot.y, self.height)

    @property
    def facing(self) -> int:
        return 1 if self.foot.x < MIDDLE_X else -1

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


_SIDES = [DuelMark(Vector2(x, 690), 500, box_at((x, 728), 456, _PLATE_HEIGHT)) for x in (330, 1590)]


def rivals(state: State, on_the_right: frozenset[str]) -> dict[str, DuelMark]:
    standing = zip(drama.rivals(state, on_the_right), _SIDES, strict=True)
    return {player: mark for player, mark in standing if player}


def hand(state: State, on_the_right: frozenset[str]) -> Vector2:
    """The dice are thrown from this point of the ground."""
    return Vector2(-_HAND * rivals(state, on_the_right)[state.roller or ""].facing, 0)


def pot(state: State, on_the_right: frozenset[str]) -> Pot:
    """In a final roll it is all that the roller has left to face."""
    standing = drama.rivals(state, on_the_right)
    if None in standing:
        return Pot(Vector2(_SIDES[standing.index(None)].foot.x, 720), 440)
    return Pot(Vector2(MIDDLE_X, 584), 190)


def gallery(state: State) -> dict[str, DuelMark]:
    """Those with no chips, from back to front. The rivals' neighbours are in the front row."""
    return _gallery(state.players, state.holders)


@lru_cache(maxsize=4)
def _gallery(players: tuple[str, ...], holders: tuple[str, ...]) -> dict[str, DuelMark]:
    count, held = len(players), [*map(players.index, holders)]
    nearest = sorted(
        (seat for seat in range(count) if seat not in held),
        key=lambda seat: min((way * (seat - rival)) % count for rival in held for way in (1, -1)),
    )
    _, widest, height = next(crowd for crowd in _CROWDS if len(nearest) <= crowd[0])
    rows = max(1, math.ceil(len(nearest) / widest))
    across = max(1, math.ceil(len(nearest) / rows))
    pitch, marks = min(0.8 * height, GALLERY.w / across), {}
    for row in reversed(range(rows)):
        seats = sorted(nearest[row * across :][:across])
        stagger = pitch / 2 * ((row + across - len(seats)) % 2)  # into the gaps of the row in front
        for place, other in enumerate(seats):
            x = GALLERY.centerx + pitch * (place - (len(seats) - 1) / 2) + stagger
            y = _far_edge(x) + height * (_SUNK - _ROW_RISE * row)
            marks[players[other]] = DuelMark(Vector2(round(x), round(y)), height)
    return marks


def _far_edge(x: float) -> float:
    aside = 2 * (x - TABLE_TOP.centerx) / TABLE_TOP.w
    return TABLE_TOP.centery - TABLE_TOP.h / 2 * math.sqrt(1 - aside**2)
