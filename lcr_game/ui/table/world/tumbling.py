"""Where thrown dice are at each moment.

A throw is worked backward from the resting dice, so the face that lands is never swapped in, and
no die ends where it can't be read. On the felt a die is a disc, which bounces off other discs.
"""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2, Vector3

from lcr_game.ui.render.dice import UP, Orientation, resting, turned
from lcr_game.ui.render.easing import hump, mix, progress
from lcr_game.ui.theatre.camera import DIE_EDGE, FELT_RADIUS

DIE_RADIUS = 0.7 * DIE_EDGE
AIR_SECONDS = 0.36
_STEP, _STEPS = 1 / 60, 42  # on the felt
SECONDS = AIR_SECONDS + _STEP * _STEPS

_IN_THE_HAND = 0.45  # a die's scale as it leaves
_HAND_HEIGHT, _ARC = 110, 150
_RAMP = 30  # how far out a die in the air starts to rise over something
_FRICTION = (1100, 1900)  # units a second, each second
_TOP_SPEED = 1100
_BOUNCE = 0.75
_DEGREES_A_UNIT = 1.25
_MAX_TWIST = 10
# Each hop's end, as a share of the time on the felt, and its height.
_HOPS = [(0.36, 52), (0.6, 20), (0.76, 6)]


class Obstacle(NamedTuple):
    at: Vector2
    radius: float
    height: float


class DiePose(NamedTuple):
    at: Vector2  # the ground that it is above
    height: float
    orientation: Orientation
    scale: float = 1


class Knock(NamedTuple):
    time: float
    at: Vector2


class _Frame(NamedTuple):
    at: Vector2
    orientation: Orientation
    axle: Vector3  # what it turns about on its way to the next frame
    degrees: float


@dataclass
class Tumble:
    side: int
    twist: int
    spot: Vector2
    obstacles: Sequence[Obstacle]
    frames: list[_Frame] = field(default_factory=list)  # from its first landing to its rest
    origin: Vector2 = field(default_factory=Vector2)
    teeter: float = 0  # the seconds that it goes on spinning where it will stop

    @property
    def seconds(self) -> float:
        return SECONDS + self.teeter

    def pose(self, now: float) -> DiePose:
        at, height, orientation, scale = (
            self._flying(now) if now < AIR_SECONDS else self._rolling(now)
        )
        if self.teeter:
            left = 1 - progress(now, 0, self.seconds)
            orientation = turned(orientation, 330 * self.seconds * left**1.6, Vector3(1, 0.6, 0))
            orientation = turned(orientation, 420 * self.seconds * left**2, UP)
        on_edge = (sum(abs(axis.z) for axis in orientation) - 1) * 0.35 * DIE_EDGE
        return DiePose(at, height + on_edge, orientation, scale)

    def _flying(self, now: float) -> DiePose:
        share, landing = max(0, now / AIR_SECONDS), self.frames[0]
        at, scale = self.origin.lerp(landing.at, share), mix(_IN_THE_HAND, 1, share)
        height = _HAND_HEIGHT * (1 - share) + 4 * _ARC * share * (1 - share)
        for obstacle in self.obstacles:
            gap = at.distance_to(obstacle.at) - obstacle.radius - DIE_RADIUS * scale
            ramp = min(_RAMP, landing.at.distance_to(obstacle.at) - obstacle.radius - DIE_RADIUS)
            if gap < ramp:
                height = max(height, obstacle.height * min(1, 1 - gap / ramp))
        way = landing.at - self.origin or Vector2(1, 0)
        orientation = turned(landing.orientation, 400 * (share - 1), Vector3(-way.y, way.x, 0))
        return DiePose(at, height, orientation, scale)

    def _rolling(self, now: float) -> DiePose:
        step, part = divmod((now - AIR_SECONDS) / _STEP, 1)
        if step >= _STEPS:
            return DiePose(self.spot, 0, self.frames[-1].orientation)
        frame, following = self.frames[int(step)], self.frames[int(step) + 1]
        orientation = turned(frame.orientation, frame.degrees * part, frame.axle)
        return DiePose(frame.at.lerp(following.at, part), _hop((step + part) / _STEPS), orientation)


def _hop(share: float) -> float:
    start = 0.0
    for end, height in _HOPS:
        if share < end:
            part = (share - start) / (end - start)
            return 4 * height * part * (1 - part)
        start = end
    return 0


class Throw:
    """`spots` must be clear of the obstacles and of each other. `teeter` slows the last die.

    Dice land about upright, unless `turns` gives their side so many degrees more.
    """

    def __init__(
        self,
        sides: Sequence[int],
        hand: Vector2,
        spots: Sequence[Vector2],
        obstacles: Sequence[Obstacle],
        source: random.Random,
        teeter: float,
        turns: Mapping[int, int],
    ) -> None:
        self.tumbles = [
            Tumble(
                side,
                turns.get(side, 0) + source.randrange(-_MAX_TWIST, _MAX_TWIST + 1, 10),
                spot,
                obstacles,
            )
            for side, spot in zip(sides, spots, strict=True)
        ]
        self.tumbles[-1].teeter = teeter
        self.knocks: list[Knock] = []  # against the rim, a stack, the pot or another die
        self._rewind(hand, obstacles, source)
        landings = [tumble.frames[0].at for tumble in self.tumbles]
        middle = sum(landings, Vector2()) / len(landings)
        for tumble, landing in zip(self.tumbles, landings, strict=True):
            # They spread as they grow, and so never meet in the air.
            tumble.origin = hand + (landing - middle) * _IN_THE_HAND

    @property
    def seconds(self) -> float:
        return self.tumbles[-1].seconds

    @property
    def landings(self) -> list[Knock]:
        times = [AIR_SECONDS, AIR_SECONDS + _HOPS[0][0] * _STEP * _STEPS]
        return [
            Knock(time + 0.03 * index, tumble.pose(time).at)
            for time in times
            for index, tumble in enumerate(self.tumbles)
        ]

    def _rewind(self, hand: Vector2, obstacles: Sequence[Obstacle], source: random.Random) -> None:
        """Backward, friction speeds a die up. A step that would hit something is not taken."""
        ways, frictions = [], [source.uniform(*_FRICTION) for _ in self.tumbles]
        for tumble in self.tumbles:
            tumble.frames.append(_Frame(tumble.spot, resting(tumble.side, tumble.twist), UP, 0))
            way = (hand - tumble.spot or Vector2(1, 0)).rotate(source.uniform(-75, 75))
            ways.append(way.normalize() * 1e-3)
        for step in range(_STEPS):
            for index, tumble in enumerate(self.tumbles):
                last, way = tumble.frames[-1], ways[index]
                way.scale_to_length(min(_TOP_SPEED, way.length() + frictions[index] * _STEP))
                at, moved = last.at + way * _STEP, way * _STEP
                others = [t.frames[-1].at for t in self.tumbles if t is not tumble]
                if normal := _hit(at, obstacles, others):
                    if way.dot(normal) < 0:
                        ways[index] = way.reflect(normal) / _BOUNCE
                    self.knocks.append(Knock(SECONDS - step * _STEP, at))
                    at = last.at
                axle, degrees = Vector3(moved.y, -moved.x, 0), moved.length() * _DEGREES_A_UNIT
                tumble.frames.append(
                    _Frame(at, turned(last.orientation, -degrees, axle), axle, degrees)
                )
        for tumble in self.tumbles:
            tumble.frames.reverse()


def _hit(at: Vector2, obstacles: Sequence[Obstacle], dice: list[Vector2]) -> Vector2 | None:
    """The way out of whatever a die there would touch."""
    margin = 4  # for the moments between two steps
    if at.length() > FELT_RADIUS - DIE_RADIUS:
        return -at
    distance, reach = at.distance_to, DIE_RADIUS + margin
    for centre, radius, _ in obstacles:
        if distance(centre) < radius + reach:
            return at - centre
    for die in dice:
        if distance(die) < DIE_RADIUS + reach:
            return at - die
    return None


def rattling(dice: int, hand: Vector2, now: float) -> list[DiePose]:
    """Dice being shaken, for as long as the button is held."""
    poses = []
    for index in range(dice):
        phase = now * 21 + index * 2.1
        at = hand + Vector2(40 * (dice > 1), 0).rotate(index * 360 / dice + now * 160)
        at += (7 * math.sin(phase), 5 * math.cos(phase * 1.3))
        orientation = turned(resting(index + 3), now * 520 + index * 70, Vector3(1, index - 1, 0.6))
        poses.append(DiePose(at, _HAND_HEIGHT + 20 * hump(phase / 5 % 1), orientation, 0.55))
    return poses
