"""Guests' own faces and voices, and what the announcer calls them."""

from collections import defaultdict
from collections.abc import Callable
from typing import Generic, TypeVar

from lcr_game.base import names
from lcr_game.party.people.guests import GuestBook
from lcr_game.party.people.photos import Photo, PhotoSet
from lcr_game.party.people.recordings import Recording
from lcr_game.party.storage import Storage

_Likeness = TypeVar("_Likeness", bound=Photo | Recording)


class SetAside(Generic[_Likeness]):
    """The photos, or the recordings, that were replaced or removed. They are held in memory."""

    def __init__(self, keep: Callable[[str, _Likeness], None]) -> None:
        self._keep = keep
        self._by_guest: defaultdict[str, list[_Likeness]] = defaultdict(list)  # the latest last

    def has_any(self, guest_id: str) -> bool:
        return bool(self._by_guest[guest_id])

    def note_change(self, guest_id: str, old: _Likeness | None, new: _Likeness | None) -> None:
        earlier = (*self._by_guest[guest_id], old)
        self._by_guest[guest_id] = [each for each in earlier if each and each != new]

    def bring_back(self, guest_id: str) -> None:
        """Whatever it replaces goes to the back of the queue, so repeating it reaches them all."""
        *older, latest = self._by_guest[guest_id]
        self._keep(guest_id, latest)
        self._by_guest[guest_id].sort(key=older.__contains__)


class Likenesses:
    def __init__(self, store: Storage, guests: GuestBook) -> None:
        self._store = store
        self._guests = guests
        self._recordings: dict[str, Recording | None] = {}
        self.album = PhotoSet(store.load_photo)
        self.old_photos = SetAside[Photo](self.keep_photo)
        self.old_recordings = SetAside[Recording](self.keep_recording)

    def rename(self, guest_id: str, name: str) -> str:
        """Returns their id. It is another if a ready-made player took a remembered name."""
        guests = self._guests
        before, seats = guests[guest_id].name, guests.seats
        guests.rename(guest_id, name)
        if not names.is_variant(before, guests[guest_id].name):
            guests.set_said_as(guest_id, "")
        return next((seat for seat in guests.seats if seat not in seats), guest_id)

    def say_as(self, guest_id: str, name: str) -> None:
        """Have the announcer use another name or, with none, the guest's own, and no recording."""
        self.keep_recording(guest_id, None)
        self._guests.set_said_as(guest_id, name)

    def hand_over(self, stand_in: str, guest_id: str) -> None:
        """The stand-in has turned out to be this guest, who gets whatever it was given."""
        if photo := self.photo_of(stand_in):
            self.keep_photo(guest_id, photo)
            self.keep_photo(stand_in, None)
        if recording := self.recording_of(stand_in):
            self.keep_recording(guest_id, recording)
            self.keep_recording(stand_in, None)
        if said_as := self._guests[stand_in].said_as:
            self._guests.set_said_as(guest_id, said_as)

    def recording_of(self, guest_id: str) -> Recording | None:
        if guest_id not in self._recordings:
            self._recordings[guest_id] = self._store.load_recording(guest_id)
        return self._recordings[guest_id]

    def keep_recording(self, guest_id: str, recording: Recording | None) -> None:
        if recording != self.recording_of(guest_id):
            self.old_recordings.note_change(guest_id, self.recording_of(guest_id), recording)
            self._recordings[guest_id] = recording
            self._store.save_recording(guest_id, recording)

    def photo_of(self, guest_id: str) -> Photo | None:
        return self.album.of(guest_id)

    def keep_photo(self, guest_id: str, photo: Photo | None) -> None:
        """With None its file is deleted, even one that can't be read."""
        if photo != self.photo_of(guest_id):
            self.old_photos.note_change(guest_id, self.photo_of(guest_id), photo)
            self.album = self.album.changed(guest_id, photo)
        self._store.save_photo(guest_id, photo)


class NameTrial:
    """Tries ways of saying a guest's name. One that would cost their recording waits for `keep`."""

    def __init__(self, likenesses: Likenesses, guest_id: str) -> None:
        self._likenesses = likenesses
        self._id = guest_id
        self.offered: Recording | str | None = None  # a string is as for `Likenesses.say_as`

    def offer(self, way: Recording | str) -> None:
        self.offered = way
        if not self._likenesses.recording_of(self._id):
            self.keep()

    def keep(self) -> None:
        way, self.offered = self.offered, None
        if isinstance(way, Recording):
            self._likenesses.keep_recording(self._id, way)
        elif way is not None:
            self._likenesses.say_as(self._id, way)
