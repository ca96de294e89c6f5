"""Stands between small hands and everything but the game.

Children hold buttons and press any, so lifting it takes two steps: a hold, and then `Unlock`.
Many clickers can't hold a key down, so with one the first step is a run of Backs.
"""

from collections import deque

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.menus.unlock import Unlock
from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.table.world.places import MENU_BUTTON
from lcr_game.words.devices import Device

HOLD_SECONDS = 3
BACKS = 5
HINT_SECONDS = 7
PADLOCK = MENU_BUTTON
_HINT = FRect(340, 54, 1380, 130)
_FOR_THE_HOST = (
    Input.FULLSCREEN,
    Input.MUTE,
    Input.CLOSE,
    Input.PASTE,
    Input.DROP_FILE,
    Input.DROP_TEXT,
)


class ChildLock:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._was_locked = False
        self._held_for: float | None = None
        self._backs = 0
        self._hint_left = 0.0

    def stops(self, intent: Intent, screen: Screen) -> bool:
        """True if the intent must go no further."""
        if not self._context.is_locked:
            return False
        if isinstance(screen, Unlock):
            return intent.act in _FOR_THE_HOST
        on_padlock = intent.at is not None and PADLOCK.collidepoint(intent.at)
        if intent.act == Input.BACK or (intent.act == Input.PRESS and on_padlock):
            self._held_for, self._hint_left = 0, HINT_SECONDS
            return True
        if intent.act != Input.POINT:
            self._held_for = None
        if intent.act == Input.NEXT and intent.device == Device.CLICKER and not screen.is_aiming:
            self._count_a_back()
            return True
        if intent.act == Input.PRESS:
            self._backs = 0
        # A screen that is no part of play, such as a question, waits for the host.
        is_stopped = intent.act in _FOR_THE_HOST or screen.routes_when_locked is None
        if is_stopped and intent.act != Input.POINT:
            self._hint_left = HINT_SECONDS
        return is_stopped

    def _count_a_back(self) -> None:
        """A run ends with any other press, or once the hint has gone."""
        self._backs = 1 + (self._backs if self._hint_left > 0 else 0)
        self._hint_left = HINT_SECONDS
        if self._backs == BACKS:
            self._ask_for_the_numbers()

    def _ask_for_the_numbers(self) -> None:
        self._held_for, self._backs, self._hint_left = None, 0, 0
        self._context.routes.append(To.UNLOCK)

    def deliver(self, intent: Intent, screen: Screen) -> None:
        """Under the lock, wherever that asks to go is forgotten, unless play needs it."""
        was_locked = self._context.is_locked
        screen.receive(intent)
        if was_locked:
            allowed = screen.routes_when_locked or ()
            self._context.routes = deque(
                route
                for route in self._context.routes
                if (route.screen if isinstance(route, Open) else route) in allowed
            )

    def update(self, seconds: float) -> bool:
        """True if it must be painted again."""
        if self._was_locked != self._context.is_locked:
            self._was_locked, self._hint_left = self._context.is_locked, HINT_SECONDS
            return True
        if self._held_for is not None:
            self._held_for += seconds
            if self._held_for >= HOLD_SECONDS:
                self._ask_for_the_numbers()
            return True
        had_hint, self._hint_left = self._hint_left > 0, self._hint_left - seconds
        return had_hint and self._hint_left <= 0

    @property
    def _hint(self) -> str:
        if self._context.device == Device.CLICKER:
            return _("Locked. To unlock, press Back five times.")
        return _(
            "Locked. To unlock, hold down the padlock, Esc, or B on a gamepad, for three seconds."
        )

    def paint(self, painter: Painter, screen: Screen) -> None:
        if not self._context.is_locked or isinstance(screen, Unlock):
            return
        colours = painter.colours
        painter.card(PADLOCK, colours.accent, 24)
        painter.icon("lock", PADLOCK.center, 56, colours.on_accent)
        if self._hint_left > 0:
            painter.card(_HINT, colours.accent, 24)
            painter.words(self._hint, _HINT.inflate(-40, -26).move(0, -6), 36, colours.on_accent)
        by_backs = self._backs / BACKS * (self._hint_left > 0)
        if share := (self._held_for or 0) / HOLD_SECONDS or by_backs:
            width = max(10, (_HINT.w - 48) * share)
            painter.card(FRect(_HINT.x + 24, _HINT.bottom - 17, width, 10), colours.on_accent, 5)
