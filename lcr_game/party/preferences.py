"""The settings in force: those remembered, under any flags that the game was started with."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lcr_game.party.saving.store import Store


class Preferences:
    def __init__(self, store: Store, flags: Mapping[str, Any]) -> None:
        self._store = store
        self._remembered = store.load_settings()
        self.current = replace(self._remembered, **flags)

    def change(self, **changes: Any) -> None:
        """Only what is changed here is remembered; a flag never is."""
        self.current = replace(self.current, **changes)
        self._remembered = replace(self._remembered, **changes)
        self._store.save_settings(self._remembered)
