"""Asks who is going home."""

from lcr_game.base.language import _, entry
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.play import farewell
from lcr_game.ui.screens.set_up.guest_pickers import GuestGrid
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form


class Leaver(GuestGrid):
    heading = entry("Who is leaving?")

    def draw(self, painter: Painter, form: Form) -> None:
        guests = [self.guests[guest_id] for guest_id in self.shown.present]
        self.draw_grid(form, guests, lambda guest: farewell.begin(self.context, guest.id))
        form.button(self.footer_box(0), _("Cancel"), self.back, key=MAIN)
