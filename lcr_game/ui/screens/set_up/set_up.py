"""Who is playing, where they sit, and by what rules."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from lcr_game.base import names
from lcr_game.base.mistake import Mistake
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.guests import READY_MADE_PLAYERS
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, rows
from lcr_game.ui.screens.screen import Scene
from lcr_game.ui.screens.set_up.guest_card import GuestCard, font_warning
from lcr_game.ui.screens.set_up.guest_pickers import FirstRollerPicker, ReturningGuests, SeatedList
from lcr_game.ui.screens.set_up.house_rules import HouseRules
from lcr_game.ui.screens.set_up.list_review import ListReview
from lcr_game.ui.screens.set_up.seat_ring import SeatRing
from lcr_game.ui.screens.set_up.stakes import KINDS, StakesSheet
from lcr_game.ui.table import layout
from lcr_game.ui.table.estimate import Estimate
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import phrases

if TYPE_CHECKING:
    from lcr_game.ui.app import App

_COLUMN = layout.PANEL.inflate(-44, -44)


class SetUp(Scene):
    title = "Who's playing?"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._guests = self.host.guests
        if not self._guests.seats:
            self._guests.add_ready_made(READY_MADE_PLAYERS)
        self._name = self.field = Field("Type a name", names.MAX_NAME_LENGTH, self._enter)
        self._ring = SeatRing(self._guests, lambda guest: app.open_overlay(GuestCard(app, guest)))
        self._estimate = Estimate()
        self._first: str | None = None
        self.controls.focus = FIELD

    def update(self, seconds: float) -> bool:
        estimated = self._estimate.update(seconds, len(self._guests.seats), self.app.settings.rules)
        is_moving = self._ring.update(seconds, is_calm=self.app.settings.reduced_motion)
        return super().update(seconds) or is_moving or estimated

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.DROP_FILE:
            from lcr_game import guest_lists

            self._review(guest_lists.read_file(Path(intent.text)))
        elif intent.act == Act.DROP_TEXT:
            self._read_list(intent.text)
        elif not self._ring.drag(intent, self.controls):
            super().handle(intent)

    def paste(self, pasted: str) -> None:
        is_list = re.search(r"[\n\t,;@、，]", pasted.strip())
        if is_list or len(pasted.strip()) > names.MAX_NAME_LENGTH:
            self._read_list(pasted)
        else:
            super().paste(pasted)

    def back(self) -> None:
        self.flow.show_title()

    def draw(self, painter: Painter, form: Form) -> None:
        painter.room(layout.CENTRE, layout.TABLE_RADIUS)
        self._draw_panel(painter, form)
        self._draw_middle(painter)
        self._ring.draw(form)
        form.button(
            layout.LIST_BUTTON, "", lambda: self.app.open_overlay(SeatedList(self.app)), "list"
        )
        form.button(layout.MENU_BUTTON, "", self.back, "close")

    def _draw_panel(self, painter: Painter, form: Form) -> None:
        app, settings, x, width = self.app, self.app.settings, _COLUMN.x, _COLUMN.w
        painter.panel(layout.PANEL)
        painter.words(self.title, FRect(x, 76, width, 64), 52, painter.colours.accent)
        self._name.paint(form, FRect(x, 156, width - 92, 80))
        form.button(FRect(x + width - 78, 156, 78, 80), "", self._add, "plus", Style.GO)
        first = self._guests[self._first].name if self._first in self._guests.seats else ""
        rule_count = len(phrases.house_rules(settings.rules))
        stakes, stakes_icon = KINDS[settings.stakes.kind]
        buttons = [
            ("Paste a list", lambda: self._read_list(pygame.scrap.get_text()), "paste"),
            ("More players", lambda: app.open_overlay(ReturningGuests(app)), "people"),
            (
                f"House rules: {rule_count}" if rule_count else "House rules",
                lambda: app.open_overlay(HouseRules(app)),
                "rules",
            ),
            (stakes, lambda: app.open_overlay(StakesSheet(app)), stakes_icon),
            (f"First: {first}" if first else "First: by a spin", self._pick_first, "dice"),
        ]
        for (label, action, icon), box in zip(
            buttons, rows(FRect(x, 276, width, 540), 5, 18), strict=True
        ):
            form.button(box, label, action, icon, key=icon if icon != stakes_icon else "stakes")
        form.button(FRect(x, 856, width, 148), "Start", self._start, "play", Style.GO, size=68)

    def _draw_middle(self, painter: Painter) -> None:
        colours, seated = painter.colours, self._guests.seated
        card = box_at(layout.CENTRE, 500, 380)
        painter.card(card, colours.panel, 40, colours.edge, 2)
        pointed = self._ring.pointed_at(self.controls)
        is_unnamed = pointed is not None and len(seated) > layout.NAMED_SEATS
        heading = pointed.name if pointed and is_unnamed else phrases.count(len(seated), "player")
        inner = card.inflate(-44, -28)
        painter.words(heading, FRect(inner.topleft, (inner.w, 72)), 60, colours.accent)
        rest = FRect(inner.x, inner.y + 76, inner.w, inner.h - 76)
        if warning := self.complaint or font_warning(seated):
            painter.words(warning, rest, 36, colours.warning)
            return
        length, seats, hint = rows(rest, 3, 0)
        by_hand = sum(not guest.plays_itself for guest in seated) / max(1, len(seated))
        if len(seated) < MIN_PLAYERS:
            painter.words(
                f"It takes {MIN_PLAYERS} to play. Keep the names coming!", length.union(seats)
            )
        else:
            painter.words(self._estimate.length(self.app.settings, by_hand), length, 40)
            painter.words(self._estimate.seats(), seats, 32, colours.soft_text)
        painter.words(
            "Click a face to change it. Drag it to match the room.", hint, 32, colours.soft_text
        )

    def _enter(self) -> None:
        if self._name.value.strip():
            self._add()
        else:
            self._start()

    def _add(self) -> None:
        self.controls.focus = FIELD
        if not self._name.value.strip():
            raise Mistake("Type a name first.")
        name = names.checked_name(self._name.value)
        self._guests.dismiss_stand_ins()
        self._guests.add_all([name], instead=False)
        self._name.set("")
        if not names.same_name(given := self._guests.seated[-1].name, name):
            self.complaint = (
                f"{name} is here already, so this one is {given}. Click a face to rename."
            )
        self.app.play("chip")

    def _read_list(self, listed: str) -> None:
        from lcr_game import guest_lists

        if not listed.strip():
            raise Mistake("Copy a list of names first, or drop its file on this window.")
        self._review(guest_lists.read_text(listed))

    def _review(self, found: list[str]) -> None:
        self.complaint = ""
        self.app.open_overlay(ListReview(self.app, found))

    def _pick_first(self) -> None:
        def pick(first: str | None) -> None:
            self._first = first

        self.app.open_overlay(FirstRollerPicker(self.app, pick))

    def _start(self) -> None:
        if self._name.value.strip():  # typed, but not yet entered
            self._add()
        first = self._first if self._first in self._guests.seats else None
        missing = MIN_PLAYERS - len(self._guests.seats)

        def fill_and_start() -> None:
            self._guests.add_ready_made(missing, plays_itself=True)
            self.flow.start_game(first)

        if missing > 0:
            self.flow.ask(
                f"It takes {MIN_PLAYERS} to play",
                f"Add more names, or let the computer fill {phrases.count(missing, 'seat')}.",
                {"Add more names": None, "Fill and start": fill_and_start},
            )
        else:
            self.flow.start_game(first)
