"""Finds each seat's chips a place on the felt where nothing hides them, and plainly its own."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from pygame import FRect, Vector2

from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world.packing import Placement
from lcr_game.ui.theatre.camera import FELT_RADIUS, Camera

BELOW_BASE = 22  # a stack's picture reaches this far below the middle of its base
_PLAINLY_NEARER = 36
_OUT_OF_REACH = 90
_ROOMY = 10


def gap(box: FRect, others: Sequence[FRect]) -> float:
    return min(
        math.hypot(
            max(0, box.left - other.right, other.left - box.right),
            max(0, box.top - other.bottom, other.top - box.bottom),
        )
        for other in others
    )


def stack_box(base: Vector2, size: tuple[float, float]) -> FRect:
    return box_at(base + (0, BELOW_BASE - size[1] / 2), *size)


def place_stacks(
    camera: Camera,
    seats: Mapping[int, Placement],
    size: tuple[float, float],
    reserved: Sequence[FRect],
    usual: Mapping[int, Vector2],
) -> dict[int, Vector2]:
    """The middle of each base. One stays at its `usual` place if that will still do."""
    blocked, found = list(reserved), dict[int, Vector2]()

    # Where seats are close, chips may lie on the rim.
    reach = FELT_RADIUS - size[0] / 2 + (52 if len(seats) > _ROOMY else 12)

    def is_free(box: FRect) -> bool:
        ground = camera.pick((box.centerx, box.bottom - BELOW_BASE))
        return ground.length() < reach

    # The most hemmed in go first.
    for index, place in sorted(seats.items(), key=lambda seat: -abs(seat[1].foot[0] - camera.x)):
        others = [box for other in seats.values() if other is not place for box in other.boxes]
        best: tuple[float, FRect] | None = None
        for box in _candidates(camera, place, size, usual.get(index)):
            if box.collidelist(blocked) < 0 and is_free(box):
                own = gap(box, place.boxes)
                lead = min(gap(box, others) if others else math.inf, own + _PLAINLY_NEARER) - own
                lead -= max(0, own - _OUT_OF_REACH)
                if best is None or lead > best[0]:
                    best = lead, box
                    if lead > _PLAINLY_NEARER - 0.01:
                        break
        if best:
            found[index] = Vector2(best[1].centerx, best[1].bottom - BELOW_BASE)
            blocked.append(best[1].inflate(4, 4))
    return found


def _candidates(
    camera: Camera, place: Placement, size: tuple[float, float], usual: Vector2 | None
) -> Iterator[FRect]:
    if usual:
        yield stack_box(usual, size)
    start = Vector2(place.foot) - (0, 0.3 * place.boxes[0].h)
    inward = Vector2(camera.x - start.x, 2 * (camera.y - start.y)).normalize()
    (x, y), (ahead_x, ahead_y) = start - Vector2(size) / 2, inward
    for ahead, across in _offsets():
        yield FRect(
            x + ahead_x * ahead - ahead_y * across, y + ahead_y * ahead + ahead_x * across, *size
        )


@cache
def _offsets() -> list[tuple[int, int]]:
    """Nearest first, and straight ahead before to one side."""
    offsets = [(ahead, across) for ahead in range(0, 330, 10) for across in range(-288, 289, 12)]
    return sorted(offsets, key=lambda offset: offset[0] ** 2 + 5 * offset[1] ** 2)
