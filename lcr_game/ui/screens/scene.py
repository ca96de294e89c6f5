"""A screen that the whole room watches. All that it says and sounds is on its timeline."""

import math

from lcr_game.planning import pace
from lcr_game.ui.platform.intents import DIRECTIONS, Act, Intent
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Route
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.widgets.controls import MAIN

_SKIPPING = (Act.PRESS, Act.BACK, Act.KEY, *DIRECTIONS)
_SHORTEST_STAY = 0.35


class Scene(Screen):
    """Its controls are due once the timeline is over. Until then, input skips."""

    follows_speed = False  # the setting, as the table does

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._unattended: tuple[float, Route] | None = None
        self._caption = ""

    @property
    def music(self) -> tuple[Piece, int]:
        return self.playhead.timeline.piece(self.playhead.now) or super().music

    @property
    def caption(self) -> str:
        """What is being said, or else the timeline's own words."""
        line = self.playhead.timeline.line(self.playhead.now)
        return self.playhead.words or (line.words if line else "")

    def captioned(self, heading: str) -> str:
        """Where every line is captioned, a heading gives way to what is being said."""
        return (self.settings.easy_to_see_and_hear and self.playhead.words) or heading

    @property
    def is_skippable(self) -> bool:
        return self.playhead.is_skippable

    @property
    def rate(self) -> float:
        """How fast its timeline runs."""
        return pace.rate(self.settings) if self.follows_speed else 1

    def go_after(self, seconds: float, route: Route) -> None:
        """Counted from now, at the table's pace."""
        self._unattended = (
            self.age + max(_SHORTEST_STAY, seconds / pace.rate(self.settings)),
            route,
        )

    def update(self, seconds: float) -> bool:
        """True if the timeline has moved, or its caption changed."""
        was_over, was_skippable = self.playhead.is_over, self.is_skippable
        self.age += seconds
        self.playhead.advance(seconds, self.rate)
        if was_skippable and not self.is_skippable:
            self._offer_controls()
        due, route = self._unattended or (math.inf, None)
        if route and self.age >= due:
            self._unattended = None
            self.go(route)
        before, self._caption = self._caption, self.caption
        return not was_over or before != self._caption

    def handle(self, intent: Intent) -> None:
        if not self.is_skippable:
            super().handle(intent)
        elif intent.act in _SKIPPING and not intent.repeat:
            self.playhead.skip()
            self._offer_controls()

    def _offer_controls(self) -> None:
        self.controls.focus = MAIN
        self.ignore_second_click()  # a click that was meant to skip must not land on a new button
