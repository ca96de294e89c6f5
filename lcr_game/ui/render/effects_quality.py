"""On a slow machine, effects thin out so that motion need not stutter."""

_TOO_LONG, _ROOM_TO_SPARE = 0.012, 0.008  # seconds of work, of the 0.0167 that a frame has
_LEAST = 0.2


class EffectsQuality:
    """`effects` is the share of confetti, sparkles and soft shadows that is drawn."""

    def __init__(self) -> None:
        self.effects = 1.0
        self._usual = 0.0

    def note(self, frame_seconds: float) -> None:
        # Capped, so that one slow frame, such as a scene's first, changes nothing.
        self._usual += (min(frame_seconds, 2 * _TOO_LONG) - self._usual) * 0.15
        if self._usual > _TOO_LONG:
            self.effects = max(_LEAST, self.effects - 0.03)
        elif self._usual < _ROOM_TO_SPARE:
            self.effects = min(1.0, self.effects + 0.002)
