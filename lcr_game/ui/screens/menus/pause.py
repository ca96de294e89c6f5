"""The menu over a game."""

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, grid, rows
from lcr_game.ui.screens.menus.settings import SettingRows
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style


class Pause(Sheet):
    heading = entry("Paused")

    def draw(self, painter: Painter, form: Form) -> None:
        can_undo = self.host.can_undo
        left, right = columns(self.frame(painter, (1728, 860)), 2, 32)
        actions = [
            (_("Undo last turn"), self.to(To.UNDO) if can_undo else None, "undo"),
            (_("Show that again"), self.to(To.SHOW_AGAIN) if can_undo else None, "replay"),
            (_("Guests"), self.to(To.EVERYONE) if self.host.under_way else None, "people"),
            (_("Scores"), self.to(To.SCORES), "trophy"),
            (_("Rules"), self.to(To.HOW_TO_PLAY), "help"),
            (_("Are the dice fair?"), self.to(To.FAIRNESS), "scales"),
            (_("More settings"), self.to(To.SETTINGS), "gear"),
            (_("New game"), self.to(To.SET_UP), "shuffle"),
        ]
        for (label, action, icon), box in zip(actions, grid(left, 2, 4, 18), strict=True):
            form.button(box, label, action, icon)
        show = SettingRows(self.context, form)
        draws = [
            show.speed,
            show.autoplay,
            show.finish_in,
            show.real_dice,
            show.volume,
            show.fullscreen,
        ]
        for draw, box in zip(draws, rows(right, len(draws), 16), strict=True):
            draw(box)
        footer = self.footer
        form.button(
            FRect(footer.topleft, (left.w / 2 - 9, footer.h)),
            _("Quit"),
            self.to(To.ASK_TO_QUIT),
            "power",
        )
        carry_on = FRect(right.x, footer.y, right.w, footer.h)
        form.button(carry_on, _("Carry on"), self.back, "play", Style.GO, key=MAIN, size=44)
