"""What the pause menu leaves out, because nobody needs it in a hurry."""

from lcr_game.base.language import _, entry
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import grid
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form


class More(Sheet):
    heading = entry("More")
    is_quiet = True

    def draw(self, painter: Painter, form: Form) -> None:
        again = self.to(To.SHOW_AGAIN) if self.shown.can_show_again else None
        actions = [
            (_("Scores"), self.to(To.SCORES), "trophy"),
            (_("Guests"), self.to(To.PEOPLE), "people"),
            (_("Rules"), self.to(To.RULES), "help"),
            (_("Are the dice fair?"), self.to(To.FAIRNESS), "scales"),
            (_("Show that again"), again, "replay"),
            (_("New game"), self.to(To.SET_UP), "shuffle"),
        ]
        boxes = grid(self.frame(painter, (1300, 720)), 2, 3, 20)
        for (label, action, icon), box in zip(actions, boxes, strict=True):
            form.button(box, label, action, icon, size=44, why=_("There is no turn to go back to."))
        leave = self.footer.copy()
        leave.w = 300
        form.button(leave, _("Quit"), self.to(To.ASK_TO_QUIT), "power")
        self.done_button(form)
