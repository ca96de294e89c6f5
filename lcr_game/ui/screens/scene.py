"""A screen that the whole room watches. A subclass writes what happens, and this runs it."""

import math
from collections.abc import Iterable

from pygame import FRect

from lcr_game.planning import pace
from lcr_game.ui.platform.intents import DIRECTIONS, Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Route, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre.beats import Beat, timeline_of
from lcr_game.ui.theatre.parts import GuestPart, draw_parts
from lcr_game.ui.theatre.performance import ALIVE_SECONDS
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.timeline import Timeline
from lcr_game.ui.theatre.tweens import Instant
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form

_SKIPPING = (Input.PRESS, Input.BACK, Input.KEY, *DIRECTIONS)
_SHORTEST_STAY = 0.35
_HEADLINE = FRect(196, 62, 1528, 100)


class Scene(Screen):
    """Its buttons are due once the script is over. Until then, input skips."""

    has_own_music = True
    follows_speed = True  # The Speed setting hurries it, as it does the table.
    is_news = True  # Otherwise it stands complete from the start, in silence.
    headline_style = TextStyle(88, 100)
    leads_to: Route | None = None  # It goes there by itself, `stays_for` seconds after its end.
    stays_for = 0.0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.parts: list[GuestPart] = []
        self._unattended: tuple[float, Route] | None = None
        self._has_ended = False
        self._ways_on_when_locked = self.routes_when_locked
        self._caption = ""
        self._overtime = 0.0  # It counts from the end of the timeline, until the room has gone.

    def script(self) -> Iterable[Beat]:
        """It casts the parts, makes the tweens that the drawing reads, and yields the beats."""
        return ()

    def begin(self, at: float = 0) -> None:
        """Lays the script out afresh, and plays it from so many seconds in."""
        self.parts, self._overtime = [], 0
        timeline = timeline_of(self.script(), moves=self.now.moves)
        if not self.is_news:
            timeline, at = Timeline(seconds=timeline.seconds, lines=timeline.lines), math.inf
        self.playhead.start(timeline, min(at, timeline.seconds))
        self._follow_the_lock()

    def cast(self, part: GuestPart) -> GuestPart:
        self.parts.append(part)
        return part

    @property
    def now(self) -> Instant:
        return Instant.by(self.context.clock_at(self.playhead.now + self._overtime)).on(
            self.playhead.timeline
        )

    @property
    def music(self) -> tuple[Piece, int]:
        return self.playhead.timeline.piece(self.playhead.now) or super().music

    @property
    def caption(self) -> str:
        """What is being said, or else the timeline's own words."""
        return self.playhead.words or self.line

    @property
    def headline(self) -> str:
        return self.line or self.title

    @property
    def line(self) -> str:
        """The script's latest caption."""
        line = self.playhead.timeline.line(self.playhead.now)
        return line.words if line else ""

    def captioned(self, heading: str) -> str:
        """Where every line is captioned, a heading gives way to what is being said."""
        return (self.settings.easy_to_see_and_hear and self.playhead.words) or heading

    @property
    def is_skippable(self) -> bool:
        return self.playhead.is_skippable

    @property
    def takes_pokes(self) -> bool:
        return not self.is_skippable

    @property
    def can_undo(self) -> bool:
        """Whether Undo takes back the roll that led here."""
        return False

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
        frame = self.now.clock.frame
        self.age += seconds
        self._overtime = min(ALIVE_SECONDS, self._overtime + seconds * was_over)
        self.playhead.advance(seconds, self.rate)
        if was_skippable and not self.is_skippable:
            self._offer_controls()
        self._follow_the_lock()
        self._leave_when_due()
        before, self._caption = self._caption, self.caption
        has_stirred = bool(self.parts) and frame != self.now.clock.frame
        return not was_over or before != self._caption or has_stirred

    def _follow_the_lock(self) -> None:
        """Small hands may skip any scene, but its buttons wait for the host unless it says so."""
        self.routes_when_locked = self._ways_on_when_locked or (() if self.is_skippable else None)

    def _leave_when_due(self) -> None:
        if self.leads_to and not (self.is_skippable or self._has_ended):
            self._has_ended = True
            if self.stays_for:
                self.go_after(self.stays_for, self.leads_to)
            else:
                self.go(self.leads_to)
        due, route = self._unattended or (math.inf, None)
        if route and self.age >= due:
            self._unattended = None
            self.go(route)

    def handle(self, intent: Intent) -> None:
        if intent.act == Input.UNDO and self.can_undo:
            self.go(To.UNDO)
        elif not self.is_skippable:
            super().handle(intent)
        elif intent.act in _SKIPPING and not intent.repeat:
            self.playhead.skip()
            self._offer_controls()
            self._follow_the_lock()

    def _offer_controls(self) -> None:
        self.controls.focus = MAIN
        self.ignore_second_click()  # A click that was meant to skip must not land on a new button.

    def draw(self, painter: Painter, form: Form) -> None:
        now = self.now
        self.draw_set(painter, now)
        self.draw_action(painter, now)
        self.draw_headline(painter, self.captioned(self.headline))
        if not self.is_skippable:
            self.draw_buttons(form)

    def draw_set(self, painter: Painter, now: Instant) -> None:
        draw_bare_room(painter, spotlight=1)

    def draw_action(self, painter: Painter, now: Instant) -> None:
        draw_parts(painter, self.parts, now)

    def draw_headline(self, painter: Painter, words: str) -> None:
        if self.complaint:
            painter.headline(self.complaint, _HEADLINE, 36, painter.colours.warning)
        else:
            painter.headline(words, _HEADLINE, self.headline_style)

    def draw_buttons(self, form: Form) -> None:
        """A scene that `leads_to` another needs none."""
