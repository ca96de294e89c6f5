"""Where thrown dice are at each moment.

A tumble is worked backward from the resting die, so the face that lands is never swapped in.
"""

import math
import random
from dataclasses import dataclass

from pygame import Vector2, Vector3

from lcr_game.ui.render.dice.model import UP, Orientation, resting, turned
from lcr_game.ui.render.easing import hump, progress

_SECONDS = 1.0
_STAGGER = 0.09
_SLOW_SECONDS = 2.3
_SPREAD = 62  # degrees between neighbouring dice, seen from the table's centre
_MAX_TWIST = 10
# Each hop's end, as a share of the tumble, and its height in dice.
_HOPS = [(0.42, 1.0), (0.66, 0.34), (0.82, 0.11), (0.92, 0.03)]


@dataclass(frozen=True)
class Pose:
    at: Vector2  # the point of the table that it is above
    height: float  # in dice
    orientation: Orientation
    scale: float = 1


@dataclass(frozen=True)
class Tumble:
    side: int
    twist: int
    origin: Vector2
    spot: Vector2
    seconds: float
    roll: float  # degrees end over end
    spin: float  # degrees about the upright

    def pose(self, now: float) -> Pose:
        t = progress(now, 0, self.seconds)
        # A slow die covers the ground as fast as any, and then spins where it will stop.
        hopping = progress(now, 0, min(self.seconds, _SECONDS * 1.3))
        way = self.spot - self.origin
        axle = Vector3(way.y, way.x, 0)
        orientation = turned(resting(self.side, self.twist), -self.roll * (1 - t) ** 1.7, axle)
        orientation = turned(orientation, self.spin * (1 - t) ** 2.2, UP)
        on_edge = (sum(abs(axis.z) for axis in orientation) - 1) / 2
        at = self.spot - way * (1 - hopping) ** 2.6
        return Pose(at, _hop_height(hopping) + on_edge, orientation, min(1, 0.62 + 1.6 * hopping))

    @property
    def bounces(self) -> list[float]:
        return [end * min(self.seconds, _SECONDS * 1.3) for end, _ in _HOPS[:2]]


def _hop_height(t: float) -> float:
    start = 0.0
    for end, height in _HOPS:
        if t < end:
            share = (t - start) / (end - start)
            return 4 * height * share * (1 - share)
        start = end
    return 0


class Throw:
    """From a seat, over the pot, to the far side, where no chip will fly."""

    def __init__(
        self,
        sides: list[int],
        origin: Vector2,
        centre: Vector2,
        reach: float,
        source: random.Random,
        *,
        slow_last: bool = False,
    ) -> None:
        across = (centre - origin).normalize() * reach
        across.rotate_ip(source.uniform(-12, 12))
        offsets = [(index - (len(sides) - 1) / 2) * _SPREAD for index in range(len(sides))]
        spots = sorted((centre + across.rotate(offset) for offset in offsets), key=lambda s: s.x)
        self.tumbles = [
            Tumble(
                side,
                source.randrange(-_MAX_TWIST, _MAX_TWIST + 1, 5),
                origin + (spot - centre - (spot - centre).project(centre - origin)) * 0.42,
                spot,
                _SLOW_SECONDS if is_slow else _SECONDS + _STAGGER * index,
                source.uniform(560, 800) * (1.7 if is_slow else 1),
                source.choice((-1, 1)) * source.uniform(90, 240) * (4 if is_slow else 1),
            )
            for index, (side, spot) in enumerate(zip(sides, spots, strict=True))
            for is_slow in [slow_last and index == len(sides) - 1]
        ]

    @property
    def seconds(self) -> float:
        return max(tumble.seconds for tumble in self.tumbles)


def rattling(dice: int, hand: Vector2, now: float) -> list[Pose]:
    """Dice being shaken, for as long as the button is held."""
    poses = []
    for index in range(dice):
        phase = now * 21 + index * 2.1
        at = hand + Vector2(34 * (dice > 1), 0).rotate(index * 360 / dice + now * 160)
        at += (7 * math.sin(phase), 5 * math.cos(phase * 1.3))
        orientation = turned(resting(index + 3), now * 520 + index * 70, Vector3(1, index - 1, 0.6))
        poses.append(Pose(at, 0.2 + 0.2 * hump(phase / 5 % 1), orientation, 0.62))
    return poses
