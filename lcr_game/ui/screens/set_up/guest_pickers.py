"""Set-up's lists of guests."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form


class GuestGrid(Sheet):
    def draw_grid(
        self, form: Form, guests: Sequence[Guest], pick: Callable[[Guest], object]
    ) -> FRect:
        body = self.frame(form.painter)
        for guest, box in self.pages.place(guests, body, *grid_shape(len(guests))):
            form.tile(guest.id, box, partial(pick, guest))
            self.draw_guest(form.painter, guest, box)
        return body

    def draw_guest(self, painter: Painter, guest: Guest, box: FRect) -> None:
        draw_guest(painter, guest, box)

    def footer_box(self, index: int) -> FRect:
        return FRect(self.footer.x + 500 * index, self.footer.y, 480, self.footer.h)


def grid_shape(count: int) -> tuple[int, int]:
    return (2, 7) if count <= 14 else (3, 8) if count <= 24 else (4, 10)
