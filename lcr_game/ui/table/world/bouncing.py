"""The paths of thrown dice, simulated forward from the hand.

Between two moments every die moves in a straight line, and each collision is a moment of its own.
So nothing is passed through at any time in between, however fast the dice go.
"""

import random
from itertools import combinations
from typing import NamedTuple

from pygame import Vector2

from lcr_game.ui.render.easing import mix
from lcr_game.ui.table.world.circles import leaving, meeting
from lcr_game.ui.table.world.pitch import DIE_RADIUS, DiePose, Knock, Obstacle, Pitch, Release

_SLOWEST, _FASTEST = 480, 4200
_STEP, _MOST_STEPS = 1 / 45, 150
_MOST_COLLISIONS = 6  # in a step, after which a die counts as wedged
_GRAVITY = 6400
_FOLLOW_THROUGH = 0.12  # seconds in which gravity takes over from the hand
_GROWING = 0.22  # seconds
_REACH = DIE_RADIUS + 3
_LOOKOUT = 150  # how far round itself a die keeps track of obstacles
_FELT_BOUNCE, _FELT_GRIP, _SMALLEST_HOP = 0.54, 0.76, 260
_RIM_BOUNCE, _OBSTACLE_BOUNCE, _DIE_BOUNCE = 0.68, 0.55, 0.7
_HOP_OFF = 0.17  # seconds, from the top of an obstacle to beyond its edge
_HOPS_TO_A_LEAP, _LEAP_SECONDS = 4, 0.36
_HARDEST_KNOCK, _SOFTEST_KNOCK = 2800, 90


class Waypoint(NamedTuple):
    time: float
    at: Vector2
    height: float
    scale: float


class _Body:
    def __init__(self, pose: DiePose, velocity: Vector2, loft: float, stops: float) -> None:
        self.at, self.height = pose.at, pose.height
        self.velocity, self.climb = velocity, loft
        self.stops = stops
        self.path = [Waypoint(0, pose.at, pose.height, pose.scale)]
        self.is_rolling, self.hops = False, 0
        self.scramble: Vector2 | None = None  # a velocity that it keeps to while it rises
        self.next_height = pose.height
        self.near: list[Obstacle] = []  # those that it could touch in this step
        self.nears_rim = False
        self._around: list[Obstacle] = []
        self._looked_from = Vector2(1e9, 0)

    def look(self, pitch: Pitch) -> None:
        distance, stride = self.at.distance_to, self.velocity.length() * _STEP + 1
        if distance(self._looked_from) + stride > _LOOKOUT:
            self._looked_from, far = self.at, _REACH + max(_LOOKOUT, stride)
            self._around = [each for each in pitch.obstacles if distance(each[0]) < each[1] + far]
        far = _REACH + stride
        self.near = [each for each in self._around if distance(each[0]) < each[1] + far]
        self.nears_rim = self.at.length() + far > pitch.radius


class Bouncing:
    def __init__(self, release: Release, pitch: Pitch, source: random.Random) -> None:
        speed = min(max(release.velocity.length(), _SLOWEST), _FASTEST)
        self.force = (speed - _SLOWEST) / (_FASTEST - _SLOWEST)
        self.knocks: list[Knock] = []
        self._pitch, self._source = pitch, source
        self._now, self._scale = 0.0, release.poses[0].scale
        self._bodies = [self._launched(pose, release, speed) for pose in release.poses]
        self._pairs = list(combinations(self._bodies, 2))
        for body in self._bodies:
            body.look(pitch)
        for _ in range(_MOST_STEPS):
            self._step()
            if self._scale == 1 and all(b.is_rolling and not b.velocity for b in self._bodies):
                break
        self.paths = [body.path for body in self._bodies]

    def _launched(self, pose: DiePose, release: Release, speed: float) -> _Body:
        heading = (release.velocity or Vector2(0, 1)).normalize()
        aside = pose.at - sum((each.at for each in release.poses), Vector2()) / len(release.poses)
        # Those in front go faster and those at the side go wide, so that they fan out.
        velocity = (heading + aside * (0.045 / DIE_RADIUS)) * speed
        velocity += aside * ((1 / pose.scale - 1) / _GROWING)
        loft = release.loft * self._source.uniform(0.75, 1.2)
        stops = mix(0.64, 1.04, self.force) + self._source.uniform(-0.06, 0.04)
        return _Body(pose, velocity, loft, stops)

    def _step(self) -> None:
        for body in self._bodies:
            if body.is_rolling:
                left = max(0, 1 - _STEP / max(_STEP, body.stops - self._now))
                body.velocity = body.velocity * left**0.8
            else:
                self._fall(body)
        if self._scale < 1:
            self._grow()
        for body in self._bodies:
            if body.velocity:
                body.look(self._pitch)
        left, collisions = _STEP, 0
        while left > 0:
            seconds, die, other = self._next_collision(left)
            self._advance(seconds, seconds / left)
            left -= seconds
            if die:
                collisions += 1
                self._collide(die, other, is_wedged=collisions > _MOST_COLLISIONS)

    def _fall(self, body: _Body) -> None:
        distance = body.at.distance_to
        under = [
            each.height for each in body.near if distance(each.at) < each.radius + _REACH - 0.01
        ]
        floor = min(body.height, max(under, default=0))
        if body.height <= floor + 1e-6 and body.climb < 0:
            self._knock(body.at, -body.climb * mix(1.1, 1.9, self.force))
            if under:
                self._hop_off(body)
            else:
                self._land(body)
        if body.scramble:
            body.velocity, body.scramble = body.scramble, body.scramble if body.climb > 0 else None
        if not body.is_rolling:
            body.climb -= _GRAVITY * _STEP * min(1, self._now / _FOLLOW_THROUGH)
        body.next_height = max(floor, body.height + body.climb * _STEP)

    def _land(self, body: _Body) -> None:
        """A cube comes down on a corner, and so never bounces quite straight."""
        uniform = self._source.uniform
        bounce = -body.climb * _FELT_BOUNCE * uniform(0.85, 1.15)
        body.climb = min(bounce, (body.stops + 0.1 - self._now) * _GRAVITY / 4)
        body.velocity = body.velocity.rotate(uniform(-13, 13)) * _FELT_GRIP
        if body.climb < _SMALLEST_HOP:
            body.climb, body.is_rolling = 0, True
            body.stops = max(body.stops, self._now + 0.09)

    def _hop_off(self, body: _Body) -> None:
        """Nothing rests on the pot or a stack: it glances off toward the handiest open felt."""
        body.climb = _GRAVITY * _HOP_OFF / 2
        ahead = body.velocity * (_FELT_GRIP * _HOP_OFF)
        heading = (ahead - body.at * 0.15 or Vector2(1, 0)).normalize()
        ways = [ahead] + [
            heading.rotate(turn) * length
            for length in (110, 190, 280, 400)
            for turn in (0, 35, -35, 75, -75, 125, -125, 180)
        ]
        in_the_way = [
            *(each for each in self._pitch.obstacles if each.height > body.height + 1e-6),
            *(Obstacle(other.at, DIE_RADIUS, 0) for other in self._bodies if other.is_rolling),
        ]
        body.hops += 1
        for way in ways if body.hops % _HOPS_TO_A_LEAP else ():
            if all(self._pitch.room_at(body.at + way * far) > _REACH for far in (1, 1.3)) and all(
                meeting(body.at - at, way, radius + _REACH) > 1 for at, radius, _ in in_the_way
            ):
                body.velocity = way / _HOP_OFF
                return
        self._leap_out(body)

    def _leap_out(self, body: _Body) -> None:
        """Boxed in, it jumps for the roomiest felt nearby."""
        ring = [Vector2(far, 0).rotate(turn) for far in (150, 330) for turn in range(0, 360, 60)]
        target = max(ring, key=lambda at: self._pitch.room_at(at) - 0.1 * at.distance_to(body.at))
        body.scramble = (target - body.at) / (1.2 * _LEAP_SECONDS)
        body.climb = _GRAVITY * _LEAP_SECONDS / 2

    def _grow(self) -> None:
        """As far as there is room, and dice that want more push each other away."""
        scale = wanted = min(1, self._scale + 0.45 * _STEP / _GROWING)
        for one, other in self._pairs:
            way = one.at - other.at
            if (fits := way.length() / (2 * DIE_RADIUS + 1)) < wanted:
                scale = min(scale, fits)
                way.normalize_ip()
                push = way * (max(0, 300 - way.dot(one.velocity - other.velocity)) / 2)
                one.velocity, other.velocity = one.velocity + push, other.velocity - push
                self._rouse(one, other)
        self._scale = max(self._scale, scale)

    def _next_collision(self, within: float) -> tuple[float, _Body | None, _Body | Obstacle | None]:
        """When, which die, and against what. The rim is None."""
        first: tuple[float, _Body | None, _Body | Obstacle | None] = (within, None, None)
        for body in self._bodies:
            at, velocity = body.at, body.velocity
            if body.nears_rim and velocity:
                seconds = leaving(at, velocity, self._pitch.radius - _REACH)
                if seconds < first[0]:
                    first = (seconds, body, None)
            for each in body.near:
                if each.height > min(body.height, body.next_height) + 1e-6:
                    way, reach = at - each.at, each.radius + _REACH
                    if (seconds := meeting(way, velocity, reach)) < first[0]:
                        first = (seconds, body, each)
        reach = (2 * DIE_RADIUS + 1) * self._scale
        for one, other in self._pairs:
            seconds = meeting(one.at - other.at, one.velocity - other.velocity, reach)
            if seconds < first[0]:
                first = (seconds, one, other)
        return first

    def _advance(self, seconds: float, share: float) -> None:
        if seconds > 1e-9:
            self._now += seconds
            for body in self._bodies:
                body.at = body.at + body.velocity * seconds
                body.height += (body.next_height - body.height) * share
                body.path.append(Waypoint(self._now, body.at, body.height, self._scale))

    def _collide(self, body: _Body, other: _Body | Obstacle | None, is_wedged: bool) -> None:
        normal = (body.at - other.at if other else -body.at).normalize()
        contact = body.at - normal * DIE_RADIUS
        if is_wedged:
            for each in (body, other):
                if isinstance(each, _Body):
                    each.velocity = Vector2()
        elif isinstance(other, _Body):
            closing = (other.velocity - body.velocity).dot(normal)
            push = normal * (closing * (1 + _DIE_BOUNCE) / 2 + 15)
            body.velocity, other.velocity = body.velocity + push, other.velocity - push
            self._rouse(body, other)
            body.look(self._pitch)
            other.look(self._pitch)
            self._knock(contact, closing)
        else:
            closing = -body.velocity.dot(normal)
            bounce = _OBSTACLE_BOUNCE if other else _RIM_BOUNCE
            # The least rebound keeps a die from skidding round the rim in countless touches.
            rebound = max(closing * bounce, 0.12 * body.velocity.length())
            body.velocity = (body.velocity + normal * closing) * 0.9 + normal * rebound
            self._knock(contact, closing, is_rim=not other)

    def _rouse(self, *bodies: _Body) -> None:
        for body in bodies:
            body.stops = max(body.stops, self._now + 0.08)

    def _knock(self, at: Vector2, speed: float, is_rim: bool = False) -> None:
        if speed > _SOFTEST_KNOCK:
            self.knocks.append(Knock(self._now, at, min(1, speed / _HARDEST_KNOCK), is_rim))
