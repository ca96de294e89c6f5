"""Finds each name a place beside its seat where it touches nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from pygame import FRect, Vector2

from lcr_game.ui.render import lettering
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table import layout
from lcr_game.ui.table.layout import Seat

PADDING = 10
CHANCE_WIDTH, CHANCE_HEIGHT = 76, 34
_SIZE = 34
_MARGIN = 2
_ELBOW_ROOM = 22  # a plate any nearer to another seat than this might be taken for that seat's
# Text area and type size. Every plate tries each in turn, so no long name crowds out the rest.
_GROWTH = [
    (60, 1),
    (110, 1),
    (150, 1),
    (180, 1),
    (130, 2),
    (180, 2),
    (230, 1),
    (180, 3),
    (300, 1),
    (300, 2),
]
_SWINGS = (0, 14, -14, 28, -28, 42, -42, 56, -56)
# In a big room a plate may slide off its seat a little, to get past the roller's.
_SLIDES = [
    (0, 0),
    *((far * x, far * y) for far in (35, 70, 120) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))),
]


@dataclass(frozen=True, eq=False)
class Plate:
    seat: Seat
    box: FRect
    name: lettering.Block
    name_box: FRect
    chance_at: tuple[float, float] | None

    @property
    def nearest_to_seat(self) -> Vector2:
        return Vector2(_nearest(self.seat.at, self.box.inflate(-14, -14)))


@lru_cache(maxsize=8)
def place_plates(
    count: int, focus: int, names: tuple[tuple[int, str], ...], chances: bool, corners: int
) -> dict[int, Plate]:
    """`names` pairs seat numbers with names. `corners` is how many of `CORNERS` are in use."""
    seats = layout.seats_around(count, focus)
    is_big = count > layout.NAMED_SEATS
    slides = _SLIDES if is_big else _SLIDES[:1]
    plates: dict[int, Plate] = {}
    worths: dict[int, tuple[int, ...]] = {}
    # In a big room the roller is listed first, and gets room before the neighbours hem it in.
    for group in (names[:1], names[1:]) if is_big else (names,):
        for (width, lines), (index, name) in product(_GROWTH, group):
            block = lettering.fit(name, _SIZE, width, lines * _SIZE * lettering.LEADING + 1)
            to_beat = worths.get(index, ())
            if _worth(block, is_plain=True) <= to_beat:
                continue
            taken = [plate.box for other, plate in plates.items() if other != index]
            taken += CORNERS[:corners]
            places = _places(seats[index], block, chances, slides)
            if plate := next((p for p in places if _is_free(p.box, taken, seats)), None):
                worth = _worth(block, is_plain=is_big or _is_plainly_its_seats(plate, seats))
                if worth > to_beat:
                    plates[index], worths[index] = plate, worth
    return plates


CORNERS = [layout.MENU_BUTTON, layout.LIST_BUTTON, layout.KEY_CORNER, layout.RULES_CORNER]


def _worth(block: lettering.Block, *, is_plain: bool) -> tuple[int, ...]:
    letters = len("".join(block.lines).replace(" ", "").replace("…", ""))
    return letters, is_plain, -len(block.lines), block.size


def _is_plainly_its_seats(plate: Plate, seats: tuple[Seat, ...]) -> bool:
    others = (seat for seat in seats if seat is not plate.seat)
    return all(_distance(seat.at, plate.box) >= seat.size / 2 + _ELBOW_ROOM for seat in others)


def _places(
    seat: Seat, block: lettering.Block, chances: bool, slides: list[tuple[int, int]]
) -> Iterator[Plate]:
    """The most natural first: straight out from the table, with the chance on its open side."""
    width, height = block.width + 2 * PADDING, block.height + 4
    outward = Vector2(0, 1).rotate(seat.angle)
    shapes = [(width, height)]
    if chances:
        beside = (width + CHANCE_WIDTH, height)
        below = (max(width, CHANCE_WIDTH + PADDING), height + CHANCE_HEIGHT)
        shapes = [beside, below] if abs(outward.y) > 0.75 else [below, beside]
    for slide, swing in product(slides, _SWINGS):
        way = outward.rotate(swing)
        for size in shapes:
            box = _touching(seat, way, size).move(slide).clamp(layout.AROUND_TABLE)
            if not chances:
                yield Plate(seat, box, block, box, None)
            elif size[1] == height:
                chance_at = (box.right - CHANCE_WIDTH / 2 - 5, box.centery)
                yield Plate(seat, box, block, FRect(box.topleft, (width, height)), chance_at)
            else:
                chance_at = (box.centerx, box.bottom - CHANCE_HEIGHT / 2 - 4)
                yield Plate(seat, box, block, FRect(box.topleft, (box.w, height)), chance_at)


def _touching(seat: Seat, way: Vector2, size: tuple[float, float]) -> FRect:
    """A box that meets the seat's rim in that direction, and spreads away from the seat."""
    rim = seat.at + way * (seat.size / 2 + _MARGIN + 1)
    lean = [max(-1, min(1, part)) for part in (4 * way.x, way.y * abs(way.y) * 2)]
    box = box_at(rim + (lean[0] * size[0] / 2, lean[1] * size[1] / 2), *size)
    while _distance(seat.at, box) < seat.size / 2 + _MARGIN:
        box.move_ip(way)
    return box


def _nearest(point: Vector2, box: FRect) -> tuple[float, float]:
    return min(max(point.x, box.left), box.right), min(max(point.y, box.top), box.bottom)


def _distance(point: Vector2, box: FRect) -> float:
    return point.distance_to(_nearest(point, box))


def _is_free(box: FRect, taken: list[FRect], seats: tuple[Seat, ...]) -> bool:
    if box.inflate(8, 6).collidelist(taken) >= 0:
        return False
    near = box.inflate(120, 120)
    return (
        all(
            _distance(seat.at, box) >= seat.size / 2 + 1
            for seat in seats
            if near.collidepoint(seat.at)
        )
        and _distance(layout.CENTRE, box) > layout.TABLE_RADIUS - 30
    )
