"""The bracket: who plays where, who is through, and whose table is up."""

import math
from collections.abc import Sequence

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party.programme import next_of_the_heats
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.table.drawing import corners
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre.timeline import Speech, Timeline
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.ui.widgets.pages import Pages
from lcr_game.words.announcer import facts

_TABLES = FRect(96, 148, 1728, 548)
_FINAL = FRect(96, 722, 1728, 184)
_BUTTONS = FRect(96, 926, 1728, 100)
_ACROSS, _ROWS, _NARROWEST_COLUMN = 5, 10, 270
_NAMED_FINALISTS = 8
_EACH_NAME_SECONDS, _MOST_CALLED = 0.35, 12
_UNATTENDED_SECONDS = 9


def _roll_call(heat: int, players: Sequence[str]) -> Timeline:
    """Each name waits for the voice to finish the one before."""
    timeline = Timeline(speeches=[Speech(0, facts.of_call_up(heat))])
    for player in players:
        timeline.seconds += _EACH_NAME_SECONDS
        timeline.rests.append(timeline.seconds)
        timeline.speeches.append(Speech(timeline.seconds, {"name": {"name": player}}))
    timeline.seconds += 2 * _EACH_NAME_SECONDS
    timeline.rests.append(timeline.seconds - _EACH_NAME_SECONDS)
    return timeline


class Heats(Scene):
    routes_when_locked = (To.NEXT,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = Pages()
        self._picture: object = None
        self.uncovered()

    @property
    def is_playing(self) -> bool:
        return self.settings.autoplay

    @property
    def _called(self) -> str | None:
        index = sum(rest < self.playhead.now for rest in self.playhead.timeline.rests) - 1
        return self._to_call[index] if 0 <= index < len(self._to_call) else None

    def uncovered(self) -> None:
        """Guests may have come or gone."""
        evening = self.shown.evening
        assert evening.bracket
        self._heats, fixture = evening.bracket, next_of_the_heats(evening)
        self._next = heat = fixture.number  # 0 is the final
        self.title = (
            _("Heat {heat}, to the table!").format(heat=heat)
            if heat
            else _("Finalists, to the table!")
        )
        self._pages.page = max(0, heat - 1) // _ACROSS
        self._to_call = fixture.players[:_MOST_CALLED]
        self.playhead.start(_roll_call(heat, self._to_call))
        self.go_after(_UNATTENDED_SECONDS if self.settings.autoplay else math.inf, To.NEXT)

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        before, self._picture = self._picture, (self._called, self.caption, self._minutes_left())
        return before != self._picture

    def _minutes_left(self) -> int | None:
        left = self.context.clock.seconds_left
        return None if left is None else math.ceil(left / 60)

    def handle(self, intent: Intent) -> None:
        self._pages.handle(intent)
        self.go(To.UNDO) if intent.act == Act.UNDO else super().handle(intent)

    def back(self) -> None:
        self.go(To.PAUSE)

    def draw(self, painter: Painter, form: Form) -> None:
        colours, numbers = painter.colours, self._heats.numbers
        painter.soft_backdrop()
        slots = dict(zip(numbers, columns(_FINAL.inflate(-520, -16), len(numbers), 0), strict=True))
        cards = self._pages.place(numbers, _TABLES, min(_ACROSS, len(numbers)), 1, 16)
        for heat, card in cards:
            ink = colours.accent if self._heats.through_from(heat) else colours.edge
            painter.polyline(
                [(card.centerx, card.bottom - 4), (slots[heat].centerx, _FINAL.top + 4)], ink, 6
            )
            self._draw_table(painter, heat, card)
        self._draw_final(painter, slots)
        if self.complaint:
            painter.headline(self.complaint, places.TOP_LINE, 40, colours.warning)
        else:
            painter.headline(self.caption or self.title, places.TOP_LINE.inflate(-220, 0), 72)
        if (minutes := self._minutes_left()) is not None:
            corners.draw_clock(painter, minutes)
        self._pages.paint(form, places.MENU_BUTTON.right, places.MENU_BUTTON.centery)
        self._draw_buttons(form)

    def _draw_table(self, painter: Painter, heat: int, card: FRect) -> None:
        colours, is_up = painter.colours, heat == self._next
        painter.card(
            card, colours.panel, 26, colours.accent if is_up else colours.edge, 7 if is_up else 2
        )
        title = FRect(card.x, card.y + 10, card.w, 56)
        painter.words(
            _("Heat {heat}").format(heat=heat), title, 44, colours.accent if is_up else None
        )
        table, room = (
            self._heats.table(heat),
            FRect(card.x + 12, card.y + 68, card.w - 24, card.h - 80),
        )
        across = max(1, min(math.ceil(len(table) / _ROWS), int(room.w // _NARROWEST_COLUMN)))
        down = min(_ROWS, max(5, math.ceil(len(table) / across)))
        cells = Pages().place(range(across * down), room, across, down, 0)
        unlisted = len(table) - len(cells) + 1
        for guest_id, (index, cell) in zip(table, cells, strict=False):
            if index == len(cells) - 1 and unlisted > 1:
                painter.words(counted("and {count} more", "and {count} more", unlisted), cell, 32)
            else:
                self._draw_guest(painter, guest_id, cell, self._heats.through_from(heat))

    def _draw_guest(self, painter: Painter, guest_id: str, row: FRect, through: str | None) -> None:
        colours, guest, size = painter.colours, self.guests[guest_id], min(row.h - 4, 76)
        is_lit = guest_id == (through or self._called)
        is_out = through is not None and not is_lit
        if is_lit:
            painter.card(row, colours.accent, 22)
        mood = Mood.CHEERING if is_lit else Mood.WAITING if is_out else Mood.IDLE
        painter.avatar(guest, (row.x + 4 + size / 2, row.centery), size, mood)
        name = FRect(row.x + size + 14, row.y, row.w - size - 20, row.h)
        if guest_id == through:
            name.w -= 44
            painter.icon("crown", (row.right - 30, row.centery), 36, colours.on_accent)
        ink = colours.on_accent if is_lit else colours.soft_text if is_out else colours.text
        painter.words(guest.name, name, 34 if size < 60 else 44, ink, "left")

    def _draw_final(self, painter: Painter, slots: dict[int, FRect]) -> None:
        colours, is_up = painter.colours, not self._next
        painter.card(
            _FINAL, colours.panel, 26, colours.accent if is_up else colours.edge, 7 if is_up else 2
        )
        painter.words(
            _("The final"), FRect(_FINAL.x + 20, _FINAL.y, 230, _FINAL.h), 48, colours.accent
        )
        painter.picture("art/trophy", (_FINAL.right - 130, _FINAL.centery), 150)
        for heat, slot in slots.items():
            is_named, height = len(slots) <= _NAMED_FINALISTS, min(122, slot.w * 1.2)
            foot = (slot.centerx, slot.y + 124)
            if through := self._heats.through_from(heat):
                guest = self.guests[through]
                painter.figure(
                    guest,
                    foot,
                    height,
                    Pose(Mood.CHEERING if through == self._called else Mood.PLEASED),
                )
                if is_named:
                    painter.words(
                        guest.name, box_at((slot.centerx, slot.y + 146), slot.w - 8, 42), 34
                    )
            else:
                painter.disc(slot.center, height * 0.8, colours.raised, colours.edge)
                painter.icon("help", slot.center, height * 0.5, colours.soft_text)

    def _draw_buttons(self, form: Form) -> None:
        heat = self._next
        play = _("Play heat {heat}").format(heat=heat) if heat else _("Play the final")
        first = FRect(_BUTTONS.topleft, (620, _BUTTONS.h))
        form.button(first, play, self.to(To.NEXT), "play", Style.GO, key=MAIN, size=52)
        itself = FRect(first.right + 20, first.y, 480, first.h)
        form.button(itself, _("Let it play itself"), self.to(To.NEXT_BY_ITSELF), "robot", size=40)
        guests, menu = columns(
            FRect(itself.right + 20, first.y, _BUTTONS.right - itself.right - 20, first.h), 2, 20
        )
        form.button(guests, _("Guests"), self.to(To.EVERYONE), "people", size=40)
        form.button(menu, _("Menu"), self.to(To.PAUSE), "menu", size=40)
