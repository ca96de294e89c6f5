"""The menu over a game."""

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, grid, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.menus.settings import SettingRows
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style

_ONLOOKERS = 8


class Pause(Sheet):
    heading = entry("Paused")
    is_quiet = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._leaders = {row.guest.id for row in self.shown.standings if row.is_champion}
        seated = sorted(self.guests.seated, key=lambda guest: guest.id not in self._leaders)
        self._onlookers = seated[:_ONLOOKERS]

    def _lock(self) -> None:
        self.context.is_locked = True
        self.back()

    def _draw_onlookers(self, painter: Painter, ledge: FRect) -> None:
        """They look over the buttons, with the evening's leaders nearest the heading."""
        for index, guest in enumerate(self._onlookers):
            side, leads = 1 if index % 2 else -1, guest.id in self._leaders
            x, y = ledge.centerx + side * (290 + 152 * (index // 2)), ledge.y + 8
            pose = Pose(Mood.PLEASED if leads else Mood.IDLE, (-side, 1))
            painter.figure(guest, (x, y), 164, pose)
            if leads:
                painter.picture("art/crown", (x, y - 164), 60)

    def draw(self, painter: Painter, form: Form) -> None:
        can_undo = self.shown.can_undo
        body = self.frame(painter, (1728, 860))
        if not self.complaint:
            self._draw_onlookers(painter, body)
        left, right = columns(body, 2, 32)
        no_turn, no_game = _("There is no turn to go back to."), _("No game is under way.")
        actions = [
            (_("Undo last turn"), self.to(To.UNDO) if can_undo else None, "undo"),
            (_("Show that again"), self.to(To.SHOW_AGAIN) if can_undo else None, "replay"),
            (
                _("Guests"),
                self.to(To.EVERYONE) if self.shown.evening.is_unfinished else None,
                "people",
            ),
            (_("Scores"), self.to(To.SCORES), "trophy"),
            (_("Rules"), self.to(To.RULES), "help"),
            (_("Are the dice fair?"), self.to(To.FAIRNESS), "scales"),
            (_("More settings"), self.to(To.SETTINGS), "gear"),
            (_("New game"), self.to(To.SET_UP), "shuffle"),
        ]
        for (label, action, icon), box in zip(actions, grid(left, 2, 4, 18), strict=True):
            form.button(box, label, action, icon, why=no_game if icon == "people" else no_turn)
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
        leave, lock = columns(FRect(footer.topleft, (left.w, footer.h)), 2, 18)
        form.button(leave, _("Quit"), self.to(To.ASK_TO_QUIT), "power")
        form.button(lock, _("Child lock"), self._lock, "lock")
        carry_on = FRect(right.x, footer.y, right.w, footer.h)
        form.button(carry_on, _("Carry on"), self.back, "play", Style.GO, key=MAIN, size=44)
