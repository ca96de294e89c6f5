"""What the Host asks of the store that it is handed. `saving.store.Store` is one."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from lcr_game.base.chore import Steps
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Record
from lcr_game.party.people.guests import Guest, GuestBook
from lcr_game.party.people.photos import Photo
from lcr_game.party.people.recordings import Recording
from lcr_game.party.scores.recap import Recap
from lcr_game.party.settings import Settings


@dataclass
class Restored:
    """What a backup brought."""

    evenings: int = 0  # those that were new
    carried_on: int = 0  # evenings that were here, and had gone further there
    games: int = 0  # finished ones, in evenings of either kind
    disputed: int = 0  # games that ended another way there. The result here stands
    guests: int = 0
    photos_and_recordings: int = 0
    forgotten: tuple[str, ...] = ()  # These two hold the names of guests who were here before.
    merged: tuple[str, ...] = ()
    settings: bool = False


class Files(Protocol):
    """As much of the store as the window may use."""

    @property
    def notices(self) -> list[str]:
        """Trouble with saving that is yet to be told. Whoever tells one removes it."""

    @property
    def is_saved(self) -> bool: ...

    def would_lose_anything(self) -> bool: ...

    def wait(self) -> None: ...

    def save_keepsake(self, name: str, data: bytes) -> Path: ...


class Storage(Files, Protocol):
    """Trouble with loading or saving becomes a notice. What the host asked for raises a Mistake."""

    @property
    def folder(self) -> Path | None: ...

    @property
    def evening_number(self) -> int: ...

    def close(self) -> None: ...

    def load_settings(self) -> Settings: ...

    def save_settings(self, settings: Settings) -> None: ...

    def load_guests(self, evening: Evening) -> tuple[list[Guest], list[str]]: ...

    def save_guests(self, book: GuestBook) -> None: ...

    def load_recording(self, guest_id: str) -> Recording | None: ...

    def save_recording(self, guest_id: str, recording: Recording | None) -> None: ...

    def load_photo(self, guest_id: str) -> Photo | None: ...

    def save_photo(self, guest_id: str, photo: Photo | None) -> None: ...

    def load_evening(self) -> Evening: ...

    def save_record(self, record: Record, at: float) -> None: ...

    def load_past_evening(self, number: int) -> Steps[Evening]: ...
    def add_to_past_evening(self, number: int, record: Record, at: float) -> None: ...
    def load_recaps(self, note: Callable[[Recap], object]) -> Steps[None]: ...

    def pack_backup(self) -> Steps[bytes]: ...

    def try_backup(self, book: GuestBook, file: Path) -> Steps[Restored]:
        """It says what a restore would bring, and changes nothing."""

    def try_merging(self, book: GuestBook, duplicate: str, kept: str) -> Steps[None]:
        """It refuses what a merge would refuse, and changes nothing."""

    def restore_backup(self, book: GuestBook, file: Path) -> Steps[Restored]:
        """Like the next two, it changes only files. Unless it refuses, load everything again."""

    def forget_guest(self, book: GuestBook, guest_id: str) -> Steps[None]: ...

    def merge_guests(self, book: GuestBook, duplicate: str, kept: str) -> Steps[None]: ...
