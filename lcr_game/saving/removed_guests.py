"""The ids of guests who were forgotten or merged, so that no backup brings them back."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from lcr_game.party.people.guests import Guest
from lcr_game.saving import codec, documents
from lcr_game.saving.upgrades import FileKind

FILE = "former-guests.json"

# Format 2 kept no list. It left a ready-made guest, with this name in one of its languages.
_NAMELESS = re.compile(r"(Guest|Alguien|Anonyme|Gast)( \d+)?")


@dataclass
class RemovedGuests:
    forgotten: set[str] = field(default_factory=set)
    merged: dict[str, str] = field(default_factory=dict)  # each duplicate to whoever was kept

    def current_id(self, guest_id: str) -> str:
        """That of whoever they were merged into, or else their own."""
        return self.merged.get(guest_id, guest_id)

    def merge(self, duplicate: str, kept: str) -> None:
        duplicate, kept = self.current_id(duplicate), self.current_id(kept)
        if duplicate != kept:
            self.merged = {old: kept if to == duplicate else to for old, to in self.merged.items()}
            self.merged[duplicate] = kept


def is_nameless(guest: Guest) -> bool:
    return guest.ready_made and bool(_NAMELESS.fullmatch(guest.name))


def parse(saved: str, book: Iterable[Guest]) -> RemovedGuests:
    """As much as can be read. Raises NewerFormatError."""
    entries, found = documents.parse(FileKind.FORMER_GUESTS, saved).entries, RemovedGuests()
    found.forgotten.update(guest.id for guest in book if is_nameless(guest))
    with suppress(*codec.UNREADABLE):
        found.forgotten.update(codec.decode(tuple[str, ...], entries["forgotten"]))
    with suppress(*codec.UNREADABLE):
        for duplicate, kept in codec.decode(dict[str, str], entries["merged"]).items():
            found.merge(duplicate, kept)
    return found


def text(removed: RemovedGuests) -> str:
    return documents.text({"forgotten": sorted(removed.forgotten), "merged": removed.merged})
