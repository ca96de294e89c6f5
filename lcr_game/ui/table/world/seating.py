"""Who is drawn where, and how large."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice, product

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.table.world import packing, places
from lcr_game.ui.table.world.crowd import fits_in_a_class, seat_a_crowd, with_some_forward
from lcr_game.ui.table.world.packing import OPEN_SEATS
from lcr_game.ui.table.world.rim import STANDING, Placement
from lcr_game.ui.table.world.seat_plans import (
    BIG_BADGE,
    COUNTABLE_SEATS,
    NAME_WIDTHS,
    Detail,
    SeatPlan,
    by_short_names,
    chips_for,
    plan_for,
    seated,
)
from lcr_game.ui.table.world.seats import LAID_OUT, Chips, Seating
from lcr_game.ui.theatre.camera import Camera

NAMED_SEATS = 16  # above this, not everyone has their whole name

_WIDEST_NAME, _SPARE, _WAYS_TRIED = 330, 100, 4
_GIVEN_UP_FOR_WHOLE_NAMES, _LEAST_IN_A_FAMILY = 32, 76  # of the figures' height
_MOST_CUT = 2  # names; with more, a family is seated as a class is
_IN_LARGE_PRINT = 4 / 3  # the roller's height, of the usual
# For up to so many seats: the usual height when seated, and the roller's.
_HEIGHTS = (
    (2, 320, 360),
    (6, 280, 312),
    (8, 224, 272),
    (10, 184, 240),
    (12, 168, 240),
    (14, 156, 240),
    (16, 132, 240),
)

_BIG_CHIPS = [Chips(width, LAID_OUT) for width in (104, 88, 76, 64)]
_SMALL_CHIPS = (Chips(62, (3, 3)), Chips(62, (4,)))
_SMALLEST_CHIPS = Chips(46, (3,))

# Large print. For up to so many seats, the tallest figure and the largest name that are tried.
_LARGE_FAMILIES = (
    (2, 264, 64),
    (4, 204, 64),
    (6, 192, 60),
    (8, 168, 52),
    (10, 96, 52),
    (14, 96, 48),
    (16, 80, 44),
)
_LEAST_LARGE_NAME, _LEAST_LARGE_HEIGHT, _ROUND_A_MARK = 40, 56, 96


@lru_cache(maxsize=8)
def arrange(
    guests: tuple[Guest, ...],
    roller: int | None,
    holds: tuple[bool, ...],
    big_chips: bool = False,
    is_large: bool = False,
    has_notice: bool = False,
    has_key: bool = False,
) -> Seating:
    """`holds` says who has a chip."""
    count = len(guests)

    def furnished(middle: places.Middle) -> places.Middle:
        has_count = count > OPEN_SEATS and not has_notice  # They share a corner.
        return middle._replace(has_count=has_count, has_notice=has_notice, has_key=has_key)

    middle = furnished(places.FEW_IN_LARGE_PRINT if is_large else places.AMONG_FEW)
    is_still = count <= (OPEN_SEATS if is_large else COUNTABLE_SEATS)
    if is_still and (few := _few(guests, big_chips, middle)):
        return _with_roller(few, roller)
    middle = furnished(places.AMONG_FEW if count <= OPEN_SEATS else places.AMONG_MANY)
    if count <= NAMED_SEATS and not is_large and (family := _family(guests, middle)):
        return family.at_rest if roller is None else _family_round(family, roller)
    middle = furnished(places.MANY_IN_LARGE_PRINT if is_large else places.IN_A_CROWD)
    named: tuple[int, ...] = ()
    if is_large and roller is not None:  # The roller is alone on the felt, and needs no seat.
        named = ((roller - 1) % count, (roller + 1) % count)
        holds = (*holds[:roller], False, *holds[roller + 1 :])
    usual = _large_family(guests, middle) if is_large and count <= NAMED_SEATS else None
    return with_some_forward(usual or seat_a_crowd(guests, holds, middle, named), guests, roller)


def _heights(seats: int) -> list[int]:
    return next(heights for most, *heights in _HEIGHTS if seats <= most)


def _packed(
    middle: places.Middle, plans: list[SeatPlan], growth: float = 1
) -> list[Placement] | None:
    return packing.pack(middle.camera, [p.shape(growth) for p in plans], middle.kept_from_seats)


def _with_roller(usual: Seating, roller: int | None) -> Seating:
    """They fill the room that was kept for them."""
    if roller is None:
        return usual
    seats, seat = list(usual.seats), usual.seats[roller]
    badge, badge_size = seat.badge + (BIG_BADGE / 4, 0), seat.badge_size + BIG_BADGE
    height = usual.placed[roller].height
    seats[roller] = replace(seat, height=height, badge=badge, badge_size=badge_size)
    return replace(usual, seats=tuple(seats))


def _ways_to_name(
    guests: tuple[Guest, ...], tallest: int, most_cut: int, height: int
) -> list[list[SeatPlan]]:
    """From roomy to tight. Names are cut short only once figures have given up a little."""
    name_size, badge = (40, 50) if len(guests) <= COUNTABLE_SEATS else (32, 40)
    detail, ways = Detail(height, name_size, badge), list[list[SeatPlan]]()
    for widths in NAME_WIDTHS[: 4 if height > tallest - 24 and name_size == 32 else None]:
        plans = [plan_for(guest, detail, widths, False) for guest in guests]
        if plans not in ways[-1:] and _cut(plans) <= most_cut:
            ways.append(plans)
    return ways


def _shrinking(guests: tuple[Guest, ...], tallest: int) -> Iterator[list[SeatPlan]]:
    for height in range(tallest, 0, -8):
        yield from _ways_to_name(guests, tallest, len(guests), height)


@lru_cache(maxsize=4)
def _few(guests: tuple[Guest, ...], big_chips: bool, middle: places.Middle) -> Seating | None:
    """Every seat has room to be the roller's, so none ever moves. Chips give way before figures."""
    count, (height, lit) = len(guests), _heights(len(guests))
    growth = _IN_LARGE_PRINT if middle.is_large else lit / height
    countable = _BIG_CHIPS * (big_chips and count <= COUNTABLE_SEATS)
    for plans in _in_large_print(guests, middle) if middle.is_large else _shrinking(guests, height):
        if placed := _packed(middle, plans, growth):
            for chips in (*countable, chips_for(count), *_SMALL_CHIPS):
                roomy = seated(middle, plans, placed, chips)
                if not _stackless(roomy):
                    seats = (replace(s, height=round(s.height / growth)) for s in roomy.seats)
                    return replace(roomy, seats=tuple(seats))
    return None


@dataclass(frozen=True, eq=False)
class _Round:
    named: tuple[Guest, ...]
    plans: list[SeatPlan]
    at_rest: Seating


@lru_cache(maxsize=2 * NAMED_SEATS)
def _family_round(usual: _Round, roller: int) -> Seating:
    """The roller steps forward as far as leaves everyone a stack, and the neighbours give way."""
    at_rest = usual.at_rest
    stacks = {index: seat.stack for index, seat in enumerate(at_rest.seats) if seat.stack}
    for plans, placed in _stepping_forward(usual, roller):
        seating = seated(at_rest.middle, plans, placed, at_rest.chips, stacks)
        if _stackless(seating) <= _stackless(at_rest):
            return seating
    return at_rest


def _stackless(seating: Seating) -> int:
    return sum(seat.stack is None for seat in seating.seats)


@lru_cache(maxsize=2)
def _family(guests: tuple[Guest, ...], middle: places.Middle) -> _Round | None:
    """Everyone's usual place. Chips are smaller if that gives everyone a stack."""
    count, (tallest, _lit) = len(guests), _heights(len(guests))
    spare = _SPARE * (count > OPEN_SEATS)
    ways, tried = _roomiest(guests, tallest, middle.camera, middle.kept_from_seats, spare), []
    for named, plans, placed in islice(ways, _WAYS_TRIED):
        for chips in (chips_for(count), _SMALLEST_CHIPS):
            tried.append(_Round(named, plans, seated(middle, plans, placed, chips)))
            if not _stackless(tried[-1].at_rest):
                return tried[-1]
    return min(tried, key=lambda usual: _stackless(usual.at_rest), default=None)


def _roomiest(
    guests: tuple[Guest, ...],
    tallest: int,
    camera: Camera,
    reserved: Sequence[FRect],
    spare: int = 0,
) -> Iterator[tuple[tuple[Guest, ...], list[SeatPlan], list[Placement]]]:
    """The best comes first. `spare` is kept for a roller's name."""

    def fits(plans: list[SeatPlan]) -> bool:
        shapes = [plan.shape() for plan in plans]
        shapes[:1] = (each._replace(plate_width=each.plate_width + spare) for each in shapes[:1])
        return packing.fits(camera, shapes, reserved)

    for named, least, most_cut in _whole_then_short(guests, tallest):
        ways = partial(_ways_to_name, named, tallest, most_cut)
        heights = range(tallest, least - 1, -8)
        if not any(map(fits, ways(tallest)[:1])):  # Packing is slow, so few heights are tried.
            if not any(map(fits, ways(heights[-1])[-1:])):
                continue
            first = bisect_left(heights, True, key=lambda h: any(map(fits, ways(h)[-1:])))
            heights = heights[first:]
        for plans in (plans for height in heights for plans in ways(height) if fits(plans)):
            placed = packing.pack(camera, [plan.shape() for plan in plans], reserved)
            if placed is not None:
                yield named, plans, placed


def _whole_then_short(
    guests: tuple[Guest, ...], tallest: int
) -> Iterator[tuple[tuple[Guest, ...], int, int]]:
    """Each comes with the least height, and how many names may be cut.

    First names are better than names that are cut, or than tiny figures.
    """
    yield guests, tallest - _GIVEN_UP_FOR_WHOLE_NAMES, 0
    if (short := by_short_names(guests)) != guests:
        yield short, tallest - _GIVEN_UP_FOR_WHOLE_NAMES, 0
    cut_anyway = sum(not fits_in_a_class(guest.name) for guest in short)
    yield short, _LEAST_IN_A_FAMILY, cut_anyway + _MOST_CUT


def _cut(plans: list[SeatPlan]) -> int:
    return sum(not (plan.name and plan.name.whole) for plan in plans)


def _stepping_forward(
    usual: _Round, roller: int
) -> Iterator[tuple[list[SeatPlan], list[Placement]]]:
    """At best their name goes on one line, which leaves more height in front of the table."""
    own, height = usual.plans[roller], _heights(len(usual.plans))[1]
    middle, placed = usual.at_rest.middle, usual.at_rest.placed
    if len(placed) > OPEN_SEATS and not placed[roller].is_far:
        # Any taller, they would hide their neighbours' chips.
        height = max(round(height / STANDING), own.detail.height * 6 // 5)
    detail = Detail(height, own.detail.name_size + 2, own.detail.badge + 4)
    name = lettering.fit(usual.named[roller].name, detail.name_size, _WIDEST_NAME, 1)
    for grown, tries in (
        (own._replace(detail=detail, name=name), 2),
        (own._replace(detail=own.detail._replace(height=height)), 5),
        (own._replace(detail=own.detail._replace(height=(height + own.detail.height) // 2)), 2),
    ):
        plans = [*usual.plans[:roller], grown, *usual.plans[roller + 1 :]]
        shapes = [plan.shape() for plan in plans]
        ways = packing.giving_way(middle.camera, shapes, placed, roller, middle.kept_from_seats)
        yield from ((plans, way) for way in islice(ways, tries))


def _in_large_print(guests: tuple[Guest, ...], middle: places.Middle) -> Iterator[list[SeatPlan]]:
    """The print gives way first, then the figures, and only then are long names cut short."""
    tallest, largest = next(sizes for most, *sizes in _LARGE_FAMILIES if len(guests) <= most)
    tallest = min(tallest, _ROUND_A_MARK) if middle.marks else tallest
    heights, sizes = (tallest, tallest * 3 // 4), range(largest, _LEAST_LARGE_NAME - 1, -4)
    roomy = product(heights, sizes, NAME_WIDTHS[1:4:2] if middle.marks else NAME_WIDTHS[:4])
    tight = product([_LEAST_LARGE_HEIGHT], (_LEAST_LARGE_NAME, 36), NAME_WIDTHS[-3:])
    for height, size, widths in (*roomy, *tight) if middle.marks else roomy:
        detail = Detail(height, size, size * 5 // 4)
        yield [plan_for(guest, detail, widths, True) for guest in guests]


@lru_cache(maxsize=4)
def _large_family(guests: tuple[Guest, ...], middle: places.Middle) -> Seating | None:
    for plans in _in_large_print(guests, middle):
        if placed := _packed(middle, plans):
            return seated(middle, plans, placed)
    return None
