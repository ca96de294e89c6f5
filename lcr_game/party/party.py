"""Who is here and what has been played, kept in step with the store."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.accounts import Accounts
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.likenesses import Likenesses
from lcr_game.party.people.guests import MAX_SEATS, Guest, GuestBook
from lcr_game.party.preferences import Preferences
from lcr_game.party.recognition import Recognition
from lcr_game.party.scores.past import Past
from lcr_game.party.settings import Settings
from lcr_game.party.storage import Files, Storage
from lcr_game.party.whose_table import WhoseTable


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
        self.preferences = Preferences(store, flags or {}, self.note_arrangement)
        self.revision = 0  # it rises with every change to the guests or the evening
        self.now = clock
        self.accounts = Accounts(self)
        self._load(pictures, max_seats)

    def reload(self) -> None:
        """After the files have been changed."""
        self.store.wait()
        self.preferences.reload()
        was_going_on = self.evening.has_begun
        self._load(self.guests.pictures, self.guests.max_seats)
        if was_going_on and not self.evening.has_begun:  # A restore has brought its end.
            self._empty_table()

    def _load(self, pictures: Sequence[str], max_seats: int) -> None:
        latest = self.store.load_evening()
        self.guests = GuestBook(
            *self.store.load_guests(latest),
            pictures=pictures,
            max_seats=max_seats,
            on_change=self._save_guests,
            tonight=lambda: self.evening.guests,
        )
        is_over = latest.ended or latest.cleared is not None
        self.evening = Evening(self.guests) if is_over else latest
        self.last_evening = latest if is_over else None
        self.past = Past(self.store.load_recaps)
        self.likenesses = Likenesses(self.store, self.guests)
        self.revision += 1
        if latest.cleared and not latest.ended:
            self.past.add(latest)
        self._take_up_evening()
        self.follow_the_clock()
        self.past.recall(self.evening.games[:-1])

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def recognition(self) -> Recognition:
        return Recognition(self.guests, self.past, self.likenesses, self.evening)

    @property
    def to_continue(self) -> Evening | None:
        """The evening that Continue would go on with."""
        evening = self.evening if self.evening.has_begun else self.last_evening
        return evening if evening and evening.can_be_reopened(self.now()) else None

    def record(self, record: rec.Record) -> None:
        if not self.evening.has_begun:
            self._end_last_evening()
        self.record_in(self.evening, record)
        if isinstance(record, rec.Started | rec.Dealt | rec.Joined | rec.Entered):
            self.accounts.note_households()

    def record_in(self, evening: Evening, record: rec.Record) -> None:
        """Payments and a name can be added to an evening that is over, too."""
        now = self.now()
        if evening.ended or evening not in (self.evening, self.last_evening):
            self.store.add_to_past_evening(evening.number, record, now)
            evening.apply(record, now)
        else:
            evening.apply(record, now)
            self.store.save_record(record, now)
            evening.number = self.store.evening_number
        if evening is not self.evening:
            self.past.add(evening)
        self.revision += 1

    def past_evening(self, number: int) -> Steps[Evening]:
        if self.last_evening and self.last_evening.number == number:
            return self.last_evening
        return (yield from self.store.load_past_evening(number))

    def note_arrangement(self) -> None:
        """The journal keeps what set-up shows, so that a restart plays the same."""
        if self.evening.has_begun and self.evening.arranged != self.preferences.arranged:
            self.record(self.preferences.arranged)

    def arrive(self, name: str, after: str) -> Guest:
        """Give a latecomer a seat for the next game, on the left of the player `after`."""
        seats = self.guests.seats
        return self.guests.add(name, seats.index(after) + 1 if after in seats else None)

    def recognised(self, guest_id: str) -> str:
        """The id of whoever has this seat, once no name at the table is a guess."""
        return self.recognition.decide_all().get(guest_id, guest_id)

    def enter_heat(self, guest_id: str, heat: int) -> None:
        heats, guest = self.evening.bracket, self.guests[self.recognised(guest_id)]
        assert heats and heat in heats.open_heats
        if heats.has_had(guest.id):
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

    def follow_the_clock(self) -> bool:
        """Six idle hours clear the table for a new evening. True if they just have."""
        if is_stale := self.evening.is_stale(self.now()):
            self.clear_table()
        if self.to_continue is None:
            self._end_last_evening()
        return is_stale

    def clear_table(self) -> None:
        """Whatever starts next is a new evening. Until then, this one can be continued."""
        evening = self.evening
        if not evening.has_begun:
            return
        if evening.arranged is None:
            self.record(self.preferences.remembered_arrangement)
        self.preferences.go_on_with(evening.arranged)
        self.record(rec.Cleared(self.guests.seats, self.preferences.customs))
        self.last_evening, self.evening = evening, Evening(self.guests)
        self.past.add(evening)
        self.store.wait()  # The journal gets the seats and stakes before other files lose them.
        self._empty_table()

    def continue_evening(self) -> None:
        """Reopen an evening whose table has been cleared, as it was."""
        self.follow_the_clock()
        evening = self.to_continue
        if evening is None or (cleared := evening.cleared) is None:
            return
        self.guests.put_back(evening.guests.values(), cleared.seats)
        self.store.wait()  # A power cut must not reopen it with nobody seated.
        self.evening, self.last_evening = evening, None
        self.past.reopen(evening)
        self.record(rec.Continued())
        if cleared.customs:
            self.preferences.adopt(cleared.customs)
        self._take_up_evening()

    def finish_evening(self) -> None:
        """Its ceremony is due. It is ended only afterwards, so a restart comes back to that."""
        if self.evening.has_begun and not self.evening.is_finished:
            self.record(rec.Finished())

    def end_evening(self) -> None:
        self.clear_table()
        self._end_last_evening()

    def play_again(self) -> None:
        """End the evening, and set up the next with its seats, rules, stakes, dice and heats."""
        seats, arranged = self.guests.seats, self.preferences.arranged
        self.end_evening()
        self.guests.reseat(seats)
        self.preferences.go_on_with(arranged)

    def _end_last_evening(self) -> None:
        if self.last_evening and not self.last_evening.ended:
            self.record_in(self.last_evening, rec.Ended())

    def _empty_table(self) -> None:
        self.preferences.end_evening()
        self.guests.reseat([])
        self._take_up_evening()

    def _take_up_evening(self) -> None:
        """A loaded evening gives up its own book. A power cut may have left that one behind."""
        journalled = self.evening.guests.values()
        outdated = {guest.id for guest in journalled if guest != self.guests[guest.id]}
        self.evening.book = self.guests
        self._record_changes(outdated)
        self.guests.tell_apart(list(self.evening.guests))
        self.preferences.go_on_with(self.evening.arranged)
        self.whose_table = WhoseTable(self.guests, self.past, self.preferences, self.evening)

    def _save_guests(self, altered: Collection[str]) -> None:
        self.revision += 1
        self.store.save_guests(self.guests)
        self._record_changes(altered)

    def _record_changes(self, altered: Collection[str]) -> None:
        """The journal must tell the evening without the guest book."""
        for guest_id in self.evening.guests:
            if guest_id in altered:
                self.record(rec.Changed(self.guests[guest_id]))
