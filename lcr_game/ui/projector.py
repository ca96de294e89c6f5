"""Puts each frame on the display. A new screen waits until its art is ready, and fades in."""

import logging
import statistics
from collections import Counter
from collections.abc import Callable

from lcr_game.ui.platform import heap
from lcr_game.ui.platform.display import Display
from lcr_game.ui.render.sprites import Composition

_FADE_SECONDS = 0.25
_LONGEST_WAIT = 0.6  # After so many seconds, what is missing is drawn on the spot.


class Projector:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._waited: float | None = None
        self._awaited: Composition | None = None
        self._is_new_scene = self._has_litter = False
        self._fade_left = 0.0
        self._frames = Counter[float]()  # They are counted by their milliseconds, to a tenth.

    @property
    def is_waiting(self) -> bool:
        """The last screen's picture is still on show."""
        return self._waited is not None

    @property
    def is_fading(self) -> bool:
        return self._fade_left > 0

    def change_screen(self, *, is_new_scene: bool, fades: bool) -> None:
        self._waited, self._awaited = self._waited or 0, None
        if is_new_scene:
            self._is_new_scene, self._fade_left = True, _FADE_SECONDS * fades
            self._display.back_end.art.cancel_orders()

    def show(self, paint: Callable[[], Composition], seconds: float) -> bool:
        """False while it waits. Each slow step of a change of screen has a frame to itself."""
        art = self._display.back_end.art
        if self._waited is not None:
            self._waited += seconds
        may_wait = self._waited is not None and self._waited < _LONGEST_WAIT
        if may_wait and self._awaited:
            self._leave_the_old_scene(self._awaited)
            if self._display.back_end.prepare(self._awaited.sprites):
                self._awaited = None  # It is painted afresh, since a click may have changed it.
            return False
        picture = paint()
        if may_wait and (not art.order(picture.sprites) or (self._is_new_scene and self.is_fading)):
            self._awaited = picture
            return False
        self._leave_the_old_scene(picture)
        self._waited = self._awaited = None
        if self._has_litter and not self.is_fading:  # A fade's frames have enough to do.
            self._has_litter = False
            heap.return_free_pages()
        if not self._frames:  # The worker shares the first frame, from the other end.
            art.order(reversed(picture.sprites))
        self._fade_left = max(0, self._fade_left - seconds)
        self._display.draw(picture, self._fade_left / _FADE_SECONDS)
        return True

    def _leave_the_old_scene(self, picture: Composition) -> None:
        if self._is_new_scene:
            back_end, self._is_new_scene = self._display.back_end, False
            self._has_litter = back_end.name == "surfaces"  # Textures are not kept in the heap.
            if self.is_fading:
                back_end.keep_picture()
            back_end.art.drop_scenery(picture.sprites)

    def note(self, frame_seconds: float) -> None:
        self._frames[round(1000 * frame_seconds, 1)] += 1

    def log_frame_times(self) -> None:
        """No GPU has been measured, so the first real laptop's log can tell how it did."""
        if self._frames.total() >= 100:
            back_end, times = self._display.back_end, [*self._frames.elements()]
            logging.getLogger(__name__).info(
                "Drew with %s at %s. Its %d frames took %.1f ms on average, %.1f at the 99th "
                "percentile and %.0f at most. %s",
                back_end.name,
                back_end.stage.size,
                len(times),
                statistics.fmean(times),
                statistics.quantiles(times, n=100, method="inclusive")[-1],
                max(times),
                back_end.art.tally,
            )
