"""Paints a screen's coming moments unseen, so that the worker can draw their art in time."""

from collections.abc import Iterator

from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.theatre.timeline import Timeline
from lcr_game.ui.widgets.controls import Controls

_SECONDS_AHEAD, _SECONDS_APART = 1.5, 0.1  # They are seconds of the timeline.
_LEAD = 0.5  # What is due this soon is ordered before what only may come.


class LookAhead:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._timeline: Timeline | None = None
        self._looks: Iterator[None] = iter(())

    def take_a_look(self, screen: Screen) -> None:
        """It paints one moment at most, so it costs no more than a frame does."""
        if screen.playhead.timeline is not self._timeline:
            self._timeline, self._looks = screen.playhead.timeline, self._look_along(screen)
        next(self._looks, None)

    def _look_along(self, screen: Screen) -> Iterator[None]:
        playhead, art = screen.playhead, self._context.display.back_end.art
        reached, has_guessed = playhead.now, False
        while reached < playhead.timeline.seconds or not has_guessed:
            if not has_guessed and reached >= min(playhead.now + _LEAD, playhead.timeline.seconds):
                screen.paint_what_may_come(painter := self._context.new_painter())
                art.order(painter.sprites)
                has_guessed = True
            elif reached < playhead.now + _SECONDS_AHEAD:
                reached = min(
                    max(reached, playhead.now) + _SECONDS_APART, playhead.timeline.seconds
                )
                painter, controls = self._context.new_painter(), screen.controls
                screen.controls = Controls()  # Buttons that are yet to come must not be pressed.
                with playhead.peeking(reached):
                    screen.paint(painter)
                screen.controls = controls
                art.order(painter.sprites)
            yield
