"""A table as it is seated: each figure, plate and stack."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.ui.render.art import props
from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.art.rig import SOLES
from lcr_game.ui.render.lettering import Block
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.rim import Placement
from lcr_game.ui.theatre.camera import Camera


class Chips(NamedTuple):
    width: int
    full: tuple[int, ...]  # the piles of a full stack

    def size(self, camera: Camera) -> tuple[float, float]:
        return props.stack_size(self.width, camera.squash, self.full)


SMALL_NAME = 24  # the size of a first name in a class
LAID_OUT = (2,) * 6  # side by side, to be counted with a finger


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
    is_far: bool

    @cached_property
    def eyes(self) -> Vector2:
        return self.foot - (0, 0.6 * self.height)

    def hand(self, aside: float, raised: float) -> Vector2:
        """Both are in hundredths of the figure from the hips up, which is larger if it sits."""
        legs = SOLES * (not self.is_far)
        return self.foot + Vector2(aside, -legs - raised) * self.height / (100 + legs)

    @cached_property
    def figure(self) -> FRect:
        return box_at(self.foot - (0, self.height / 2), self.height * FIGURE_WIDTH, self.height)

    @property
    def is_small(self) -> bool:
        """One of a crowd, with no stack."""
        return self.name is None or self.name.size <= SMALL_NAME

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
    placed: tuple[Placement, ...]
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

    def piles(self, chips: int) -> tuple[int, ...]:
        """Stacks stop growing at a set height; the number tells the rest."""
        full = self.chips.full
        if full == LAID_OUT:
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
