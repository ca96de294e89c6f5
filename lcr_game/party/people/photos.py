"""Guests' faces, as the host has framed them."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Photo:
    jpeg: bytes  # the box round the face, and nothing else of the picture that it came from


class PhotoSet:
    """Each photo is fetched when first wanted. A change makes a new album, so that whatever was
    drawn from this one can be kept for as long as it is in use."""

    def __init__(self, fetch: Callable[[str], Photo | None] = lambda guest_id: None) -> None:
        self._fetch = fetch
        self._known: dict[str, Photo | None] = {}

    def of(self, guest_id: str) -> Photo | None:
        if guest_id not in self._known:
            self._known[guest_id] = self._fetch(guest_id)
        return self._known[guest_id]

    def changed(self, guest_id: str, photo: Photo | None) -> "PhotoSet":
        album = PhotoSet(self._fetch)
        album._known = self._known | {guest_id: photo}
        return album
