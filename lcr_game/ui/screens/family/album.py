"""A party's champions on the wall, its records under them, and the past guests on the floor."""

import time
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path

from pygame import FRect

from lcr_game.base import formats, names
from lcr_game.base.chore import Steps
from lcr_game.base.language import _, entry
from lcr_game.party.keeping import BACKUP_ENDING
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.parties import PartyHistory
from lcr_game.party.scores.recap import Recap
from lcr_game.ui.platform.file_dialog import FileDialog, Request
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render import text
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import SAFE, box_at, centred, rows, side_by_side, wrapped
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.keepsakes import Keepsake, previewing
from lcr_game.ui.screens.closing.poster import poster_of
from lcr_game.ui.screens.closing.settle_up import SettleUp
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family import backups, frames, occasion, past_guests
from lcr_game.ui.screens.host_screen import BODY, DONE, FOOTER, HostScreen
from lcr_game.ui.theatre.actor import Actor, Plate, Spot
from lcr_game.ui.theatre.performance import pose_in
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import PILL_HEIGHT, Form, Style
from lcr_game.ui.widgets.pages import Pages
from lcr_game.words import honours

_ARROW = 108  # There is this much room for one at each end of the wall and of the floor.
_WALL = FRect(BODY.x, BODY.y + 4, BODY.w, 400).inflate(-2 * _ARROW - 24, 0)
_RECORDS = FRect(BODY.x, _WALL.bottom + 12, BODY.w, 130)
_HINT = FRect(BODY.x, _RECORDS.bottom + 14, 260, BODY.bottom - _RECORDS.bottom - 8)
_FLOOR = FRect(_HINT.right, _HINT.y, BODY.w - _HINT.w, _HINT.h).inflate(-2 * _ARROW - 24, 0)
_BACKUPS = FRect(FOOTER.topleft, DONE.size)
_FRAME_WIDTH, _GAP = (_WALL.w - 3 * 24) / 4, 24
_GUEST_HEIGHT, _GUEST_NAME = 140, TextStyle(32, 40)
_PARTY_BUTTONS = 4
_REFRESH_SECONDS, _ART_SECONDS = 0.5, 0.01
_RECORD_ART = {
    "pot": "art/award-pot",
    "comeback": "art/award-comebacks",
    "length": "art/award-one-chip",
}


class Album(HostScreen):
    heading = entry("Album")
    has_figures = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._dialog = FileDialog()
        self._floor_pages = Pages()
        self._is_year_by_year = False
        self._duplicate: Guest | None = None  # The host is picking who they really are.
        self.uncovered()

    def uncovered(self) -> None:
        """Whatever lay over it may have changed the past, which is then read again."""
        if not self.context.party.past.is_known:
            self.start_chore(self.context.party.past.reading())
        self._arrange()

    @property
    def _state(self) -> object:
        """A thousand evenings are too many to sort again as each one is read."""
        party = self.context.party
        read = party.past.revision if party.past.is_known else self.age // _REFRESH_SECONDS
        return party.revision, party.past.is_known, read

    @property
    def leaf(self) -> object:
        return self.pages.page, self._floor_pages.page, self._wall[:1], self._duplicate

    def update(self, seconds: float) -> bool:
        self.attempt(self._dialog.poll)
        has_moved = super().update(seconds)
        if is_outdated := self._arranged_for != self._state:
            self._arrange()
        return has_moved or is_outdated

    def _arrange(self) -> None:
        table, self._arranged_for = self.context.party.whose_table, self._state
        history = table.history
        self._known = {guest.id: guest for guest in self.guests.everyone if not guest.ready_made}
        self._records = history.records
        hung = [recap for recap in history.evenings if recap.champions or recap.is_unpaid]
        years = occasion.year_by_year(history, date.today())
        self._has_years = 1 < len(years) < len(hung)
        if self._has_years and self._is_year_by_year:
            hung = years
        self._wall = wrapped(hung, _frame_width, _WALL.w + 1, _GAP)
        others = ((party, table.people_of(party)) for party in table.other_parties)
        named = ((_named_after(people), party) for party, people in others if people)
        self._others = list(islice(named, _PARTY_BUTTONS))
        self._floor = wrapped(self._in_order(history), self._guest_width, _FLOOR.w, 8)
        self.pages.hold(len(self._wall))
        self._floor_pages.hold(len(self._floor))
        self.title = _(self.heading)
        if self._duplicate:
            self.title = _("Who is {name} really?").format(name=self._duplicate.name)

    def _in_order(self, history: PartyHistory) -> list[Guest]:
        """Another party's guests are left out, unless one of them may be the duplicate."""
        elsewhere = {who for _label, party in self._others for who in party.members}
        hidden = {self._duplicate.id} if self._duplicate else elsewhere - set(history.members)

        def place(guest: Guest) -> tuple[bool, bool, str]:
            is_alike = self._duplicate and names.is_variant(guest.name, self._duplicate.name)
            return not is_alike, guest.id not in history.members, names.plain(guest.name)

        return sorted((each for each in self._known.values() if each.id not in hidden), key=place)

    def _guest_width(self, guest: Guest) -> float:
        size = _GUEST_NAME.large if self.settings.large_print else _GUEST_NAME.usual
        return max(0.85 * _GUEST_HEIGHT, text.width(guest.name, size) + 48)

    def _as_now(self, guest: Guest) -> Guest:
        return guest if guest.ready_made else self._known.get(guest.id, guest)

    def draw(self, painter: Painter, form: Form) -> None:
        if self._duplicate:
            pose = pose_in(self._duplicate, Mood.IDLE, self.clock)
            spot = Spot(*_RECORDS.midtop, _WALL.h - 20)
            Actor(self._duplicate, spot, pose, plate=Plate(_WALL.w, is_lit=True)).draw(painter)
        else:
            self._draw_wall(form)
            self._draw_records(form)
        self._draw_floor(form)
        if self._has_years and not (self.complaint or self._duplicate):  # Those need the room.
            label, is_on = _("Year by year"), self._is_year_by_year
            box = FRect(SAFE.topleft, (min(460, form.pill_width(label)), PILL_HEIGHT))
            form.pill(box, label, self._switch_years, "clock", is_chosen=is_on)
        self._draw_footer(form)

    def _draw_wall(self, form: Form) -> None:
        painter = form.painter
        if not self._wall:
            box = box_at(_WALL.center, 2 * _FRAME_WIDTH, _WALL.h).move(0, 120 * (not self._floor))
            picture = frames.draw_frame(painter, box)
            painter.picture("art/trophy", picture.center, 0.85 * picture.h)
            empty = _("Finish an evening, and its champion will hang here.")
            is_known = self.context.party.past.is_known
            frames.draw_label(
                painter, box, empty if is_known else _("Reading the earlier evenings")
            )
            return
        shown = self._wall[self.pages.page]
        for recap, box in zip(
            shown, centred(_WALL, [*map(_frame_width, shown)], _GAP), strict=True
        ):
            day = formats.long_date(recap.day)
            is_lit = form.area(recap.number, box, partial(self._open, recap), 14, day)
            champions = [*map(self._as_now, recap.champions)]
            frames.draw_evening(painter, box, recap, champions, is_lit=is_lit)

    def _draw_records(self, form: Form) -> None:
        painter, colours = form.painter, form.painter.colours
        told = {kind: self._of_record(kind) for kind in honours.RECORDS if kind in self._records}
        widths = [130 + max(text.width(line, 36) for line in lines) for lines in told.values()]
        for (kind, lines), box in zip(
            told.items(), centred(_RECORDS, widths, spread=3), strict=True
        ):
            face = form.card(box, lines[0], partial(self._open, self._records[kind][1]), key=kind)
            painter.picture(_RECORD_ART[kind], (face.x + 50, face.centery), 80)
            title, *rest = rows(FRect(face.x + 98, face.y + 6, face.w - 106, face.h - 10), 3, 0)
            painter.words(lines[0], title, 32, colours.soft_ink, "left")
            for line, row, size in zip(lines[1:], rest, (36, 32), strict=True):
                painter.words(line, row, size, colours.ink, "left")

    def _of_record(self, kind: str) -> tuple[str, str, str]:
        """What it is for, how large it is, and whose."""
        best, recap = self._records[kind]
        whose = f"{self._as_now(recap.guest(best.holder)).name}, {recap.day.year}"
        return _(honours.RECORDS[kind]), honours.record(kind, best.score), whose

    def _draw_floor(self, form: Form) -> None:
        if not self._floor:
            return
        painter, shown = form.painter, self._floor[self._floor_pages.page]
        if not self._duplicate:
            hint = _("Click a guest to merge or forget them.")
            painter.words(hint, _HINT.inflate(-16, -30), 32, painter.colours.text)
        boxes = centred(_FLOOR, [*map(self._guest_width, shown)], 8, spread=5)
        to_the_middle = max(_WALL.centerx - _FLOOR.centerx, _FLOOR.x - boxes[0].x)
        for guest, box in zip(shown, (b.move(to_the_middle, 0) for b in boxes), strict=True):
            is_lit = form.area(guest.id, box, partial(self._click_on, guest, box), label=guest.name)
            pose = pose_in(guest, Mood.PLEASED if is_lit else Mood.IDLE, self.clock)
            spot = Spot(box.centerx, box.y + _GUEST_HEIGHT, _GUEST_HEIGHT)
            Actor(guest, spot, pose, plate=Plate(box.w, _GUEST_NAME, is_lit)).draw(painter)

    def draw_pager(self, form: Form) -> None:
        """The wall and the floor each have their own arrows, and the wall can jump by years."""
        for step, icon in ((-1, "back"), (1, "forward")):
            if self.pages.count > 1 and not self._duplicate:
                arrow = _beside(_WALL, step).move(0, -60)
                form.button(arrow, "", partial(self.pages.turn, step), icon)
                if jump := self._year_beyond(step):
                    year, page = jump
                    go = partial(self.pages.turn, page - self.pages.page)
                    form.button(arrow.move(0, arrow.h + 12), str(year), go, size=32)
            if self._floor_pages.count > 1:
                form.button(_beside(_FLOOR, step), "", partial(self._floor_pages.turn, step), icon)

    def _year_beyond(self, step: int) -> tuple[int, int] | None:
        """The nearest year that way which is not on show, and the page where it is met."""
        on_show = {recap.day.year for recap in self._wall[self.pages.page]}
        for page in range(self.pages.page + step, len(self._wall) if step > 0 else -1, step):
            for recap in self._wall[page][::step]:
                if recap.day.year not in on_show:
                    return recap.day.year, page
        return None

    def _draw_footer(self, form: Form) -> None:
        if self._duplicate:
            form.button(DONE, _("Go back"), self.back, "back", Style.GO, key=MAIN)
            return
        form.button(_BACKUPS, _("Backups"), self._offer_backups, "save")
        room = FRect(_BACKUPS.right + 32, FOOTER.y, DONE.x - _BACKUPS.right - 64, FOOTER.h)
        boxes = side_by_side(room, [form.pill_width(label) for label, _party in self._others], 12)
        for (label, party), box in zip(self._others, boxes, strict=True):
            form.button(box, label, partial(self._look_at, party), "people")
        self.done_button(form)

    def _start_again(self) -> None:
        self.pages.page = self._floor_pages.page = 0
        self._arrange()
        self.ignore_second_click()

    def _switch_years(self) -> None:
        self._is_year_by_year = not self._is_year_by_year
        self._start_again()

    def _look_at(self, party: PartyHistory) -> None:
        self.context.party.whose_table.look_at(party)
        self._start_again()

    def _open(self, recap: Recap) -> None:
        self.go(routes.Work(formats.long_date(recap.day), self._loading(recap), self.go))

    def _loading(self, recap: Recap) -> Steps[routes.Open]:
        """A crowd's keepsake takes too long to lay out and draw for one frame to wait."""
        evening = yield from self.context.party.past_evening(recap.number)
        if not evening.won_games:
            return routes.Open(SettleUp, evening)
        yield from previewing(painter := self.context.new_painter(), poster_of(evening))
        while not self.context.display.back_end.art.order(painter.sprites):
            time.sleep(_ART_SECONDS)  # That leaves Python's lock to the worker.
            yield
        return routes.Open(Keepsake, evening, is_past=True)

    def _click_on(self, guest: Guest, box: FRect) -> None:
        if duplicate := self._duplicate:
            self._look_for(None)
            self.go(past_guests.before_merging(self.context, duplicate, guest))
            return
        merge = Option(_("Merge"), partial(self._look_for, guest), "people")
        forget = Option(
            _("Forget"), self.to(past_guests.before_forgetting(self.context, guest)), "trash"
        )
        self.open_menu(box, [merge, forget] if len(self._known) > 1 else [forget])

    def _look_for(self, duplicate: Guest | None) -> None:
        self._duplicate = duplicate
        self._start_again()

    def _offer_backups(self) -> None:
        back_up = Option(_("Back up"), partial(backups.back_up, self.context), "save")
        self.open_menu(_BACKUPS, [back_up, Option(_("Restore"), self._pick_backup, "undo")])

    def _pick_backup(self) -> None:
        request = Request(_("Restore"), _("Backups"), [BACKUP_ENDING])
        self._dialog.ask(request, partial(backups.offer_to_restore, self.context))

    def handle(self, intent: Intent) -> None:
        if intent.act == Input.DROP_FILE:
            backups.offer_to_restore(self.context, Path(intent.text))
        else:
            super().handle(intent)

    def back(self) -> None:
        self._look_for(None) if self._duplicate else super().back()

    def leave(self) -> None:
        super().leave()
        self._dialog.close()


def _named_after(people: list[Guest]) -> str:
    """Every party is dealt the same figures, so only a name tells them apart."""
    first, *others = people
    return f"{first.name} + {len(others)}" if others else first.name


def _beside(row: FRect, side: int) -> FRect:
    return box_at((row.centerx + side * (row.w + _ARROW + _GAP) / 2, row.centery), _ARROW, 84)


def _frame_width(recap: Recap) -> float:
    """Version 1 let any number share the crown."""
    places = min(4, 1 + len(recap.champions) // 2)
    return places * (_FRAME_WIDTH + _GAP) - _GAP
