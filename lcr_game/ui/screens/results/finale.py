"""The end of the evening: podium, awards, and who pays whom."""

from pathlib import Path

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.party import awards, ledger
from lcr_game.party.evening import Evening
from lcr_game.party.stakes import StakeKind
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results import honours, keepsakes, standings
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.table.drawing import confetti
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style


class Finale(Sheet):
    is_overlay = False
    heading = entry("What an evening!")

    def __init__(self, context: Context, evening: Evening) -> None:
        super().__init__(context)
        self._evening = evening
        self._table = ledger.standings(evening)
        self._payments = ledger.payments(self._table)
        self._awards = awards.awards(evening)
        self._shows_payments = False
        context.play("fanfare", 0.9)

    def update(self, seconds: float) -> bool:
        self.age += seconds
        return self.age - seconds < confetti.SECONDS and not self.settings.reduced_motion

    def back(self) -> None:
        if self._payments and not self._shows_payments:  # nobody leaves without seeing them
            self._turn_over()
        else:
            self.go(To.TITLE)

    def draw(self, painter: Painter, form: Form) -> None:
        painter.backdrop()
        body = self.frame(painter)
        if self._shows_payments:
            self._draw_payments(painter, body)
        else:
            self._draw_honours(painter, body)
        picture, csv, settle, done = columns(self.footer, 4, 20)
        form.button(picture, _("Save a picture"), self._save_picture, "picture")
        form.button(csv, _("Save as CSV"), self._save_csv, "save")
        if self._shows_payments:
            form.button(settle, _("The podium"), self._turn_over, "trophy", key="podium")
        if self._payments and not self._shows_payments:
            form.button(done, _("Settle up"), self._turn_over, "scales", Style.GO, key=MAIN)
        else:
            form.button(done, _("Done"), self.back, "check", Style.GO, key=MAIN)
        if not (self.settings.reduced_motion or self._shows_payments):
            confetti.draw_confetti(painter, self.age, self.context.thrift.effects)

    def _draw_honours(self, painter: Painter, body: FRect) -> None:
        self.pages.count = 1
        left, right = columns(body, 2, 40)
        honours.draw_podium(painter, self._table, FRect(left.topleft, (left.w, left.h - 70)))
        honours.draw_everyone_else(
            painter, self._table, FRect(left.x, left.bottom - 58, left.w, 58)
        )
        for award, box in zip(self._awards, rows(right, 4), strict=False):
            honours.draw_award(painter, award, box)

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
        self._say_saved(keepsakes.save_picture(self.host, self._evening, self.context.theme))

    def _save_csv(self) -> None:
        self._say_saved(keepsakes.save_csv(self.host, self._evening))

    def _say_saved(self, path: Path) -> None:
        where = _("“{file}” is in {folder}").format(file=path.name, folder=path.parent.absolute())
        self.go(Ask(_("Saved"), where, [Answer(_("OK"))]))
