"""Where everything on the table lies, in stage units."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from pygame import FRect, Vector2

from lcr_game.ui.render.easing import mix

PANEL = FRect(96, 54, 430, 972)
AROUND_TABLE = FRect(534, 54, 1290, 972)  # where names may go
MENU_BUTTON = FRect(1740, 54, 84, 84)
LIST_BUTTON = FRect(1644, 54, 84, 84)
RULES_CORNER = FRect(542, 866, 250, 160)
KEY_CORNER = FRect(1608, 922, 216, 104)

CENTRE = Vector2(1179, 540)
TABLE_RADIUS = 412
POT_RADIUS = 88
POT_LABEL = CENTRE + (0, 42)
DICE_REACH = 174
HAND_REACH = 205
DIE_EDGE = 108
CHIP_WIDTH = 50
MAX_STACK = 5
STACK_HEIGHT = 74

NAMED_SEATS = 16  # above this, only the roller and both neighbours are named
PICTURED_SEATS = 40  # above this, far seats shrink to tokens
SMALLEST_PICTURE = 40
_OUTER_EDGE = 439  # leaves room for one line of text above the top seat
_LARGE, _MEDIUM, _GAP = 96, 54, 3


@dataclass(frozen=True, eq=False)
class Seat:
    angle: float  # degrees clockwise from the bottom of the screen
    at: Vector2
    size: float
    badge: Vector2
    badge_size: float  # 0 for a token
    stack: Vector2 | None

    @property
    def chips_at(self) -> Vector2:
        """Where chips leave from and land."""
        return self.stack or (self.badge if self.badge_size else self.at)


def on_table(angle: float, radius: float) -> Vector2:
    return CENTRE + Vector2(0, radius).rotate(angle)


def angle_of(point: Vector2) -> float:
    return Vector2(0, 1).angle_to(point - CENTRE) % 360


def full_size(count: int) -> int:
    return 106 if count <= 10 else 100 if count <= NAMED_SEATS else _LARGE


def ring_radius(count: int) -> float:
    return _OUTER_EDGE - full_size(count) / 2


def seats_around(count: int, focus: float) -> tuple[Seat, ...]:
    """In a big room, seats are largest at `focus`, which may lie between two of them."""
    return _even_seats(count) if count <= NAMED_SEATS else _crowded_seats(count, focus % count)


@lru_cache(maxsize=4)
def _even_seats(count: int) -> tuple[Seat, ...]:
    size, seats = full_size(count), []
    for index in range(count):
        angle = 360 * index / count
        at, inward = on_table(angle, ring_radius(count)), Vector2(0, -1).rotate(angle)
        badge = at + inward.rotate(60) * (size / 2 + 4)
        seats.append(Seat(angle, at, size, badge, 48, _stack_beyond(at, inward, size / 2)))
    return tuple(seats)


def _stack_beyond(at: Vector2, inward: Vector2, clearance: float) -> Vector2:
    rise = (STACK_HEIGHT - CHIP_WIDTH) / 2 * abs(inward.y)
    return at + inward * (clearance + 4 + CHIP_WIDTH / 2 + rise)


@lru_cache(maxsize=2)
def _crowded_seats(count: int, focus: float) -> tuple[Seat, ...]:
    radius = ring_radius(count)
    by_distance = [_LARGE, _LARGE, *([_MEDIUM] * 2 if count > PICTURED_SEATS else [])]
    near = 2 * len(by_distance) - 1
    spare = 2 * math.pi * radius - (2 * sum(by_distance) - _LARGE) - count * _GAP - 4
    far = min(_LARGE - 12, math.floor(spare / (count - near)))
    steps = [*by_distance, far, far]

    def size_of(index: int) -> float:
        distance = min((index - focus) % count, (focus - index) % count, len(by_distance))
        return mix(steps[int(distance)], steps[int(distance) + 1], distance % 1)

    sizes = [size_of(index) for index in range(count)]
    gap = (2 * math.pi * radius - sum(sizes)) / count
    pitches = [(size + sizes[(index + 1) % count]) / 2 + gap for index, size in enumerate(sizes)]
    along = list(accumulate(pitches, initial=0.0))
    at_focus = mix(along[int(focus)], along[int(focus) + 1], focus % 1)
    return tuple(
        _crowded_seat(360 * focus / count + math.degrees((place - at_focus) / radius), radius, size)
        for place, size in zip(along, sizes, strict=False)
    )


def _crowded_seat(angle: float, radius: float, size: float) -> Seat:
    inward = Vector2(0, -1).rotate(angle)
    at = CENTRE - inward * radius
    badge_size = 48 if size > 72 else 38 if size >= SMALLEST_PICTURE else 0
    clearance = size / 2 + badge_size * 0.85
    badge = at + inward * (clearance - badge_size / 2)
    stack = _stack_beyond(at, inward, clearance) if size == _LARGE else None
    return Seat(angle, at, size, badge, badge_size, stack)
