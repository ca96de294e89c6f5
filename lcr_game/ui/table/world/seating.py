"""Who is drawn where, and how large. A big table drops detail, not size."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.party.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art import props
from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.lettering import Block
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world import packing
from lcr_game.ui.table.world.camera import RAISED, SEATED, Camera
from lcr_game.ui.table.world.packing import Shape
from lcr_game.ui.table.world.stacks import place_stacks

NAMED_SEATS = 16  # above this, not everyone is named
PICTURED_SEATS = 40
COUNTABLE_SEATS = 6  # up to this, chips are large and lie in piles that a child can count
NARROW_FIELD = 3

_ROLLER, _FORWARD, _BACK = 4 / 3, 1.18, 0.86  # of the usual height
_HEIGHTS = ((2, 288), (6, 208), (10, 176), (14, 156), (16, 132))  # for up to so many seats
# The width at which a name wraps, and that at which it is cut short, from roomy to tight.
_NAME_WIDTHS = ((300, 300), (200, 230), (150, 200), (110, 190), (110, 140), (90, 100))
_ROBOT_WIDTH, _BIG_BADGE = 36, 16


class Detail(NamedTuple):
    height: int
    name_size: int = 0
    badge: int = 0


class Chips(NamedTuple):
    width: int
    full: tuple[int, ...]  # the piles of a full stack

    def size(self, camera: Camera) -> tuple[float, float]:
        return props.stack_size(self.width, camera.squash, self.full)


_LAID_OUT = (2,) * 6  # side by side, to be counted with a finger
_BIG_CHIPS = [Chips(width, _LAID_OUT) for width in (104, 88, 76, 64)]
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

    @cached_property
    def eyes(self) -> Vector2:
        return self.foot - (0, 0.6 * self.height)

    @cached_property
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
    chips: Chips

    @property
    def chip_width(self) -> int:
        return self.chips.width

    @cached_property
    def stack_size(self) -> tuple[float, float]:
        return self.chips.size(self.camera)

    def piles(self, chips: int) -> tuple[int, ...]:
        """Stacks stop growing at a set height; the number tells the rest."""
        full = self.chips.full
        if full == _LAID_OUT:
            shown = min(chips, sum(full))
            return tuple(
                len(range(pile, shown, len(full))) for pile in range(min(shown, len(full)))
            )
        if len(full) == 1 or chips <= full[0]:
            return (min(chips, full[0]),)
        return full[0], min(chips - full[0], full[1])

    def nearest(self, point: Vector2, among: Sequence[int]) -> int:
        """The seat that a pointer means: the figure under it, or else the nearest on the ground."""
        ground = self.camera.pick(point)

        def remoteness(index: int) -> tuple[bool, float]:
            seat = self.seats[index]
            is_on = seat.figure.union(seat.plate or seat.figure).collidepoint(point)
            return not is_on, ground.distance_to(self.camera.pick(seat.figure.center))

        return min(among, key=remoteness)


def _chips_for(seats: int) -> Chips:
    if seats > COUNTABLE_SEATS:
        return Chips(62, (4,))
    return Chips(96 if seats == 2 else 80 if seats <= 4 else 68, (3, 3))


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

    def shape(self, growth: float = 1, inset: int = 0) -> Shape:
        width, height = self.plate_size
        if not width:
            return Shape(self.detail.height, self.detail.badge, self.detail.badge // 3, inset)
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
def arrange(
    guests: tuple[Guest, ...], roller: int | None, holds: tuple[bool, ...], big_chips: bool = False
) -> Seating:
    """`holds` says who has a chip."""
    if len(guests) > NAMED_SEATS:
        return _crowd(guests, roller, holds)
    usual = _family(guests, big_chips)
    is_narrow = sum(holds) <= NARROW_FIELD < len(holds)

    def sized(index: int, seat: Seat) -> Seat:
        if index == roller:
            return _resized(seat, _ROLLER, _BIG_BADGE)
        return _resized(seat, _FORWARD if holds[index] else _BACK, 0) if is_narrow else seat

    return Seating(
        usual.camera, tuple(map(sized, range(len(holds)), usual.seats)), usual.taken, usual.chips
    )


@lru_cache(maxsize=64)
def _resized(seat: Seat, growth: float, badge_growth: int) -> Seat:
    height, badge_size = round(seat.height * growth), seat.badge_size + badge_growth
    badge = seat.badge + (badge_growth / 4, 0)
    return Seat(seat.foot, height, seat.name, seat.plate, badge, badge_size, seat.stack)


@lru_cache(maxsize=4)
def _family(guests: tuple[Guest, ...], big_chips: bool) -> Seating:
    """Every seat has room to be the roller's, so none ever moves."""
    height = next(height for most, height in _HEIGHTS if len(guests) <= most)
    name_size, badge = (40, 50) if len(guests) <= COUNTABLE_SEATS else (32, 40)
    big = [(chips, shrunk) for chips in _BIG_CHIPS for shrunk in (height, 168)]
    big *= big_chips and len(guests) <= COUNTABLE_SEATS
    for chips, shrunk in (*big, *((_chips_for(len(guests)), h) for h in range(height, 0, -8))):
        for widths in _NAME_WIDTHS[: 4 if shrunk > height - 24 and name_size == 32 else None]:
            wishes = [_wish(guest, Detail(shrunk, name_size, badge), widths) for guest in guests]
            placed = packing.pack(SEATED, [wish.shape(_ROLLER) for wish in wishes])
            if placed is not None:
                seating = _seating(SEATED, wishes, placed, chips)
                if all(seat.stack for seat in seating.seats):
                    return seating
                if chips in _BIG_CHIPS:
                    break  # tighter names won't make room for these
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
                details[roller] = _CROWD_ROLLER._replace(
                    height=max(_CROWD_ROLLER.height, holding.height * 4 // 3)
                )
            if sum(140 if d.name_size else 0.45 * d.height for d in details) > _LONGER_THAN_THE_RIM:
                continue
            wishes = [_wish(*pair, widths) for pair in zip(guests, details, strict=True)]
            if placed := _in_one_row_or_two(wishes, anchor):
                return _seating(RAISED, wishes, placed, _chips_for(count))
    raise ValueError("A hundred tokens always fit.")


def _in_one_row_or_two(wishes: list[_Wish], anchor: int) -> list[packing.Place] | None:
    """In two, every other unnamed seat steps forward, so that their order can still be followed."""
    row = max((w.detail.height + w.detail.badge // 3 + 5 for w in wishes if not w.name), default=0)
    for inset in (0, row):
        shapes = [wish.shape(1, inset * (index % 2)) for index, wish in enumerate(wishes)]
        if placed := packing.pack(RAISED, shapes, anchor):
            return placed
    return None


def _seating(
    camera: Camera, wishes: list[_Wish], placed: list[packing.Place], chips: Chips
) -> Seating:
    taken = [box for place in placed for box in place.boxes]
    size, seats = chips.size(camera), []
    named = {index: placed[index] for index, wish in enumerate(wishes) if wish.name}
    stacks = place_stacks(camera, named, size, taken)
    for index, (wish, place) in enumerate(zip(wishes, placed, strict=True)):
        foot, detail = Vector2(place.foot), wish.detail
        plate, badge = None, foot - (0, detail.badge / 6)
        if wish.name:
            width, height = wish.plate_size
            plate = FRect(foot.x - width / 2 - 3, foot.y - 8, width, height)
            badge = Vector2(plate.right - detail.badge / 2 - 4, plate.centery)
        seats.append(
            Seat(foot, detail.height, wish.name, plate, badge, detail.badge, stacks.get(index))
        )
    return Seating(camera, tuple(seats), tuple(taken), chips)
