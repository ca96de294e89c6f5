"""Who is here and what has been played, kept in step with the store."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.likenesses import Likenesses
from lcr_game.party.people.guests import MAX_SEATS, Guest, GuestBook
from lcr_game.party.preferences import Preferences
from lcr_game.party.scores.past import Past
from lcr_game.party.settings import Settings
from lcr_game.party.storage import Files, Storage


class Party:
    def __init__(
        self,
        store: Storage,
        *,
        flags: Mapping[str, Any] | None = None,
        pictures: Sequence[str] = (),
        max_seats: int = MAX_SEATS,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.store = store
        self.files: Files = store
        self.preferences = Preferences(store, flags or {})
        self.revision = 0  # it rises with every change to the guests or the evening
        self.now = clock
        self._load(pictures, max_seats)
        if self.evening.is_finished and self.evening_is_stale:  # it was closed during the ceremony
            self.end_evening()

    def reload(self) -> None:
        """After the files have been changed."""
        self.store.wait()
        self.preferences.reload()
        self._load(self.guests.pictures, self.guests.max_seats)

    def _load(self, pictures: Sequence[str], max_seats: int) -> None:
        latest = self.store.load_evening()
        self.guests = GuestBook(
            *self.store.load_guests(latest),
            pictures=pictures,
            max_seats=max_seats,
            on_change=self._save_guests,
            tonight=lambda: self.evening.guests,
        )
        self.evening = Evening(self.guests) if latest.ended else latest
        self.last_evening = latest if latest.ended else None
        self.past = Past(self.store.load_recaps)
        self.likenesses = Likenesses(self.store, self.guests)
        self.revision += 1
        self._share_guest_book()
        self.guests.tell_apart(list(self.evening.guests))
        self.past.recall(self.evening.games[:-1])

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def evening_is_stale(self) -> bool:
        return self.evening.is_stale(self.now())

    def record(self, record: rec.Record) -> None:
        now = self.now()
        self.evening.apply(record, now)
        self.store.save_record(record, now)
        self.revision += 1

    def arrive(self, name: str, after: str) -> Guest:
        """Give a latecomer a seat for the next game, on the left of the player `after`."""
        seats = self.guests.seats
        return self.guests.add(name, seats.index(after) + 1 if after in seats else None)

    def enter_heat(self, guest_id: str, heat: int) -> None:
        heats, guest = self.evening.bracket, self.guests[guest_id]
        assert heats and heat in heats.open_heats
        if heats.has_had(guest_id):
            raise Mistake(
                _("{name} has had a heat already, and can only watch.").format(name=guest.name)
            )
        self.record(rec.Entered(guest, heat))

    def unseat(self, guest_id: str) -> None:
        """Someone who is not in the game under way goes home."""
        heats = self.evening.bracket
        if heats and not heats.is_over and heats.heat_of(guest_id):
            self.record(rec.Withdrew(guest_id))
        self.guests.remove(guest_id)

    def continue_evening(self) -> None:
        self.record(rec.Continued())

    def finish_evening(self) -> None:
        """Its ceremony is due. It is ended only afterwards, so a restart comes back to that."""
        if self.evening.has_begun and not self.evening.is_finished:
            self.record(rec.Finished())

    def end_evening(self) -> None:
        if self.evening.has_begun:
            self._seat_those_who_went_home()
            self.record(rec.Ended())
            self.past.add(self.evening, self.store.evening_number)
            self.last_evening = self.evening
            self.preferences.end_evening()
        self.evening = Evening(self.guests)
        self.revision += 1
        self.guests.stop_playing_themselves()

    def _seat_those_who_went_home(self) -> None:
        """Beside their old neighbours, for the next evening. Not if another party has the table."""
        guests, tonight = self.guests, self.evening.guests
        if guests.has_real_names and tonight.keys().isdisjoint(guests.seats):
            return
        seat = 0
        for guest in list(tonight.values()):
            if guest in guests.absent and len(guests.seats) < guests.max_seats:
                guests.add(guest.name, seat)
            if guest.id in guests.seats:
                seat = guests.seats.index(guest.id) + 1

    def _share_guest_book(self) -> None:
        """A loaded evening gives up its own book. A power cut may have left that one behind."""
        journalled = self.evening.guests.values()
        outdated = {guest.id for guest in journalled if guest != self.guests[guest.id]}
        self.evening.book = self.guests
        self._record_changes(outdated)

    def _save_guests(self, altered: Collection[str]) -> None:
        self.revision += 1
        self.store.save_guests(self.guests)
        self._record_changes(altered)

    def _record_changes(self, altered: Collection[str]) -> None:
        """The journal must tell the evening without the guest book."""
        for guest_id in self.evening.guests:
            if guest_id in altered:
                self.record(rec.Changed(self.guests[guest_id]))
