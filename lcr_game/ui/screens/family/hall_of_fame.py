"""This occasion's champions year by year, the family's records, and every evening."""

from datetime import date
from functools import partial

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, entry
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.ledger import Standing
from lcr_game.party.scores.recap import Recap
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns, rows
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.keepsakes import Keepsake
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family import occasion, other_parties
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL, draw_stars
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form
from lcr_game.words import honours, phrases

_YEARS_SHOWN = 5
_NAMES_HEIGHT = 114
_REFRESH_SECONDS = 0.5
_OTHER_PARTIES = [FRect(left, 74, 330, 84) for left in (132, 1458)]
_RECORD_ART = {
    "pot": "art/award-pot",
    "comeback": "art/award-comebacks",
    "length": "art/award-one-chip",
}


class HallOfFame(Sheet):
    is_overlay = False
    heading = entry("Hall of fame")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lists_evenings = False
        self._is_reading = True
        self.start_chore(context.party.past.reading())

    def update(self, seconds: float) -> bool:
        past, before, self.age = self.context.party.past, self.age, self.age + seconds
        was_reading, self._is_reading = self._is_reading, not past.is_known
        return was_reading and (
            past.is_known or before // _REFRESH_SECONDS != self.age // _REFRESH_SECONDS
        )

    def back(self) -> None:
        self._turn_over() if self._lists_evenings else self.go(To.TITLE)

    def _turn_over(self) -> None:
        self._lists_evenings = not self._lists_evenings
        self.title = _("Every evening") if self._lists_evenings else _(self.heading)
        self.pages.page, self.pages.count = 0, 1
        self.ignore_second_click()

    def draw(self, painter: Painter, form: Form) -> None:
        past, self._history = self.context.party.past, self.context.party.whose_table.history
        recaps = self._history.won_evenings
        painter.soft_backdrop()
        body = self.frame(painter)
        if not recaps:
            painter.picture("art/trophy", (body.centerx, body.y + 230), 340)
            empty = (
                _("Finish an evening, and its champion will stand here.")
                if past.is_known
                else _("Reading the earlier evenings")
            )
            painter.words(empty, FRect(body.x, body.y + 440, body.w, 120), 48)
        elif self._lists_evenings:
            is_shared = any(len(recap.champions) > 1 for recap in recaps)
            across = 1 if is_shared or len(recaps) <= 7 else 2
            room = body if is_shared else body.inflate(-600 * (2 - across), 0)
            for recap, box in self.pages.place(recaps, room, across, 7):
                self._draw_evening(form, recap, box)
        else:
            self._draw_champions(form, FRect(body.topleft, (body.w, body.h - 180)))
            self._draw_records(form, FRect(body.x, body.bottom - 164, body.w, 164))
        if not self._lists_evenings:
            evenings, guests, backups = columns(
                FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h)), 3
            )
            every = self._turn_over if recaps else None
            form.button(
                evenings,
                _("Every evening"),
                every,
                "list",
                why=_("No evening has been finished yet."),
            )
            form.button(guests, _("Past guests"), self.to(To.GUEST_BOOK), "people")
            form.button(backups, _("Backups"), self.to(To.BACKUPS), "save")
        has_a_pager = self.pages.count > 1  # It takes the right-hand corner.
        other_parties.draw(self, form, _OTHER_PARTIES[: 2 - has_a_pager])
        self.done_button(form)

    def _draw_champions(self, form: Form, room: FRect) -> None:
        painter, today = form.painter, date.today()
        years, season = (
            occasion.year_by_year(self._history, today),
            occasion.season(today),
        )
        if not years:
            heading = _("The latest champions")
        elif season:
            heading = _("{occasion}, year by year").format(occasion=_(season.title))
        else:
            heading = _("This time of year, year by year")
        painter.words(
            heading, FRect(room.x, room.y - 22, room.w, 52), 40, painter.colours.soft_text
        )
        shown = years or self._history.won_evenings[:_YEARS_SHOWN]
        names = [self._named(recap) for recap in shown]
        across = next((n for n in range(_YEARS_SHOWN, 1, -1) if _fit(names, room.w / n)), 1)
        width = room.w / across * min(across, len(shown))
        row = FRect(room.centerx - width / 2, room.y + 40, width, room.h - 40)
        for recap, box in self.pages.place(shown, row, min(across, len(shown)), 1):
            when = str(occasion.year_of(recap.day)) if years else formats.short_date(recap.day)
            self._draw_champion(form, recap, when, box)

    def _draw_champion(self, form: Form, recap: Recap, when: str, box: FRect) -> None:
        painter, champions = form.painter, self._as_now(recap.champions)
        is_hovered = form.area(recap.number, box, partial(self._open, recap), label=when)
        step = FRect(box.x + 8, box.bottom - 226, box.w - 16, 220)
        depth.plinth(painter, step, MEDALS[1])
        height = min(220, step.w / len(champions) / 0.8)
        pose = Pose(Mood.CHEERING if is_hovered else Mood.PLEASED)
        for index, guest in enumerate(champions):
            x = step.centerx + 0.8 * height * (index - (len(champions) - 1) / 2)
            Actor(guest, Spot(x, step.y + 10, round(height)), pose, crown=1).draw(painter)
        stars, line = _crowned(recap).stars, FRect(step.x + 10, step.y + 36, step.w - 20, 48)
        if stars:
            line.w -= 100
            draw_stars(painter, stars, box_at((step.right - 66, line.centery), 0, 42))
        painter.words(when, line, 44, ON_MEDAL)
        names = box_at((step.centerx, step.y + 146), step.w - 20, _NAMES_HEIGHT)
        painter.words(self._named(recap), names, 48, ON_MEDAL)

    def _draw_records(self, form: Form, room: FRect) -> None:
        painter, records = form.painter, self._history.records
        for (kind, title), box in zip(honours.RECORDS.items(), columns(room, 3, 10), strict=True):
            if kind in records:
                best, recap = records[kind]
                form.tile(kind, box, partial(self._open, recap), _(title))
                painter.picture(_RECORD_ART[kind], (box.x + 46, box.centery), 80)
                lines = rows(FRect(box.x + 90, box.y + 10, box.w - 98, box.h - 26), 3, 0)
                (holder,) = self._as_now([recap.guest(best.holder)])
                painter.words(_(title), lines[0], 34, painter.colours.soft_text, "left")
                painter.words(
                    honours.record(kind, best.score), lines[1], 40, painter.colours.accent, "left"
                )
                painter.words(
                    f"{holder.name}, {occasion.year_of(recap.day)}", lines[2], 34, align="left"
                )

    def _draw_evening(self, form: Form, recap: Recap, box: FRect) -> None:
        painter, day = form.painter, formats.long_date(recap.day)
        form.tile(recap.number, box, partial(self._open, recap), day)
        painter.words(
            day, FRect(box.x + 20, box.y, 330, box.h), 32, painter.colours.soft_text, "left"
        )
        champions, rest = (
            self._as_now(recap.champions),
            FRect(box.x + 350, box.y, box.w - 350, box.h),
        )
        first = Guest(champions[0].id, self._named(recap), champions[0].picture, champions[0].ring)
        row = _crowned(recap)
        note = phrases.stars(row.stars) if row.stars else phrases.wins(row.wins)
        draw_guest(painter, first, rest, _("Not all paid") if recap.is_unpaid else note)

    def _named(self, recap: Recap) -> str:
        return formats.listed([guest.name for guest in self._as_now(recap.champions)])

    def _as_now(self, guests: list[Guest]) -> list[Guest]:
        known = {guest.id: guest for guest in self.guests.everyone}
        return [guest if guest.ready_made else known.get(guest.id, guest) for guest in guests]

    def _open(self, recap: Recap) -> None:
        steps = self.context.party.past_evening(recap.number)
        self.go(
            routes.Work(
                formats.long_date(recap.day),
                steps,
                lambda evening: self.go(routes.Open(Keepsake, evening, is_past=True)),
            )
        )


def _crowned(recap: Recap) -> Standing:
    return next(row for row in recap.standings if row.is_champion)


def _fit(names: list[str], column: float) -> bool:
    """Whether columns so wide leave every name in full, at a size that reads."""
    blocks = (lettering.fit(each, 32, column - 48, _NAMES_HEIGHT) for each in names)
    return all(block.whole and block.size == 32 for block in blocks)
