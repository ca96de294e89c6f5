"""A box to type in."""

from collections.abc import Callable

import pygame
from pygame import FRect

from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render import text
from lcr_game.ui.render.art.shapes import blend
from lcr_game.ui.widgets.controls import Controls
from lcr_game.ui.widgets.form import Form
from lcr_game.ui.widgets.line_editor import LineEditor

FIELD = "field"

_SIZE = 40
_PADDING = 20
_BLINK_SECONDS = 0.55
_DOUBLE_CLICK_SECONDS = 0.35
_PAPER, _INK, _HINT = "#fffdf6", "#1d1a33", "#66627e"


class Field(LineEditor):
    """`submit` is called on Enter. Whatever is typed while a scene has a field goes to it."""

    def __init__(
        self, hint: str, limit: int, submit: Callable[[], object], value: str = ""
    ) -> None:
        super().__init__(limit, value)
        self.box = FRect()
        self.hint = hint
        self._submit = submit
        self._first_shown = 0
        self._clock = 0.0
        self._clicked_at = -1.0
        self._edited_at = 0.0
        self._is_dragging = False

    @property
    def _caret_is_lit(self) -> bool:
        return (self._clock - self._edited_at) // _BLINK_SECONDS % 2 == 0

    def update(self, seconds: float) -> bool:
        was_lit = self._caret_is_lit
        self._clock += seconds
        return was_lit != self._caret_is_lit

    def take(self, intent: Intent, controls: Controls) -> bool:
        """True if the intent was meant for the field."""
        is_focused = controls.focus == FIELD
        if intent.act in (Input.COMPOSE, Input.CANCEL):
            self.composing = intent.text
            taken = bool(self.composing.strip())
        elif self.composing and intent.key:
            return True  # macOS also reports the keys that its input method is using
        elif intent.at is not None:
            taken = FIELD in controls.all and self._point(intent, intent.at)
        elif intent.act == Input.PRESS and is_focused:
            if intent.key != pygame.K_SPACE:
                self._submit()
            return True
        else:
            starts_typing = intent.act == Input.TYPE and bool(intent.text.strip())
            taken = (is_focused or starts_typing) and self.handle(intent)
        if taken:
            controls.focus, self._edited_at = FIELD, self._clock
        return taken

    def _point(self, intent: Intent, at: pygame.Vector2) -> bool:
        if intent.act == Input.PRESS and self.box.collidepoint(at):
            is_double = self._clock - self._clicked_at < _DOUBLE_CLICK_SECONDS
            self._clicked_at, self._is_dragging = self._clock, not is_double
            self.move(self._index_at(at.x))
            if is_double:
                self.set(self.value)
            return True
        if self._is_dragging:
            self.move(self._index_at(at.x), extend=True)
            self._is_dragging = intent.act != Input.RELEASE
            return True
        return False

    def _index_at(self, x: float) -> int:
        shown = self.value[self._first_shown :]
        x -= self.box.x + _PADDING
        nearest = min(text.boundaries(shown), key=lambda i: abs(text.caret_x(shown, _SIZE, i) - x))
        return self._first_shown + nearest

    def paint(self, form: Form, box: FRect) -> None:
        painter, self.box = form.painter, box
        form.area(FIELD, box, lambda: None, 24)
        painter.card(box, _PAPER, 18)
        left = box.x + _PADDING
        shown = self._scrolled(box.w - 2 * _PADDING)

        def x_of(index: int) -> float:
            return left + text.caret_x(
                shown, _SIZE, min(len(shown), max(0, index - self._first_shown))
            )

        start, end = self.selection
        caret = self.caret + len(self.composing)
        is_focused = form.controls.focus == FIELD
        if self.composing:
            start, end = self.caret, caret
        if is_focused and start != end:
            edges = sorted((x_of(start), x_of(end)))
            marked = FRect(edges[0], box.centery - 26, edges[1] - edges[0], 52)
            painter.card(marked, blend(_PAPER, "#2f7dff", 0.35), 4)
        words, ink = (shown, _INK) if shown else (self.hint, _HINT)
        x = left if shown else left + 10  # The hint keeps clear of the caret.
        painter.text(words, (x, box.centery), _SIZE, ink, "left")
        if is_focused and self._caret_is_lit:
            painter.card(FRect(x_of(caret), box.centery - 25, 3, 50), _INK, 1)

    def _scrolled(self, room: float) -> str:
        """The part that fits, moved no more than is needed to keep the caret in view."""
        whole = self.value[: self.caret] + self.composing + self.value[self.caret :]
        caret, stops = self.caret + len(self.composing), text.boundaries(whole)

        def earliest_showing(end: int) -> int:
            return next(stop for stop in stops if text.width(whole[stop:end], _SIZE) <= room)

        first = min(self._first_shown, caret, earliest_showing(len(whole)))
        first = self._first_shown = max(first, earliest_showing(caret))
        fitting = (stop for stop in stops if text.width(whole[first:stop], _SIZE) <= room)
        return whole[first : max(fitting)]
