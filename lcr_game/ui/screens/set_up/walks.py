"""Guests walk round the table to each new place on the guest list."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp

from lcr_game.ui.render.easing import mix, progress, smooth
from lcr_game.ui.screens.set_up.floor_plan import CAMERA, Place
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.camera import TABLE_RADIUS

_DOOR = Spot(2060, 760, 160)  # It is just out of the picture.
_SHORTEST_SECONDS, _LONGEST_SECONDS, _PACE = 0.3, 1.1, 900
_A_SHUFFLE = 320  # Whoever goes no further than this only shifts along.
_IN_SIGHT = 790  # They swing no further than this to either side.
_AT_THE_RIM, _LEGS = 0.98 * TABLE_RADIUS, 0.2  # The second is a share of their height.
_DRESSED_AT_ONCE = 5  # Asking for a whole crowd's art in one frame would hold it up.


class Walk(NamedTuple):
    origin: Spot
    was_seated: bool
    goal: Place
    start: float = 0
    seconds: float = 0

    def done(self, now: float) -> float:
        return smooth(progress(now, self.start, self.seconds))

    @property
    def is_far(self) -> bool:
        return self.origin.foot.distance_to(self.goal.spot.foot) > _A_SHUFFLE

    def spot(self, done: float) -> Spot:
        """They go round the table, and never across it."""
        if done == 1:
            return self.goal.spot
        (radius, angle), (last_radius, last_angle) = (
            CAMERA.pick(spot.foot).as_polar() for spot in (self.origin, self.goal.spot)
        )
        way = Vector2(1, 0).rotate(angle + done * ((last_angle - angle + 180) % 360 - 180))
        # Behind the table they keep close to it, and it hides their legs.
        behind = min(1, max(0, 2.5 * way.y))
        x, y = CAMERA.project(way * mix(mix(radius, last_radius, done), _AT_THE_RIM, behind))
        reach = max(_IN_SIGHT, *(abs(end.x - CAMERA.x) for end in (self.origin, self.goal.spot)))
        x = clamp(x, CAMERA.x - reach, CAMERA.x + reach)
        height = mix(self.origin.height, self.goal.spot.height, done)
        return Spot(x, y + _LEGS * height * behind * (1 - self.sitting(done)), height)

    def sitting(self, done: float) -> float:
        """They get up as they set out, and sit down as they arrive."""
        if not self.is_far:
            return mix(self.was_seated, self.goal.is_seated, done)
        return max(self.was_seated * (1 - 5 * done), self.goal.is_seated * (5 * done - 4), 0)


class Walks:
    """`is_drawn` says whether a guest's art for a place is ready, and orders it if not."""

    def __init__(self, places: Mapping[str, Place], is_drawn: Callable[[str, Place], bool]) -> None:
        self._is_drawn = is_drawn
        self.now = 0.0
        # A crowd fills in afterwards, so that the screen need not wait for all its art.
        self.of = {who: Walk(at.spot, at.is_seated, at) for who, at in places.items() if at.name}

    def update(self, seconds: float, places: Mapping[str, Place], *, moves: bool) -> bool:
        """True if anyone has moved."""
        before, asked = self.of, 0
        was_moving = any(walk.done(self.now) < 1 for walk in before.values())
        self.now += seconds
        self.of = {who: walk for who, walk in before.items() if who in places}
        for who, goal in places.items():
            walk = self.of.get(who)
            if walk and walk.goal == goal:
                continue
            if not walk or walk.goal.spot.height != goal.spot.height:
                asked += 1
                if asked > _DRESSED_AT_ONCE or not self._is_drawn(who, goal):
                    continue
            self.of[who] = self._walk(walk, goal, moves=moves and bool(walk or goal.name))
        return was_moving or self.of != before

    def _walk(self, last: Walk | None, goal: Place, *, moves: bool) -> Walk:
        origin, was_seated = _DOOR, False
        if last:
            done = last.done(self.now)
            origin, was_seated = last.spot(done), last.sitting(done) > 0.5
        distance = origin.foot.distance_to(goal.spot.foot)
        seconds = min(_LONGEST_SECONDS, _SHORTEST_SECONDS + distance / _PACE)
        return Walk(origin, was_seated, goal, self.now, seconds * moves)
