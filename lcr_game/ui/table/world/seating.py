"""Who is drawn where, and how large."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.table.world import packing, places
from lcr_game.ui.table.world.crowd import CLASS_SEATS, fits_in_a_class, seat_a_crowd
from lcr_game.ui.table.world.packing import Placement
from lcr_game.ui.table.world.seat_plans import (
    BIG_BADGE,
    COUNTABLE_SEATS,
    FEW_LARGE_CHIPS,
    LARGE_CHIPS,
    NAME_WIDTHS,
    Detail,
    SeatPlan,
    by_short_names,
    chips_for,
    plan_for,
    seated,
)
from lcr_game.ui.table.world.seats import LAID_OUT, Chips, Seating
from lcr_game.ui.theatre.camera import IN_SET_UP, LOW, SEATED

NAMED_SEATS = 16  # above this, not everyone has their whole name

_LEAST_ROLLER, _WIDEST_NAME = 240, 330
_GIVEN_UP_FOR_WHOLE_NAMES, _LEAST_IN_A_FAMILY = 32, 76  # of the figures' height
_MOST_CUT = 2  # names; with more, a family is seated as a class is
_IN_LARGE_PRINT = 4 / 3  # the roller's height, of the usual
# For up to so many seats: the usual height, the roller's, and that in set-up.
_HEIGHTS = (
    (3, 320, 360, 240),
    (6, 280, 316, 208),
    (8, 192, 264, 176),
    (10, 176, 248, 176),
    (14, 156, 240, 156),
    (16, 132, 240, 132),
)


_BIG_CHIPS = [Chips(width, LAID_OUT) for width in (104, 88, 76, 64)]
_SMALL_CHIPS = (Chips(62, (3, 3)), Chips(62, (4,)))

# Large print. For up to so many seats, the tallest figure and the largest name that are tried.
_LARGE_FAMILIES = (
    (2, 208, 96),
    (4, 176, 80),
    (6, 144, 72),
    (10, 120, 60),
    (14, 96, 52),
    (16, 80, 48),
)
_LEAST_LARGE_NAME, _LEAST_LARGE_HEIGHT = 40, 64


@lru_cache(maxsize=8)
def arrange(
    guests: tuple[Guest, ...],
    roller: int | None,
    holds: tuple[bool, ...],
    big_chips: bool = False,
    is_large: bool = False,
    has_notice: bool = False,
) -> Seating:
    """`holds` says who has a chip."""
    middle = places.AMONG_MANY if len(guests) > COUNTABLE_SEATS else places.AMONG_FEW
    middle = middle._replace(has_notice=has_notice)
    if len(guests) > NAMED_SEATS:
        return seat_a_crowd(guests, roller, holds, is_large, middle)
    if is_large:
        usual = _large_family(guests, big_chips)
        return _with_roller(usual, roller, round(usual.seats[0].height * _IN_LARGE_PRINT))
    if len(guests) > COUNTABLE_SEATS:
        if _family(guests, middle) is None:
            return seat_a_crowd(guests, roller, holds, is_large, middle)
        return _family_round(guests, roller, middle)
    usual, (height, lit, _in_set_up) = _few(guests, big_chips, middle), _heights(len(guests))
    return _with_roller(usual, roller, usual.seats[0].height * lit // height)


@lru_cache(maxsize=4)
def arrange_in_set_up(guests: tuple[Guest, ...]) -> Seating:
    """Clear of set-up's middle. Beyond a class, the newest seats are the named ones."""
    count = len(guests)
    leeway = 0.25 if count <= COUNTABLE_SEATS else 0  # a few, packed, would sit lopsided
    tries = _whole_then_short(guests, _heights(count)[2]) if count <= NAMED_SEATS else ()
    for _named, plans in tries:
        shapes = [plan.shape() for plan in plans]
        placed = packing.pack(IN_SET_UP, shapes, places.RESERVED_IN_SET_UP, leeway=leeway)
        if placed is not None:
            return seated(IN_SET_UP, None, plans, placed, chips_for(count))
    newest = count - 2 if count > CLASS_SEATS else None
    return seat_a_crowd(guests, newest, (True,) * count, False, None)


def _heights(seats: int) -> list[int]:
    return next(heights for most, *heights in _HEIGHTS if seats <= most)


def _with_roller(usual: Seating, roller: int | None, height: int) -> Seating:
    if roller is None:
        return usual
    seats, seat = list(usual.seats), usual.seats[roller]
    badge, badge_size = seat.badge + (BIG_BADGE / 4, 0), seat.badge_size + BIG_BADGE
    seats[roller] = replace(seat, height=height, badge=badge, badge_size=badge_size)
    return replace(usual, seats=tuple(seats))


def _shrinking(guests: tuple[Guest, ...], tallest: int, least: int = 1) -> Iterator[list[SeatPlan]]:
    """From roomy to tight. Names are cut short only once figures have given up a little."""
    name_size, badge = (40, 50) if len(guests) <= COUNTABLE_SEATS else (32, 40)
    for height in range(tallest, least - 1, -8):
        for widths in NAME_WIDTHS[: 4 if height > tallest - 24 and name_size == 32 else None]:
            yield [
                plan_for(guest, Detail(height, name_size, badge), widths, False) for guest in guests
            ]


@lru_cache(maxsize=4)
def _few(guests: tuple[Guest, ...], big_chips: bool, middle: places.Middle) -> Seating:
    """Every seat has room to be the roller's, so none ever moves. Chips give way before figures."""
    height, lit, _in_set_up = _heights(len(guests))
    for plans in _shrinking(guests, height):
        shapes = [plan.shape(lit / height) for plan in plans]
        if placed := packing.evenly(LOW, shapes, middle.reserved, 0.25):
            for chips in (*_BIG_CHIPS * big_chips, chips_for(len(guests)), *_SMALL_CHIPS):
                seating = seated(LOW, middle, plans, placed, chips)
                if all(seat.stack for seat in seating.seats):
                    return seating
    raise ValueError("Six seats always fit.")


class _Round(NamedTuple):
    plans: list[SeatPlan]
    placed: list[Placement]


@lru_cache(maxsize=2 * NAMED_SEATS)
def _family_round(guests: tuple[Guest, ...], roller: int | None, middle: places.Middle) -> Seating:
    """The roller steps forward, and the neighbours give way."""
    usual = () if roller is None else _family_round(guests, None, middle).seats
    stacks = {index: seat.stack for index, seat in enumerate(usual) if seat.stack}
    rounds = _family(guests, middle)
    assert rounds
    return seated(SEATED, middle, *rounds[roller], chips_for(len(guests)), stacks)


@lru_cache(maxsize=2)
def _family(guests: tuple[Guest, ...], middle: places.Middle) -> dict[int | None, _Round] | None:
    """Everyone's place for each roller, and with none."""
    for named, plans in _whole_then_short(guests, _heights(len(guests))[0]):
        if usual := packing.pack(SEATED, [w.shape() for w in plans], middle.reserved):
            rounds: dict[int | None, _Round] = {None: _Round(plans, usual)}
            for roller, guest in enumerate(named):
                if (found := _stepping_forward(rounds[None], roller, guest, middle)) is None:
                    break
                rounds[roller] = found
            else:
                return rounds
    return None


def _whole_then_short(
    guests: tuple[Guest, ...], tallest: int
) -> Iterator[tuple[tuple[Guest, ...], list[SeatPlan]]]:
    """First names are better than names that are cut, or than tiny figures."""
    short = by_short_names(guests)
    for named in dict.fromkeys((guests, short)):
        for plans in _shrinking(named, tallest, tallest - _GIVEN_UP_FOR_WHOLE_NAMES):
            if not _cut(plans):
                yield named, plans
    cut_anyway = sum(not fits_in_a_class(guest.name) for guest in short)
    for plans in _shrinking(short, tallest, _LEAST_IN_A_FAMILY):
        if _cut(plans) <= cut_anyway + _MOST_CUT:
            yield short, plans


def _cut(plans: list[SeatPlan]) -> int:
    return sum(not (plan.name and plan.name.whole) for plan in plans)


def _stepping_forward(
    usual: _Round, roller: int, guest: Guest, middle: places.Middle
) -> _Round | None:
    """Their name goes on one line, which leaves more height in front of the table."""
    own, tallest = usual.plans[roller].detail, _heights(len(usual.plans))[1]
    for height in dict.fromkeys((tallest, _LEAST_ROLLER)):
        detail = Detail(height, own.name_size + 2, own.badge + 4)
        name = lettering.fit(guest.name, detail.name_size, _WIDEST_NAME, 1)
        plans = list(usual.plans)
        plans[roller] = plans[roller]._replace(detail=detail, name=name)
        shapes, reserved = [plan.shape() for plan in plans], middle.reserved
        if placed := packing.giving_way(SEATED, shapes, usual.placed, roller, reserved):
            return _Round(plans, placed)
    return None


@lru_cache(maxsize=4)
def _large_family(guests: tuple[Guest, ...], big_chips: bool) -> Seating:
    """Figures give way first, then the print, and only then are long names cut short.

    A seat whose chips find no room goes by its count alone.
    """
    tallest, largest = next(sizes for most, *sizes in _LARGE_FAMILIES if len(guests) <= most)
    heights = (tallest, max(_LEAST_LARGE_HEIGHT, tallest * 2 // 3))
    roomy = product(range(largest, _LEAST_LARGE_NAME - 1, -4), heights, NAME_WIDTHS[1:4:2])
    tight = product((_LEAST_LARGE_NAME, 36), [_LEAST_LARGE_HEIGHT], NAME_WIDTHS[-2:])
    is_few = len(guests) <= COUNTABLE_SEATS
    chips = (_BIG_CHIPS[-1] if big_chips else FEW_LARGE_CHIPS) if is_few else LARGE_CHIPS
    camera, middle = (LOW, places.AMONG_FEW) if is_few else (SEATED, places.AMONG_MANY)
    for size, height, widths in (*roomy, *tight):
        detail = Detail(height, size, size * 5 // 4)
        plans = [plan_for(guest, detail, widths, True) for guest in guests]
        is_choosy = is_few and size > _LEAST_LARGE_NAME  # a few, packed, would bunch on one side
        shapes = [plan.shape(_IN_LARGE_PRINT) for plan in plans]
        placed = (
            packing.evenly(camera, shapes, middle.reserved, 0.45)
            if is_choosy
            else packing.pack(camera, shapes, middle.reserved)
        )
        if placed:
            seating = seated(camera, middle, plans, placed, chips)
            if not is_choosy or all(seat.stack for seat in seating.seats):
                return seating
    raise ValueError("Sixteen seats always fit.")
