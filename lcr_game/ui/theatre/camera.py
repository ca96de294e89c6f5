"""One projection for all that is on the table.

On the ground, x runs to the right and y away from the viewer, from the middle of the table. A unit
is a stage unit across, as the resting camera sees it. There is no perspective.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from pygame import FRect, Vector2

from lcr_game.ui.render.easing import mix
from lcr_game.ui.render.stage import MIDDLE_X, Point, box_at

TABLE_RADIUS = 748
FELT_RADIUS = 0.904 * TABLE_RADIUS  # as in every theme's table.svg
TABLE_DEPTH = 54
DIE_EDGE = 108
DIE_LIFT = 0.42 * DIE_EDGE  # from the ground under a die to its middle, as drawn


@dataclass(frozen=True)
class Camera:
    elevation: float  # degrees above the felt
    zoom: float
    x: float  # where it shows the middle of the table
    y: float

    @cached_property
    def squash(self) -> float:
        return math.sin(math.radians(self.elevation))

    @cached_property
    def rise(self) -> float:
        return math.cos(math.radians(self.elevation))

    @property
    def table_top(self) -> FRect:
        width = 2 * TABLE_RADIUS * self.zoom
        return box_at((self.x, self.y), width, width * self.squash)

    def project(self, ground: Point, height: float = 0) -> Vector2:
        up = ground[1] * self.squash + height * self.rise
        return Vector2(self.x + ground[0] * self.zoom, self.y - up * self.zoom)

    def pick(self, point: Point) -> Vector2:
        """The ground that is seen at a point of the stage."""
        return Vector2(point[0] - self.x, (self.y - point[1]) / self.squash) / self.zoom

    def closer(self, factor: float, about: Point) -> "Camera":
        """Moved in, with that point of the stage staying where it is."""
        x, y = mix(about[0], self.x, factor), mix(about[1], self.y, factor)
        return replace(self, zoom=self.zoom * factor, x=x, y=y)

    def towards(self, other: "Camera", share: float) -> "Camera":
        if share in (0, 1):
            return other if share else self
        return Camera(
            mix(self.elevation, other.elevation, share),
            mix(self.zoom, other.zoom, share),
            mix(self.x, other.x, share),
            mix(self.y, other.y, share),
        )


LOW = Camera(22.4, 0.92, MIDDLE_X, 702)  # with headroom for a few large figures
SEATED = Camera(21.8, 1.02, MIDDLE_X, 625)  # with floor in front for the near guests
RAISED = Camera(27.1, 0.98, MIDDLE_X, 573)
ACROSS_THE_TABLE = Camera(21, 1.5, MIDDLE_X, 1030)  # its far side fills the foot of the screen
