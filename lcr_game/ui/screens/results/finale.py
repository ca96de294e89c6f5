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
from lcr_game.ui.platform.intents import DIRECTIONS, Act, Intent
from lcr_game.ui.render.easing import mix, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results import honours, keepsakes, standings
from lcr_game.ui.screens.results.reveal import Reveal
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing import confetti
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.announcer import facts

_PODIUM_WIDTH = 900
_CROWD_HEIGHT = 100
_HEADLINES_SHOWN = 4
_JUDGING_SECONDS = 0.008  # of each frame
_SKIPPING = (Act.PRESS, Act.BACK, Act.KEY, *DIRECTIONS)


class Page(Enum):
    PODIUM = auto()
    AWARDS = auto()
    PAYMENTS = auto()


class Finale(Sheet):
    is_overlay = False

    def __init__(self, context: Context, evening: Evening, *, is_past: bool = False) -> None:
        super().__init__(context)
        self._evening, self._is_past = evening, is_past
        self._table = ledger.standings(evening)
        podium = ledger.podium(self._table)
        self._ranked = podium + [row for row in self._table[3:] if row.wins]
        self._payments = ledger.payments(self._table)
        self._judging = Chore(awards.awards(evening))
        self._page = Page.PODIUM
        self._reveal = Reveal(len(honours.on_podium(self._table)), not self.settings.reduced_motion)
        if is_past:
            self._reveal = Reveal.finished()
        context.hush()
        self.title = self._page_title()

    @property
    def music(self) -> tuple[Piece, int]:
        return Piece.FANFARE if self._reveal.since_named(0) >= 0 else Piece.SUSPENSE, 0

    def update(self, seconds: float) -> bool:
        self.age += seconds
        reveal, title = self._reveal, self.title
        named, was_over, was_lively = reveal.named, reveal.is_over, reveal.is_lively
        reveal.now += seconds
        is_judged = self._judging.work(_JUDGING_SECONDS if was_lively else WAITED_FOR)
        self._announce(named)
        self.title = self._page_title()
        if reveal.is_over and not was_over:
            self.ignore_second_click()  # a click meant to skip must not land on a new button
        is_cheering = was_lively and self._page == Page.PODIUM
        return not was_over or is_judged or title != self.title or is_cheering

    def _page_title(self) -> str:
        if self._page == Page.AWARDS:
            return _("An award for everyone")
        if self._page == Page.PAYMENTS:
            is_money = self._evening.currency.kind == StakeKind.MONEY
            return _("Who pays whom") if is_money else _("Who gives treats to whom")
        if self._is_past:
            return formats.long_date(self._evening.day)
        return self.context.announcer.words or _("What an evening!")

    def handle(self, intent: Intent) -> None:
        if self._reveal.is_over:
            super().handle(intent)
        elif intent.act in _SKIPPING and not intent.repeat:
            named = self._reveal.named
            self._reveal.skip()
            self._announce(named)
            self.ignore_second_click()

    def _announce(self, named_before: int) -> None:
        named = self._reveal.named
        if named > named_before:
            rank = self._reveal.places - named
            self.context.play("comeback" if rank else "applause", 0.9)
            self.context.announcer.cut()
            seconds = self._reveal.seconds_for(rank)
            self.context.announcer.offer(facts.of_podium(self._ranked, rank), seconds)

    def back(self) -> None:
        if self._is_past:
            self.go(To.BACK)
        elif self._payments and self._page != Page.PAYMENTS:  # nobody leaves without seeing them
            self._turn_to(Page.PAYMENTS)
        else:
            self.go(To.TITLE)

    def draw(self, painter: Painter, form: Form) -> None:
        painter.soft_backdrop()
        if self._page == Page.PODIUM:
            self._draw_honours(painter, self.lay_out())
        elif self._page == Page.AWARDS:
            self._draw_awards(painter, self.frame(painter))
        else:
            self._draw_payments(painter, self.frame(painter))
        if self._reveal.is_over:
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
        reveal = self._reveal
        headlines = (
            self._judging.result.headlines[:_HEADLINES_SHOWN] if self._judging.result else []
        )
        if not painter.theme.is_plain:
            depth.table_top(painter, rim=570)
        if reveal.moves and reveal.since_named(0) > 0:
            confetti.draw_confetti(painter, reveal.since_named(0), self.context.thrift.effects)
        # The podium has the middle until it makes way for the awards.
        aside = smooth(progress(reveal.since_awards, 0, 0.5)) if reveal.moves else 1
        x = mix(body.centerx - _PODIUM_WIDTH / 2, body.x, aside if headlines else 0)
        podium = FRect(x, body.y, _PODIUM_WIDTH, body.h - _CROWD_HEIGHT + 14)
        honours.draw_podium(painter, honours.on_podium(self._table), podium, reveal)
        crowd = FRect(x, podium.bottom, podium.w, _CROWD_HEIGHT)
        honours.draw_everyone_else(painter, self._table, crowd, reveal)
        room = FRect(body.x + podium.w + 36, body.y, body.w - podium.w - 36, body.h)
        boxes = rows(room, _HEADLINES_SHOWN)
        lower = (room.bottom - boxes[len(headlines) - 1].bottom) / 2
        for index, (award, box) in enumerate(zip(headlines, boxes, strict=False)):
            if arrival := slow_down(progress(reveal.since_awards, 0.35 + 0.13 * index, 0.3)):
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
        steps = keepsakes.save_picture(self.host, self._evening, self.context.theme)
        self.go(
            routes.Work(
                _("Drawing the picture"), steps, lambda path: self.go(keepsakes.saved_notice(path))
            )
        )

    def _save_workbook(self) -> None:
        self.go(keepsakes.saved_notice(keepsakes.save_workbook(self.host, self._evening)))
