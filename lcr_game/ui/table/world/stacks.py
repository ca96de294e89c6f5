"""Finds each seat's chips a place on the felt where nothing hides them, and plainly its own."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from pygame import FRect, Vector2

from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world.rim import Placement
from lcr_game.ui.theatre.camera import FELT_RADIUS, Camera

BELOW_BASE = 22  # a stack's picture reaches this far below the middle of its base
_BARELY_NEARER, _PLAINLY_NEARER = 4, 48
_AT_A_PINCH = -30  # A stack that is nearest its owner may be so much nearer another's core.
_OUT_OF_REACH, _MOST_TRIED = 130, 120


def gap(box: FRect, others: Sequence[FRect]) -> float:
    least, (left, top, width, height) = math.inf, box
    for x, y, wide, tall in others:  # It is called so often that `max` would be slow.
        across = left - x - wide if left > x + wide else x - left - width if x > left + width else 0
        down = top - y - tall if top > y + tall else y - top - height if y > top + height else 0
        if (squared := across * across + down * down) < least:
            least = squared
    return math.sqrt(least)


def stack_box(base: Vector2, size: tuple[float, float]) -> FRect:
    return box_at(base + (0, BELOW_BASE - size[1] / 2), *size)


def place_stacks(
    camera: Camera,
    seats: Sequence[Placement],
    size: tuple[float, float],
    reserved: Sequence[FRect],
    usual: Mapping[int, Vector2],
    *,
    is_cramped: bool,
) -> dict[int, Vector2]:
    """The middle of each base. One stays at its `usual` place if that will still do.

    A seat with no such place goes by its count alone.
    """
    blocked = [*reserved, *(box for place in seats for box in place.boxes)]
    found, reach = dict[int, Vector2](), FELT_RADIUS - size[0] / 2 / camera.zoom

    def is_free(box: FRect) -> bool:
        base = (box.centerx, box.bottom - BELOW_BASE)
        return box.collidelist(blocked) < 0 and camera.pick(base).length() < reach

    # The most hemmed in go first.
    for index, place in sorted(enumerate(seats), key=lambda seat: -abs(seat[1].foot[0] - camera.x)):
        around = {(index + way) % len(seats) for way in (-2, -1, 1, 2)} - {index}
        others = [box for other in seats if other is not place for box in other.boxes]
        own_core, cores = [core(place)], [core(seats[other]) for other in around]
        free = filter(is_free, _candidates(camera, place, size, usual.get(index)))
        best: tuple[float, FRect | None] = _AT_A_PINCH if is_cramped else _BARELY_NEARER, None
        for box in islice(free, _MOST_TRIED):
            middle = FRect(box.center, (0, 0))
            ahead = gap(middle, cores) - gap(middle, own_core)
            if ahead > best[0] and gap(box, place.boxes) < min(
                _OUT_OF_REACH, gap(box, others) - _BARELY_NEARER
            ):
                best = ahead, box
                if ahead >= _PLAINLY_NEARER:
                    break
        if chosen := best[1]:
            found[index] = Vector2(chosen.centerx, chosen.bottom - BELOW_BASE)
            blocked.append(chosen.inflate(4, 4))
    return found


def core(place: Placement) -> FRect:
    """The part of a guest that is seen next to the felt: the middle of a plate, or of a body."""
    figure, plate = place.boxes
    return box_at(plate.center, 40, 20) if place.is_far else figure.scale_by(0.55, 1)


def _candidates(
    camera: Camera, place: Placement, size: tuple[float, float], usual: Vector2 | None
) -> Iterator[FRect]:
    if usual:
        yield stack_box(usual, size)
    figure, plate = place.boxes
    start = Vector2(place.foot) + (0, 20 if place.is_far else -0.55 * place.height)
    top = plate.bottom + 1 if place.is_far else figure.top - size[1] - 1
    for across in (0, -14, 14, -28, 28):
        yield FRect(start.x + across - size[0] / 2, top, *size)
    inward = Vector2(
        camera.x - start.x, (4 if place.is_far else 1.5) * (camera.y - start.y)
    ).normalize()
    (x, y), (ahead_x, ahead_y) = start - Vector2(size) / 2, inward
    for ahead, across in _offsets():
        yield FRect(
            x + ahead_x * ahead - ahead_y * across, y + ahead_y * ahead + ahead_x * across, *size
        )


@cache
def _offsets() -> list[tuple[int, int]]:
    """Nearest first, and straight ahead before to one side."""
    offsets = [(ahead, across) for ahead in range(10, 380, 10) for across in range(-196, 197, 14)]
    return sorted(offsets, key=lambda offset: offset[0] ** 2 + 5 * offset[1] ** 2)
