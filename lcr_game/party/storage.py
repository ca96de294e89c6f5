"""What the Host asks of the store that it is handed. `saving.store.Store` is one."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from lcr_game.base.chore import Steps
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Record
from lcr_game.party.people.guests import Guest, GuestBook
from lcr_game.party.people.photos import Photo
from lcr_game.party.people.recordings import Recording
from lcr_game.party.scores.past import Recap
from lcr_game.party.settings import Settings


class Restored(NamedTuple):
    evenings: int  # those that were new
    guests: list[Guest]
    seats: list[str]


class Storage(Protocol):
    """Trouble with loading or saving becomes a notice. What the host asked for raises a Mistake."""

    @property
    def folder(self) -> Path | None: ...

    @property
    def notices(self) -> list[str]: ...

    @property
    def is_saved(self) -> bool: ...

    @property
    def evening_number(self) -> int: ...

    def would_lose_anything(self) -> bool: ...

    def detached(self) -> "Storage": ...

    def wait(self) -> None: ...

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

    def save_keepsake(self, name: str, data: bytes) -> Path: ...

    def load_recaps(self, note: Callable[[Recap], object]) -> Steps[None]: ...

    def load_past_evening(self, number: int) -> Steps[Evening]: ...

    def pack_backup(self) -> Steps[bytes]: ...

    def restore_backup(self, file: Path) -> Steps[Restored]:
        """Like `replace_guest`, it must be followed by loading everything again."""

    def replace_guest(self, old: Guest, new: Guest) -> Steps[None]: ...
