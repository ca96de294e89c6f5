"""Drops presses that were meant for what was on show a moment ago."""

import math
from collections.abc import Hashable

from pygame import Vector2

from lcr_game.ui.platform import system
from lcr_game.ui.platform.intents import DIRECTIONS, Input, Intent
from lcr_game.ui.screens.screen import Screen

_SECONDS_TO_AIM = 0.3  # nobody sees a new button and clicks it sooner
_SECONDS_TO_READ = 0.6
_SAME_PLACE = 80  # a mouse on a sofa arm slips between the two clicks
_PRESSES = (
    Input.PRESS,
    Input.BACK,
    Input.NEXT,
    Input.PREVIOUS,
    Input.KEY,
    Input.UNDO,
    Input.CLOSE,
    *DIRECTIONS,
)


def question_seconds() -> float:
    """How long every button must rest before a question can be answered."""
    return max(_SECONDS_TO_READ, system.double_click_seconds())


class PressGuard:
    """An event came at some time in its frame. Gaps are taken at their shortest, for slow ones."""

    def __init__(self) -> None:
        self._frame_began = self._frame_ended = 0.0
        self._drummed_at = self._clicked_at = self._closed_at = -math.inf
        self._aimed_at = -math.inf  # when the last click's target was seen
        self._clicked_place = Vector2()
        self._clicked_control: Hashable = None
        self._has_dropped_the_press = False

    def begin_frame(self, seconds: float) -> None:
        self._frame_began, self._frame_ended = self._frame_ended, self._frame_ended + seconds

    def stops(self, intent: Intent, screen: Screen) -> bool:
        """True if the intent must go no further."""
        if intent.act in (Input.RELEASE, Input.RELEASE_BACK):
            if self._has_dropped_the_press:
                self._drummed_at = self._frame_ended
            elif intent.at is not None:
                self._clicked_at = self._frame_ended
        if intent.act not in _PRESSES:
            return False
        self._has_dropped_the_press = self._is_accident(intent, screen)
        if self._has_dropped_the_press:
            self._drummed_at = self._frame_ended
        elif intent.act == Input.CLOSE:
            self._closed_at = self._frame_ended
        elif intent.at is None:  # two clicks with a key between them are no double click
            self._clicked_at = -math.inf
        else:
            self._clicked_at, self._clicked_place = self._frame_ended, intent.at
            self._clicked_control = _control_at(intent.at, screen)
            self._aimed_at = self._frame_began - _SECONDS_TO_AIM / 2
        return self._has_dropped_the_press

    def _is_accident(self, intent: Intent, screen: Screen) -> bool:
        quiet_for = min(screen.unchanged_for, self._frame_began - self._drummed_at)
        if screen.is_a_question and quiet_for < question_seconds():
            return True
        double_click = system.double_click_seconds()
        if intent.act == Input.CLOSE:  # one request can come as both of SDL's events
            return self._frame_began - self._closed_at < double_click
        if intent.at is None:
            return False
        is_second_click = (
            self._frame_began - self._clicked_at < double_click
            and intent.at.distance_to(self._clicked_place) < _SAME_PLACE
        )
        has_changed = screen.unchanged_for < self._frame_began - self._aimed_at or (
            _control_at(self._clicked_place, screen) not in (None, self._clicked_control)
        )
        return screen.unchanged_for < _SECONDS_TO_AIM or (is_second_click and has_changed)


def _control_at(point: Vector2, screen: Screen) -> Hashable:
    """The label counts, since one button can turn into another, as into Undo."""
    control = screen.controls.all.get(screen.controls.at(point))
    return control and (control.key, control.label)
