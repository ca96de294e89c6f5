"""Where everyone is on the guest list: round the table, or waiting on the floor beside it.

Seats run clockwise: up the left end, along the far side, down the right end and back along the
near side. If the near side has no room for names, those on it are a crowd with none.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from lcr_game.ui.render import lettering
from lcr_game.ui.render.lettering import Block
from lcr_game.ui.render.stage import MIDDLE_X, SAFE, box_at, columns, side_by_side
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.camera import Camera
from lcr_game.words.short_names import short_names

CAMERA = Camera(19, 0.9, MIDDLE_X, 600)  # It leaves a strip of floor in front of the table.

_FAR_SIDE = box_at((MIDDLE_X, CAMERA.y), 1212, 0)
_NEAR_SIDE = FRect(SAFE.x, 838, SAFE.w, SAFE.bottom - 838)
_LEFT_END = FRect(SAFE.x, 444, 252, 390)
_RIGHT_END = _LEFT_END.move(SAFE.w - _LEFT_END.w, 0)
_MOST_WITH_FREE_ENDS, _MOST_ON_THE_FAR_SIDE, _MOST_NAMED = 6, 9, 28
_TALLEST_SEATED, _TALLEST_STANDING, _NEAR_HEIGHT = 224, 216, 144
_WIDTH_OF_A_FIGURE = 0.82  # of its height, with a neighbour's elbow allowed to touch it
_WIDEST_PITCH = 300
# A crowd's height and rows. The second is small enough for each figure to be one sprite.
_LOOSE_CROWD, _DENSE_CROWD = (132, 2), (82, 4)
_LEAST_ROOM_TO_WAIT, _AISLE, _MORE_WIDTH = 500, 24, 84
_ONE_LINE, _TWO_LINES, _PLATE_PADDING, _GAP = 46, 76, 26, 6
_NAME_WRAPS_AT = 5  # times the size of its print


class Place(NamedTuple):
    spot: Spot
    box: FRect  # It holds the figure and the plate, and is what can be clicked.
    name: Block | None = None
    plate: FRect | None = None
    is_seated: bool = False  # behind the table


class FloorPlan(NamedTuple):
    seats: list[Place]
    waiting: list[Place]  # for as many as there is room for
    more: FRect | None  # where the button goes that brings on the rest of them


@lru_cache(maxsize=4)
def floor_plan(seated: tuple[str, ...], waiting: tuple[str, ...], is_large: bool) -> FloorPlan:
    """Both are lists of names."""
    size = 44 if is_large else 40 if len(seated) <= _MOST_WITH_FREE_ENDS else 32
    is_few = 0 < len(seated) <= _MOST_WITH_FREE_ENDS
    names = _plates(seated, size, _FAR_SIDE.w / len(seated) if is_few else 0)
    per_end, far = _sides(names)
    near_from, height = far + 2 * per_end, _TALLEST_STANDING if per_end == 1 else _NEAR_HEIGHT
    seats = [
        *_at_an_end(names[:per_end][::-1], _LEFT_END, height)[::-1],
        *_on_the_far_side(names[per_end : per_end + far]),
        *_at_an_end(names[per_end + far : near_from], _RIGHT_END, height),
    ]
    queue = _plates(waiting[:_MOST_NAMED], 44 if is_large else 32)
    room, near = _NEAR_SIDE, len(seated) - near_from
    if near:
        aisles, wanted = 2 * _AISLE * bool(queue), sum(map(_slot, queue))
        spare = (
            _NEAR_SIDE.w
            - aisles
            - 2 * max(sum(map(_slot, half)) for half in _halves(names[near_from:]))
        )
        width = min(wanted, max(_LEAST_ROOM_TO_WAIT, spare * (len(names) == len(seated))))
        room = box_at(_NEAR_SIDE.center, width, _NEAR_SIDE.h)
        seats += _on_the_near_side(names[near_from:], near, room.w + aisles)
    return FloorPlan(seats, *_in_the_queue(queue, len(waiting), room, has_ends=not per_end))


def _plates(names: tuple[str, ...], size: int, room: float = 0) -> list[Block]:
    """A big party goes by first names. So does anyone whose whole name would be cut short."""
    is_big = len(names) > _MOST_ON_THE_FAR_SIDE + 4
    widest = max(_LEFT_END.w, room)
    plates = []
    for name, short in zip(names[:_MOST_NAMED], short_names(names), strict=False):
        tries = (
            lettering.fit(words, size, width, _TWO_LINES)
            for words in (short if is_big else name, short)
            for width in (min(_NAME_WRAPS_AT * size, widest - 32), widest - 32)
        )
        plates.append(max(tries, key=lambda plate: (plate.whole, not plate.whole and plate.width)))
    return plates


def _slot(name: Block, height: float = _NEAR_HEIGHT) -> float:
    return max(_WIDTH_OF_A_FIGURE * height, name.width + _PLATE_PADDING) + _GAP


def _sides(names: Sequence[Block]) -> tuple[int, int]:
    """How many stand at each end, and how many sit on the far side."""
    count = len(names)
    ways = [(0, count)] * (count <= _MOST_WITH_FREE_ENDS) + [(1, count - 2)] * (count <= 9)
    ways += [(2, far) for far in range(min(count - 4, _MOST_ON_THE_FAR_SIDE), 0, -1)]
    fitting = (
        (per_end, far)
        for per_end, far in ways
        if sum(_slot(name, _seated_height(far)) for name in names[per_end:][:far]) <= _FAR_SIDE.w
    )
    return next(fitting, ways[-1])


def _seated_height(count: int) -> int:
    return min(_TALLEST_SEATED, 8 * int(0.98 * _FAR_SIDE.w / max(1, count) / 8))


def _spread(row: FRect, slots: Sequence[float], widest: float) -> list[FRect]:
    """The slots are as even as their names allow, and are in the middle of the row."""
    even = min(widest, row.w / max(1, len(slots)))
    while even > 0 and sum(max(even, slot) for slot in slots) > row.w:
        even -= 2
    widths = [max(even, slot) for slot in slots]
    return (
        side_by_side(box_at(row.center, min(row.w, sum(widths)), row.h), widths, 0) if slots else []
    )


def _plate_for(name: Block) -> FRect:
    return FRect(0, 0, name.width + _PLATE_PADDING, max(_ONE_LINE, name.height + 4))


def _named(spot: Spot, name: Block, plate: FRect, *, is_seated: bool = False) -> Place:
    figure = box_at(spot.foot - (0, spot.height / 2), _WIDTH_OF_A_FIGURE * spot.height, spot.height)
    return Place(spot, figure.union(plate), name, plate, is_seated)


def _on_the_far_side(names: Sequence[Block]) -> list[Place]:
    height, table, places = _seated_height(len(names)), CAMERA.table_top, []
    slots = _spread(_FAR_SIDE, [_slot(name, height) for name in names], _WIDEST_PITCH)
    for name, slot in zip(names, slots, strict=True):
        aside = (slot.centerx - table.centerx) / (table.w / 2)
        rim = table.centery - 0.98 * table.h / 2 * math.sqrt(1 - aside**2)
        spot, plate = Spot(round(slot.centerx), round(rim), height), _plate_for(name)
        plate.center = spot.x, spot.y + 8
        places.append(_named(spot, name, plate, is_seated=True))
    return places


def _standing(name: Block, slot: FRect, height: float) -> Place:
    """A plate of two lines reaches up over their feet."""
    plate = _plate_for(name)
    plate.midbottom = round(slot.centerx), slot.bottom
    return _named(Spot(plate.centerx, slot.bottom - _ONE_LINE + 4, height), name, plate)


def _at_an_end(names: Sequence[Block], end: FRect, height: int = _NEAR_HEIGHT) -> list[Place]:
    """They are listed from the back of the room to the front."""
    slots = (end.move(0, -end.h / 2), end) if names[1:] else (end.move(0, -30),)
    return [_standing(name, slot, height) for name, slot in zip(names, slots, strict=False)]


def _in_a_row(names: Sequence[Block], row: FRect, widest: float) -> list[Place]:
    slots = _spread(row, [_slot(name) for name in names], widest)
    return [_standing(name, slot, _NEAR_HEIGHT) for name, slot in zip(names, slots, strict=True)]


def _halves(names: Sequence[Block]) -> tuple[Sequence[Block], Sequence[Block]]:
    return names[: len(names) // 2], names[len(names) // 2 :]


def _on_the_near_side(names: Sequence[Block], count: int, gap: float) -> list[Place]:
    """They are listed from right to left, on either side of a `gap` for those who wait."""
    rooms = columns(_NEAR_SIDE, 2, gap)[::-1] if gap else [_NEAR_SIDE]
    groups = list(zip(_halves(names) if gap else [names], rooms, strict=True))
    if len(names) == count and all(sum(map(_slot, each)) <= room.w for each, room in groups):
        rows = (_in_a_row(each[::-1], room, 2 * _WIDEST_PITCH) for each, room in groups)
        return [place for row in rows for place in row[::-1]]
    counts = (count // 2, count - count // 2) if gap else (count,)
    return [place for pair in zip(counts, rooms, strict=True) for place in _in_a_crowd(*pair)]


def _in_a_crowd(count: int, room: FRect) -> list[Place]:
    """Each row stands in the gaps of the one behind it."""
    height, most_rows = _LOOSE_CROWD if count * _LOOSE_CROWD[0] <= 2.4 * room.w else _DENSE_CROWD
    width = _WIDTH_OF_A_FIGURE * height
    rows = min(most_rows, math.ceil(count * width / room.w))
    step = min(1.2 * width, (room.w - width) / max(1, count - 1))
    depth, places = (room.h - height) / max(1, rows - 1), []
    for index in range(count):
        x = room.centerx + step * ((count - 1) / 2 - index)
        spot = Spot(round(x), round(room.bottom - depth * (index % rows)), height)
        places.append(Place(spot, box_at(spot.foot - (0, height / 2), width, height)))
    return places


def _in_the_queue(
    names: Sequence[Block], count: int, row: FRect, *, has_ends: bool
) -> tuple[list[Place], FRect | None]:
    """Those who don't fit in the `row` wait at the ends of the table, if no seat is there."""

    def fitting(width: float) -> int:
        return sum(sum(map(_slot, names[: n + 1])) <= width + 1 for n in range(len(names)))

    more = None
    if fitting(row.w) + 4 * has_ends < count:
        more = box_at((row.right - _MORE_WIDTH / 2, row.centery), _MORE_WIDTH, _MORE_WIDTH)
        row = FRect(row.topleft, (row.w - _MORE_WIDTH - _GAP, row.h))
    in_the_row = fitting(row.w)
    rest = names[in_the_row:][: 4 * has_ends]
    left, right = _halves(rest)
    places = _in_a_row(names[:in_the_row], row, 1.3 * _NEAR_HEIGHT)
    return places + _at_an_end(left, _LEFT_END) + _at_an_end(right, _RIGHT_END), more
