"""The dice while the button is held: they rattle at once, and then leap to the pointer."""

from pygame import Vector2

from lcr_game.ui.table.show.moment import Held
from lcr_game.ui.table.show.thrower import Ground
from lcr_game.ui.table.world.hand import HAND_HEIGHT, Hand
from lcr_game.ui.theatre.camera import DIE_LIFT
from lcr_game.ui.theatre.timeline import Sound

_LEAPS_AFTER, _LEAPS_BEYOND = 0.2, 20  # seconds, and stage units
_SLOWEST_RATTLE, _FASTEST_RATTLE = 0.3, 0.09


class Grip:
    """When a key holds them, there is no pointer, and the dice stay at the seat."""

    def __init__(self, dice: int, ground: Ground, pointer: Vector2 | None) -> None:
        self.hand = Hand(dice, ground.hand, ground.pitch)
        self.is_following = False
        self._camera = ground.camera
        self._pressed_at = self._pointer = pointer
        self._seconds = self._shaken = 0.0
        self._next_rattle = 0.0

    @property
    def held(self) -> Held:
        return Held(self._camera, self.hand.poses_on_twos, self._seconds, self._shaken)

    def point(self, at: Vector2) -> None:
        if self._pressed_at is not None:
            self._pointer = at
            self.is_following |= at.distance_to(self._pressed_at) >= _LEAPS_BEYOND
            self._follow()

    def update(self, seconds: float) -> Sound | None:
        """A rattle, if one is due. They come faster and louder with the speed of the hand."""
        self._seconds += seconds
        if not self.is_following and self._pointer is not None and self._seconds >= _LEAPS_AFTER:
            self.is_following = True
            self._follow()
        knock, speed = self.hand.update(seconds), self.hand.speed
        self._shaken += seconds * (1 + 1.5 * speed)
        if self._seconds < self._next_rattle:
            return None
        self._next_rattle = (
            self._seconds + _SLOWEST_RATTLE + (_FASTEST_RATTLE - _SLOWEST_RATTLE) * speed
        )
        x = self._camera.project(self.hand.poses[0].at).x
        return Sound(0, "rattle", x, 0, 0.55 + 0.45 * max(knock, speed))

    def _follow(self) -> None:
        if self.is_following and self._pointer is not None:
            # The dice, and not their shadows, are to be at the pointer.
            camera = self._camera
            above = (HAND_HEIGHT * camera.rise + DIE_LIFT) * camera.zoom
            self.hand.follow(camera.pick(self._pointer + (0, above)))
