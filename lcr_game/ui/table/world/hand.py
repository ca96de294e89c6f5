"""The dice while the button is held, and how they leave."""

import math
import random
from collections import deque
from itertools import combinations

from pygame import Vector2, Vector3

from lcr_game.ui.render.dice import resting, turned
from lcr_game.ui.render.easing import mix, on_twos
from lcr_game.ui.table.world.pitch import DIE_RADIUS, DiePose, Pitch, Release

HAND_HEIGHT = 92  # unless something on the felt is higher

SIZE_IN_THE_FIST = 0.55  # They grow as they leave it.
_GROWTH = 22  # a second
_STEP, _SHORTEST_UPDATE, _LONGEST_UPDATE = 1 / 120, 0.002, 0.1
_SPRING, _DAMPING = 27, 0.62  # radians a second, and the share of critical damping
_TOP_SPEED = 6500
_RUNWAY = 34  # kept clear round the hand, so that even a throw at the rim is seen to set off
_FLICK_SECONDS = 0.08
_STILL, _HARD_SHAKE = 180, 3200  # speeds of the pointer
_PLAY = 24  # how far a die can stray from the huddle
_HARD_KNOCK = 900
_TOSS_LOFT, _TOSS_SECONDS, _TOSS_REACH = 380, 0.58, 720


class _Pointer:
    """Moves come with no times, so each counts from the end of the update that follows it."""

    def __init__(self, at: Vector2) -> None:
        self.at = at
        self._trail = deque([(0.0, at)])
        self._frame, self._is_new = 1 / 60, True

    def tick(self, seconds: float) -> None:
        now = self._trail[-1][0] + seconds
        self._frame = min(max(seconds, 1 / 240), 1 / 30)
        was_new, self._is_new = self._is_new, False
        if was_new and self.at == self._trail[0][1]:  # how it got there is unknown, not slow
            return
        self._trail.append((now, self.at))
        while self._trail[1][0] < now - _FLICK_SECONDS:
            self._trail.popleft()

    @property
    def velocity(self) -> Vector2:
        trail = list(self._trail)
        if self.at != trail[-1][1]:
            trail.append((trail[-1][0] + self._frame, self.at))
        now = trail[-1][0]
        while len(trail) > 2 and trail[1][0] <= now - _FLICK_SECONDS:
            del trail[0]
        then, was = trail[0]
        if now - then > _FLICK_SECONDS:
            share = (now - _FLICK_SECONDS - then) / (trail[1][0] - then)
            then, was = now - _FLICK_SECONDS, was + (trail[1][1] - was) * share
        return (self.at - was) / max(now - then, 1 / 240)


class _Huddle:
    """Dice loose in cupped hands, at full size and measured from the hand's middle."""

    def __init__(self, dice: int) -> None:
        ring = (DIE_RADIUS + 3) / math.sin(math.pi / dice) if dice > 1 else 0
        self.radius = ring + _PLAY
        self.places = [Vector2(ring, 0).rotate(15 + 360 * n / dice) for n in range(dice)]
        self._velocities = [Vector2() for _ in range(dice)]
        self._source = random.Random(dice)

    def shake(self, seconds: float, jolt: Vector2, vigour: float) -> float:
        """`jolt` is the hand's change of velocity. Returns the speed of the hardest knock."""
        hardest = 0.0
        for place, velocity in zip(self.places, self._velocities, strict=True):
            if self._source.random() < 22 * seconds:
                velocity += Vector2(mix(130, 620, vigour), 0).rotate(self._source.uniform(0, 360))
            velocity -= jolt * 0.3 + (place * 40 + velocity * 7) * seconds
            velocity *= _HARD_KNOCK / max(_HARD_KNOCK, velocity.length())
            place += velocity * seconds
            if place.length() > self.radius:
                place.scale_to_length(self.radius)
                if (outward := velocity.dot(place) / self.radius) > 0:
                    velocity -= place * (1.6 * outward / self.radius)
                    hardest = max(hardest, outward * 0.7)
        return max(hardest, self._part())

    def _part(self) -> float:
        hardest, places, velocities = 0.0, self.places, self._velocities
        pairs = list(combinations(range(len(places)), 2))
        for one, other in pairs:
            way = places[one] - places[other]
            if (overlap := 2 * DIE_RADIUS + 4 - way.length()) > 0:
                way.normalize_ip()
                places[one] += way * (overlap / 2)
                places[other] -= way * (overlap / 2)
                closing = max(0, (velocities[other] - velocities[one]).dot(way))
                velocities[one] += way * (0.85 * closing)
                velocities[other] -= way * (0.85 * closing)
                hardest = max(hardest, closing)
        for one, other in pairs:  # parting one pair may have pressed another together
            if (spread := (2 * DIE_RADIUS + 1) / places[one].distance_to(places[other])) > 1:
                places[:] = [place * spread for place in places]
        return hardest


class Hand:
    def __init__(self, dice: int, seat: Vector2, pitch: Pitch) -> None:
        self.speed = 0.0  # of the pointer, from 0 to 1
        self._pitch, self._huddle = pitch, _Huddle(dice)
        self._pointer: _Pointer | None = None
        self._scale = SIZE_IN_THE_FIST
        self._at, self._velocity = self._confined(Vector2(seat)), Vector2()
        self._height = max([HAND_HEIGHT, *(each.height + 20 for each in pitch.obstacles)])
        self._phase = self._unspent = 0.0
        self._orientations = [
            turned(resting(n % 6), 35 + 50 * n, Vector3(1, n - 1, 0.6)) for n in range(dice)
        ]
        self._turned = [*self._orientations]  # These are shown, and take turns to catch up.
        self._age = 0.0

    @property
    def poses(self) -> tuple[DiePose, ...]:
        bob = mix(9, 30, self.speed)
        return tuple(
            DiePose(
                self._at + place * self._scale,
                self._height + bob * abs(math.sin(self._phase * (1 + 0.17 * n) + n)),
                self._orientations[n],
                self._scale,
            )
            for n, place in enumerate(self._huddle.places)
        )

    @property
    def poses_on_twos(self) -> tuple[DiePose, ...]:
        turned = zip(self.poses, self._turned, strict=True)
        return tuple(pose._replace(orientation=shown) for pose, shown in turned)

    def follow(self, ground: Vector2) -> None:
        if self._pointer:
            self._pointer.at = Vector2(ground)
        else:
            self._pointer = _Pointer(Vector2(ground))

    def update(self, seconds: float) -> float:
        """Returns how hard the dice knocked, from 0 to 1."""
        self._unspent += seconds
        if self._unspent < _SHORTEST_UPDATE:
            return 0
        seconds, self._unspent = self._unspent, 0
        if self._pointer:
            self._pointer.tick(seconds)
            shaking = min(1, self._pointer.velocity.length() / _HARD_SHAKE)
            self.speed = mix(shaking, self.speed, math.exp(-9 * seconds))
        seconds = min(seconds, _LONGEST_UPDATE)
        steps = math.ceil(seconds / _STEP)
        knock = max(self._step(seconds / steps) for _ in range(steps))
        then, self._age = self._age, self._age + seconds
        frames = max(2, len(self._orientations))  # So a frame has only one die to draw.
        for n, orientation in enumerate(self._orientations):
            if on_twos(self._age, n, frames) > on_twos(then, n, frames):
                self._turned[n] = orientation
        return min(1, knock / _HARD_KNOCK)

    def release(self, source: random.Random) -> Release:
        if self._pointer and (velocity := self._pointer.velocity).length() > _STILL:
            return Release(self.poses, velocity)
        return Release(self.poses, self._toss(source), _TOSS_LOFT)

    def _confined(self, ground: Vector2) -> Vector2:
        margin = self._huddle.radius * self._scale + DIE_RADIUS + _RUNWAY
        limit = max(1, self._pitch.radius - margin)
        return ground * (limit / max(limit, ground.length()))

    def _step(self, seconds: float) -> float:
        before = self._velocity
        if self._pointer:
            self._scale = min(1, mix(1.02, self._scale, math.exp(-_GROWTH * seconds)))
            pull = (self._confined(self._pointer.at) - self._at) * _SPRING**2
            velocity = before + (pull - before * (2 * _DAMPING * _SPRING)) * seconds
            self._velocity = velocity * (_TOP_SPEED / max(_TOP_SPEED, velocity.length()))
            ahead = self._confined(self._at + self._velocity * seconds)
            self._at = self._at.move_towards(ahead, _TOP_SPEED * seconds)
        self._phase += mix(13, 24, self.speed) * seconds
        roll = Vector3(-self._velocity.y, self._velocity.x, 0) * 0.3
        for n, orientation in enumerate(self._orientations):
            idle = Vector3(1, 0, 0.5).rotate_z(137 * n + 9 * self._phase)
            spin = roll + idle * mix(260, 620, self.speed)
            self._orientations[n] = turned(orientation, min(1200, spin.length()) * seconds, spin)
        return self._huddle.shake(seconds, self._velocity - before, self.speed)

    def _toss(self, source: random.Random) -> Vector2:
        pitch = self._pitch

        def promise(spot: Vector2) -> float:
            room = min(pitch.room_at(spot), 220) + min(pitch.room_at(spot.lerp(self._at, 0.4)), 90)
            return room - 0.4 * abs(spot.distance_to(self._at) - _TOSS_REACH)

        spots = [
            Vector2(source.uniform(0.3, 0.7) * pitch.radius, 0).rotate(source.uniform(0, 360))
            for _ in range(10)
        ]
        way = max(spots, key=promise) - self._at or Vector2(1, 0)
        return way.normalize() * max(850, way.length() / _TOSS_SECONDS)


def from_the_seat(dice: int, seat: Vector2, pitch: Pitch, source: random.Random) -> Release:
    return Hand(dice, seat, pitch).release(source)
