"""What Tonight and Our rules have in common: each choice is made at once, and summed up below."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.plan import Forecast
from lcr_game.planning.suggesting import is_harmless
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import grid
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import BODY, DONE, FOOTER, HostScreen
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import PILL_HEIGHT, Form, Style
from lcr_game.words import tonight

_NOTE = FRect(BODY.x, FOOTER.y - 52, BODY.w, 46)
CHOICES = FRect(BODY.x, BODY.y - 4, BODY.w, _NOTE.y - BODY.y)
_BUBBLE_WIDTH, _BUBBLE_TITLE, _GAP = 860, 56, 12
_OFFERS_ACROSS = 3


class Choosing(HostScreen):
    """Unless it `is_new_game`, the game that is under way will be played to its end first."""

    def __init__(self, context: Context, *, is_new_game: bool = True) -> None:
        super().__init__(context)
        self.is_new_game = is_new_game
        self._side_effects = ""  # those of the latest choice
        self._accept_typing: Action | None = None

    def forecast(self, **changes: Any) -> Forecast:
        return self.context.forecast(is_new_game=self.is_new_game, **changes)

    def change(self, **changes: Any) -> None:
        before = self.forecast()
        self.context.change(**changes)
        self._side_effects = tonight.side_effects(before, self.forecast(), changes.keys())

    def uncovered(self) -> None:
        self._side_effects = ""

    def draw_footer(self, painter: Painter, form: Form, left: float) -> None:
        """The minutes and the cost, from `left` to Done, under whatever else the host must know."""
        forecast, colours = self.forecast(), painter.colours
        note = self._side_effects or tonight.note(forecast, self._with_quick_dice())
        if note:
            block = painter.fit(note, 32, _NOTE.w - 40, _NOTE.h)
            painter.card(_NOTE.inflate(block.width + 40 - _NOTE.w, 0), colours.panel, 23)
            painter.block(block, _NOTE, colours.accent)
        room = FRect(left + 16, FOOTER.y, DONE.x - left - 32, FOOTER.h - 10)
        ink = colours.warning if forecast.may_not_fit or forecast.may_never_end else colours.text
        painter.words(tonight.length_and_cost(forecast), room, 44, ink)
        self.done_button(form)

    def _with_quick_dice(self) -> Forecast | None:
        settings = self.settings
        quick = replace(settings.rules, quick=True)
        suits = is_harmless(settings.rules, quick, settings.stakes, real_dice=settings.real_dice)
        return self.forecast(rules=quick) if suits and quick != settings.rules else None

    def ask(
        self,
        points_at: FRect,
        title: str,
        typed: Field,
        accept: Callable[[str], object],
        offers: Sequence[Option] = (),
        below: tuple[float, Callable[[Form, FRect], object]] | None = None,
    ) -> None:
        """A bubble to type in, over some offers, and over anything `below` of the given height.

        Whatever has been typed is accepted when it closes, unless an offer was taken.
        """
        lines = math.ceil(len(offers) / _OFFERS_ACROSS)
        offered = lines * (PILL_HEIGHT + _GAP) + _GAP
        height = _BUBBLE_TITLE + PILL_HEIGHT + offered + (below[0] + _GAP if below else 0)

        def fill(form: Form, inside: FRect) -> None:
            heading = FRect(inside.topleft, (inside.w - 40, _BUBBLE_TITLE - 8))
            form.painter.words(title, heading, 40, form.painter.colours.ink, "left")
            line = FRect(inside.x, inside.y + _BUBBLE_TITLE, inside.w - 200, PILL_HEIGHT)
            typed.paint(form, line)
            okay = FRect(line.right + 20, line.y, 180, line.h)
            form.button(okay, _("OK"), self.enter, style=Style.GO, key=MAIN)
            room = FRect(inside.x, line.bottom + 2 * _GAP, inside.w, offered - 2 * _GAP)
            if offers:
                well = FRect(inside.x, room.y, inside.w, inside.bottom - room.y).inflate(20, 20)
                form.painter.card(well, form.painter.colours.ink, 24, opacity=0.14)
            cells = grid(room, _OFFERS_ACROSS, lines or 1, _GAP)
            for offer, cell in zip(offers, cells, strict=False):
                take = partial(self._take_offer, offer.action)
                form.pill(cell, offer.label, take, is_chosen=offer.is_chosen)
            if below:
                below[1](form, FRect(inside.x, inside.bottom - below[0], inside.w, below[0]))

        self.open_bubble(points_at, (_BUBBLE_WIDTH, height), fill)
        self.field, self.controls.focus, as_it_was = typed, FIELD, typed.value
        self._accept_typing = lambda: typed.value != as_it_was and accept(typed.value)

    def enter(self) -> None:
        """A refusal leaves the bubble open, so that the typing can be put right."""
        if self._accept_typing:
            self._accept_typing()
        self._accept_typing = None
        self.close_bubble()

    def _take_offer(self, action: Action) -> None:
        self._accept_typing = None
        self.close_bubble()
        action()

    def close_bubble(self) -> None:
        accept, self._accept_typing, self.field = self._accept_typing, None, None
        super().close_bubble()
        if accept:
            self.attempt(accept)
