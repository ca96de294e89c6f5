"""Spaces shapes round the rim, evenly as seen, so that none touches another."""

from collections.abc import Iterator, Sequence
from functools import cache

from pygame import FRect

from lcr_game.ui.table.world.rim import STOPS, Footprint, Placement, feet, round_the_rim
from lcr_game.ui.theatre.camera import Camera

OPEN_SEATS = 8  # Up to this many leave the near edge to the real room.

_ENDS = 0.19  # of the way round
_FAR_PITCHES = {3: 0, 4: 520, 5: 400, 6: 312, 7: 280, 8: 236}
_LEEWAY = sorted(range(-24, 25), key=abs)
_STEPS_ASIDE = sorted(range(-56, 57, 8), key=abs)
_FEW_AND_WIDE, _STARTS = 16, (0, -12, 12, -24, 24)  # So many may fit only from another start.
_NOWHERE, _BETWEEN_STOPS = FRect(), 5  # Stops are no further apart on the stage.
_EASED_IN_ALL, _STRIDE = 64, 3  # The more seats there are, the less room they have to share out.


def _is_clear(place: Placement, taken: list[FRect]) -> bool:
    return place.boxes[0].collidelist(taken) < 0 and place.boxes[1].collidelist(taken) < 0


@cache
def _usual_stop(camera: Camera, seat: int, seats: int) -> int:
    """In a ring, nobody is straight behind the pot."""
    if seats > OPEN_SEATS:
        return round(STOPS * (seat + 0.5 * (seats % 2 == 0)) / seats)
    if seat in (0, seats - 1):
        return round(STOPS * (1 - _ENDS if seat else _ENDS))
    x = camera.x + _FAR_PITCHES[seats] * (seat - (seats - 1) / 2)
    return min((abs(at.x - x), n) for n, (at, is_far) in enumerate(feet(camera)) if is_far)[1]


def _first_clear(camera: Camera, shape: Footprint, stops: range, taken: list[FRect]) -> int | None:
    """The deeper it is in something, the more stops it passes over."""
    place_at, index = round_the_rim(camera, shape), 0
    while index < len(stops):
        for box in place_at(stops[index] % STOPS).boxes:
            if (hit := box.collidelist(taken)) >= 0:
                index += 1 + int(_depth(box, taken[hit]) / _BETWEEN_STOPS)
                break
        else:
            return stops[index]
    return None


def _depth(box: FRect, other: FRect) -> float:
    """Seats move across the stage more than they move up or down it."""
    across = min(box.right - other.left, other.right - box.left)
    return min(across, 2 * min(box.bottom - other.top, other.bottom - box.top))


def _in_turn(
    camera: Camera,
    shapes: Sequence[Footprint],
    reserved: Sequence[FRect],
    way: range,
    not_before: Sequence[int] = (),
) -> list[int]:
    """Each takes the first clear stop along the `way`. If they don't all fit, there are none."""
    taken, stops, start = list(reserved), list[int](), way.start
    for index, shape in enumerate(shapes):
        start = max(start, not_before[index]) if not_before else start
        if (stop := _first_clear(camera, shape, range(start, way.stop, way.step), taken)) is None:
            return []
        stops.append(stop)
        taken += round_the_rim(camera, shape)(stop % STOPS).boxes
        start = stop + way.step * (1 + shape.height // 10 * (not shape.inset))
    return stops


def _placed(camera: Camera, shapes: Sequence[Footprint], stops: Sequence[int]) -> list[Placement]:
    return [
        round_the_rim(camera, shape)(stop % STOPS)
        for shape, stop in zip(shapes, stops, strict=True)
    ]


def _first_stop(camera: Camera, shapes: Sequence[Footprint], reserved: Sequence[FRect]) -> int:
    way = range(_usual_stop(camera, 0, len(shapes)), STOPS)
    return _first_clear(camera, shapes[0], way, list(reserved)) or 0


def fits(camera: Camera, shapes: Sequence[Footprint], reserved: Sequence[FRect]) -> bool:
    """It is quicker than `pack`, which may yet find a way where this finds none."""
    if len(shapes) <= OPEN_SEATS:
        return pack(camera, shapes, reserved) is not None
    stop = _first_stop(camera, shapes, reserved)
    taken = [*reserved, *round_the_rim(camera, shapes[0])(stop).boxes]
    return bool(_in_turn(camera, shapes[:0:-1], taken, range(stop + STOPS - 1, stop, -1)))


def pack(
    camera: Camera, shapes: Sequence[Footprint], reserved: Sequence[FRect]
) -> list[Placement] | None:
    """None if they don't fit."""
    count, taken = len(shapes), list(reserved)
    usual = [_usual_stop(camera, seat, count) for seat in range(count)]
    if count > OPEN_SEATS:
        first = _first_stop(camera, shapes, reserved)
        for start in (first + n for n in _STARTS) if count <= _FEW_AND_WIDE else [first]:
            if ring := _round_from(camera, shapes, 0, start, usual, reserved):
                for _ in range(_EASED_IN_ALL // count):
                    _ease(camera, shapes, ring, reserved)
                return ring
        return None
    placed = []
    for shape, home in zip(shapes, usual, strict=True):
        near = map(round_the_rim(camera, shape), (home + n for n in _LEEWAY))
        if (place := next((each for each in near if _is_clear(each, taken)), None)) is None:
            return None
        placed.append(place)
        taken += placed[-1].boxes
    return placed


def _round_from(
    camera: Camera,
    shapes: Sequence[Footprint],
    lead: int,
    stop: int,
    wanted: Sequence[int],
    reserved: Sequence[FRect],
) -> list[Placement]:
    """With `lead` at that stop, the rest are as near those `wanted` as lets all of them fit."""
    first = round_the_rim(camera, shapes[lead])(stop % STOPS)
    if not _is_clear(first, list(reserved)):
        return []
    rest, taken = [*shapes[lead + 1 :], *shapes[:lead]], [*reserved, *first.boxes]
    latest = _in_turn(camera, rest[::-1], taken, range(stop + STOPS - 1, stop, -1))[::-1]
    if not latest:
        return []
    home = wanted[lead]
    hoped = (home + (each - home) % STOPS for each in (*wanted[lead + 1 :], *wanted[:lead]))
    way = range(stop + 1, stop + STOPS)
    stops = _in_turn(camera, rest, taken, way, list(map(min, hoped, latest))) or latest
    ring = [first, *_placed(camera, rest, stops)]
    return [*ring[len(ring) - lead :], *ring[: len(ring) - lead]]


def _ease(
    camera: Camera, shapes: Sequence[Footprint], placed: list[Placement], reserved: Sequence[FRect]
) -> None:
    """Each moves to the middle of the room that it has, which evens out the gaps."""
    taken = [box for place in placed for box in place.boxes]
    for seat, shape in enumerate(shapes):
        place_at, stop, aside = round_the_rim(camera, shape), placed[seat].stop, 0
        taken[2 * seat : 2 * seat + 2] = _NOWHERE, _NOWHERE
        for way in (1, -1):
            gap = (placed[(seat + way) % len(placed)].stop - stop) * way % STOPS
            strides = range(_STRIDE, gap, _STRIDE)
            blocked = (
                s for s in strides if not _is_clear(place_at((stop + way * s) % STOPS), taken)
            )
            aside += way * next(blocked, gap)
        back = range(stop + int(aside / 2), stop, -1 if aside > 0 else 1)
        if (eased := _first_clear(camera, shape, back, [*taken, *reserved])) is not None:
            placed[seat] = place_at(eased % STOPS)
        taken[2 * seat : 2 * seat + 2] = placed[seat].boxes


def giving_way(
    camera: Camera,
    shapes: Sequence[Footprint],
    usual: Sequence[Placement],
    lead: int,
    reserved: Sequence[FRect],
) -> Iterator[list[Placement]]:
    """Ways to make room for the seat `lead`, which has grown, starting with the least upheaval."""
    stops = [place.stop for place in usual]
    near = (stops[lead] + aside for aside in _STEPS_ASIDE)
    # They get up from the table, or sit down at it, only if there is no other way.
    for stop in sorted(near, key=lambda n: feet(camera)[n % STOPS][1] != usual[lead].is_far):
        if ring := _round_from(camera, shapes, lead, stop, stops, reserved):
            yield ring
