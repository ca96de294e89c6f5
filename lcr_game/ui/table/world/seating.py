"""Who is drawn where, and how large. A big table drops detail, not size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art import props
from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.lettering import Block
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world import packing, places
from lcr_game.ui.table.world.packing import Place, Shape
from lcr_game.ui.table.world.stacks import place_stacks
from lcr_game.ui.theatre.camera import LOW, RAISED, SEATED, Camera

NAMED_SEATS = 16  # above this, not everyone is named
PICTURED_SEATS = 40
COUNTABLE_SEATS = 6  # up to this, chips are large and lie in piles that a child can count

_LEAST_ROLLER, _WIDEST_NAME = 240, 330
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
_SMALL_CHIPS = (Chips(62, (3, 3)), Chips(62, (4,)))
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

# Large print. For up to so many seats, the tallest figure and the largest name that are tried.
_LARGE_FAMILIES = (
    (2, 208, 96),
    (4, 176, 80),
    (6, 144, 72),
    (10, 120, 60),
    (14, 96, 52),
    (16, 80, 48),
)
_FEW_LARGE_CHIPS, _LARGE_CHIPS = Chips(56, (3, 3)), Chips(48, (4,))
_LEAST_LARGE_NAME, _LEAST_LARGE_HEIGHT = 40, 64
_LARGE_ROLLER, _LARGE_NEIGHBOUR = Detail(128, 56, 70), Detail(80, 44, 56)
_LARGE_DETAILS = [
    *((Detail(height, size, size + 12), _TOKENS[2]) for height, size in ((112, 56), (80, 44))),
    (_LARGE_NEIGHBOUR, _TOKENS[4]),
    *((Detail(height, 0, badge), _TOKENS[3]) for height, badge in ((88, 76), (64, 64), (52, 56))),
    *((Detail(height, 0, badge), _TOKENS[4]) for height, badge in ((44, 50), (40, 44), (36, 38))),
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
    middle: places.Middle
    chips: Chips
    headroom: int
    placed: tuple[Place, ...]
    present: FRect | None = None  # where it waits, with Surprises

    @property
    def chip_width(self) -> int:
        return self.chips.width

    @cached_property
    def stack_size(self) -> tuple[float, float]:
        return self.chips.size(self.camera)

    @cached_property
    def pot(self) -> Vector2:
        """On the ground."""
        return self.camera.pick(self.middle.pot)

    def is_far(self, seat: Seat) -> bool:
        return seat.foot.y < self.camera.y - 60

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
        return Chips(62 if seats <= 12 else 54, (4,))
    return Chips(96 if seats == 2 else 80 if seats <= 4 else 68, (3, 3))


class _Wish(NamedTuple):
    detail: Detail
    name: Block | None
    is_robot: bool
    headroom: int

    @property
    def plate_size(self) -> tuple[float, float]:
        if self.name is None:
            return 0, 0
        width = self.name.width + self.detail.badge + 30 + _ROBOT_WIDTH * self.is_robot
        return round(width), round(
            max(self.name.height + 8, self.detail.name_size + 14, self.detail.badge + 4)
        )

    @property
    def badge_drop(self) -> int:
        """How far below the foot a count with no plate reaches. A large one must leave the face."""
        badge = self.detail.badge
        return (
            badge // 3
            if self.headroom == places.HEADROOM
            else max(badge // 3, badge - self.detail.height // 4)
        )

    def shape(self, growth: float = 1, inset: int = 0) -> Shape:
        width, height = self.plate_size
        if not width:
            badge = self.detail.badge
            return Shape(self.detail.height, badge, self.badge_drop, inset, self.headroom)
        return Shape(
            round(self.detail.height * growth),
            8 * int(width / 8 + 2),
            int(height) - 2,
            0,
            self.headroom,
        )


def _wish(guest: Guest, detail: Detail, widths: tuple[int, int], is_large: bool) -> _Wish:
    size = detail.name_size
    name = (
        _fitted(guest.name, size, *widths, size * 7 // 8 if is_large else lettering.SMALLEST)
        if size
        else None
    )
    return _Wish(
        detail, name, guest.plays_itself, places.LARGE_HEADROOM if is_large else places.HEADROOM
    )


@lru_cache(maxsize=512)
def _fitted(name: str, size: int, wrapped_at: int, cut_at: int, smallest: int) -> Block:
    """The widths are for the usual smallest print, and grow with it."""
    tries, scale = [(wrapped_at, 1), (wrapped_at, 76), (cut_at, 76)], smallest / lettering.SMALLEST
    blocks = [lettering.fit(name, size, w * scale, h * scale, smallest) for w, h in tries]
    return next((b for b in blocks if b.whole and b.size >= smallest), blocks[-1])


@lru_cache(maxsize=8)
def arrange(
    guests: tuple[Guest, ...],
    roller: int | None,
    holds: tuple[bool, ...],
    big_chips: bool = False,
    is_large: bool = False,
) -> Seating:
    """`holds` says who has a chip."""
    if len(guests) > NAMED_SEATS:
        return _crowd(guests, roller, holds, is_large, places.AMONG_MANY.reserved)
    if is_large:
        usual = _large_family(guests, big_chips)
        return _with_roller(usual, roller, round(usual.seats[0].height * _IN_LARGE_PRINT))
    if len(guests) > COUNTABLE_SEATS:
        return _family_round(guests, roller)
    usual, (height, lit, _in_set_up) = _few(guests, big_chips), _heights(len(guests))
    return _with_roller(usual, roller, usual.seats[0].height * lit // height)


@lru_cache(maxsize=4)
def arrange_in_set_up(guests: tuple[Guest, ...]) -> Seating:
    """Clear of set-up's middle. In a crowd the newest seats, at the end, are the named ones."""
    count = len(guests)
    if count > NAMED_SEATS:
        return _crowd(guests, count - 2, (True,) * count, False, places.RESERVED_IN_SET_UP)
    leeway = 0.25 if count <= COUNTABLE_SEATS else 0  # a few, packed, would sit lopsided
    for wishes in _shrinking(guests, _heights(count)[2]):
        shapes = [wish.shape() for wish in wishes]
        placed = packing.pack(SEATED, shapes, places.RESERVED_IN_SET_UP, leeway=leeway)
        if placed is not None:
            return _seating(SEATED, None, wishes, placed, _chips_for(count))
    raise ValueError("Sixteen seats always fit.")


def _heights(seats: int) -> list[int]:
    return next(heights for most, *heights in _HEIGHTS if seats <= most)


def _with_roller(usual: Seating, roller: int | None, height: int) -> Seating:
    if roller is None:
        return usual
    seats, seat = list(usual.seats), usual.seats[roller]
    badge, badge_size = seat.badge + (_BIG_BADGE / 4, 0), seat.badge_size + _BIG_BADGE
    seats[roller] = replace(seat, height=height, badge=badge, badge_size=badge_size)
    return replace(usual, seats=tuple(seats))


def _shrinking(guests: tuple[Guest, ...], tallest: int) -> Iterator[list[_Wish]]:
    """From roomy to tight. Names are cut short only once figures have given up a little."""
    name_size, badge = (40, 50) if len(guests) <= COUNTABLE_SEATS else (32, 40)
    for height in range(tallest, 0, -8):
        for widths in _NAME_WIDTHS[: 4 if height > tallest - 24 and name_size == 32 else None]:
            yield [
                _wish(guest, Detail(height, name_size, badge), widths, False) for guest in guests
            ]


@lru_cache(maxsize=4)
def _few(guests: tuple[Guest, ...], big_chips: bool) -> Seating:
    """Every seat has room to be the roller's, so none ever moves. Chips give way before figures."""
    (height, lit, _in_set_up), middle = _heights(len(guests)), places.AMONG_FEW
    for wishes in _shrinking(guests, height):
        shapes = [wish.shape(lit / height) for wish in wishes]
        if placed := packing.evenly(LOW, shapes, middle.reserved, 0.25):
            for chips in (*_BIG_CHIPS * big_chips, _chips_for(len(guests)), *_SMALL_CHIPS):
                seating = _seating(LOW, middle, wishes, placed, chips)
                if all(seat.stack for seat in seating.seats):
                    return seating
    raise ValueError("Six seats always fit.")


class _Round(NamedTuple):
    wishes: list[_Wish]
    placed: list[Place]


@lru_cache(maxsize=2 * NAMED_SEATS)
def _family_round(guests: tuple[Guest, ...], roller: int | None) -> Seating:
    """The roller steps forward, and the neighbours give way."""
    usual = () if roller is None else _family_round(guests, None).seats
    stacks = {index: seat.stack for index, seat in enumerate(usual) if seat.stack}
    chips = _chips_for(len(guests))
    return _seating(SEATED, places.AMONG_MANY, *_family(guests)[roller], chips, stacks)


@lru_cache(maxsize=2)
def _family(guests: tuple[Guest, ...]) -> dict[int | None, _Round]:
    """Everyone's place for each roller, and with none."""
    for wishes in _shrinking(guests, _heights(len(guests))[0]):
        if usual := packing.pack(SEATED, [w.shape() for w in wishes], places.AMONG_MANY.reserved):
            rounds: dict[int | None, _Round] = {None: _Round(wishes, usual)}
            for roller, guest in enumerate(guests):
                if (found := _stepping_forward(rounds[None], roller, guest)) is None:
                    break
                rounds[roller] = found
            else:
                return rounds
    raise ValueError("Sixteen seats always fit.")


def _stepping_forward(usual: _Round, roller: int, guest: Guest) -> _Round | None:
    """Their name goes on one line, which leaves more height in front of the table."""
    own, tallest = usual.wishes[roller].detail, _heights(len(usual.wishes))[1]
    for height in dict.fromkeys((tallest, _LEAST_ROLLER)):
        detail = Detail(height, own.name_size + 2, own.badge + 4)
        name = lettering.fit(guest.name, detail.name_size, _WIDEST_NAME, 1)
        wishes = list(usual.wishes)
        wishes[roller] = wishes[roller]._replace(detail=detail, name=name)
        shapes, reserved = [wish.shape() for wish in wishes], places.AMONG_MANY.reserved
        if placed := packing.giving_way(SEATED, shapes, usual.placed, roller, reserved):
            return _Round(wishes, placed)
    return None


@lru_cache(maxsize=4)
def _large_family(guests: tuple[Guest, ...], big_chips: bool) -> Seating:
    """Figures give way first, then the print, and only then are long names cut short.

    A seat whose chips find no room goes by its count alone.
    """
    tallest, largest = next(sizes for most, *sizes in _LARGE_FAMILIES if len(guests) <= most)
    heights = (tallest, max(_LEAST_LARGE_HEIGHT, tallest * 2 // 3))
    roomy = product(range(largest, _LEAST_LARGE_NAME - 1, -4), heights, _NAME_WIDTHS[1:4:2])
    tight = product((_LEAST_LARGE_NAME, 36), [_LEAST_LARGE_HEIGHT], _NAME_WIDTHS[-2:])
    is_few = len(guests) <= COUNTABLE_SEATS
    chips = (_BIG_CHIPS[-1] if big_chips else _FEW_LARGE_CHIPS) if is_few else _LARGE_CHIPS
    camera, middle = (LOW, places.AMONG_FEW) if is_few else (SEATED, places.AMONG_MANY)
    for size, height, widths in (*roomy, *tight):
        detail = Detail(height, size, size * 5 // 4)
        wishes = [_wish(guest, detail, widths, True) for guest in guests]
        is_choosy = is_few and size > _LEAST_LARGE_NAME  # a few, packed, would bunch on one side
        shapes = [wish.shape(_IN_LARGE_PRINT) for wish in wishes]
        placed = (
            packing.evenly(camera, shapes, middle.reserved, 0.45)
            if is_choosy
            else packing.pack(camera, shapes, middle.reserved)
        )
        if placed:
            seating = _seating(camera, middle, wishes, placed, chips)
            if not is_choosy or all(seat.stack for seat in seating.seats):
                return seating
    raise ValueError("Sixteen seats always fit.")


def _crowd(
    guests: tuple[Guest, ...],
    roller: int | None,
    holds: tuple[bool, ...],
    is_large: bool,
    reserved: Sequence[FRect],
) -> Seating:
    """The roller and both neighbours are named. The rest get what detail there is room for."""
    count, anchor = len(guests), roller or 0
    near = {(anchor + 1) % count, (anchor - 1) % count} if roller is not None else set()
    usual = (_CROWD_ROLLER, _CROWD_NEIGHBOUR, _CROWD_DETAILS)
    large = (_LARGE_ROLLER, _LARGE_NEIGHBOUR, [*_LARGE_DETAILS, *_CROWD_DETAILS[-4:]])
    tries = [(large if is_large else usual, _NAME_WIDTHS[1]), (usual, _NAME_WIDTHS[-1])]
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
            wishes = [_wish(*pair, widths, is_large) for pair in zip(guests, details, strict=True)]
            if placed := _in_one_row_or_two(wishes, reserved, anchor):
                middle = None if reserved is places.RESERVED_IN_SET_UP else places.AMONG_MANY
                return _seating(
                    RAISED, middle, wishes, placed, _LARGE_CHIPS if is_large else _chips_for(count)
                )
    raise ValueError("A hundred tokens always fit.")


def _in_one_row_or_two(
    wishes: list[_Wish], reserved: Sequence[FRect], anchor: int
) -> list[Place] | None:
    """In two, every other unnamed seat steps forward, so that their order can still be followed."""
    row = max((w.detail.height + w.badge_drop + 5 for w in wishes if not w.name), default=0)
    for inset in (0, row):
        shapes = [wish.shape(1, inset * (index % 2)) for index, wish in enumerate(wishes)]
        if placed := packing.pack(RAISED, shapes, reserved, anchor):
            return placed
    return None


def _seating(
    camera: Camera,
    middle: places.Middle | None,
    wishes: list[_Wish],
    placed: list[Place],
    chips: Chips,
    usual_stacks: Mapping[int, Vector2] | None = None,
) -> Seating:
    """With no `middle`, as in set-up, there are no stacks."""
    seats, stacks = [], {}
    if middle:
        taken = [*middle.reserved, *(box for place in placed for box in place.boxes)]
        named = {index: placed[index] for index, wish in enumerate(wishes) if wish.name}
        stacks = place_stacks(camera, named, chips.size(camera), taken, usual_stacks or {})
    for index, (wish, place) in enumerate(zip(wishes, placed, strict=True)):
        foot, detail = Vector2(place.foot), wish.detail
        plate, badge = None, foot + (0, wish.badge_drop - detail.badge / 2)
        if wish.name:
            width, height = wish.plate_size
            plate = FRect(foot.x - width / 2 - 3, foot.y - 8, width, height)
            badge = Vector2(plate.right - detail.badge / 2 - 4, plate.centery)
        seats.append(
            Seat(foot, detail.height, wish.name, plate, badge, detail.badge, stacks.get(index))
        )
    headroom = max((wish.headroom for wish in wishes), default=places.HEADROOM)
    return Seating(
        camera, tuple(seats), middle or places.AMONG_MANY, chips, headroom, tuple(placed)
    )
