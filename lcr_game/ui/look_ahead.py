"""Paints a screen's coming moments unseen, so that the worker can draw their art in time."""

from collections.abc import Iterator

from lcr_game.ui.render.easing import mix
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.theatre.timeline import Timeline
from lcr_game.ui.widgets.controls import MAIN, Controls

_SECONDS_AHEAD, _SECONDS_APART = 1.5, 0.1  # They are seconds of the timeline.
_LEAD = 0.5  # What is due this soon is ordered before what only may come.
_FIRST_GUESS = 0.005  # This is in seconds, for the usual work of a frame.
_BUSY, _MOST_PUT_OFF = 1.2, 4  # A frame is busy at so many times the usual work.


class LookAhead:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._screen: Screen | None = None
        self._timeline: Timeline | None = None
        self._looks: Iterator[None] = iter(())
        self._usual, self._put_off = 0.0, 0

    def take_a_look(self, screen: Screen, spent: float = 0) -> None:
        """It paints one moment at most. After a frame that has `spent` much, it may wait."""
        if screen is not self._screen:  # Its first frames must not seem busy beside the last one's.
            self._screen, self._usual = screen, _FIRST_GUESS
            return  # Making the screen has taken this frame.
        is_busy, self._usual = spent > _BUSY * self._usual, mix(self._usual, spent, 0.05)
        self._put_off = self._put_off + 1 if is_busy and self._put_off < _MOST_PUT_OFF else 0
        if self._put_off:
            return
        if screen.playhead.timeline is not self._timeline:
            self._timeline, self._looks = screen.playhead.timeline, self._look_along(screen)
        self._context.is_looking_ahead = True
        next(self._looks, None)
        self._context.is_looking_ahead = False

    def _look_along(self, screen: Screen) -> Iterator[None]:
        playhead, guesses = screen.playhead, self._guess(screen)
        reached, has_guessed = playhead.now, False
        while reached < playhead.timeline.seconds or not has_guessed:
            if not has_guessed and reached >= min(playhead.now + _LEAD, playhead.timeline.seconds):
                has_guessed = next(guesses)
            elif reached < playhead.now + _SECONDS_AHEAD:
                reached = min(
                    max(reached, playhead.now) + _SECONDS_APART, playhead.timeline.seconds
                )
                self._peek(screen, reached)
            yield

    def _peek(self, screen: Screen, moment: float) -> None:
        painter, controls = self._context.new_painter(), screen.controls
        screen.controls = Controls()  # Buttons that are yet to come must not be pressed.
        screen.controls.focus = MAIN
        with screen.playhead.peeking(moment):
            screen.paint(painter)
        screen.controls = controls
        self._order(painter)

    def _guess(self, screen: Screen) -> Iterator[bool]:
        """It yields True after the last guess."""
        painter = self._context.new_painter()
        for _step in screen.paint_what_may_come(painter):
            self._order(painter)
            yield False
        yield True

    def _order(self, painter: Painter) -> None:
        self._context.display.back_end.art.order(painter.sprites)
        painter.clear()
