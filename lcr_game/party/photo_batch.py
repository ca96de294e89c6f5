"""Gives guests the photos that are named after them, one at a time."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from functools import partial

from lcr_game.base.mistake import Mistake
from lcr_game.party.party import Party
from lcr_game.party.people.photos import Photo
from lcr_game.photos import background, owners
from lcr_game.photos.files import File


class PhotoBatch:
    """It follows the seating, so a guest who sits down later gets theirs too.

    A guest who has a photo keeps it. If the batch `is_on_show`, the new one is offered to the host.
    """

    def __init__(self, party: Party, files: Iterable[File] = (), *, is_on_show: bool) -> None:
        self._party = party
        self._is_on_show = is_on_show
        self._files = list(files)
        self._names: dict[str, str] | None = None
        self._matching: Future[tuple[dict[str, File], list[str]]] | None = None
        self._opening: tuple[str, Future[bytes]] | None = None
        self._waiting: dict[str, File] = {}  # by guest
        self.owners: dict[File, str] = {}
        self.strangers: list[str] = []  # Files are named after them, but they have no seat.
        self.offers: dict[str, Photo] = {}
        self.replaced: dict[str, Photo] = {}  # the old photos of those whose offers were accepted
        self.is_closed = False  # it only finishes what is waiting

    @property
    def is_busy(self) -> bool:
        return bool(self._matching or self._waiting)

    def add(self, files: Sequence[File]) -> None:
        for file in files:  # It may have changed since it was last brought.
            self.owners.pop(file, None)
        self._files = list(dict.fromkeys([*files, *self._files]))
        self._match()

    def leave_out(self, guest_id: str) -> None:
        """The host has seen to this one."""
        for by_guest in (self._waiting, self.offers, self.replaced):
            by_guest.pop(guest_id, None)

    def accept_offers(self) -> None:
        self.replaced |= self._swap_in(self.offers)
        self.offers = {}

    def take_back(self) -> None:
        """The old photos return, and the new ones are on offer again."""
        self.offers |= self._swap_in(self.replaced)
        self.replaced = {}

    def update(self) -> bool:
        """True if anything has changed."""
        is_changed = False
        if self._files and self._names != self._seated and not self.is_closed:
            self._match()
        if self._matching and self._matching.done():
            (found, self.strangers), self._matching = self._matching.result(), None
            self._queue(found)
            is_changed = True
        if self._opening and self._opening[1].done():
            (guest_id, face), self._opening, is_changed = self._opening, None, True
            if self._waiting.pop(guest_id, None) and guest_id in self._seated:
                self._give_or_offer(guest_id, face)
        if self._waiting and not self._opening:
            guest_id, file = next(iter(self._waiting.items()))
            self._opening = guest_id, background.face_in(file)
        return is_changed

    @property
    def _seated(self) -> dict[str, str]:
        return {guest.id: guest.name for guest in self._party.guests.seated}

    def _match(self) -> None:
        """An album may have thousands of names, which is too many for one frame."""
        self._names = self._seated
        self._matching = background.started(partial(_sorted_out, self._files, self._names))

    def _queue(self, found: dict[str, File]) -> None:
        for guest_id, file in found.items():
            if self.owners.get(file) != guest_id:
                self.owners[file] = guest_id
                if self._is_on_show or not self._party.likenesses.photo_of(guest_id):
                    self._waiting[guest_id] = file

    def _give_or_offer(self, guest_id: str, face: Future[bytes]) -> None:
        try:
            photo = Photo(face.result())
        except Mistake as refusal:
            if self.is_closed or not self._is_on_show:  # No thumbnail is there to say so.
                self._party.store.notices.append(str(refusal))
            return
        present = self._party.likenesses.photo_of(guest_id)
        if present is None:
            self._party.likenesses.keep_photo(guest_id, photo)
        elif present != photo:
            self.offers[guest_id] = photo

    def _swap_in(self, photos: dict[str, Photo]) -> dict[str, Photo]:
        """Returns those that they replace."""
        likenesses = self._party.likenesses
        before = {guest_id: old for guest_id in photos if (old := likenesses.photo_of(guest_id))}
        for guest_id, photo in photos.items():
            likenesses.keep_photo(guest_id, photo)
        return before


def _sorted_out(files: Sequence[File], seated: dict[str, str]) -> tuple[dict[str, File], list[str]]:
    """Each guest's file, and the new names on the other files."""
    found = owners.matched(files, seated)
    taken = set(found.values())
    return found, owners.new_names((file for file in files if file not in taken), seated.values())
