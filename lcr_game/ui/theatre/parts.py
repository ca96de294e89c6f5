"""What each guest does in a scene. At any moment of it, they are an `Actor`."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.actor import Actor, Chair, Plate, Spot, draw_seat
from lcr_game.ui.theatre.beats import Beat, in_turn
from lcr_game.ui.theatre.performance import Cue, pose_at, pose_in
from lcr_game.ui.theatre.timeline import Sound, Timeline
from lcr_game.ui.theatre.tweens import Instant, Track, Tween

OFF_STAGE = Spot(MIDDLE_X, 1300, 100)  # Nobody is drawn while they are there.
LEAP_SECONDS, LEAP_HEIGHT = 0.45, 110
_FADING_SECONDS = 0.25
_CROUCHING, _TIRING = 0.12, 4  # They calm down so many seconds after a scene has ended.


def footsteps(start: float, seconds: float, x: float) -> list[Sound]:
    stride = repertoire.WALK.seconds / 2
    return [Sound(start + stride * n, "step", x) for n in range(1, 1 + int(seconds / stride))]


class _Leap(NamedTuple):
    start: float
    seconds: float
    rise: float
    origin: Spot
    goal: Spot


class Whereabouts(NamedTuple):
    spot: Spot
    art_height: float
    opacity: float = 1
    has_landed: bool = True
    origin: Spot | None = None  # These three describe a leap that is under way.
    goal: Spot | None = None
    done: float = 1


class Leaps:
    """A spot that leaps from place to place. Under reduced motion it fades in at each."""

    def __init__(self, first: Spot) -> None:
        self._latest = Track(_Leap(-math.inf, 0, 0, first, first))

    def to(self, goal: Spot, seconds: float = LEAP_SECONDS, rise: float = LEAP_HEIGHT) -> Beat:
        def lay(timeline: Timeline, start: float) -> float:
            origin = self._latest.at(Instant(start)).goal
            if origin != goal:
                self._latest.to(_Leap(start, seconds, rise, origin, goal))(timeline, start)
            return start + seconds

        return lay

    @property
    def journeys(self) -> list[_Leap]:
        return [leap for _, leap in self._latest.changes[1:] if leap.seconds]

    def at(self, now: Instant) -> Whereabouts:
        start, seconds, rise, origin, goal = self._latest.at(now)
        if not now.moves:  # The fade is short, or a room that changes places would stand empty.
            seconds = min(seconds, _FADING_SECONDS) if rise else 0
        done = progress(now.seconds, start, seconds)
        if done == 1 or not now.moves:
            return Whereabouts(goal, goal.height, done, has_landed=done == 1)
        x, y, height = (mix(a, b, smooth(done)) for a, b in zip(origin, goal, strict=True))
        in_the_air = Spot(x, y - rise * hump(done), height)
        return Whereabouts(
            in_the_air, max(origin.height, goal.height), 1, False, origin, goal, done
        )


class GuestPart:
    """They start at `home`, and look along `gaze` while they are there."""

    def __init__(
        self,
        guest: Guest,
        home: Spot,
        mood: Mood = Mood.IDLE,
        *,
        seat: Chair | None = None,
        plate: Plate | None = None,
        gaze: tuple[int, int] = (0, 0),
    ) -> None:
        self.guest, self.home = guest, home
        self.mood, self.seat, self.plate = Track(mood), Track(seat), Track(plate)
        self.crown = Tween()
        self.badge: Track[Callable[[Painter, Spot], None] | None] = Track(None)  # worn at home
        self.sits_at: set[Spot] = set()  # The scene draws the seats that are there.
        self._gaze = gaze
        self._cues: list[Cue] = []
        self._leaps = Leaps(home)

    def looks(self, mood: Mood) -> Beat:
        return self.mood.to(mood)

    def leaps_to(
        self, goal: Spot, seconds: float = LEAP_SECONDS, rise: float = LEAP_HEIGHT
    ) -> Beat:
        def lay(timeline: Timeline, start: float) -> float:
            if seconds and goal not in (OFF_STAGE, self._leaps.at(Instant(math.inf)).spot):
                landing = Sound(start + seconds, "land", goal.x)
                timeline.sounds += [landing] if rise else footsteps(start, seconds, goal.x)
            return self._leaps.to(goal, seconds, rise)(timeline, start)

        return lay

    def vanishes(self) -> Beat:
        """Their seat goes with them."""
        return in_turn(self.seat.to(None), self.leaps_to(OFF_STAGE, 0))

    def has_landed(self, now: Instant) -> bool:
        return self._leaps.at(now).has_landed

    def at(self, now: Instant) -> Actor:
        spot, art_height, opacity, has_landed, origin, goal, done = self._leaps.at(now)
        seat = self.seat.at(now)
        sitting = mix(self._is_a_seat(origin or spot), self._is_a_seat(goal or spot), done)
        return Actor(
            self.guest,
            spot,
            self._pose(now, self._gaze if spot == self.home else (0, 0)),
            seat,
            self.plate.at(now) if has_landed and spot != OFF_STAGE else None,
            self.crown.at(now),
            opacity * (spot != OFF_STAGE),
            art_height,
            sitting=sitting,
            is_flying=not has_landed,
        )

    def _is_a_seat(self, spot: Spot) -> bool:
        own = (seat.spot for _, seat in self.seat.changes if seat)
        return spot in self.sits_at or spot in own

    def _pose(self, now: Instant, gaze: tuple[int, int]) -> Pose:
        mood = self.mood.at(now)
        if not now.clock.moves:
            return pose_in(self.guest, mood, now.clock, gaze)
        self._cues = cues = self._cues or self._all_cues()
        if now.ended < math.inf:
            cues = [*cues, Cue(now.ended + _TIRING, mood, repertoire.breathing(mood))]
        return pose_at(self.guest, cues, now.clock.seconds, now.clock, gaze)

    def _all_cues(self) -> list[Cue]:
        """Whoever goes somewhere walks or flies there, whatever their mood."""
        facing = self._gaze[0] or 1
        cues = [Cue(start, mood, None, facing) for start, mood in self.mood.changes]
        for start, seconds, rise, origin, goal in self._leaps.journeys:
            end, way = start + seconds, 1 if goal.x >= origin.x else -1
            acts = [(start, repertoire.WALK), (end, None)]
            if rise:
                acts = [(start - _CROUCHING, repertoire.FLY), (end - _CROUCHING, repertoire.LAND)]
                acts.append((end + 0.25, None))
            cues = [cue for cue in cues if not acts[0][0] <= cue.start <= acts[-1][0]]
            cues += [
                Cue(at, self.mood.at(Instant(max(at, start))), act, way if act else facing)
                for at, act in acts
            ]
        return sorted(cues, key=lambda cue: cue.start)


def draw_parts(painter: Painter, parts: Iterable[GuestPart], now: Instant) -> None:
    """The seated are drawn in their order, then the rest from the tallest, and any in the air."""
    on_their_feet = []
    for part in parts:
        actor = part.at(now)
        if actor.seat and actor.seat.spot == actor.spot:
            actor.draw(painter)
            if draw_badge := part.badge.at(now):
                draw_badge(painter, actor.spot)
            continue
        if actor.seat:
            draw_seat(painter, actor.seat)
        on_their_feet.append((not part.has_landed(now), -actor.art_height, actor))
    for *_, actor in sorted(on_their_feet, key=lambda each: each[:2]):
        actor._replace(seat=None).draw(painter)
