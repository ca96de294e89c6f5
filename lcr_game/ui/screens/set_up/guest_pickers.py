"""Set-up's lists of guests."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted, entry
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.screens.set_up.guest_card import GuestCard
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


class SeatedList(GuestGrid):
    heading = entry("At the table")

    def draw(self, painter: Painter, form: Form) -> None:
        guests = self.guests
        self.draw_grid(form, guests.seated, lambda guest: self.go(routes.Open(GuestCard, guest.id)))
        clear = self._ask_to_clear if guests.seats else None
        form.button(
            self.footer_box(0), _("Clear the table"), clear, "trash", why=_("The table is empty.")
        )
        self.done_button(form)

    def _ask_to_clear(self) -> None:
        guests = self.guests
        detail = _("Everyone is remembered, with their scores, under “More players”.")
        clear = Answer(_("Clear it"), lambda: guests.remove(*guests.seats))
        self.go(Ask(_("Clear the table?"), detail, [Answer(_("Keep them")), clear]))


class ReturningGuests(GuestGrid):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._members = context.party.whose_table.history.members

    def draw(self, painter: Painter, form: Form) -> None:
        guests = self.guests
        self.title = counted(
            "More players: {count} at the table",
            "More players: {count} at the table",
            len(guests.seats),
        )
        own_party_first = sorted(guests.absent, key=lambda guest: guest.id not in self._members)
        body = self.draw_grid(form, own_party_first, self._seat)
        if not guests.absent:
            hint = _("People who have played before wait here, one click from a seat.")
            painter.words(hint, body, 40, painter.colours.soft_text)
        computer = partial(guests.add_ready_made, 1, plays_itself=True)
        form.button(self.footer_box(0), _("Add a computer player"), computer, "robot")
        form.button(
            self.footer_box(1),
            _("Add a ready-made name"),
            partial(guests.add_ready_made, 1),
            "plus",
        )
        self.done_button(form)

    def _seat(self, guest: Guest) -> None:
        self.guests.dismiss_stand_ins()
        self.guests.bring_back(guest.id)
        self.ignore_second_click()


class FirstRollerPicker(GuestGrid):
    heading = entry("Who rolls first?")

    def __init__(
        self, context: Context, pick: Callable[[str | None], object], advice: str = ""
    ) -> None:
        super().__init__(context)
        self._pick = pick
        self._advice = advice

    def draw(self, painter: Painter, form: Form) -> None:
        self.draw_grid(form, self.guests.seated, lambda guest: self._close_with(guest.id))
        form.button(
            self.footer_box(0), _("Spin for it"), partial(self._close_with, None), "shuffle"
        )
        room = FRect(self.footer_box(1).topleft, (820, self.footer.h))
        painter.words(self._advice, room, 34, painter.colours.soft_text)
        self.done_button(form)

    def _close_with(self, first: str | None) -> None:
        self._pick(first)
        self.back()
