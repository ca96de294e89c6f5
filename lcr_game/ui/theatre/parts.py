"""What each guest does in a scene. At any moment of it, they are an `Actor`."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.theatre.actor import Actor, Chair, Plate, Spot, draw_seat
from lcr_game.ui.theatre.beats import Beat, in_turn
from lcr_game.ui.theatre.timeline import Timeline
from lcr_game.ui.theatre.tweens import Instant, Track, Tween

OFF_STAGE = Spot(MIDDLE_X, 1300, 100)  # Nobody is drawn while they are there.
LEAP_SECONDS, LEAP_HEIGHT = 0.45, 110
_FADING_SECONDS = 0.25
_POPPING_SECONDS, _POPPING_HEIGHT = 0.4, 50
_WAVES_A_SECOND, _BOUNCES_A_SECOND = 4, 2.5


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

    def at(self, now: Instant) -> Whereabouts:
        start, seconds, rise, origin, goal = self._latest.at(now)
        if not now.moves:  # The fade is short, or a room that changes places would stand empty.
            seconds = min(seconds, _FADING_SECONDS) if rise else 0
        done = progress(now.seconds, start, seconds)
        if done == 1 or not now.moves:
            return Whereabouts(goal, goal.height, done, has_landed=done == 1)
        x, y, height = (mix(a, b, smooth(done)) for a, b in zip(origin, goal, strict=True))
        in_the_air = Spot(x, y - rise * hump(done), height)
        return Whereabouts(in_the_air, max(origin.height, goal.height), has_landed=False)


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
        bounces: bool = False,
    ) -> None:
        self.guest, self.home = guest, home
        self.mood, self.seat, self.plate = Track(mood), Track(seat), Track(plate)
        self.crown = Tween()
        self.badge: Track[Callable[[Painter, Spot], None] | None] = Track(None)  # worn at home
        self._gaze, self._bounces = gaze, bounces  # They bounce only while they cheer.
        self._leaps, self._popped = Leaps(home), Tween(1)

    def looks(self, mood: Mood) -> Beat:
        return self.mood.to(mood)

    def leaps_to(
        self, goal: Spot, seconds: float = LEAP_SECONDS, rise: float = LEAP_HEIGHT
    ) -> Beat:
        return self._leaps.to(goal, seconds, rise)

    def pops_up(self) -> Beat:
        """They are not seen until this beat."""
        self._popped = Tween()
        return self._popped.to(1, _POPPING_SECONDS)

    def vanishes(self) -> Beat:
        """Their seat goes with them."""
        return in_turn(self.seat.to(None), self.leaps_to(OFF_STAGE, 0))

    def has_landed(self, now: Instant) -> bool:
        return self._leaps.at(now).has_landed

    def at(self, now: Instant) -> Actor:
        spot, art_height, opacity, has_landed = self._leaps.at(now)
        mood, wave, lift = self.mood.at(now), 0, 0.0
        if now.moves and now.seconds < math.inf and mood in (Mood.CHEERING, Mood.APPLAUDING):
            out_of_step = self.home.x / 97
            wave = int(_WAVES_A_SECOND * now.seconds + out_of_step) % 2
            if self._bounces and has_landed and mood == Mood.CHEERING:
                lift = 0.05 * spot.height * hump(_BOUNCES_A_SECOND * now.seconds % 1)
        actor = Actor(
            self.guest,
            spot,
            Pose(mood, self._gaze if spot == self.home else (0, 0), beat=wave),
            self.seat.at(now),
            self.plate.at(now) if has_landed else None,
            self.crown.at(now),
            opacity * (spot != OFF_STAGE),
            art_height,
            lift=lift,
        )
        return popping_up(actor, self._popped.at(now))


def popping_up(actor: Actor, done: float) -> Actor:
    """From 0 to 1, they spring from nothing to their full height."""
    if done == 1:
        return actor
    return actor._replace(
        spot=actor.spot._replace(height=actor.spot.height * overshoot(done) * (done > 0)),
        art_height=actor.art_height or actor.spot.height,
        lift=actor.lift + _POPPING_HEIGHT * hump(done),
    )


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
