"""One guest: their name, picture and seat."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, entry
from lcr_game.party.people.guests import Guess, Guest
from lcr_game.party.scores import ledger, tab
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render import text
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.play import farewell
from lcr_game.ui.screens.play.farewell import Farewell
from lcr_game.ui.screens.play.latecomer import Latecomer, takes_newcomers
from lcr_game.ui.screens.routes import Answer, Ask, Open
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.screens.set_up.spoken_name import SpokenName
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style

_PICTURES_A_FRAME = 14


def font_warning(guests: Iterable[Guest]) -> str:
    for guest in guests:
        if not text.can_show(guest.name):
            return _("This computer has no font for “{name}”. Try another spelling.").format(
                name=guest.name
            )
    return ""


class GuestCard(Sheet):
    heading = entry("Name and picture")

    def __init__(self, context: Context, guest_id: str, *, in_game: bool = False) -> None:
        super().__init__(context)
        self._id = guest_id
        self._in_game = in_game
        self._drawn = 0  # the gallery fills over a few frames, as its pictures are made
        name = self.guests[guest_id].name
        self._name = self.field = Field(_("Type a name"), names.MAX_NAME_LENGTH, self._done, name)
        self.controls.focus = FIELD

    def update(self, seconds: float) -> bool:
        is_filling = self._drawn < len(self.guests.pictures)
        self._drawn += _PICTURES_A_FRAME * is_filling
        return super().update(seconds) or is_filling

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.DROP_FILE:
            self._keep_name_then(partial(self._use_dropped_photo, Path(intent.text)))
        else:
            super().handle(intent)

    def draw(self, painter: Painter, form: Form) -> None:
        guests, guest = self.guests, self.guests[self._id]
        body = self.frame(painter)
        side = FRect(body.topleft, (560, body.h))
        painter.avatar(guest, (side.x + 140, side.y + 140), 280, Mood.CHEERING)
        has_photo = self.likenesses.photo_of(self._id) is not None
        label = _("Change photo") if has_photo else _("Add a photo")
        form.button(
            FRect(side.right - 256, side.y + 76, 256, 128), label, self._choose_photo, "camera"
        )
        self._name.paint(form, FRect(side.x, side.y + 310, side.w - 104, 88))
        form.button(
            FRect(side.right - 88, side.y + 310, 88, 88), "", self._choose_spoken_name, "speaker"
        )
        plays_itself = partial(guests.set_plays_itself, self._id)
        form.toggle(
            FRect(side.x, side.y + 420, side.w, 106),
            _("Plays itself"),
            guest.plays_itself,
            plays_itself,
            _("Needs no clicks."),
        )
        if not self._in_game:
            self._draw_seat(form, FRect(side.x, side.y + 546, side.w, 84))
        gallery = FRect(side.right + 48, body.y, body.w - side.w - 48, body.h)
        taken = {other.picture for other in guests.seated} - {guest.picture}
        for picture, cell in self.pages.place(sorted(guests.pictures), gallery, 8, 5, 8)[
            : self._drawn
        ]:
            box = box_at(cell.center, 114, 114)
            is_hovered = form.area(picture, box, partial(guests.set_picture, self._id, picture), 64)
            if picture == guest.picture:
                painter.glow(box.center, 170, painter.colours.accent)
            mood = Mood.WAITING if picture in taken else Mood.IDLE
            # With a photo, each picture stands for a costume.
            model = replace(guest, picture=picture, ring=0) if has_photo else Guest("", "", picture)
            painter.avatar(model, box.center, 114, Mood.CHEERING if is_hovered else mood)
        self._draw_footer(painter, form, guest)

    def _draw_seat(self, form: Form, row: FRect) -> None:
        guests = self.guests
        seat, count = guests.seats.index(self._id), len(guests.seats)
        left, right = columns(row, 2)
        form.button(left, _("Move left"), partial(guests.move, self._id, (seat + 1) % count))
        form.button(right, _("Move right"), partial(guests.move, self._id, (seat - 1) % count))
        between = _("Next: {name}").format(name=guests[guests.seats[(seat + 1) % count]].name)
        form.painter.words(
            between, FRect(row.x, row.bottom + 14, row.w, 50), 32, form.painter.colours.soft_text
        )

    def _draw_footer(self, painter: Painter, form: Form, guest: Guest) -> None:
        footer = self.footer
        game = self.shown.game_under_way if self._in_game else None
        is_playing = game is not None and self._id in game.players
        label = _("Leave the game") if is_playing else _("Remove")
        form.button(FRect(footer.topleft, (400, footer.h)), label, self._remove, "door")
        room = FRect(footer.x + 420, footer.y, footer.w - 740, footer.h)
        if game and not is_playing and takes_newcomers(self.shown):
            form.button(room.inflate(-400, 0), _("Deal in now"), self._deal_in, "plus")
        elif warning := font_warning([guest]):
            painter.words(warning, room, 32, painter.colours.warning)
        box = FRect(footer.right - 300, footer.y, 300, footer.h)
        form.button(box, _("Done"), self._done, "check", Style.GO)

    def _done(self) -> None:
        self._keep_name_then(self.back)

    def _keep_name_then(self, go_on: Action) -> None:
        """Another name on a guest with a past may be a new spelling, or another person."""
        guest, name = self.guests[self._id], names.checked_name(self._name.value)

        def respell() -> None:
            self._id = self.likenesses.rename(self._id, name)
            go_on()

        if names.is_variant(guest.name, name) or not self._has_played(guest):
            respell()
            return
        names.checked_name(name, (other.name for other in self.guests.seated))
        both = {"name": name, "other": guest.name}
        title = _("Is {name} someone else?").format(**both)
        detail = _("If it is only a new spelling, {name} keeps the face and the wins of {other}.")
        answers = [
            Answer(_("Go back")),
            Answer(_("A new spelling"), respell),
            Answer(_("Someone else"), partial(self._give_seat_to, name)),
        ]
        self.go(Ask(title, detail.format(**both), answers, guest))

    def _has_played(self, guest: Guest) -> bool:
        if guest.ready_made or guest.guess == Guess.NEW:
            return False
        past = self.context.party.past
        has_played = any(guest.id in party.members for party in past.parties)
        return has_played or guest.id in self.shown.evening.guests or not past.is_known

    def _give_seat_to(self, name: str) -> None:
        if self._in_game:
            self.back()
            self.go(Open(Latecomer, name, self._id))
        else:
            self.context.party.arrive(name, after=self._id)
            self._remove()

    def _use_dropped_photo(self, path: Path) -> None:
        self.go(Open(Looks, self._id, [path]))

    def _choose_photo(self) -> None:
        self._keep_name_then(lambda: self.go(Open(Looks, self._id)))

    def _choose_spoken_name(self) -> None:
        def open_sheet() -> None:
            self.context.voice.say(self.context.voice.name_of(self._id))
            self.go(Open(SpokenName, self._id))

        self._keep_name_then(open_sheet)

    def _remove(self) -> None:
        if self._in_game:
            farewell.begin(self.context, self._id)
            return
        self.context.party.unseat(self._id)
        self.back()
        if self._has_money_or_prizes() and self._id not in self.shown.present:
            self.go(Open(Farewell, self._id))

    def _has_money_or_prizes(self) -> bool:
        evening = self.shown.evening
        with_prizes = (row.guest.id for row in ledger.standings(evening) if row.prizes)
        return self._id in with_prizes or any(tab.on_leaving(evening, self._id))

    def _deal_in(self) -> None:
        if self.context.host.evening.under_way:  # or it was won a moment ago
            self.context.host.join(self._id)
        self.back()
