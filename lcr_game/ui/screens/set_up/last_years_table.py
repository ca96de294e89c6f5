"""Set-up's offer to seat everyone as they sat at this occasion last year."""

from contextlib import suppress
from datetime import date

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form

_FACES, _FACE = 6, 66


class LastYearsTable:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._as_of: object = None
        self._label = ""
        self.guests: list[Guest] = []  # none, if there is nothing to offer
        self.update()

    def update(self) -> bool:
        """True if the offer has changed. The past may still be being read."""
        as_of, before = (self._party.revision, len(self._party.past.recaps)), self.guests
        if as_of != self._as_of:
            self._as_of, self.guests = as_of, []
            self._look_back(date.today())
        return self.guests != before

    def _look_back(self, today: date) -> None:
        book = self._party.guests
        real = {guest.id: guest for guest in book.everyone if not guest.ready_made}
        for recap in occasion.year_by_year(self._party.past, today):
            if years := round((today - recap.day).days / 365.25):
                table = [who for who in recap.seats if who in real][: book.max_seats]
                if len(table) >= MIN_PLAYERS and set(table) != real.keys() & book.seats:
                    self.guests = [real[who] for who in table]
                earlier = _("The table of {year}").format(year=recap.day.year)
                self._label = _("Last year's table") if years == 1 else earlier
                return

    def seat(self) -> None:
        """Since then, two of them may have come by the same name or picture."""
        book, guests = self._party.guests, self.guests
        book.reseat(guest.id for guest in guests)
        book.tell_apart(list(self._party.evening.guests))
        looks = [(guest.picture, guest.ring) for guest in guests]
        for seat, guest in enumerate(guests):
            if looks[seat] in looks[:seat]:
                with suppress(Mistake):  # every ring is taken
                    book.set_picture(guest.id, guest.picture)

    def draw(self, form: Form, box: FRect, action: Action) -> None:
        painter, count = form.painter, len(self.guests)
        form.tile("last year", box, action, self._label)
        faces = self.guests[: _FACES - (count > _FACES)]
        left = box.right - 16 - (_FACE + 4) * min(count, _FACES)
        painter.words(self._label, FRect(box.x + 16, box.y, left - box.x - 28, box.h), 42)
        for index, guest in enumerate(faces):
            painter.avatar(guest, (left + (_FACE + 4) * (index + 0.5), box.centery), _FACE)
        if rest := count - len(faces):
            painter.text(f"+{rest}", (box.right - 50, box.centery), 32, painter.colours.accent)
