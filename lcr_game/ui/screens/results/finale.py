"""The end of the evening: podium, awards, and who pays whom."""

from pathlib import Path

from pygame import FRect

from lcr_game.base.chore import WAITED_FOR, Chore
from lcr_game.base.language import _, entry
from lcr_game.party import awards, ledger
from lcr_game.party.evening import Evening
from lcr_game.party.stakes import StakeKind
from lcr_game.ui.platform.intents import DIRECTIONS, Act, Intent
from lcr_game.ui.render.easing import mix, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results import honours, keepsakes, standings
from lcr_game.ui.screens.results.reveal import Reveal
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing import confetti
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.announcer import facts

_PODIUM_WIDTH = 900
_CROWD_HEIGHT = 100
_JUDGING_SECONDS = 0.008  # of each frame
_SKIPPING = (Act.PRESS, Act.BACK, Act.KEY, *DIRECTIONS)


class Finale(Sheet):
    is_overlay = False
    heading = entry("What an evening!")

    def __init__(self, context: Context, evening: Evening) -> None:
        super().__init__(context)
        self._evening = evening
        self._table = ledger.standings(evening)
        self._payments = ledger.payments(self._table)
        self._judging = Chore(awards.awards(evening))
        self._shows_payments = False
        self._reveal = Reveal(len(honours.on_podium(self._table)), not self.settings.reduced_motion)
        context.hush()

    @property
    def _awards(self) -> list[awards.Award]:
        return self._judging.result or []

    @property
    def music(self) -> tuple[Piece, int]:
        return Piece.FANFARE if self._reveal.since_named(0) >= 0 else Piece.SUSPENSE, 0

    def update(self, seconds: float) -> bool:
        self.age += seconds
        reveal = self._reveal
        named, was_over, was_lively = reveal.named, reveal.is_over, reveal.is_lively
        reveal.now += seconds
        is_judged = self._judging.work(_JUDGING_SECONDS if was_lively else WAITED_FOR)
        self._announce(named)
        title = self.title
        if not self._shows_payments:
            self.title = self.context.announcer.words or _(self.heading)
        if reveal.is_over and not was_over:
            self.ignore_second_click()  # a click meant to skip must not land on a new button
        return (
            not was_over
            or is_judged
            or title != self.title
            or (was_lively and not self._shows_payments)
        )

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
            self.context.announcer.offer(facts.of_podium(self._table, rank), seconds)

    def back(self) -> None:
        if self._payments and not self._shows_payments:  # nobody leaves without seeing them
            self._turn_over()
        else:
            self.go(To.TITLE)

    def draw(self, painter: Painter, form: Form) -> None:
        painter.soft_backdrop()
        if self._shows_payments:
            self._draw_payments(painter, self.frame(painter))
        else:
            self._draw_honours(painter, self.lay_out())
        if self._reveal.is_over:
            self._draw_buttons(form)

    def _draw_buttons(self, form: Form) -> None:
        picture, csv, settle, done = columns(self.footer, 4, 20)
        save = self._save_picture if self._judging.is_done else None
        form.button(
            picture,
            _("Save a picture"),
            save,
            "picture",
            why=_("The awards are still being counted."),
        )
        form.button(csv, _("Save as CSV"), self._save_csv, "save")
        if self._shows_payments:
            form.button(settle, _("The podium"), self._turn_over, "trophy", key="podium")
        if self._payments and not self._shows_payments:
            form.button(done, _("Settle up"), self._turn_over, "scales", Style.GO, key=MAIN)
        else:
            form.button(done, _("Done"), self.back, "check", Style.GO, key=MAIN)

    def _draw_honours(self, painter: Painter, body: FRect) -> None:
        self.pages.count = 1
        reveal = self._reveal
        if not painter.theme.is_plain:
            depth.table_top(painter, rim=570)
        if reveal.moves and reveal.since_named(0) > 0:
            confetti.draw_confetti(painter, reveal.since_named(0), self.context.thrift.effects)
        # The podium has the middle until it makes way for the awards.
        aside = smooth(progress(reveal.since_awards, 0, 0.5)) if reveal.moves else 1
        x = mix(body.centerx - _PODIUM_WIDTH / 2, body.x, aside if self._awards else 0)
        podium = FRect(x, body.y, _PODIUM_WIDTH, body.h - _CROWD_HEIGHT + 14)
        honours.draw_podium(painter, honours.on_podium(self._table), podium, reveal)
        crowd = FRect(x, podium.bottom, podium.w, _CROWD_HEIGHT)
        honours.draw_everyone_else(painter, self._table, crowd, reveal)
        room = FRect(body.x + podium.w + 36, body.y, body.w - podium.w - 36, body.h)
        boxes = rows(room, 4)
        lower = (room.bottom - boxes[len(self._awards) - 1].bottom) / 2
        for index, (award, box) in enumerate(zip(self._awards, boxes, strict=False)):
            if arrival := slow_down(progress(reveal.since_awards, 0.35 + 0.13 * index, 0.3)):
                slide = 120 * (1 - arrival) * reveal.moves
                honours.draw_award(painter, award, box.move(slide, lower), arrival)

    def _draw_payments(self, painter: Painter, body: FRect) -> None:
        shape = (1, 7) if len(self._payments) <= 7 else (2, 8)
        room = body.inflate(-500 * (shape[0] == 1), 0)
        for payment, box in self.pages.place(self._payments, room, *shape):
            standings.draw_payment(painter, payment, box, self._evening.currency)

    def _turn_over(self) -> None:
        self._shows_payments = not self._shows_payments
        self.ignore_second_click()
        is_money = self._evening.currency.kind == StakeKind.MONEY
        settling = _("Who pays whom") if is_money else _("Who gives treats to whom")
        self.title = settling if self._shows_payments else _(self.heading)
        self.controls.focus = "podium" if self._shows_payments else MAIN

    def _save_picture(self) -> None:
        self._say_saved(
            keepsakes.save_picture(self.host, self._evening, self._awards, self.context.theme)
        )

    def _save_csv(self) -> None:
        self._say_saved(keepsakes.save_csv(self.host, self._evening))

    def _say_saved(self, path: Path) -> None:
        where = _("“{file}” is in {folder}").format(file=path.name, folder=path.parent.absolute())
        self.go(Ask(_("Saved"), where, [Answer(_("OK"))]))
