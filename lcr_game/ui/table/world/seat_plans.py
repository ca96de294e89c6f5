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
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.packing import Footprint, Placement
from lcr_game.ui.table.world.seats import SMALL_NAME, Chips, Seat, Seating
from lcr_game.ui.table.world.stacks import place_stacks
from lcr_game.ui.theatre.camera import Camera
from lcr_game.words.short_names import short_names

COUNTABLE_SEATS = 6  # up to this, chips are large and lie in piles that a child can count
# The width at which a name wraps, and that at which it is cut short, from roomy to tight.
NAME_WIDTHS = ((300, 300), (200, 230), (150, 200), (110, 190), (110, 140), (90, 100))
_ROBOT_WIDTH, BIG_BADGE = 36, 16


class Detail(NamedTuple):
    height: int
    name_size: int = 0
    badge: int = 0


FEW_LARGE_CHIPS, LARGE_CHIPS = Chips(56, (3, 3)), Chips(48, (4,))


def chips_for(seats: int) -> Chips:
    if seats > COUNTABLE_SEATS:
        return Chips(62 if seats <= 12 else 54, (4,))
    return Chips(96 if seats == 2 else 80 if seats <= 4 else 68, (3, 3))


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

    @property
    def badge_drop(self) -> int:
        """How far below the foot a count with no plate reaches. A large one must leave the face."""
        badge = self.detail.badge
        return (
            badge // 3
            if self.headroom == places.HEADROOM
            else max(badge // 3, badge - self.detail.height // 4)
        )

    def shape(self, growth: float = 1, inset: int = 0) -> Footprint:
        width, height = self.plate_size
        if not width:
            badge = self.detail.badge
            return Footprint(self.detail.height, badge, self.badge_drop, inset, self.headroom)
        if self.is_small:
            tall, wide = self.detail.height, 4 * int(width / 4 + 1)
            return Footprint(
                tall, wide, int(height) - 6, inset, self.headroom, self.detail.badge // 2 - 4
            )
        return Footprint(
            round(self.detail.height * growth),
            8 * int(width / 8 + 2),
            int(height) - 2,
            0,
            self.headroom,
        )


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


def seated(
    camera: Camera,
    middle: places.Middle | None,
    plans: list[SeatPlan],
    placed: list[Placement],
    chips: Chips,
    usual_stacks: Mapping[int, Vector2] | None = None,
) -> Seating:
    """With no `middle`, as in set-up, there are no stacks."""
    seats, stacks = [], {}
    if middle:
        taken = [*middle.reserved, *(box for place in placed for box in place.boxes)]
        named = {index: placed[index] for index, plan in enumerate(plans) if not plan.is_small}
        stacks = place_stacks(camera, named, chips.size(camera), taken, usual_stacks or {})
    for index, (plan, place) in enumerate(zip(plans, placed, strict=True)):
        foot, detail = Vector2(place.foot), plan.detail
        plate, badge = None, foot + (0, plan.badge_drop - detail.badge / 2)
        if plan.name:
            width, height = plan.plate_size
            plate = FRect(foot.x - width / 2 - 3, foot.y - 8, width, height)
            badge = Vector2(plate.right - detail.badge / 2 - 4, plate.centery)
            if plan.is_small:
                outward = -1 if foot.x < camera.x else 1
                plate.centerx = foot.x
                badge = foot + (
                    outward * (FIGURE_WIDTH * detail.height / 2 - 4),
                    -8 - detail.badge / 2,
                )
        seats.append(
            Seat(foot, detail.height, plan.name, plate, badge, detail.badge, stacks.get(index))
        )
    headroom = max((plan.headroom for plan in plans), default=places.HEADROOM)
    return Seating(
        camera, tuple(seats), middle or places.AMONG_MANY, chips, headroom, tuple(placed)
    )
