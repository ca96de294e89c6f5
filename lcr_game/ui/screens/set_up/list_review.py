"""Shows the names that were read from a list, before anyone is seated."""

from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.screens.set_up.guest_pickers import grid_shape
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style


class ListReview(Sheet):
    def __init__(self, context: Context, found: list[str]) -> None:
        super().__init__(context)
        self.title = counted(
            "{count} name: untick it to leave it out",
            "{count} names: untick any to leave out",
            len(found),
        )
        self._found = found
        self._unticked: set[int] = set()

    def draw(self, painter: Painter, form: Form) -> None:
        colours, body = painter.colours, self.frame(painter)
        for index, box in self.pages.place(
            range(len(self._found)), body, *grid_shape(len(self._found))
        ):
            form.tile(
                ("name", index), box, partial(self._unticked.symmetric_difference_update, [index])
            )
            is_ticked = index not in self._unticked
            tick = box_at((box.x + 38, box.centery), 44, 44)
            painter.card(tick, colours.go if is_ticked else colours.panel, 10, colours.edge, 2)
            if is_ticked:
                painter.icon("check", tick.center, 34, colours.on_go)
            room = FRect(box.x + 76, box.y, box.w - 88, box.h)
            painter.words(
                self._found[index], room, 36, None if is_ticked else colours.soft_text, "left"
            )
        cancel, flip, add, seat = columns(self.footer, 4, 20)
        count = len(self._found) - len(self._unticked)
        form.button(cancel, _("Cancel"), self.back)
        form.button(flip, _("Untick all") if count else _("Tick all"), self._flip_all)
        has_guests = self.host.guests.has_real_names
        if has_guests:
            form.button(add, _("Add to the table"), partial(self._seat, instead=False), "plus")
        label = (
            counted("Seat only this one", "Seat only these {count}", count)
            if has_guests
            else counted("Seat this one", "Seat these {count}", count)
        )
        form.button(seat, label, partial(self._seat, instead=True), "", Style.GO, key=MAIN)

    def _flip_all(self) -> None:
        everything = set(range(len(self._found)))
        self._unticked = set() if self._unticked == everything else everything

    def _seat(self, *, instead: bool) -> None:
        ticked = [name for index, name in enumerate(self._found) if index not in self._unticked]
        if not ticked:
            raise Mistake(_("Tick at least one name."))
        self.host.guests.add_all(ticked, instead=instead)
        self.back()
