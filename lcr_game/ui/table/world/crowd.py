"""Seats more than a family. A crowd drops detail, not size."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import text
from lcr_game.ui.table.world import packing, places
from lcr_game.ui.table.world.packing import Placement
from lcr_game.ui.table.world.seat_plans import (
    LARGE_CHIPS,
    NAME_WIDTHS,
    Detail,
    SeatPlan,
    by_short_names,
    chips_for,
    plan_for,
    seated,
)
from lcr_game.ui.table.world.seats import SMALL_NAME, Seating
from lcr_game.ui.theatre.camera import RAISED

CLASS_SEATS = 30  # up to this, everyone has at least a first name

_NAMED = [Detail(height, 32, 40) for height in (150, 124, 100)]
_COUNTED = [Detail(height, 0, badge) for height, badge in ((104, 40), (88, 40), (72, 34), (58, 30))]
_TOKENS = [Detail(height) for height in (64, 52, 42, 34, 26, 20)]
_CROWD_ROLLER, _CROWD_NEIGHBOUR = Detail(176, 36, 56), _NAMED[1]
# For those with chips and those without, from roomy to tight.
_CROWD_DETAILS = [
    *((named, token) for named in _NAMED for token in _TOKENS[:2]),
    *((_NAMED[2], token) for token in _TOKENS[2:5]),
    *zip(_COUNTED, (_TOKENS[0], _TOKENS[0], _TOKENS[1], _TOKENS[2]), strict=True),
    (_COUNTED[3], _TOKENS[4]),
    *pairwise(_TOKENS[1:]),
]
_LONGER_THAN_THE_RIM = 3500
_LARGE_ROLLER, _LARGE_NEIGHBOUR = Detail(128, 56, 70), Detail(80, 44, 56)
_LARGE_DETAILS = [
    *((Detail(height, size, size + 12), _TOKENS[2]) for height, size in ((112, 56), (80, 44))),
    (_LARGE_NEIGHBOUR, _TOKENS[4]),
    *((Detail(height, 0, badge), _TOKENS[3]) for height, badge in ((88, 76), (64, 64), (52, 56))),
    *((Detail(height, 0, badge), _TOKENS[4]) for height, badge in ((44, 50), (40, 44), (36, 38))),
]
# For up to so many seats. One that only just fitted would change size from turn to turn.
_PUPILS = [
    (most, Detail(height, SMALL_NAME, 32)) for most, height in ((23, 96), (27, 80), (30, 60))
]
_LEAST_PUPIL = Detail(48, SMALL_NAME, 32)
_CLASS_ROLLER = Detail(150, 34, 48)
_ROOMY = 42  # small seats' worth; one with a stack takes about three
_WIDEST_FIRST_NAMES = (240, 150, 90)
_PLATES_IN_A_ROW = 3800  # the most that go round, by their widths


def fits_in_a_class(name: str) -> bool:
    return text.width(name, SMALL_NAME) <= _WIDEST_FIRST_NAMES[0]


def seat_a_crowd(
    guests: tuple[Guest, ...],
    roller: int | None,
    holds: tuple[bool, ...],
    is_large: bool,
    middle: places.Middle | None,
) -> Seating:
    """With no `middle`, for set-up."""
    reserved = middle.reserved if middle else places.RESERVED_IN_SET_UP
    chips, anchor = LARGE_CHIPS if is_large else chips_for(len(guests)), roller or 0
    if len(guests) <= CLASS_SEATS and not is_large:
        for plans, rows in _naming_everyone(guests, roller, holds):
            if placed := _in_rows(plans, rows, reserved, anchor):
                return seated(RAISED, middle, plans, placed, chips)
    for plans in _naming_some(guests, roller, holds, is_large):
        for rows in (1, 2):
            if placed := _in_rows(plans, rows, reserved, anchor):
                return seated(RAISED, middle, plans, placed, chips)
    raise ValueError("A hundred tokens always fit.")


def _naming_everyone(
    guests: tuple[Guest, ...], roller: int | None, holds: tuple[bool, ...]
) -> Iterator[tuple[list[SeatPlan], int]]:
    """From roomy to tight, each with its number of rows."""
    pupils = by_short_names(guests)
    small = [pupil for most, pupil in _PUPILS if len(guests) <= most]
    levels = [
        *((1, named, small[0]) for named in _NAMED[1:] if 2 * sum(holds) + len(guests) <= _ROOMY),
        *((1, pupil, pupil) for pupil in small),
        *((2, pupil, pupil) for pupil in (small[-1], _LEAST_PUPIL)),
    ]
    for widest, (rows, holding, waiting) in product(_WIDEST_FIRST_NAMES, levels):
        details = [holding if has_chips else waiting for has_chips in holds]
        if roller is not None:
            details[roller] = _CLASS_ROLLER
        plans = [
            plan_for(*pair, (widest, widest), False) for pair in zip(pupils, details, strict=True)
        ]
        if sum(plan.plate_size[0] for plan in plans) <= rows * _PLATES_IN_A_ROW:
            yield plans, rows


def _naming_some(
    guests: tuple[Guest, ...], roller: int | None, holds: tuple[bool, ...], is_large: bool
) -> Iterator[list[SeatPlan]]:
    """The roller and both neighbours are named. The rest get what detail there is room for."""
    near = {(roller + way) % len(guests) for way in (1, -1)} if roller is not None else set()
    usual = (_CROWD_ROLLER, _CROWD_NEIGHBOUR, _CROWD_DETAILS)
    large = (_LARGE_ROLLER, _LARGE_NEIGHBOUR, [*_LARGE_DETAILS, *_CROWD_DETAILS[-4:]])
    tries = [(large if is_large else usual, NAME_WIDTHS[1]), (usual, NAME_WIDTHS[-1])]
    for (lit, neighbour, levels), widths in tries:
        for holding, waiting in levels:
            details = [holding if has_chips else waiting for has_chips in holds]
            for index in near:
                details[index] = max(
                    details[index], neighbour, key=lambda d: (d.name_size, d.height)
                )
            if roller is not None:
                details[roller] = lit._replace(height=max(lit.height, holding.height * 4 // 3))
            if sum(140 if d.name_size else 0.45 * d.height for d in details) > _LONGER_THAN_THE_RIM:
                continue
            yield [plan_for(*pair, widths, is_large) for pair in zip(guests, details, strict=True)]


def _in_rows(
    plans: list[SeatPlan], rows: int, reserved: Sequence[FRect], anchor: int
) -> list[Placement] | None:
    """In two, every other small seat steps forward, so that their order can still be followed."""
    small = (plan.shape() for plan in plans if plan.is_small)
    inset = (rows - 1) * max((shape.height + shape.plate_drop + 5 for shape in small), default=0)
    shapes = [
        plan.shape(1, inset * (index % 2) * plan.is_small) for index, plan in enumerate(plans)
    ]
    return packing.pack(RAISED, shapes, reserved, anchor)
