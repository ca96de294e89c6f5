"""The menu over a game or a scene: only what a party needs in a hurry."""

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, grid
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.devices import Device

_ONLOOKERS = 8


class Pause(Sheet):
    heading = entry("Paused")
    is_quiet = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.hush()
        self._leaders = {row.guest.id for row in self.shown.standings if row.is_champion}
        seated = sorted(self.guests.seated, key=lambda guest: guest.id not in self._leaders)
        self._onlookers = seated[:_ONLOOKERS]

    def _lock(self) -> None:
        self.context.is_locked = True
        self.back()

    def _undo(self) -> None:
        """A clicker gets here by one Back too many, so it is asked first, as a win always is."""
        if self.context.device == Device.CLICKER and not self.shown.played.result:
            answers = [Answer(_("Keep it")), Answer(_("Undo"), self.to(To.UNDO))]
            self.go(Ask(_("Undo the last turn?"), _("Its chips go back where they were."), answers))
        else:
            self.go(To.UNDO)

    def _draw_onlookers(self, painter: Painter, ledge: FRect) -> None:
        """They look over the buttons, with the evening's leaders nearest the heading."""
        for index, guest in enumerate(self._onlookers):
            side, leads = 1 if index % 2 else -1, guest.id in self._leaders
            x, y = ledge.centerx + side * (290 + 152 * (index // 2)), ledge.y + 8
            pose = Pose(Mood.PLEASED if leads else Mood.IDLE, (-side, 1))
            Actor(guest, Spot(x, y, 164), pose, crown=leads).draw(painter)

    def draw(self, painter: Painter, form: Form) -> None:
        shown, evening = self.shown, self.shown.evening
        body = self.frame(painter, (1728, 760))
        if not self.complaint:
            self._draw_onlookers(painter, body)
        undo = self._undo if shown.can_undo else None
        finish = self.to(To.FINISH) if evening.has_begun and not shown.progress.is_over else None
        # A clicker goes round from "Carry on" to the first, so that must do no harm.
        actions = [
            (_("People"), self.to(To.PEOPLE), "people", ""),
            (_("Undo last turn"), undo, "undo", _("There is no turn to go back to.")),
            (_("Settings"), self.to(To.SETTINGS), "gear", ""),
            (_("Lock"), self._lock, "lock", ""),
            (_("Finish the evening"), finish, "moon", _("The evening is finished.")),
        ]
        for (label, action, icon, why), box in zip(actions, grid(body, 3, 2, 20), strict=False):
            form.button(box, label, action, icon, size=48, why=why)
        more, *rest = columns(self.footer, 3, 20)
        form.button(more, _("More"), self.to(To.MORE), "menu", size=44)
        carry_on = rest[0].union(rest[1])
        form.button(carry_on, _("Carry on"), self.back, "play", Style.GO, key=MAIN, size=44)
