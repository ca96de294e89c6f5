"""A screen on which the host chooses: cream cards and figures in the room, under a heading."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import SAFE
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.table.world.places import MENU_BUTTON
from lcr_game.ui.theatre.performance import ALIVE_SECONDS, RoomClock
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.widgets.bubble import Bubble, Option, menu
from lcr_game.ui.widgets.controls import MAIN, Action, Controls
from lcr_game.ui.widgets.field import FIELD
from lcr_game.ui.widgets.form import BUTTON_HEIGHT, Form, Style
from lcr_game.ui.widgets.pages import PAGER_WIDTH, Pages

HEADING = FRect(SAFE.x + 104, SAFE.y, SAFE.w - 208, 88)
FOOTER = FRect(SAFE.x, SAFE.bottom - BUTTON_HEIGHT, SAFE.w, BUTTON_HEIGHT)
BODY = FRect(SAFE.x, HEADING.bottom + 16, SAFE.w, FOOTER.y - HEADING.bottom - 36)
DONE = FRect(FOOTER.right - 300, FOOTER.y, 300, FOOTER.h)
_HEADING_STYLE = TextStyle(72, 76)


class HostScreen(Screen):
    """A subclass draws in the `BODY` and the `FOOTER`. The rest is drawn for it."""

    has_gear = True
    has_figures = False  # It is then painted again whenever its `clock` moves them.
    alive_seconds = ALIVE_SECONDS  # Left alone for so long, they stand still.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pages = Pages()
        self.bubble: Bubble | None = None
        self._focus_under_bubble: Hashable = None
        self._left_alone_for = self._alive_for = 0.0

    @property
    def clock(self) -> RoomClock:
        """Figures breathe by it. It stops while the screen is left alone."""
        return self.context.clock_at(self._alive_for)

    @property
    def leaf(self) -> object:
        return self.pages.page

    def update(self, seconds: float) -> bool:
        frame = self.clock.frame
        self._left_alone_for += seconds
        self._alive_for += seconds * (self._left_alone_for < self.alive_seconds)
        return super().update(seconds) or (self.has_figures and frame != self.clock.frame)

    def paint(self, painter: Painter) -> None:
        self.controls.begin()
        # Whatever is drawn under a bubble takes no input.
        form = Form(painter, Controls() if self.bubble else self.controls)
        self.draw_room(painter)
        self.draw(painter, form)
        self.draw_pager(form)
        if self.has_gear:
            form.button(MENU_BUTTON, "", self.to(To.GEAR), "gear", key="gear")
        if not self.complaint:
            painter.headline(self.title, HEADING.move(0, 6), _HEADING_STYLE)
        if self.bubble:
            self.bubble.paint(Form(painter, self.controls, is_on_paper=True), self.close_bubble)
        if self.complaint:
            painter.card(HEADING, painter.colours.panel, 24, painter.colours.warning)
            painter.words(self.complaint, HEADING.inflate(-40, -4), 36, painter.colours.warning)

    def draw_room(self, painter: Painter) -> None:
        draw_bare_room(painter, spotlight=1)

    def draw_pager(self, form: Form) -> None:
        """It is in the middle of the footer, whenever `pages` has placed more than one page."""
        self.pages.paint(form, FOOTER.centerx + PAGER_WIDTH / 2, FOOTER.centery)

    def done_button(self, form: Form) -> None:
        form.button(DONE, _("Done"), self.back, "check", Style.GO, key=MAIN, size=44)

    def open_menu(self, points_at: FRect, options: Sequence[Option]) -> None:
        """A bubble of options. It closes before the one that is picked is carried out."""
        closing = [replace(each, action=partial(self._pick, each.action)) for each in options]
        self._show(menu(points_at, closing, self.settings.large_print))

    def open_bubble(
        self, points_at: FRect, size: tuple[float, float], fill: Callable[[Form, FRect], object]
    ) -> None:
        """`fill` draws its inside. The control with the key `MAIN` has the focus."""
        self._show(Bubble(points_at, size, fill))

    def close_bubble(self) -> None:
        if self.bubble:
            self.bubble, self.controls.focus = None, self._focus_under_bubble
            self.ignore_second_click()

    def _show(self, bubble: Bubble) -> None:
        if not self.bubble:
            self._focus_under_bubble = self.controls.focus
        self.bubble, self.controls.focus = bubble, MAIN
        self.ignore_second_click()

    def _pick(self, action: Action) -> None:
        self.close_bubble()
        action()

    def receive(self, intent: Intent) -> None:
        self._left_alone_for = 0
        if self.bubble and self._dismisses(self.bubble, intent):
            self.complaint = ""
            self.close_bubble()
            if intent.act != Input.TYPE:
                return
        super().receive(intent)

    def _dismisses(self, bubble: Bubble, intent: Intent) -> bool:
        """Esc does, and so do a click beside it and typing that is meant for the screen."""
        if intent.act == Input.PRESS and intent.at is not None:
            return not (bubble.box.collidepoint(intent.at) or self.controls.at(intent.at))
        is_typing = intent.act == Input.TYPE and bool(intent.text.strip())
        return intent.act == Input.BACK or (is_typing and FIELD not in self.controls.all)

    def handle(self, intent: Intent) -> None:
        if not self.bubble:
            self.pages.handle(intent)
        super().handle(intent)

    def back(self) -> None:
        """It goes to the screen under this one, or else to the title."""
        self.go(To.BACK)

    def leave(self) -> None:
        super().leave()
        self.bubble = None
