"""The felt as moving dice meet it. A die is a disc, and all else is an upright cylinder."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from lcr_game.ui.render.dice import Orientation
from lcr_game.ui.theatre.camera import DIE_EDGE, FELT_RADIUS

DIE_RADIUS = 0.7 * DIE_EDGE


class Obstacle(NamedTuple):
    at: Vector2
    radius: float
    height: float


@dataclass(frozen=True)
class Pitch:
    obstacles: tuple[Obstacle, ...]
    radius: float = FELT_RADIUS

    def room_at(self, ground: Vector2) -> float:
        """How far it is from the rim and from every obstacle."""
        distance = ground.distance_to
        gaps = [distance(at) - radius for at, radius, _ in self.obstacles]
        return min([self.radius - ground.length(), *gaps])


class DiePose(NamedTuple):
    at: Vector2  # the ground that it is above
    height: float
    orientation: Orientation
    scale: float = 1


class Release(NamedTuple):
    poses: tuple[DiePose, ...]
    velocity: Vector2
    loft: float = 0  # upward speed. A flick has none, which would bend its direction on screen.


class Knock(NamedTuple):
    time: float
    at: Vector2
    strength: float  # 0 to 1
    is_rim: bool
