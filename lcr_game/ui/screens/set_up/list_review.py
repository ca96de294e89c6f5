"""Shows everything that was read from a list, before anyone is seated."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists.reading import ListReading
from lcr_game.guest_lists.review import Review
from lcr_game.ui.render import lettering
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import SAFE, box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import BODY, FOOTER, HostScreen
from lcr_game.ui.screens.set_up.list_notes import HEADING, Notes, tick_tile
from lcr_game.ui.table.world.seats import SMALL_NAME
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.ui.widgets.pages import PAGER_WIDTH

_PICKER_HEIGHT, _PICKER_LABEL, _COLUMNS_SHOWN = 72, 280, 5
_NOTES_WIDTH, _NAMES_WIDTH, _GAP = 840, 780, 16
_NARROWEST_NAME, _ROWS = 400, (88, 68, 52)
_ROOMY_ROW = 66  # Rows are lower only in a crowd's list.


class ListReview(HostScreen):
    def __init__(
        self, context: Context, readings: Sequence[ListReading], *, only_adds: bool = False
    ) -> None:
        """During play it `only_adds`, since whoever leaves then must be seen off."""
        super().__init__(context)
        self._only_adds = only_adds
        self._review = Review(readings)
        self._notes = Notes(self._review)
        self._first_column = 0

    def draw(self, painter: Painter, form: Form) -> None:
        body, count = BODY, len(self._review.ticked)
        self.title = counted(
            "{count} player from your list", "{count} players from your list", count
        )
        if self._review.readings[0].title:
            self._draw_columns(form, FRect(body.topleft, (body.w, _PICKER_HEIGHT)))
            body = _without_top(body, _PICKER_HEIGHT + _GAP)
        if self._notes.cards():
            self._notes.draw(form, FRect(body.topleft, (_NOTES_WIDTH, body.h)))
            body = FRect(body.right - _NAMES_WIDTH, body.y, _NAMES_WIDTH, body.h)
            heading = FRect(body.topleft, (body.w, HEADING - 10))
            painter.headline(_("Who will play"), heading, 44, painter.colours.text)
            body = _without_top(body, HEADING)
        self._draw_names(form, body)
        self._draw_footer(form, count)

    def draw_pager(self, form: Form) -> None:
        """The footer is full, so it goes beside the heading."""
        self.pages.paint(form, SAFE.x + PAGER_WIDTH, SAFE.y + 44)

    def _draw_columns(self, form: Form, box: FRect) -> None:
        readings = self._review.readings
        label = FRect(box.topleft, (_PICKER_LABEL - _GAP, box.h))
        form.painter.headline(_("Names are in:"), label, 36, form.painter.colours.text)
        room = FRect(box.x + _PICKER_LABEL, box.y, box.w - _PICKER_LABEL, box.h)
        if len(readings) > _COLUMNS_SHOWN:
            room.w -= 76 + 12
            more = FRect(box.right - 76, box.y, 76, box.h)
            form.button(more, "", self._show_more_columns, "forward", key="more columns")
        places = columns(room, max(3, min(len(readings), _COLUMNS_SHOWN)), 12)
        for reading, place in zip(readings[self._first_column :], places, strict=False):
            is_chosen = reading is self._review.reading
            form.pill(place, reading.title, partial(self._choose, reading), is_chosen=is_chosen)

    def _show_more_columns(self) -> None:
        onward = self._first_column + _COLUMNS_SHOWN
        self._first_column = onward if onward < len(self._review.readings) else 0

    def _choose(self, reading: ListReading) -> None:
        if reading is not self._review.reading:
            self._review.choose(reading)
            self._notes = Notes(self._review)
            self.pages.page = 0

    def _draw_names(self, form: Form, box: FRect) -> None:
        """As large as lets them all be seen at once, up to an office's worth."""
        listed = list(self._review.listed().items())
        widest = round(box.w / _NARROWEST_NAME)
        shapes = [(a, int(box.h // row)) for row in _ROWS for a in range(1, widest + 1)]
        across, down = next(((a, d) for a, d in shapes if a * d >= len(listed)), shapes[-1])
        if across == 1:
            box = box_at(box.center, _NAMES_WIDTH, box.h)
        is_roomy = box.h / down >= _ROWS[0]
        for (person, name), place in self.pages.place(
            listed, box, across, down, 12 if is_roomy else 6
        ):
            toggle = partial(self._review.toggle, person)
            is_ticked = person in self._review.ticked
            room = tick_tile(form, ("name", *person), place, is_ticked, toggle, name)
            ink = form.painter.colours.ink if is_ticked else form.painter.colours.soft_ink
            size = 44 if is_roomy else 36
            least = SMALL_NAME if place.h < _ROOMY_ROW else lettering.SMALLEST
            fitted = form.painter.fit(name, size, room.w, room.h, least)
            form.painter.block(fitted, room, ink, "left")

    def _draw_footer(self, form: Form, count: int) -> None:
        review = self._review
        cancel, flip, shorten, add, seat = columns(FOOTER, 5, 14)
        form.button(cancel, _("Cancel"), self.back, size=32)
        form.button(flip, _("Untick all") if count else _("Tick all"), self._flip_all, size=32)
        length = _("Whole names") if review.first_names_only else _("First names only")
        form.button(shorten, length, self._flip_length, size=32)
        has_guests, only_add = self.guests.has_real_names, partial(self._seat, instead=False)
        if self._only_adds:
            form.button(seat.union(add), _("Add to the table"), only_add, "", Style.GO, key=MAIN)
            return
        if has_guests:
            form.button(add, _("Add to the table"), only_add, size=32)
        label = (
            counted("Seat only this one", "Seat only these {count}", count)
            if has_guests
            else counted("Seat this one", "Seat these {count}", count)
        )
        box = seat if has_guests else seat.union(add)
        form.button(box, label, partial(self._seat, instead=True), "", Style.GO, key=MAIN)

    def _flip_all(self) -> None:
        review = self._review
        if review.ticked:
            review.tick(range(len(review.lines)), False)
        else:  # what was left out stays out, unless that is everything
            kept = [index for index, line in enumerate(review.lines) if not line.left_out]
            review.tick(kept or range(len(review.lines)), True)

    def _flip_length(self) -> None:
        self._review.first_names_only ^= True

    def _seat(self, *, instead: bool) -> None:
        if not self._review.ticked:
            raise Mistake(_("Tick at least one name."))
        self.guests.add_all(self._review.names(), instead=instead)
        self.back()


def _without_top(box: FRect, height: float) -> FRect:
    return FRect(box.x, box.y + height, box.w, box.h - height)
