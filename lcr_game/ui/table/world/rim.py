"""The way round the table: guests sit behind its far rim, and stand on the floor elsewhere."""

import math
from bisect import bisect
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.stage import WIDTH
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre.camera import TABLE_DEPTH, Camera

STOPS = 900
STANDING = 1.25  # A whole figure is this much taller than one who is seated.

_LEFTMOST, _LOWEST = 96, 1026
_ONE_LINE = 52  # A taller plate reaches up as well as down, to leave room for a stack.
_HIPS = 0.99  # of the table's radius
# Guests sit this far each way from the far side. A crowd has no stacks to keep apart at the ends.
_SEATED_DEGREES, _IN_A_CROWD = 64, 82
_CROWDED = (places.IN_A_CROWD.camera, places.MANY_IN_LARGE_PRINT.camera)
_REACH, _SQUARENESS = 800, 2.8  # The way on the floor is fuller than an ellipse.
_STANCE, _CLEARANCE = 0.2, 12  # Soles reach this share of the height to each side.
_BELOW_THE_MIDDLE = 0.72  # of their height, so that those at the ends stand clear of the wall


class Footprint(NamedTuple):
    """A figure, and a plate that hangs below its foot."""

    height: int  # when seated
    plate_width: int = 0
    plate_drop: int = 0
    inset: int = 0  # how much nearer the table it stands, in the second row of a crowd
    headroom: int = places.HEADROOM
    elbow_room: int = 0  # on each side of the figure


class Placement(NamedTuple):
    foot: tuple[float, float]
    height: int
    boxes: tuple[FRect, FRect]
    stop: int = 0
    is_far: bool = False


@cache
def feet(camera: Camera) -> list[tuple[Vector2, bool]]:
    """Evenly spaced stops, clockwise from the bottom of the screen, and whether each is seated."""
    table, fine = camera.table_top, list[tuple[Vector2, bool]]()
    degrees = _IN_A_CROWD if camera in _CROWDED else _SEATED_DEGREES
    for step in range(STOPS // 2):
        x, y = Vector2(0, 1).rotate(180 * step / STOPS)
        reach = (abs(x) ** _SQUARENESS + y**_SQUARENESS) ** (-1 / _SQUARENESS)
        way = Vector2(x * _REACH, y * (_LOWEST - camera.y)) * reach
        fine.append((way + table.center, False))
    for step in range(STOPS // 2, -1, -1):
        x, y = Vector2(0, -_HIPS / 2).rotate(-2 * degrees * step / STOPS)
        fine.append((Vector2(x * table.w, y * table.h) + table.center, True))
    lengths = list(accumulate((a.distance_to(b) for (a, _), (b, _) in pairwise(fine)), initial=0.0))
    between = [(a + b) / 2 for a, b in pairwise(lengths)]
    left = [fine[bisect(between, 2 * lengths[-1] * n / STOPS)] for n in range(STOPS // 2 + 1)]
    return left + [(Vector2(WIDTH - at.x, at.y), is_far) for at, is_far in left[-2:0:-1]]


def floor_begins(camera: Camera, x: float, height: float) -> float:
    """How far down the stage a figure must stand there, for both soles to be off the table."""
    table = camera.table_top
    aside = max(0, abs(x - camera.x) - _STANCE * height) / (table.w / 2)
    if aside >= 1:
        return camera.y
    depth = TABLE_DEPTH * camera.rise * camera.zoom
    return camera.y + table.h / 2 * math.sqrt(1 - aside**2) + depth + _CLEARANCE


def _place(camera: Camera, shape: Footprint, stop: int) -> Placement:
    height, plate_width, drop, inset, headroom, elbow_room = shape
    (x, y), is_far = feet(camera)[stop]
    height = height if is_far else round(height * STANDING)
    width = height * FIGURE_WIDTH + 2 * elbow_room
    margin = _LEFTMOST + max(plate_width, width) / 2
    if inset and not is_far:
        inward = Vector2(camera.x - x, 4 * (camera.y - y))
        x, y = inward * inset / max(abs(inward.x), abs(inward.y)) + (x, y)
    x = round(min(max(x, margin), WIDTH - margin))
    if is_far:  # One who is too tall for the room sits lower, and their plate stays on the rim.
        y, hung_from = round(max(y, headroom + height)), round(y - max(0, drop - _ONE_LINE) / 2)
    else:
        y = min(max(y, camera.y + _BELOW_THE_MIDDLE * height), _LOWEST - drop)
        y = math.ceil(max(y, floor_begins(camera, x, height)))
        hung_from = min(y, _LOWEST - drop)
    figure = FRect(x - width / 2, y - height, width, height).inflate(2, 2)
    plate = FRect(x - plate_width / 2, hung_from - 4, plate_width, drop + 4)
    boxes = (figure, plate.inflate(4, 2) if plate_width else figure)
    return Placement((x, y), height, boxes, stop, is_far)


@lru_cache(maxsize=24)
def round_the_rim(camera: Camera, shape: Footprint) -> Callable[[int], Placement]:
    """Its place at any stop."""
    return cache(partial(_place, camera, shape))
