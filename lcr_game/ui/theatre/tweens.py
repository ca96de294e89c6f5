"""Values that a script changes over time. Reduced motion is decided here, and by no scene."""

import math
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.theatre.actor import Actor, Chair, Plate, Spot
from lcr_game.ui.theatre.beats import Beat, at_once
from lcr_game.ui.theatre.timeline import Timeline

Value = TypeVar("Value")

LEAP_SECONDS = 0.45
_LEAP_HEIGHT = 110
_BEATS_A_SECOND = 4


class Instant(NamedTuple):
    """The time on a scene's timeline, and whether things may move in it."""

    seconds: float
    moves: bool = True


class Switch(Generic[Value]):
    """A value that changes from one moment to the next."""

    def __init__(self, first: Value) -> None:
        self._changes = [(-math.inf, first)]

    def to(self, value: Value) -> Beat:
        return at_once(lambda _timeline, start: self._changes.append((start, value)))

    def at(self, now: Instant) -> Value:
        begun = (change for change in reversed(self._changes) if change[0] <= now.seconds)
        return max(begun, key=lambda change: change[0])[1]


class Tween:
    """A number that glides. Under reduced motion it jumps, unless it is only a fade."""

    def __init__(self, first: float = 0, *, is_a_fade: bool = False) -> None:
        self._first, self._is_a_fade = first, is_a_fade
        self._glides: list[tuple[float, float, float, Callable[[float], float]]] = []

    def to(self, value: float, seconds: float, ease: Callable[[float], float] = smooth) -> Beat:
        def lay(_timeline: Timeline, start: float) -> float:
            self._glides.append((start, seconds, value, ease))
            self._glides.sort(key=lambda glide: glide[0])
            return start + seconds

        return lay

    def at(self, now: Instant) -> float:
        value, glides = self._first, now.moves or self._is_a_fade
        for start, seconds, goal, ease in self._glides:
            if now.seconds < start:
                break
            value = mix(value, goal, ease(progress(now.seconds, start, seconds)) if glides else 1)
        return value


class Part:
    """All that one guest does in a scene. At any moment of it, they are an `Actor`."""

    def __init__(
        self,
        guest: Guest,
        spot: Spot,
        pose: Pose = Pose(),  # noqa: B008 (It is immutable.)
        seat: Chair | None = None,
        plate: Plate | None = None,
    ) -> None:
        self.guest = guest
        self.pose, self.seat, self.plate = Switch(pose), Switch(seat), Switch(plate)
        self.opacity, self.crown = Tween(1, is_a_fade=True), Tween()
        self._leaps = Switch((-math.inf, LEAP_SECONDS, spot, spot))

    def looks(self, mood: Mood) -> Beat:
        return self.pose.to(Pose(mood))

    def leaps_to(self, goal: Spot, seconds: float = LEAP_SECONDS) -> Beat:
        def lay(timeline: Timeline, start: float) -> float:
            origin = self._leaps.at(Instant(start))[-1]
            self._leaps.to((start, seconds, origin, goal))(timeline, start)
            return start + seconds

        return lay

    def at(self, now: Instant) -> Actor:
        start, seconds, origin, goal = self._leaps.at(now)
        done, opacity = progress(now.seconds, start, seconds), self.opacity.at(now)
        spot, art_height, pose = goal, 0.0, self.pose.at(now)
        if done < 1 and now.moves:
            x, y, height = (mix(a, b, smooth(done)) for a, b in zip(origin, goal, strict=True))
            spot = Spot(x, y - _LEAP_HEIGHT * hump(done), height)
            art_height = max(origin.height, goal.height)
        elif done < 1:  # With no leap, they fade in where it would end.
            opacity *= done
        if now.moves and now.seconds < math.inf:  # Their place keeps a crowd out of step.
            pose = pose._replace(beat=int(_BEATS_A_SECOND * now.seconds + goal.x / 97) % 2)
        plate = self.plate.at(now) if done == 1 else None
        crown, seat = self.crown.at(now), self.seat.at(now)
        return Actor(self.guest, spot, pose, seat, plate, crown, opacity, art_height)

    def draw(self, painter: Painter, now: Instant) -> None:
        self.at(now).draw(painter)
