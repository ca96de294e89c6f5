"""Who is drawn where, and how large. A big table drops detail, not size."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.party.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art import props
from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.lettering import Block
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world import packing, places
from lcr_game.ui.table.world.camera import FELT_RADIUS, RAISED, SEATED, Camera
from lcr_game.ui.table.world.packing import Shape

NAMED_SEATS = 16  # above this, not everyone is named
PICTURED_SEATS = 40
COUNTABLE_SEATS = 6  # up to this, chips are large and lie in piles that a child can count
NARROW_FIELD = 3

_ROLLER, _FORWARD, _BACK = 4 / 3, 1.18, 0.86  # of the usual height
_HEIGHTS = ((4, 226), (6, 206), (10, 176), (14, 156), (16, 132))  # for up to so many seats
# The width at which a name wraps, and that at which it is cut short, from roomy to tight.
_NAME_WIDTHS = ((300, 300), (200, 230), (150, 200), (110, 190), (110, 140), (90, 100))
_ROBOT_WIDTH, _BIG_BADGE = 36, 16


class Detail(NamedTuple):
    height: int
    name_size: int = 0
    badge: int = 0


_NAMED = [Detail(height, 32, 40) for height in (150, 124, 100)]
_COUNTED = [Detail(height, 0, badge) for height, badge in ((84, 36), (68, 32), (54, 30))]
_TOKENS = [Detail(height) for height in (52, 42, 32, 26, 20)]
_CROWD_ROLLER, _CROWD_NEIGHBOUR = Detail(168, 36, 56), _NAMED[2]
# For those with chips and those without, from roomy to tight.
_CROWD_DETAILS = [
    *((named, token) for named in _NAMED for token in (Detail(68), *_TOKENS[:2])),
    (_NAMED[2], _TOKENS[3]),
    (_NAMED[2], _TOKENS[4]),
    *((counted, token) for counted in _COUNTED for token in _TOKENS[:2]),
    (_COUNTED[2], _TOKENS[3]),
    *zip(_TOKENS[1:], (*_TOKENS[2:], _TOKENS[-1]), strict=True),
]


@dataclass(frozen=True, eq=False)
class Seat:
    """As the resting camera sees it."""

    foot: Vector2
    height: int
    name: Block | None
    plate: FRect | None
    badge: Vector2
    badge_size: int  # 0 for a token
    stack: Vector2 | None  # the middle of its base

    @property
    def figure(self) -> FRect:
        return box_at(self.foot - (0, self.height / 2), self.height * FIGURE_WIDTH, self.height)

    @property
    def chips_at(self) -> Vector2:
        """Where chips leave from and land."""
        return self.stack or self.foot


@dataclass(frozen=True, eq=False)
class Seating:
    camera: Camera
    seats: tuple[Seat, ...]
    taken: tuple[FRect, ...]  # by figures and plates at their largest, and by full stacks

    @property
    def chip_width(self) -> int:
        return _chips_for(len(self.seats))[0]

    @cached_property
    def stack_size(self) -> tuple[float, float]:
        return _stack_size(len(self.seats), self.camera)

    def piles(self, chips: int) -> tuple[int, ...]:
        """Stacks stop growing at a set height; the number tells the rest."""
        full = _chips_for(len(self.seats))[1]
        if len(full) == 1 or chips <= 3:
            return (min(chips, full[0]),)
        chips = min(chips, sum(full))
        return max(3, (chips + 1) // 2), chips - max(3, (chips + 1) // 2)

    def nearest(self, point: Vector2, among: Sequence[int]) -> int:
        """The seat that a pointer means: the figure under it, or else the nearest on the ground."""
        ground = self.camera.pick(point)

        def remoteness(index: int) -> tuple[bool, float]:
            seat = self.seats[index]
            is_on = seat.figure.union(seat.plate or seat.figure).collidepoint(point)
            return not is_on, ground.distance_to(self.camera.pick(seat.figure.center))

        return min(among, key=remoteness)


def _chips_for(seats: int) -> tuple[int, tuple[int, ...]]:
    """A chip's width, and the piles of a full stack."""
    return (74, (4, 4)) if seats <= COUNTABLE_SEATS else (64, (5,))


def _stack_size(seats: int, camera: Camera) -> tuple[float, float]:
    width, piles = _chips_for(seats)
    return props.stack_size(width, camera.squash, piles)


class _Wish(NamedTuple):
    detail: Detail
    name: Block | None
    is_robot: bool

    @property
    def plate_size(self) -> tuple[float, float]:
        if self.name is None:
            return 0, 0
        width = self.name.width + self.detail.badge + 30 + _ROBOT_WIDTH * self.is_robot
        return round(width), round(max(self.name.height + 8, self.detail.name_size + 14))

    def shape(self, growth: float = 1) -> Shape:
        width, height = self.plate_size
        if not width:
            return Shape(self.detail.height, self.detail.badge, self.detail.badge // 2)
        return Shape(round(self.detail.height * growth), 8 * int(width / 8 + 2), int(height) - 2)


def _wish(guest: Guest, detail: Detail, widths: tuple[int, int]) -> _Wish:
    name = _fitted(guest.name, detail.name_size, *widths) if detail.name_size else None
    return _Wish(detail, name, guest.plays_itself)


@lru_cache(maxsize=512)
def _fitted(name: str, size: int, wrapped_at: int, cut_at: int) -> Block:
    tries = [(wrapped_at, 1), (wrapped_at, 76), (cut_at, 76)]
    blocks = [lettering.fit(name, size, width, height) for width, height in tries]
    return next((b for b in blocks if b.whole and b.size >= lettering.SMALLEST), blocks[-1])


@lru_cache(maxsize=8)
def arrange(guests: tuple[Guest, ...], roller: int | None, holds: tuple[bool, ...]) -> Seating:
    """`holds` says who has a chip."""
    if len(guests) > NAMED_SEATS:
        return _crowd(guests, roller, holds)
    usual = _family(guests)
    is_narrow = sum(holds) <= NARROW_FIELD < len(holds)

    def sized(index: int, seat: Seat) -> Seat:
        if index == roller:
            return _resized(seat, _ROLLER, _BIG_BADGE)
        return _resized(seat, _FORWARD if holds[index] else _BACK, 0) if is_narrow else seat

    return Seating(usual.camera, tuple(map(sized, range(len(holds)), usual.seats)), usual.taken)


@lru_cache(maxsize=64)
def _resized(seat: Seat, growth: float, badge_growth: int) -> Seat:
    height, badge_size = round(seat.height * growth), seat.badge_size + badge_growth
    badge = seat.badge + (badge_growth / 4, 0)
    return Seat(seat.foot, height, seat.name, seat.plate, badge, badge_size, seat.stack)


@lru_cache(maxsize=4)
def _family(guests: tuple[Guest, ...]) -> Seating:
    """Every seat has room to be the roller's, so none ever moves."""
    height = next(height for most, height in _HEIGHTS if len(guests) <= most)
    name_size, badge = (40, 50) if len(guests) <= COUNTABLE_SEATS else (32, 40)
    for shrunk in range(height, 0, -8):
        for widths in _NAME_WIDTHS[: 4 if shrunk > height - 24 else None]:
            wishes = [_wish(guest, Detail(shrunk, name_size, badge), widths) for guest in guests]
            placed = packing.pack(SEATED, [wish.shape(_ROLLER) for wish in wishes])
            if placed is not None:
                return _seating(SEATED, wishes, placed)
    raise ValueError("Sixteen seats always fit.")


def _crowd(guests: tuple[Guest, ...], roller: int | None, holds: tuple[bool, ...]) -> Seating:
    """The roller and both neighbours are named. The rest get what detail there is room for."""
    count, anchor = len(guests), roller or 0
    near = {(anchor + 1) % count, (anchor - 1) % count} if roller is not None else set()
    for widths in (_NAME_WIDTHS[1], _NAME_WIDTHS[-1]):
        for holding, waiting in _CROWD_DETAILS:
            details = [holding if has_chips else waiting for has_chips in holds]
            for index in near:
                details[index] = max(details[index], _CROWD_NEIGHBOUR)
            if roller is not None:
                details[roller] = _CROWD_ROLLER._replace(height=max(168, holding.height * 4 // 3))
            if sum(max(d.height * FIGURE_WIDTH, 140 * bool(d.name_size)) for d in details) > 3700:
                continue  # longer than the rim
            wishes = [_wish(*pair, widths) for pair in zip(guests, details, strict=True)]
            if placed := packing.pack(RAISED, [wish.shape() for wish in wishes], anchor):
                return _seating(RAISED, wishes, placed)
    raise ValueError("A hundred tokens always fit.")


def _seating(camera: Camera, wishes: list[_Wish], placed: list[packing.Place]) -> Seating:
    taken = [box for place in placed for box in place.boxes]
    size, seats = _stack_size(len(wishes), camera), []
    for wish, place in zip(wishes, placed, strict=True):
        foot, detail = Vector2(place.foot), wish.detail
        plate, badge, stack = None, foot, None
        if wish.name:
            width, height = wish.plate_size
            plate = FRect(foot.x - width / 2 - 3, foot.y - 8, width, height)
            badge = Vector2(plate.right - detail.badge / 2 - 4, plate.centery)
            stack = _stack_place(camera, place, size, taken)
        seats.append(Seat(foot, detail.height, wish.name, plate, badge, detail.badge, stack))
    return Seating(camera, tuple(seats), tuple(taken))


def _stack_place(
    camera: Camera, place: packing.Place, size: tuple[float, float], taken: list[FRect]
) -> Vector2 | None:
    """The nearest clear felt in front of a seat, which is then taken."""
    start = Vector2(place.boxes[0].union(place.boxes[1]).center)
    inward = (Vector2(camera.x, camera.y) - start).elementwise() * Vector2(1, 2.2)
    inward.normalize_ip()
    aside, reserved = inward.rotate(90), [places.POT, *places.LOBES]
    below_base = _chips_for(2)[0] * camera.squash * 0.7
    for ahead, across in _stack_offsets():
        box = box_at(start + inward * ahead + aside * across, *size)
        if box.collidelist(taken) < 0 and box.collidelist(reserved) < 0:
            base = Vector2(box.midbottom) - (0, below_base)
            if camera.pick(base).length() < FELT_RADIUS - size[0] / 2:
                taken.append(box.inflate(4, 4))
                return base
    return None


@cache
def _stack_offsets() -> list[tuple[int, int]]:
    offsets = [(ahead, across) for ahead in range(0, 340, 10) for across in range(-220, 221, 20)]
    return sorted(offsets, key=lambda offset: offset[0] + 1.3 * abs(offset[1]))
