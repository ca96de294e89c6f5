"""Seats more than a family. A crowd drops detail, and its roller steps forward onto the felt."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, product

from pygame import Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import text
from lcr_game.ui.render.lettering import Block, fit
from lcr_game.ui.table.world import packing, places
from lcr_game.ui.table.world.rim import STANDING, Placement
from lcr_game.ui.table.world.seat_plans import (
    NAME_WIDTHS,
    Detail,
    SeatPlan,
    by_short_names,
    plan_for,
    seat_at,
    seated,
)
from lcr_game.ui.table.world.seats import SMALL_NAME, Seating

CLASS_SEATS = 30  # up to this, everyone has at least a first name

_PUPILS = [Detail(height, SMALL_NAME, 36 if height > 60 else 32) for height in (80, 66, 56, 48)]
_WIDEST_FIRST_NAMES = (240, 150, 90)
_NAMED = [Detail(height, 32, 44) for height in (104, 80)]
_COUNTED = [Detail(height, 0, badge) for height, badge in ((80, 60), (66, 56), (56, 48), (44, 38))]
_TOKENS = [Detail(height) for height in (56, 48, 40, 34, 26, 20)]
# For those with chips and those without, from roomy to tight.
_DETAILS = [
    *((named, token) for named in _NAMED for token in _TOKENS[:3]),
    *zip(_COUNTED, (_TOKENS[0], _TOKENS[1], _TOKENS[2], _TOKENS[4]), strict=True),
    *pairwise(_TOKENS),
]
_LARGE_DETAILS = [
    *((Detail(80, size, size + 14), _TOKENS[2]) for size in (52, 44)),
    *((Detail(height, 0, badge), _TOKENS[3]) for height, badge in ((80, 76), (60, 72), (48, 68))),
    *((Detail(32, 0, badge), _TOKENS[4]) for badge in (68, 60, 52, 44)),
    *pairwise(_TOKENS[1:]),
]
_LARGE_NEIGHBOUR = Detail(64, 40, 56)
_WAY_ROUND = 3600  # No more than this fits, by its width.
_IN_ONE_ROW = 56


def fits_in_a_class(name: str) -> bool:
    return text.width(name, SMALL_NAME) <= _WIDEST_FIRST_NAMES[0]


def seat_a_crowd(
    guests: tuple[Guest, ...],
    holds: tuple[bool, ...],
    middle: places.Middle,
    named: tuple[int, ...],
) -> Seating:
    """In a class, nobody's place changes during a game."""
    is_a_class = len(guests) <= CLASS_SEATS and not middle.is_large
    return _ring(guests, () if is_a_class else holds, middle, named)


@lru_cache(maxsize=4)
def _ring(
    guests: tuple[Guest, ...],
    holds: tuple[bool, ...],
    middle: places.Middle,
    named: tuple[int, ...],
) -> Seating:
    reserved = middle.kept_from_seats
    for plans in (
        _naming_some(guests, holds, named, middle.is_large) if holds else _naming_everyone(guests)
    ):
        # Every other token stands nearer the table, so that their order can still be followed.
        tokens = max((plan.detail.height for plan in plans if not plan.detail.badge), default=0)
        inset = round(STANDING * tokens) + 3 if len(guests) > _IN_ONE_ROW else 0
        shapes = [
            plan.shape(1, inset * (index % 2) * (not plan.detail.badge))
            for index, plan in enumerate(plans)
        ]
        if _width(plans) <= _WAY_ROUND and (
            placed := packing.pack(middle.camera, shapes, reserved)
        ):
            return seated(middle, plans, placed)
    raise ValueError("A hundred tokens always fit.")


def _width(plans: list[SeatPlan]) -> float:
    """A token takes less than its own, since it may be in a second row."""
    return sum(
        max(plan.plate_size[0], plan.detail.badge, 0.7 * plan.detail.height) for plan in plans
    )


def _naming_everyone(guests: tuple[Guest, ...]) -> Iterator[list[SeatPlan]]:
    pupils = by_short_names(guests)
    for widest, detail in product(_WIDEST_FIRST_NAMES, _PUPILS):
        yield [plan_for(pupil, detail, (widest, widest), False) for pupil in pupils]
    yield from _naming_some(guests, (True,) * len(guests), (), False)


def _naming_some(
    guests: tuple[Guest, ...], holds: tuple[bool, ...], named: tuple[int, ...], is_large: bool
) -> Iterator[list[SeatPlan]]:
    """All but the `named` seats get what detail there is room for."""
    for holding, waiting in _LARGE_DETAILS if is_large else _DETAILS:
        if holding.name_size and 140 * sum(holds) > _WAY_ROUND:
            continue  # Measuring so many names would be slow, and they could not fit.
        details = [holding if has_chips else waiting for has_chips in holds]
        for index in named:
            if not details[index].name_size:
                details[index] = _LARGE_NEIGHBOUR if is_large else _NAMED[-1]
        yield [
            plan_for(*pair, NAME_WIDTHS[3], is_large) for pair in zip(guests, details, strict=True)
        ]


def with_some_forward(usual: Seating, guests: tuple[Guest, ...], roller: int | None) -> Seating:
    """They stand on the marks, and their places in the ring wait for them."""
    if roller is None:
        return usual
    seats, placed = list(usual.seats), list(usual.placed)
    for mark in usual.middle.marks:
        index = (roller + mark.way) % len(guests)
        plan = _plan_on(mark, guests[index])
        if len(guests) <= CLASS_SEATS or not (plan.name and plan.name.whole):
            plan = _plan_on(mark, by_short_names(guests)[index])
        placed[index] = Placement(mark.foot, mark.height, mark.boxes)
        seats[index] = seat_at(plan, placed[index], Vector2(mark.stack))
    return replace(usual, seats=tuple(seats), placed=tuple(placed))


def _plan_on(mark: places.Mark, guest: Guest) -> SeatPlan:
    size = mark.name_size
    blank = SeatPlan(
        Detail(mark.height, size, size * 5 // 4), Block(("",), size), guest.plays_itself, 0
    )
    return blank._replace(name=fit(guest.name, size, mark.plate_width - blank.plate_size[0] - 6, 1))
