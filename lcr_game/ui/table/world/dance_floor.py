"""Where things are in the win: a heap in the middle of the table, and everyone else beside it."""

from collections.abc import Mapping
from functools import lru_cache

from pygame import FRect, Vector2

from lcr_game.ui.render.easing import mix, progress
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.camera import TABLE_DEPTH, Camera

HERO = Spot(MIDDLE_X, 604, 420)
HEAP_FOOT, HEAP_RADIUS, HEAP_SQUASH = Vector2(MIDDLE_X, 786), 400, 0.21
AMOUNT = FRect(440, 740, 1040, 216)  # Its figures stand on the lower edge.

_HEIGHTS = (340, 290, 250, 230, 210, 190, 170, 150, 130, 115, 104, 80, 70, 60, 50, 40)
_PITCH, _ROW_STEP = 0.8, 0.68  # At these shares of their height, no figure hides a face.
_CLEAR_OF_THE_HERO, _CLEAR_OF_THE_HEAP = 210, 450
_LOWEST_FEET, _HIGHEST_HEAD, _FURTHEST_OUT = 1020, 190, 864
_BEST = Vector2(470, 720)  # It is so far out from the middle, and so far down.
_SHIFTS = [(across / 4, up / 4) for across in range(4) for up in range(3)]


def marks_for(camera: Camera, feet: Mapping[str, Vector2], runner_up: str) -> dict[str, Spot]:
    """Each keeps to the side that they come from. The runner-up has the best place there."""
    guests, marks = sorted(feet, key=lambda who: feet[who].x), {}
    half, has_an_odd_one = divmod(len(guests), 2)
    right = _wing(camera, half + has_an_odd_one)
    left = [spot._replace(x=2 * MIDDLE_X - spot.x) for spot in right]
    half += has_an_odd_one and feet[guests[half]].x < MIDDLE_X
    for side, wing in ((guests[:half], left), (guests[half:], right)):
        spots = wing[: len(side)]
        if runner_up in side:
            side.remove(runner_up)
            marks[runner_up] = spots.pop(0)
        side.sort(key=lambda who: feet[who].y)
        marks.update(zip(side, sorted(spots, key=lambda spot: spot.y), strict=True))
    return marks


@lru_cache(maxsize=1)  # The scene after the win asks again.
def _wing(camera: Camera, count: int) -> list[Spot]:
    """Places for so many on the right of the heap, from the best. All are as tall as will fit."""
    table = camera.table_top
    tries = (max((_places(table, h, *shift) for shift in _SHIFTS), key=len) for h in _HEIGHTS)
    places = next(found for found in tries if len(found) >= count)
    places.sort(key=lambda spot: _BEST.distance_to((spot.x - MIDDLE_X, spot.y)))
    return places[:count]


def _places(table: FRect, height: int, across: float, up: float) -> list[Spot]:
    """Each row stands in the gaps of the next. The whole is shifted by shares of a place."""
    pitch, step, places = _PITCH * height, _ROW_STEP * height, []
    for row in range(int((_LOWEST_FEET - _HIGHEST_HEAD - height) / step - up) + 1):
        y = round(_LOWEST_FEET - step * (row + up))
        clear = mix(_CLEAR_OF_THE_HERO, _CLEAR_OF_THE_HEAP, progress(y, HERO.y - 60, 260))
        if y - height / 2 > AMOUNT.top - 50:
            clear = AMOUNT.w / 2
        out = _FURTHEST_OUT - 0.3 * height - pitch * ((across + row / 2) % 1)
        while out >= clear + 0.3 * height:
            if _has_footing(table, out, y):
                places.append(Spot(round(MIDDLE_X + out), y, height))
            out -= pitch
    return places


def _has_footing(table: FRect, out: float, y: float) -> bool:
    """It is on the table or on the floor in front, and not on the edge between them."""

    def reach(middle: float) -> float:
        return Vector2(2 * out / table.w, 2 * (y - middle) / table.h).length()

    below = table.centery + TABLE_DEPTH
    return reach(table.centery) < 0.93 or (y > below + 80 and reach(below) > 1.05)
