"""Who and what have been clicked so far, and whose turn it is while the mouse goes round."""

from lcr_game.party.people.guests import Guest, GuestBook
from lcr_game.ui.render.theme import holiday_of
from lcr_game.ui.screens.context import Context

_CHEER_SECONDS = 1.3


class Fitting:
    def __init__(self, context: Context, guest_id: str | None) -> None:
        self._context = context
        self._chosen = guest_id
        self._cheers_for = 0.0
        self.held = ""  # This character is waiting for a guest.
        self.round: list[str] = []  # The mouse is with the first of these, and goes to the rest.
        self.latest = guest_id  # They were the last to be given a look, or to be called.

    @property
    def _guests(self) -> GuestBook:
        return self._context.party.guests

    @property
    def chosen(self) -> str | None:
        """The id of the guest who is waiting for a look."""
        guest_id = self.round[0] if self.round else self._chosen
        return guest_id if guest_id in self._guests.seats else None

    @property
    def cheering(self) -> str | None:
        return self.latest if self._cheers_for > 0 else None

    def update(self, seconds: float) -> bool:
        """True if it is time to pass the mouse on."""
        was_cheering = self.cheering
        self._cheers_for -= seconds
        return bool(self.round and was_cheering and not self.cheering)

    def choose(self, guest_id: str | None) -> None:
        """While the mouse is going round, they jump the queue."""
        if not self.round:
            self._chosen = guest_id
        elif guest_id and guest_id != self.chosen:
            self._call([guest_id, *self.round])

    def pick(self, picture: str) -> None:
        if not self.chosen:
            self.held = "" if picture == self.held else picture
        elif not (self.round and self.cheering):  # Or else the mouse has not been passed on yet.
            self.dress(self._guests[self.chosen], picture)

    def dress(self, guest: Guest, picture: str) -> None:
        with self._guests.renaming_ready_made():
            self._guests.set_picture(guest.id, picture, is_a_costume=bool(holiday_of(picture)))
        self.held = ""
        self.cheer(guest)

    def cheer(self, guest: Guest) -> None:
        self.latest, self._cheers_for = guest.id, _CHEER_SECONDS
        self._context.play("chip")

    def begin_round(self) -> None:
        self._chosen = None
        self._call([guest.id for guest in self._guests.seated if not guest.plays_itself])

    def pass_on(self) -> None:
        seats = self._guests.seats
        self._call([each for each in self.round if each != self.latest and each in seats])

    def _call(self, waiting: list[str]) -> None:
        self.round, self.held, self._cheers_for = list(dict.fromkeys(waiting)), "", 0
        if self.round:
            self.latest = self.round[0]
            self._context.voice.say(self._context.voice.name_of(self.latest))
