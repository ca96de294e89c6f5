"""Who is playing, where they sit, and by what rules."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, counted, entry
from lcr_game.base.mistake import Mistake
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.people.guests import READY_MADE_PLAYERS, Guest
from lcr_game.photos import files
from lcr_game.planning.estimate import Estimate
from lcr_game.ui.platform import clipboard
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.screens.set_up import same_person, stakes, ways_to_play
from lcr_game.ui.screens.set_up.earlier_table import EarlierTable
from lcr_game.ui.screens.set_up.guest_card import GuestCard, font_warning
from lcr_game.ui.screens.set_up.guest_pickers import FirstRollerPicker
from lcr_game.ui.screens.set_up.seat_ring import SeatRing
from lcr_game.ui.screens.set_up.spoken_name import SpokenName
from lcr_game.ui.screens.set_up.unsaid_names import UnsaidNames
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.seating import NAMED_SEATS
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes

if TYPE_CHECKING:
    from lcr_game.guest_lists.reading import Reading

_OPTIONS = FRect(96, 54, 1536, 84)
_HEADING, _MESSAGE = FRect(690, 442, 540, 76), places.SET_UP_MESSAGE
_NAME = FRect(660, 536, 502, 76)
_PHOTO = FRect(562, 536, 84, 76)
_START = FRect(780, 626, 360, 100)
_COUNT, _LENGTH = FRect(510, 616, 256, 110), FRect(1154, 626, 256, 100)


class SetUp(Screen):
    heading = entry("Who's playing?")
    is_before_play = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._guests = self.guests
        if not self._guests.seats:
            self._guests.add_ready_made(READY_MADE_PLAYERS)
        self._name = self.field = Field(
            _("Type a name"), names.MAX_NAME_LENGTH, self._add_name_or_start
        )
        self._ring = SeatRing(context, lambda guest: self.go(routes.Open(GuestCard, guest)))
        self._estimate = Estimate(self.context.party, context.clock)
        self._chosen_first: Guest | None = None
        self._earlier_table = EarlierTable(context.party)
        self._recognised_at: object = None
        self._unsaid = UnsaidNames(context, lambda guest: self.go(routes.Open(SpokenName, guest)))
        self.controls.focus = FIELD
        self._recognise_guests()

    @property
    def _first(self) -> str | None:
        return same_person.seat_of(self._chosen_first, self._guests)

    def update(self, seconds: float) -> bool:
        has_changed = self._recognise_guests()
        is_moving = self._ring.update(seconds, is_calm=self.settings.reduced_motion)
        return super().update(seconds) or is_moving or has_changed

    def _recognise_guests(self) -> bool:
        """Who a name is, and whose rules are in force, both depend on who else is seated."""
        party = self.context.party
        if self._recognised_at == (party.revision, party.past.revision, party.past.is_known):
            return False
        if party.past.is_known:
            party.recognition.guess()
            if party.whose_table.follow(party.recognition):
                self.context.follow_settings()
        self._earlier_table.look_back(date.today())
        self._recognised_at = (party.revision, party.past.revision, party.past.is_known)
        return True

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.DROP_FILE:
            self._take_file(Path(intent.text), intent.at and self.controls.at(intent.at))
        elif intent.act == Act.DROP_TEXT:
            self._read_list(intent.text)
        elif not self._ring.drag(intent, self.controls):
            super().handle(intent)

    def paste(self, pasted: str) -> None:
        is_list = re.search(r"[\n\t,;@、，]", pasted.strip())
        if is_list or len(pasted.strip()) > names.MAX_NAME_LENGTH:
            self._read_list(pasted)
        else:
            super().paste(pasted)

    def back(self) -> None:
        self.go(To.TITLE)

    def draw(self, painter: Painter, form: Form) -> None:
        self._ring.draw(form)
        self._draw_middle(painter, form)
        self._draw_easy(form)
        self._draw_options(form)

    def _draw_easy(self, form: Form) -> None:
        is_on = self.settings.easy_to_see_and_hear
        form.button(
            places.SET_UP_EASY,
            _("Easy to see and hear"),
            self._switch_easy,
            "check" if is_on else "eye",
            Style.CHOSEN if is_on else Style.PLAIN,
            size=32,
        )

    def _switch_easy(self) -> None:
        self.context.change(**self.settings.made_easy(not self.settings.easy_to_see_and_hear))
        self.controls.focus = "start"  # which a clicker would have to go round every guest for

    def _draw_options(self, form: Form) -> None:
        settings = self.settings
        first = self._guests[self._first].name if self._first else ""
        starter = _("First: {name}").format(name=first) if first else _("First: a spin")
        stakes_icon = stakes.KINDS[settings.stakes.kind][1]
        buttons = [
            ("paste", _("Paste a list"), lambda: self._read_list(clipboard.read()), "paste"),
            ("people", _("More players"), self.to(To.RETURNING_GUESTS), "people"),
            ("rules", ways_to_play.label(settings), self.to(To.WAYS_TO_PLAY), "rules"),
            ("stakes", prizes.played_for(settings.stakes), self.to(To.STAKES), stakes_icon),
            ("dice", starter, self._pick_first, "dice"),
        ]
        for (key, label, action, icon), box in zip(
            buttons, columns(_OPTIONS, len(buttons), 12), strict=True
        ):
            form.button(box, label, action, icon, key=key, size=32)
        form.button(places.LIST_BUTTON, "", self.to(To.SEATED_GUESTS), "list")
        form.button(places.MENU_BUTTON, "", self.back, "close")

    def _draw_middle(self, painter: Painter, form: Form) -> None:
        colours, seated = painter.colours, self._guests.seated
        pointed = self._ring.pointed_at(self.controls)
        is_unnamed = pointed is not None and len(seated) > NAMED_SEATS
        if warning := self.complaint or font_warning(seated):
            painter.card(_MESSAGE, colours.panel, 24, colours.warning)
            painter.words(warning, _MESSAGE.inflate(-30, -6), 36, colours.warning)
        elif self._unsaid.guests and not is_unnamed:
            self._unsaid.draw(form, _MESSAGE)
        elif self._earlier_table.guests and not is_unnamed:
            self._earlier_table.draw(form, _MESSAGE.inflate(0, -8), self._seat_earlier_table)
        else:
            painter.headline(pointed.name if pointed and is_unnamed else self.title, _HEADING, 64)
        self._name.paint(form, _NAME)
        form.button(
            FRect(_NAME.right + 14, _NAME.y, 84, _NAME.h), "", self._add_name, "plus", Style.GO
        )
        form.button(_PHOTO, "", self.to(routes.Open(Looks)), "camera")
        self._draw_start(form)
        players = counted("{count} player", "{count} players", len(seated))
        painter.headline(players, _COUNT, 40, colours.text)
        self._draw_length(form)
        painter.headline(
            _("Click a face, or drop a photo on it"), places.SET_UP_HINT, 32, colours.text
        )

    def _draw_start(self, form: Form) -> None:
        """Nobody starts a game that costs anything without seeing what."""
        painter, stakes = form.painter, self.settings.stakes
        if not stakes:
            form.button(_START, _("Start"), self._start, "play", Style.GO, key="start", size=64)
            return
        face = form.button(_START, "", self._start, style=Style.GO, key="start")
        self.controls.add("start", _START, self._start, _("Start"))
        line = FRect(face.x + 8, face.y, face.w - 16, 52)
        painter.words(_("Start"), line, 44, painter.colours.on_go)
        below = FRect(line.x, line.bottom, line.w, 40)
        painter.words(prizes.played_for(stakes), below, 32, painter.colours.on_go)

    def _draw_length(self, form: Form) -> None:
        try:
            length, is_over = (
                self._estimate.length(self.settings),
                self._estimate.is_over_the_limit(self.settings),
            )
        except Mistake:
            length, is_over = _("Too few for heats"), True
        if len(self._guests.seats) < MIN_PLAYERS:
            length = _("It takes {count} to play").format(count=MIN_PLAYERS)
        style = Style.CHOSEN if is_over else Style.PLAIN
        form.button(
            _LENGTH,
            length,
            self.to(To.TIME_LIMIT),
            "" if length else "clock",
            style,
            key="length",
            size=34,
        )

    def _seat_earlier_table(self) -> None:
        self._earlier_table.seat()
        self.controls.focus = FIELD
        self.context.play("chip")
        self.ignore_second_click()

    def _add_name_or_start(self) -> None:
        if self._name.value.strip():
            self._add_name()
        else:
            self._start()

    def _add_name(self) -> None:
        self.controls.focus = FIELD
        if not self._name.value.strip():
            raise Mistake(_("Type a name first."))
        name = names.checked_name(self._name.value)
        self._guests.dismiss_stand_ins()
        self._guests.add_all([name], instead=False)
        self._name.set("")
        self._recognise_guests()
        if not names.same_name(given := self._guests.seated[-1].name, name):
            self.complaint = _(
                "{name} is here already, so this one is {given}. Click a face to rename."
            ).format(name=name, given=given)
        self.context.play("chip")
        self.context.voice.say(self.context.voice.name_of(self._guests.seats[-1]))

    def _take_file(self, path: Path, dropped_on: object) -> None:
        seated = self._guests.seated
        guest = next((guest for guest in seated if guest.id == dropped_on), None)
        if files.is_meant_as_photos(path):
            self.complaint = ""
            self.go(routes.Open(Looks, guest and guest.id, [path]))
        else:
            from lcr_game import guest_lists

            self._review(guest_lists.read_file(path))

    def _read_list(self, listed: str) -> None:
        from lcr_game import guest_lists

        if not listed.strip():
            raise Mistake(_("Copy a list of names first, or drop its file on this window."))
        self._review(guest_lists.read_text(listed))

    def _review(self, readings: "Sequence[Reading]") -> None:
        # It is imported late, like all of guest_lists, so that set-up opens sooner.
        from lcr_game.ui.screens.set_up.list_review import ListReview

        self.complaint = ""
        self.go(routes.Open(ListReview, readings))

    def _pick_first(self) -> None:
        if self.settings.heats is not None:
            raise Mistake(_("In heats, every first roller is drawn."))

        def pick(first: str | None) -> None:
            self._chosen_first = self._guests[first] if first else None

        self.go(routes.Open(FirstRollerPicker, pick, self._estimate.seats()))

    def _start(self) -> None:
        if self._name.value.strip():  # typed, but not yet entered
            self._add_name()
        missing = MIN_PLAYERS - len(self._guests.seats)

        def fill_and_start() -> None:
            self._guests.add_ready_made(missing, plays_itself=True)
            self.go(routes.StartGame(self._first))

        if missing > 0:
            title = _("It takes {count} to play").format(count=MIN_PLAYERS)
            detail = counted(
                "Add more names, or let the computer fill {count} seat.",
                "Add more names, or let the computer fill {count} seats.",
                missing,
            )
            answers = [Answer(_("Add more names")), Answer(_("Fill and start"), fill_and_start)]
            self.go(Ask(title, detail, answers))
        else:
            self.go(routes.StartGame(self._first))
