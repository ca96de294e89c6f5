"""What is on a die's six sides, and which way it is turned.

On the table, x runs to the right, y away from the viewer and z upward.
"""

from dataclasses import dataclass
from typing import TypeAlias

from pygame import Vector3

from lcr_game.engine import Face, Rules

# Where the die's own x, y and z axes point.
Orientation: TypeAlias = tuple[Vector3, Vector3, Vector3]

UP = Vector3(0, 0, 1)
_X, _Y = Vector3(1, 0, 0), Vector3(0, 1, 0)
# For sides 0 to 5: the right, top and outward directions of its marking. Opposites add up to 7.
SIDE_FRAMES: list[Orientation] = [
    (_X, _Y, UP),
    (_X, UP, -_Y),
    (_Y, UP, _X),
    (-_Y, UP, -_X),
    (-_X, UP, _Y),
    (_X, -_Y, -UP),
]


@dataclass(frozen=True)
class Die:
    """Side n shows `faces[n]`, as a letter or a picture or, on an ordinary die, as n + 1 pips."""

    faces: tuple[Face, ...]
    has_pips: bool
    has_arrows: bool = False

    @staticmethod
    def for_rules(rules: Rules, arrows: bool = False) -> "Die":
        return Die(rules.sides, rules.pips is not None, arrows and rules.pips is None)

    @staticmethod
    def with_every_face(arrows: bool) -> "Die":
        return Die.for_rules(Rules(wild=True), arrows)

    def sides_showing(self, face: Face) -> list[int]:
        return [side for side, shown in enumerate(self.faces) if shown == face]

    def shows_arrow(self, side: int) -> bool:
        return self.has_arrows and self.faces[side] in (Face.LEFT, Face.RIGHT)

    def sides_of(self, faces: tuple[Face, ...], pips: tuple[int, ...]) -> list[int]:
        if pips:
            return [number - 1 for number in pips]
        return [self.sides_showing(face)[-1] for face in faces]


def turned(orientation: Orientation, degrees: float, axis: Vector3) -> Orientation:
    x, y, z = orientation
    return x.rotate(degrees, axis), y.rotate(degrees, axis), z.rotate(degrees, axis)


def resting(side: int, twist: float = 0) -> Orientation:
    """With that side on top, upright but for `twist` degrees."""
    right, top, out = SIDE_FRAMES[side]
    x, y, z = (Vector3(right[axis], top[axis], out[axis]) for axis in range(3))
    return turned((x, y, z), twist, UP)
