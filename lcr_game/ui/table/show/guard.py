"""Decides when a click may count, so that a double click rolls once, and drumming not at all."""

QUIET_SECONDS = 0.4
# Longer than a slow double click, and shorter than passing real dice on and throwing them.
_BETWEEN_REAL_ROLLS = 1.5


class ReadyGuard:
    def __init__(self) -> None:
        self.is_ready = False
        self.ready_for = 0.0
        self.is_drummed_on = False  # only the button is holding up the cue
        self._quiet = 0.0
        self._is_down = False
        self._held_for = 0.0

    @property
    def is_held(self) -> bool:
        return self._held_for > 0

    @property
    def is_quiet(self) -> bool:
        """A press now would not be the second of a double click."""
        return self._quiet >= QUIET_SECONDS

    def button(self, is_down: bool) -> None:
        self._is_down, self._quiet = is_down, 0.0

    def hold(self) -> None:
        """For a real die. Any that follow it closely belong to the same roll, not to the next."""
        self._held_for = _BETWEEN_REAL_ROLLS

    def reset(self) -> None:
        self.is_ready, self.ready_for, self.is_drummed_on = False, 0.0, False

    def update(self, seconds: float, *, is_turn_over: bool) -> None:
        self._held_for -= seconds
        if not self._is_down:
            self._quiet += seconds
        if self.is_ready:
            self.ready_for += seconds
        elif is_turn_over:
            self.is_ready = self.is_quiet and not self.is_held
            self.is_drummed_on = not self.is_ready and (self.is_drummed_on or self._is_down)
