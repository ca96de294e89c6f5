"""The end of an evening: the podium, an award for everyone, and who pays whom."""

import math
from enum import Enum, auto
from functools import partial

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.chore import WAITED_FOR, Chore
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.scores import awards, ledger
from lcr_game.ui.render.easing import progress, slow_down
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results import honours, keepsakes, standings
from lcr_game.ui.screens.results.podium import Podium
from lcr_game.ui.screens.routes import To
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.announcer import facts

_PODIUM_WIDTH = 900
_CROWD_HEIGHT = 100
_HEADLINES_SHOWN = 4
_JUDGING_SECONDS = 0.008  # of each frame


class Page(Enum):
    PODIUM = auto()
    AWARDS = auto()
    PAYMENTS = auto()


class Ceremony(Podium):
    def __init__(self, context: Context, evening: Evening, *, is_past: bool = False) -> None:
        self._table = table = ledger.closing_order(evening)
        facts_of = None if is_past else partial(facts.of_podium, table)
        super().__init__(context, honours.on_podium(evening), facts_of)
        self._evening, self._is_past = evening, is_past
        self._payments = ledger.payments(table)
        self._judging = Chore(awards.awards(evening))
        self._page = Page.PODIUM
        context.hush()
        self.title = self._page_title()

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        is_judged = self._judging.work(_JUDGING_SECONDS if has_changed else WAITED_FOR)
        self.title = self._page_title()
        return is_judged or (has_changed and self._page == Page.PODIUM)

    def _page_title(self) -> str:
        if self._page == Page.AWARDS:
            return _("An award for everyone")
        if self._page == Page.PAYMENTS:
            is_money = self._evening.currency.kind == StakeKind.MONEY
            return _("Who pays whom") if is_money else _("Who gives treats to whom")
        if self._is_past:
            return formats.long_date(self._evening.day)
        return self.caption or _("What an evening!")

    def back(self) -> None:
        if self._is_past:
            self.go(To.BACK)
        elif self._payments and self._page != Page.PAYMENTS:  # nobody leaves without seeing them
            self._turn_to(Page.PAYMENTS)
        else:
            self.go(To.GOOD_NIGHT)

    def draw(self, painter: Painter, form: Form) -> None:
        if self._page != Page.PODIUM:
            painter.soft_backdrop()
        if self._page == Page.PODIUM:
            self._draw_honours(painter, self.lay_out())
        elif self._page == Page.AWARDS:
            self._draw_awards(painter, self.frame(painter))
        else:
            self._draw_payments(painter, self.frame(painter))
        if not self.is_skippable:
            self._draw_buttons(form)

    def _draw_buttons(self, form: Form) -> None:
        picture, workbook, other, onward = columns(self.footer, 4, 20)
        form.button(picture, _("Save a picture"), self._save_picture, "picture")
        form.button(workbook, _("Save a spreadsheet"), self._save_workbook, "save")
        if self._page != Page.PODIUM:
            form.button(
                other, _("The podium"), partial(self._turn_to, Page.PODIUM), "trophy", key="podium"
            )
        elif self._is_past:
            form.button(other, _("Go back"), self.back, "back")
        if self._page == Page.PODIUM:
            form.button(
                onward, _("Awards"), partial(self._turn_to, Page.AWARDS), "star", Style.GO, key=MAIN
            )
        elif self._payments and self._page == Page.AWARDS:
            form.button(
                onward,
                _("Settle up"),
                partial(self._turn_to, Page.PAYMENTS),
                "scales",
                Style.GO,
                key=MAIN,
            )
        else:
            form.button(onward, _("Done"), self.back, "check", Style.GO, key=MAIN)

    def _draw_honours(self, painter: Painter, body: FRect) -> None:
        reveal = self.reveal
        headlines = (
            self._judging.result.headlines[:_HEADLINES_SHOWN] if self._judging.result else []
        )
        above = FRect(body.topleft, (body.w, body.h - _CROWD_HEIGHT + 14))
        podium = self.draw_podium(painter, above, _PODIUM_WIDTH, makes_way=bool(headlines))
        crowd = FRect(podium.x, podium.bottom, podium.w, _CROWD_HEIGHT)
        honours.draw_everyone_else(painter, self._table, crowd, reveal)
        room = FRect(body.x + podium.w + 36, body.y, body.w - podium.w - 36, body.h)
        boxes = rows(room, _HEADLINES_SHOWN)
        lower = (room.bottom - boxes[len(headlines) - 1].bottom) / 2
        for index, (award, box) in enumerate(zip(headlines, boxes, strict=False)):
            if arrival := slow_down(progress(reveal.since_aside, 0.35 + 0.13 * index, 0.3)):
                slide = 120 * (1 - arrival) * reveal.moves
                honours.draw_award(painter, award, box.move(slide, lower), arrival)

    def _draw_awards(self, painter: Painter, body: FRect) -> None:
        colours, count = painter.colours, len(self._table)
        across = 2 if count <= 6 else 3
        shape = (across, min(5, math.ceil(count / across)))
        for row, box in self.pages.place(self._table, body, *shape):
            depth.slab(painter, box)
            if self._judging.result:
                award = self._judging.result.personal[row.guest.id]
                honours.draw_personal_award(
                    painter, award, box, (colours.text, colours.accent, colours.soft_text)
                )

    def _draw_payments(self, painter: Painter, body: FRect) -> None:
        count = len(self._payments)
        shape = (1, 7) if count <= 7 else (2, min(8, math.ceil(count / 2)))
        room = body.inflate(-500 * (shape[0] == 1), 0)
        for payment, box in self.pages.place(self._payments, room, *shape):
            standings.draw_payment(painter, payment, box, self._evening.currency)

    def _turn_to(self, page: Page) -> None:
        self._page, self.pages.page, self.pages.count = page, 0, 1
        self.ignore_second_click()
        self.title = self._page_title()
        self.controls.focus = "podium" if page == Page.PAYMENTS else MAIN

    def _save_picture(self) -> None:
        steps = keepsakes.save_picture(self.context.party, self._evening, self.context.theme)
        self.go(
            routes.Work(
                _("Drawing the picture"), steps, lambda path: self.go(keepsakes.saved_notice(path))
            )
        )

    def _save_workbook(self) -> None:
        self.go(keepsakes.saved_notice(keepsakes.save_workbook(self.context.party, self._evening)))
