"""What the Host asks of the store that it is handed. `saving.store.Store` is one."""

from collections import Counter
from pathlib import Path
from typing import Protocol

from lcr_game.party.evening import Evening
from lcr_game.party.guests import Guest, GuestBook
from lcr_game.party.records import Record
from lcr_game.party.settings import Settings


class Storage(Protocol):
    """Trouble with loading or saving becomes a notice. Only `save_keepsake` raises a Mistake."""

    @property
    def folder(self) -> Path | None: ...

    @property
    def notices(self) -> list[str]: ...

    @property
    def is_saved(self) -> bool: ...

    @property
    def is_saving(self) -> bool: ...

    def wait(self) -> None: ...

    def load_settings(self) -> Settings: ...

    def save_settings(self, settings: Settings) -> None: ...

    def load_guests(self, evening: Evening) -> tuple[list[Guest], list[str]]: ...

    def save_guests(self, book: GuestBook) -> None: ...

    def load_evening(self) -> Evening: ...

    def save_record(self, record: Record, at: float) -> None: ...

    def save_keepsake(self, name: str, data: bytes) -> Path: ...

    def wins_before_tonight(self) -> Counter[str]: ...
