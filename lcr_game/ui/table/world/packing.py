"""Spaces shapes round the rim, evenly as seen, so that none touches another."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.stage import WIDTH
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre.camera import Camera

_STOPS = 900
# Fuller than the table's ellipse: most of all in front, where figures would hide the felt.
_FAR_SQUARENESS, _NEAR_SQUARENESS = 2.2, 2.5
_LEFTMOST, _LOWEST = 96, 1030
# Shares of the rim. The few large figures of a small table leave its front open.
_HORSESHOES = {
    2: (0.25, 0.75),
    3: (0.2, 0.5, 0.8),
    4: (0.15, 0.4, 0.6, 0.85),
    5: (0.155, 0.34, 0.5, 0.66, 0.845),
    6: (0.15, 0.31, 0.44, 0.56, 0.69, 0.85),
}
_NOWHERE = FRect()
_SLACKS_TRIED = (1, 0.9, 0.75, 0.5, 0.25, 0)


class Footprint(NamedTuple):
    """A figure, and a plate that hangs below its foot."""

    height: int
    plate_width: int = 0
    plate_drop: int = 0
    inset: int = 0  # how far inside the rim it stands, for the second row of a crowd
    headroom: int = places.HEADROOM
    elbow_room: int = 0  # on each side of the figure


class Placement(NamedTuple):
    foot: tuple[float, float]
    boxes: tuple[FRect, FRect]
    stop: int


@cache
def _rim(camera: Camera) -> list[Vector2]:
    """Evenly spaced points, clockwise from the bottom of the screen."""
    table = camera.table_top
    top, bottom = table.top + 30, _LOWEST - 36
    half = Vector2(table.w / 2 + 24, (bottom - top) / 2)

    def point(angle: float) -> Vector2:
        x, y = -math.sin(angle), math.cos(angle)
        power = _NEAR_SQUARENESS if y > 0 else _FAR_SQUARENESS
        reach = (abs(x) ** power + abs(y) ** power) ** (-1 / power)
        return Vector2(table.centerx + x * half.x * reach, top + half.y * (1 + y * reach))

    fine = [point(math.tau * step / (4 * _STOPS)) for step in range(4 * _STOPS + 1)]
    lengths = list(accumulate((a.distance_to(b) for a, b in pairwise(fine)), initial=0.0))
    stops: list[Vector2] = []
    for at, length in zip(fine, lengths, strict=True):
        if length >= lengths[-1] * len(stops) / _STOPS:
            stops.append(at)
    return stops[:_STOPS]


def _place(rim: list[Vector2], shape: Footprint, stop: int) -> Placement:
    height, plate_width, drop, inset, headroom, elbow_room = shape
    inward = (rim[(stop + 1) % _STOPS] - rim[stop - 1]).rotate(90)
    x, y = rim[stop] + inward * inset / max(abs(inward.x), abs(inward.y))
    width = height * FIGURE_WIDTH + 2 * elbow_room
    margin = _LEFTMOST + max(plate_width, width) / 2
    x = round(min(max(x, margin), WIDTH - margin))
    y = round(min(max(y, headroom + height), _LOWEST - drop))
    figure = FRect(x - width / 2, y - height, width, height).inflate(2, 2)
    plate = FRect(x - plate_width / 2, y - 18, plate_width, drop + 18).inflate(4, 2)
    return Placement((x, y), (figure, plate if plate_width else figure), stop)


@lru_cache(maxsize=24)
def _round_the_rim(camera: Camera, shape: Footprint) -> Callable[[int], Placement]:
    """Its place at any stop."""
    return cache(partial(_place, _rim(camera), shape))


def _is_clear(place: Placement, taken: list[FRect]) -> bool:
    return place.boxes[0].collidelist(taken) < 0 and place.boxes[1].collidelist(taken) < 0


def _usual_stop(seat: int, seats: int) -> int:
    evenly_round = (seat + 0.5 * (seats % 2 == 0)) / seats
    share = _HORSESHOES[seats][seat] if seats in _HORSESHOES else evenly_round
    return round(_STOPS * share)


def evenly(
    camera: Camera, shapes: Sequence[Footprint], reserved: Sequence[FRect], leeway: float
) -> list[Placement] | None:
    """Each may move aside by `leeway`, as a share of the way to the next."""
    taken, placed = list(reserved), []
    for seat, shape in enumerate(shapes):
        usual, most = _usual_stop(seat, len(shapes)), int(leeway * _STOPS / len(shapes))
        asides = sorted(range(-most, most + 1), key=abs)
        near = map(_round_the_rim(camera, shape), ((usual + aside) % _STOPS for aside in asides))
        place = next((place for place in near if _is_clear(place, taken)), None)
        if place is None:
            return None
        placed.append(place)
        taken += place.boxes
    return placed


def _in_turn(
    camera: Camera, shapes: Sequence[Footprint], reserved: Sequence[FRect], start: int, slack: float
) -> tuple[list[Placement], int] | None:
    """Each at the first clear stop and `slack` more. Also gives the stops that are left over."""
    taken, placed, stop, end = list(reserved), list[Placement](), start, start + _STOPS

    def next_clear(shape: Footprint, stop: int) -> int:
        place_at, in_the_way = _round_the_rim(camera, shape), _NOWHERE
        while stop < end:
            figure, plate = place_at(stop % _STOPS).boxes
            if not (in_the_way.colliderect(figure) or in_the_way.colliderect(plate)):
                hit = max(figure.collidelist(taken), plate.collidelist(taken))
                if hit < 0:
                    break
                in_the_way = taken[hit]  # and is likely to be at the next stop too
            stop += 1
        return stop

    for index, shape in enumerate(shapes):
        spare = int(slack * index) - int(slack * (index - 1)) if index else 0
        stop = next_clear(shape, next_clear(shape, stop + shape.height // 10 * bool(index)) + spare)
        if stop >= end:
            return None
        placed.append(_round_the_rim(camera, shape)(stop % _STOPS))
        taken += placed[-1].boxes
    taken = list(placed[-1].boxes)
    return placed, end - next_clear(shapes[0], stop)


def pack(
    camera: Camera,
    shapes: Sequence[Footprint],
    reserved: Sequence[FRect],
    anchor: int = 0,
    leeway: float = 0,
) -> list[Placement] | None:
    """None if they don't fit. The seat `anchor` stays where even spacing would put it."""
    if (even := evenly(camera, shapes, reserved, leeway)) is not None:
        return even
    count, start = len(shapes), _usual_stop(anchor, len(shapes))
    from_anchor = [*shapes[anchor:], *shapes[:anchor]]
    tight = _in_turn(camera, from_anchor, reserved, start, 0)
    if tight is None:
        return None
    tries = (
        _in_turn(camera, from_anchor, reserved, start, share * tight[1] / count)
        for share in _SLACKS_TRIED
    )
    placed = next(filter(None, tries))[0]
    return [*placed[count - anchor :], *placed[: count - anchor]]


def giving_way(
    camera: Camera,
    shapes: Sequence[Footprint],
    usual: Sequence[Placement],
    lead: int,
    reserved: Sequence[FRect],
) -> list[Placement] | None:
    """The seat `lead` has grown. The others move from their usual places no more than they must."""
    count, home = len(shapes), usual[lead].stop
    for aside in sorted(range(-54, 55, 6), key=abs):
        first = _round_the_rim(camera, shapes[lead])((home + aside) % _STOPS)
        if not _is_clear(first, list(reserved)):
            continue
        placed, taken, reached = {lead: first}, [*reserved, *first.boxes], {1: aside, -1: -aside}
        for turn in range(1, count):
            way = 1 if turn % 2 else -1
            seat = (lead + way * ((turn + 1) // 2)) % count
            nearest = max((usual[seat].stop - home) * way % _STOPS, reached[way] + 1)
            place_at = _round_the_rim(camera, shapes[seat])
            for away in range(nearest, _STOPS - reached[-way]):
                if _is_clear(place := place_at((home + way * away) % _STOPS), taken):
                    placed[seat], reached[way] = place, away
                    taken += place.boxes
                    break
            else:
                break
        if len(placed) == count:
            return [placed[seat] for seat in range(count)]
    return None
