"""The menu over a game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, grid, rows
from lcr_game.ui.screens.menus.fairness import Fairness
from lcr_game.ui.screens.menus.settings import SettingRows
from lcr_game.ui.screens.play.everyone import Everyone
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form, Style

if TYPE_CHECKING:
    from lcr_game.ui.app import App


class Pause(Sheet):
    title = "Paused"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.controls.focus = "Carry on"

    def draw(self, painter: Painter, form: Form) -> None:
        flow, can_undo = self.flow, self.host.can_undo
        left, right = columns(self.frame(painter, (1728, 860)), 2, 32)
        actions = [
            ("Undo last turn", flow.undo if can_undo else None, "undo"),
            ("Show that again", flow.show_again if can_undo else None, "replay"),
            ("Guests", self._opening(Everyone) if self.host.under_way else None, "people"),
            ("Scores", flow.open_scores, "trophy"),
            ("Rules", flow.open_how_to_play, "help"),
            ("Are the dice fair?", self._opening(Fairness), "scales"),
            ("More settings", flow.open_settings, "gear"),
            ("New game", flow.show_set_up, "shuffle"),
        ]
        for (label, action, icon), box in zip(actions, grid(left, 2, 4, 18), strict=True):
            form.button(box, label, action, icon)
        show = SettingRows(self.app, form)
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
            FRect(footer.topleft, (left.w / 2 - 9, footer.h)), "Quit", flow.ask_to_quit, "power"
        )
        carry_on = FRect(right.x, footer.y, right.w, footer.h)
        form.button(carry_on, "Carry on", self.back, "play", Style.GO, size=44)

    def _opening(self, sheet: Callable[["App"], Sheet]) -> Action:
        return lambda: self.app.open_overlay(sheet(self.app))
