"""Where thrown dice are at each moment, and which way they are turned.

Paths run forward from the hand. Orientations are worked backward along them from the rolled faces,
and how that differs from the dice in the hand is made up in the first fast spin.
"""

import math
import random
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2, Vector3

from lcr_game.ui.render.dice import UP, Orientation, resting, turned
from lcr_game.ui.render.easing import hump, mix, on_twos, progress, smooth
from lcr_game.ui.table.world.bouncing import Bouncing, Waypoint
from lcr_game.ui.table.world.pitch import DiePose, Knock, Pitch, Release
from lcr_game.ui.theatre.camera import DIE_EDGE

__all__ = ["LONGEST_SECONDS", "USUAL_SECONDS", "Knock", "Throw", "Tumble"]

USUAL_SECONDS, LONGEST_SECONDS = 0.85, 1.3

_FIRST_SPIN = 0.3  # seconds
_DEGREES_A_UNIT = 1.15
_SLOWEST_IN_THE_AIR, _FASTEST_SPIN = 620, 1250  # degrees a second
_ROCK_SECONDS, _ROCK_DEGREES = 0.09, 6
_ON_A_CORNER = math.degrees(math.acos(3**-0.5))
_RISING, _TOPPLING = 0.3, 0.16  # seconds to get up on a corner, and to fall off it


def _turn_between(start: Orientation, end: Orientation) -> tuple[float, Vector3]:
    """The degrees, and the axle in the die's own axes."""
    cosine = (sum(a.dot(b) for a, b in zip(start, end, strict=True)) - 1) / 2
    axle = sum((a.cross(b) for a, b in zip(start, end, strict=True)), Vector3())
    degrees = math.degrees(math.atan2(axle.length() / 2, cosine))
    if axle.length() < 1e-4:  # no turn, or half a turn
        axle = max((a + b for a, b in zip(start, end, strict=True)), key=Vector3.length)
    return degrees, Vector3([axle.dot(axis) for axis in start]).normalize()


def _stretch(times: Sequence[float], now: float) -> tuple[int, float]:
    """Which gap between those times it is in, and how far along."""
    index = min(bisect_right(times, now), len(times) - 1) - 1
    return index, min(1, (now - times[index]) / (times[index + 1] - times[index]))


class Tumble:
    """One die's part in a throw. If it `teeters_until` a time, it spins on a corner till then."""

    def __init__(
        self,
        side: int,
        path: Sequence[Waypoint],
        held: Orientation,
        source: random.Random,
        teeters_until: float,
    ) -> None:
        self.side = side
        self.twist = source.choice((-30, -20, -10, -10, 0, 0, 10, 10, 20, 30))
        self.spot = path[-1].at
        self._path = list(path)
        while len(self._path) > 2 and self._path[-2][1:] == path[-1][1:]:
            self._path.pop()
        self._times = [moment.time for moment in self._path]
        self._stops, self._teeters = self._times[-1], bool(teeters_until)
        self.seconds = teeters_until or self._stops + _ROCK_SECONDS
        self._rest = resting(side, self.twist)
        coarse = [*self._path[:-1:3], self._path[-1]]  # spin needs less detail than place
        self._turn_times = [moment.time for moment in coarse]
        self._turns = self._rewind(coarse, source.uniform(-0.45, 0.45))
        self._difference = _turn_between(self._rolled(0), held)

    def pose(self, now: float) -> DiePose:
        if now >= self.seconds:
            return DiePose(self.spot, 0, self._rest)
        now = max(0, now)
        index, share = _stretch(self._times, now)
        start, end = self._path[index : index + 2]
        x, y, z = orientation = self._rolled(now)
        if now < _FIRST_SPIN:
            degrees, axle = self._difference
            degrees *= 1 - smooth(now / _FIRST_SPIN)
            orientation = turned(orientation, degrees, x * axle.x + y * axle.y + z * axle.z)
        height = mix(start.height, end.height, share)
        on_edge = (sum(abs(axis.z) for axis in orientation) - 1) * 0.35 * DIE_EDGE
        height += max(0, on_edge) * max(0, 1 - height / 90)
        at = start.at.lerp(end.at, share)
        return DiePose(at, height, orientation, mix(start.scale, end.scale, share))

    def pose_on_twos(self, now: float, number: int) -> DiePose:
        """It moves on every frame and turns on every other, so the dice take turns to be drawn."""
        pose = self.pose(now)
        if now >= self.seconds:
            return pose
        return pose._replace(orientation=self.pose(on_twos(now, number)).orientation)

    def _rewind(
        self, path: list[Waypoint], swirl: float
    ) -> list[tuple[Orientation, float, Vector3]]:
        """For each stretch of the path: how the die starts it, and how it turns about what."""
        turns, orientation, axle = [], self._rest, Vector3(1, 0, 0)
        for end, start in pairwise(reversed(path)):
            way, seconds = end.at - start.at, end.time - start.time
            degrees = way.length() * _DEGREES_A_UNIT
            if degrees > 1e-3:
                axle = Vector3(-way.y, way.x, swirl * way.length()) / degrees
            if start.height or end.height:
                degrees = max(degrees, _SLOWEST_IN_THE_AIR * seconds)
            degrees = min(degrees, _FASTEST_SPIN * seconds)
            orientation = turned(orientation, -degrees, axle)
            turns.append((orientation, degrees, axle))
        return turns[::-1]

    def _rolled(self, now: float) -> Orientation:
        index, share = _stretch(self._turn_times, now)
        orientation, degrees, axle = self._turns[index]
        orientation = turned(orientation, degrees * share, axle)
        if self._teeters:
            return self._teetering(orientation, now)
        rock = _ROCK_DEGREES * hump(progress(now, self._stops, _ROCK_SECONDS))
        return turned(orientation, rock, axle) if rock else orientation

    def _teetering(self, orientation: Orientation, now: float) -> Orientation:
        """Like a top, with three faces taking turns to be highest."""
        begins = max(_FIRST_SPIN, self._stops - _RISING)
        standing = smooth(progress(now, begins, _RISING))
        standing *= 1 - progress(now, self.seconds - _TOPPLING, _TOPPLING) ** 2
        wobble = 17 * now + self.spot.x
        axle = Vector3(1, 0, 0).rotate_z(self.twist + 45 + 12 * math.cos(wobble))
        orientation = turned(orientation, standing * (_ON_A_CORNER + 10 * math.sin(wobble)), axle)
        seconds = self.seconds - begins
        return turned(orientation, 640 * seconds * (1 - progress(now, begins, seconds)) ** 1.5, UP)


class Throw:
    """`teeter` is the seconds for which the last die goes on spinning where it will stop.

    Given an `order`, the dice come to rest in it from left to right, so none has to pass another.
    """

    def __init__(
        self,
        sides: Sequence[int],
        release: Release,
        pitch: Pitch,
        source: random.Random,
        teeter: float = 0,
        order: Sequence[int] = (),
    ) -> None:
        bouncing = Bouncing(release, pitch, source)
        paths, knocks = bouncing.paths, bouncing.knocks
        self.force = bouncing.force
        rolling, longest = paths[0][-1].time, LONGEST_SECONDS - _ROCK_SECONDS - 1e-6
        if rolling > longest:  # rare: a die has hopped from stack to stack
            haste, rolling = longest / rolling, longest
            paths = [[each._replace(time=each.time * haste) for each in path] for path in paths]
            knocks = [knock._replace(time=knock.time * haste) for knock in knocks]
        ways = list(zip(paths, release.poses, strict=True))
        if order:
            ways.sort(key=lambda way: way[0][-1].at.x)
            ways = [ways[order.index(die)] for die in range(len(sides))]
        ends = [0.0] * len(sides)
        if teeter:
            ends[-1] = rolling + _ROCK_SECONDS + teeter
            knocks.append(Knock(ends[-1], Vector2(paths[-1][-1].at), 0.35, False))
        self.tumbles = [
            Tumble(side, path, pose.orientation, source, end)
            for side, (path, pose), end in zip(sides, ways, ends, strict=True)
        ]
        self.seconds = max(tumble.seconds for tumble in self.tumbles)
        self.knocks = knocks
