"""Gives guests the photos that are named after them, one at a time."""

from collections.abc import Iterable
from concurrent.futures import Future
from pathlib import Path

from lcr_game.base.mistake import Mistake
from lcr_game.party.party import Party
from lcr_game.party.people.photos import Photo
from lcr_game.photos import background
from lcr_game.photos import owners as owners_


class PhotoBatch:
    """It follows the seating, so a guest who sits down later gets theirs too.

    A guest who has a photo keeps it. If the batch `is_on_show`, the new one is offered to the host.
    """

    def __init__(self, party: Party, paths: Iterable[Path], *, is_on_show: bool) -> None:
        self._party = party
        self._is_on_show = is_on_show
        self._names: dict[str, str] | None = None
        self._opening: tuple[str, Future[bytes]] | None = None
        self.paths = list(paths)
        self.owned: dict[str, Path] = {}  # by guest
        self.waiting: list[str] = []
        self.refusals: dict[str, str] = {}
        self.offers: dict[str, Photo] = {}
        self.replaced: dict[str, Photo] = {}  # the old photos of those whose offers were accepted
        self.is_closed = False  # it only finishes what is waiting

    @property
    def unowned(self) -> list[Path]:
        owned = set(self.owned.values())
        return [path for path in self.paths if path not in owned]

    def add(self, paths: Iterable[Path]) -> None:
        self.paths, self._names = list(dict.fromkeys([*self.paths, *paths])), None

    def leave_out(self, guest_id: str) -> None:
        """The host is seeing to this one."""
        if guest_id in self.waiting:
            self._opening = None if self.waiting[0] == guest_id else self._opening
            self.waiting.remove(guest_id)
        for by_guest in (self.refusals, self.offers, self.replaced):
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
        names = {guest.id: guest.name for guest in self._party.guests.seated}
        is_changed, self._names = names != self._names, names
        if is_changed and not self.is_closed:
            self._match(names)
        if self._opening and self._opening[1].done():
            (guest_id, face), self._opening, is_changed = self._opening, None, True
            self.waiting.remove(guest_id)
            try:
                if guest_id in names:
                    self._give_or_offer(guest_id, Photo(face.result()))
            except Mistake as refusal:
                self.refusals[guest_id] = str(refusal)
                if self.is_closed or not self._is_on_show:  # no sheet is there to say so
                    self._party.store.notices.append(str(refusal))
        if self.waiting and not self._opening:
            self._opening = self.waiting[0], background.face_in(self.owned[self.waiting[0]])
        return is_changed

    def _match(self, names: dict[str, str]) -> None:
        for guest_id, path in owners_.matched(self.paths, names).items():
            if guest_id not in self.owned:
                self.owned[guest_id] = path
                if self._is_on_show or not self._party.likenesses.photo_of(guest_id):
                    self.waiting.append(guest_id)

    def _give_or_offer(self, guest_id: str, photo: Photo) -> None:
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
