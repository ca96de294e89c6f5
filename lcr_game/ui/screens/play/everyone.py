"""The full list of a game's players, from which their cards open."""

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.text_styles import NOTE
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.set_up.guest_card import GuestCard
from lcr_game.ui.screens.set_up.guest_pickers import GuestGrid
from lcr_game.ui.widgets.form import Form


class Everyone(GuestGrid):
    heading = entry("Everyone's chips")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if not self.shown.evening.under_way:
            self.title = _("Guests")

    def draw(self, painter: Painter, form: Form) -> None:
        self._state = self.shown.game_under_way
        guests = [self.guests[guest_id] for guest_id in self.shown.present]
        self.draw_grid(
            form, guests, lambda guest: self.go(routes.Open(GuestCard, guest.id, in_game=True))
        )
        hint = _("Click anyone to rename, roll for or remove them.")
        room = FRect(self.footer.topleft, (1320, self.footer.h))
        painter.words(hint, room, 34, painter.colours.soft_text)
        self.done_button(form)

    def _waits_for(self, guest: Guest) -> str:
        heats = self.shown.evening.bracket
        if heats is None:
            return _("next game") if self._state else ""
        heat = heats.heat_of(guest.id)
        return _("heat {heat}").format(heat=heat) if heat in heats.open_heats else ""

    def draw_guest(self, painter: Painter, guest: Guest, box: FRect) -> None:
        if self._state is None or guest.id not in self._state.players:
            draw_guest(painter, guest, box, self._waits_for(guest), Mood.WAITING)
            return
        chips = self._state.chips_of(guest.id)
        rest = FRect(box.topleft, (box.w - 50, box.h))
        draw_guest(painter, guest, rest, "", Mood.IDLE if chips else Mood.WAITING)
        diameter = 34 + painter.size_of(NOTE) / 2
        painter.disc((box.right - 34, box.centery), diameter, painter.colours.text)
        painter.text(str(chips), (box.right - 34, box.centery), NOTE, painter.colours.panel)
