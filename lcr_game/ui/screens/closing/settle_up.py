"""Before quitting with money or treats unsettled: who pays whom."""

from lcr_game.base.language import _
from lcr_game.party.scores import ledger
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.closing import payments
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style


class SettleUp(Sheet):
    shows_payments = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._payments = ledger.payments(self.shown.standings)
        self._currency = self.shown.evening.currency
        self.title = payments.heading(self._currency)

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter, payments.sheet_size(len(self._payments)))
        payments.draw(painter, self._payments, self._currency, body, self.pages)
        stay, leave = columns(self.footer, 2, 28)
        form.button(stay, _("Keep playing"), self.back, "play", Style.GO, key=MAIN)
        form.button(leave, _("Quit"), self.to(To.QUIT), "power")
