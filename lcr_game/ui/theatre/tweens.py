"""Values that a script changes over time. Reduced motion is decided here, and by no scene."""

import math
from bisect import bisect, insort
from collections.abc import Callable
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

from lcr_game.ui.render.easing import mix, progress, steady
from lcr_game.ui.theatre.beats import Beat, at_once
from lcr_game.ui.theatre.performance import STILL_ROOM, RoomClock
from lcr_game.ui.theatre.timeline import Timeline

Value = TypeVar("Value")
_START = itemgetter(0)


class Instant(NamedTuple):
    """The time on a scene's timeline, which is infinite once it is over."""

    seconds: float
    moves: bool = True
    clock: RoomClock = STILL_ROOM  # It runs on past the end, so that the figures stay alive.
    ended: float = math.inf  # This is when the timeline did.

    @classmethod
    def by(cls, clock: RoomClock) -> "Instant":
        return cls(clock.seconds, clock.moves, clock)

    def on(self, timeline: Timeline) -> "Instant":
        if self.seconds < timeline.seconds:
            return self
        return self._replace(seconds=math.inf, ended=timeline.seconds)

    def motion(self, amount: float, at_rest: float = 0) -> float:
        """This is for motion that no script lays out, such as an answer to the pointer."""
        return amount if self.moves else at_rest


class Track(Generic[Value]):
    """A value that changes from one moment to the next."""

    def __init__(self, first: Value) -> None:
        self._changes = [(-math.inf, first)]

    def to(self, value: Value) -> Beat:
        return at_once(lambda _timeline, start: insort(self._changes, (start, value), key=_START))

    @property
    def changes(self) -> list[tuple[float, Value]]:
        return [*self._changes]

    def at(self, now: Instant) -> Value:
        return self._changes[bisect(self._changes, now.seconds, key=_START) - 1][1]


class Tween:
    """A number that glides. Under reduced motion it jumps."""

    _always_glides = False

    def __init__(self, first: float = 0) -> None:
        self._first = first
        self._glides: list[tuple[float, float, float, Callable[[float], float]]] = []

    def to(self, value: float, seconds: float = 0, ease: Callable[[float], float] = steady) -> Beat:
        def lay(_timeline: Timeline, start: float) -> float:
            self._glides.append((start, seconds, value, ease))
            self._glides.sort(key=lambda glide: glide[0])
            return start + seconds

        return lay

    def at(self, now: Instant) -> float:
        value, glides = self._first, now.moves or self._always_glides
        for start, seconds, goal, ease in self._glides:
            if now.seconds < start:
                break
            done = progress(now.seconds, start, seconds) if glides else 1
            value = goal if done == 1 else mix(value, goal, ease(done))
        return value


class Fade(Tween):
    """A tween that moves nothing, such as an opacity, so it glides under reduced motion too."""

    _always_glides = True
