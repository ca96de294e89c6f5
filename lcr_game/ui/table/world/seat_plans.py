"""The room that each seat needs, and the seating that results once all have their places."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.lettering import Block
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.packing import OPEN_SEATS
from lcr_game.ui.table.world.rim import Footprint, Placement
from lcr_game.ui.table.world.seats import SMALL_NAME, Chips, Seat, Seating
from lcr_game.ui.table.world.stacks import place_stacks
from lcr_game.words.short_names import short_names

COUNTABLE_SEATS = 6  # up to this, chips are large and lie in piles that a child can count
# The width at which a name wraps, and that at which it is cut short, from roomy to tight.
NAME_WIDTHS = ((300, 300), (200, 230), (150, 200), (110, 190), (110, 140), (90, 100))
_ROBOT_WIDTH, BIG_BADGE = 36, 16


class Detail(NamedTuple):
    height: int
    name_size: int = 0
    badge: int = 0


_ON_A_MARK = Chips(76, (4,))


def chips_for(seats: int) -> Chips:
    if seats > COUNTABLE_SEATS:
        return Chips(62 if seats <= OPEN_SEATS else 54, (4,))
    return Chips(96 if seats == 2 else 80 if seats <= 4 else 68, (3, 3))


def is_cramped(middle: places.Middle, seats: int) -> bool:
    """Such a family keeps its stacks, even where one is less plainly its owner's."""
    return seats > COUNTABLE_SEATS and not middle.is_large


class SeatPlan(NamedTuple):
    """The sizes of one seat's figure, name and count, before it has a place."""

    detail: Detail
    name: Block | None
    is_robot: bool
    headroom: int

    @property
    def is_small(self) -> bool:
        return self.detail.name_size <= SMALL_NAME

    @property
    def plate_size(self) -> tuple[float, float]:
        if self.name is None:
            return 0, 0
        width = self.name.width + _ROBOT_WIDTH * self.is_robot
        if self.is_small:  # its count is beside the figure, which lets more go round in one row
            return round(width + 16), self.detail.name_size + 8
        width += self.detail.badge + 30
        return round(width), round(
            max(self.name.height + 8, self.detail.name_size + 14, self.detail.badge + 4)
        )

    def shape(self, growth: float = 1, inset: int = 0) -> Footprint:
        (width, height), (tall, _size, badge) = self.plate_size, self.detail
        if not width:  # Its count hangs low enough to leave the face in sight.
            return Footprint(tall, badge, max(badge // 3, badge - tall // 4), inset, self.headroom)
        if self.is_small:
            wide = 4 * int(width / 4 + 1)
            return Footprint(tall, wide, int(height) - 2, inset, self.headroom, badge // 2 - 4)
        wide = 4 * int(width / 4 + 2) + 8 * (growth > 1)
        return Footprint(round(tall * growth), wide, int(height) - 2, 0, self.headroom)


@lru_cache(maxsize=4)
def by_short_names(guests: tuple[Guest, ...]) -> tuple[Guest, ...]:
    names = short_names(tuple(guest.name for guest in guests))
    return tuple(replace(guest, name=name) for guest, name in zip(guests, names, strict=True))


def plan_for(guest: Guest, detail: Detail, widths: tuple[int, int], is_large: bool) -> SeatPlan:
    size = detail.name_size
    name = None
    if size > SMALL_NAME:
        name = _fitted(guest.name, size, *widths, size * 7 // 8 if is_large else lettering.SMALLEST)
    elif size:
        name = lettering.fit(guest.name, size, widths[1], 1)
    return SeatPlan(
        detail, name, guest.plays_itself, places.LARGE_HEADROOM if is_large else places.HEADROOM
    )


@lru_cache(maxsize=512)
def _fitted(name: str, size: int, wrapped_at: int, cut_at: int, smallest: int) -> Block:
    """The widths are for the usual smallest print, and grow with it."""
    tries, scale = [(wrapped_at, 1), (wrapped_at, 76), (cut_at, 76)], smallest / lettering.SMALLEST
    blocks = [lettering.fit(name, size, w * scale, h * scale, smallest) for w, h in tries]
    return next((b for b in blocks if b.whole and b.size >= smallest), blocks[-1])


def seat_at(plan: SeatPlan, place: Placement, stack: Vector2 | None = None) -> Seat:
    foot, size, bottom = Vector2(place.foot), plan.detail.badge, place.boxes[1].bottom - 1
    plate, badge = None, Vector2(foot.x, bottom - size / 2)
    if plan.name:
        width, height = plan.plate_size
        plate = FRect(foot.x - width / 2 - 3, bottom - height, width, height)
        badge = Vector2(plate.right - size / 2 - 4, plate.centery)
        if plan.is_small:
            outward = -1 if foot.x < MIDDLE_X else 1
            plate.centerx = foot.x
            badge = foot + (outward * (FIGURE_WIDTH * place.height / 2 - 4), -4 - size / 2)
    return Seat(foot, place.height, plan.name, plate, badge, size, stack, place.is_far)


def seated(
    middle: places.Middle,
    plans: list[SeatPlan],
    placed: list[Placement],
    chips: Chips | None = None,
    usual_stacks: Mapping[int, Vector2] | None = None,
) -> Seating:
    """With no `chips`, as round a crowd's table, there are no stacks."""
    camera, stacks = middle.camera, {}
    if chips:
        size = chips.size(camera)
        stacks = place_stacks(
            camera,
            placed,
            size,
            middle.reserved,
            usual_stacks or {},
            is_cramped=is_cramped(middle, len(placed)),
        )
    seats = (seat_at(plan, placed[n], stacks.get(n)) for n, plan in enumerate(plans))
    return Seating(camera, tuple(seats), middle, chips or _ON_A_MARK, tuple(placed))
