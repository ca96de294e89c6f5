"""Decides when a click may count, so that a double click rolls once, and drumming not at all."""

QUIET_SECONDS = 0.4


class ReadyGuard:
    def __init__(self) -> None:
        self.is_ready = False
        self.ready_for = 0.0
        self.is_drummed_on = False  # only the button is holding up the cue
        self._quiet = 0.0
        self._is_down = False

    @property
    def is_quiet(self) -> bool:
        """A press now would not be the second of a double click."""
        return self._quiet >= QUIET_SECONDS

    def button(self, is_down: bool) -> None:
        self._is_down, self._quiet = is_down, 0.0

    def reset(self) -> None:
        self.is_ready, self.ready_for, self.is_drummed_on = False, 0.0, False

    def update(self, seconds: float, *, is_turn_over: bool) -> None:
        if not self._is_down:
            self._quiet += seconds
        if self.is_ready:
            self.ready_for += seconds
        elif is_turn_over:
            self.is_ready = self.is_quiet
            self.is_drummed_on = not self.is_ready and (self.is_drummed_on or self._is_down)
