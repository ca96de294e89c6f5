"""Tonight's wins and balances."""

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party import ledger
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results.standings import draw_standing
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form


class Scoreboard(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        evening = self.host.evening
        self.title = counted(
            "Tonight's scores, after {count} game",
            "Tonight's scores, after {count} games",
            len(evening.won_games),
        )
        self._table = ledger.standings(evening)
        self._ever = self.host.all_time_wins()

    def draw(self, painter: Painter, form: Form) -> None:
        shape = (1, 7) if len(self._table) <= 7 else (2, 8)
        body = self.frame(painter, (1200 if shape[0] == 1 else 1728, 972))
        for standing, box in self.pages.place(self._table, body, *shape):
            draw_standing(
                painter, standing, box, self.host.evening.currency, self._ever[standing.guest.id]
            )
        box = FRect(self.footer.topleft, (460, self.footer.h))
        form.button(box, _("End the evening"), self._ask_to_end, "moon")
        self.done_button(form)

    def _ask_to_end(self) -> None:
        detail = _(
            "It's time for the podium and the awards. The next game starts the scores afresh."
        )
        if self.host.under_way:
            detail = _("The game under way is given up, and costs nobody anything.")
        answers = [Answer(_("Keep playing")), Answer(_("End it"), self.to(To.END_EVENING))]
        self.go(Ask(_("End the evening?"), detail, answers))
