"""The one skeleton that every character has: its parts, and where a pose puts each of them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import cos, degrees, radians, sin
from typing import TypeAlias

from lcr_game.ui.render.art import bodies, faces, signs
from lcr_game.ui.render.art.avatars import Avatar, Part, avatar_named
from lcr_game.ui.render.art.costumes import Dressed
from lcr_game.ui.render.art.poses import STILL, Mood, Pose

_HIP, _HIP_HEIGHT, _SHOULDER, _BELOW_THE_NECK = 9.5, 8, 15.5, 8
SOLES = bodies.LEG - _HIP_HEIGHT  # They are this far below the hips.
_SITTING_LEG = 0.78  # It points toward the room, so it looks shorter.
_STRETCH_STEPS = 16
_MOST_LOOSE = 38  # Beyond so many degrees, an ear that hangs would go behind the head.
_GLANCE = 2  # A photo can't move its eyes, so its head moves this far toward what it watches.

Look: TypeAlias = str | Avatar | Dressed  # A string is an avatar's name.
# A part, its joint's x and y from the hips at rest, its angle, and its scale across and along.
Placing: TypeAlias = tuple[Part, float, float, float, float, float]


@dataclass(frozen=True, eq=False)
class Rig:
    avatar: Avatar
    dressed: Dressed | None
    torso: Part
    tail: Part | None
    upper_arm: Part
    forearms: dict[tuple[int, bool], Part]  # by side, and whether the hand is open
    legs: dict[int, Part]
    expressions: dict[Mood, faces.Expression]
    blink: Part | None
    signs: dict[Mood, tuple[signs.Sign, ...]]

    @property
    def parts(self) -> tuple[Part, ...]:
        """The signs are left out, since every figure shares them."""
        found = (
            *(self.torso, self.tail, self.upper_arm, self.avatar.head, self.blink),
            *(*self.forearms.values(), *self.legs.values()),
            *(loose.part for loose in self.avatar.loose),
            *(part for face in self.expressions.values() for part in face[:3]),
        )
        return tuple(dict.fromkeys(filter(None, found)))

    def placed(self, pose: Pose, sitting: float | None = 0) -> list[Placing]:
        """From back to front. With None for `sitting`, the legs are out of sight."""
        if not pose.is_seen:  # One part from each sheet will do.
            return [(part, 0, 0, 0, 1, 1) for part in (self.avatar.head, signs.PARTS[0])]
        stance = pose.stance or STILL[pose.mood]
        x, y, lean, tall, _tilt, nod, *arms, left_leg, right_leg, fists, sway, _flop, _ = stance
        wide, neck = tall**-0.5, self.avatar.neck
        across, along = cos(radians(lean)), sin(radians(lean))

        def joint(right: float, down: float) -> tuple[float, float]:
            right, down = right * wide, down * tall
            return x + right * across - down * along, y + right * along + down * across

        placed: list[Placing] = []
        if self.tail:
            placed.append((self.tail, *joint(12, -_HIP_HEIGHT), lean + max(-15, 1.5 * sway), 1, 1))
        if sitting is not None:
            # The feet stay where they are on the floor, until the hips have left it.
            planted = degrees(x / bodies.LEG) * min(1, max(0, 1 + y / 8))
            length = (1 - max(0, y) / bodies.LEG) * (1 - sitting) + _SITTING_LEG * sitting
            for side, angle in ((-1, left_leg), (1, right_leg)):
                hip = x + side * _HIP, y - _HIP_HEIGHT
                placed.append((self.legs[side], *hip, planted - side * angle, 1, _in_steps(length)))
        squashed = _in_steps(tall)
        placed.append((self.torso, x, y, lean, squashed**-0.5, squashed))
        placed += self._head(pose, *joint(0, neck + nod + (pose.blinks and not self.blink)))
        for side, (upper, lower) in ((-1, arms[:2]), (1, arms[2:])):
            right, down = joint(side * _SHOULDER, neck + _BELOW_THE_NECK + nod / 3)
            angle = lean - side * upper
            placed.append((self.upper_arm, right, down, angle, 1, 1))
            right -= bodies.UPPER_ARM * sin(radians(angle))
            down += bodies.UPPER_ARM * cos(radians(angle))
            placed.append(
                (self.forearms[side, fists < 0.5], right, down, lean - side * lower, 1, 1)
            )
        return placed

    def _head(self, pose: Pose, x: float, y: float) -> list[Placing]:
        mood, (aside, below), blinks, stance, _is_seen = pose
        stance = stance or STILL[mood]
        angle, x = stance.lean + stance.tilt, x + (_GLANCE * aside if self.dressed else 0)
        across, along = cos(radians(angle)), sin(radians(angle))

        def on_it(part: Part, right: float, down: float, turn: float, size: float) -> Placing:
            at = x + right * across - down * along, y + right * along + down * across
            return (part, *at, angle + turn, size, size)

        placed, in_front = list[Placing](), list[Placing]()
        for part, right, down, is_in_front in self.avatar.loose:
            side = (right > 4) - (right < -4)  # A hat has no side to droop to.
            turn = stance.sway / (2 - abs(side)) + side * stance.flop
            loose = on_it(part, right, down, min(_MOST_LOOSE, max(-_MOST_LOOSE, turn)), 1)
            (in_front if is_in_front else placed).append(loose)
        placed.append((self.avatar.head, x, y, angle, 1, 1))
        if face := self.expressions.get(mood):
            eyes = self.blink if blinks and face.pupils and self.blink else face.eyes
            placed += [(face.mouth, x, y, angle, 1, 1), (eyes, x, y, angle, 1, 1)]
            if face.pupils and not blinks:
                travel = face.travel * (0.8 if aside and below else 1)
                placed.append(on_it(face.pupils, aside * travel, below * travel, 0, 1))
        worn = (on_it(s.part, s.x, s.y, s.angle, s.size) for s in self.signs.get(mood, ()))
        return [*placed, *in_front, *worn]


def _in_steps(stretch: float) -> float:
    """With no GPU, each shape of a part is a copy. The joints still move smoothly."""
    return round(stretch * _STRETCH_STEPS) / _STRETCH_STEPS


@lru_cache(maxsize=256)
def rig_for(look: Look, ring: int) -> Rig:
    if ring:  # Only the sash differs, and a crowd needs all its rigs in one frame.
        plain = rig_for(look, 0)
        return replace(plain, torso=bodies.torso(plain.avatar, ring))
    if isinstance(look, Dressed):
        avatar, dressed = look.costume.body, look
    else:
        avatar, dressed = avatar_named(look) if isinstance(look, str) else look, None
    return Rig(
        avatar,
        dressed,
        bodies.torso(avatar, ring),
        bodies.tail(avatar),
        bodies.upper_arm(avatar),
        {
            (side, is_open): bodies.forearm(avatar, side, is_open=is_open)
            for side in (-1, 1)
            for is_open in (False, True)
        },
        {side: bodies.leg(avatar, side) for side in (-1, 1)},
        {} if dressed else faces.expressions(avatar),
        None if dressed else faces.blink(avatar),
        signs.ROUND_A_PHOTO if dressed else signs.round_a_face(avatar),
    )
