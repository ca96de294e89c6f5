"""The settings in force: those remembered, under any flags that the game was started with."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lcr_game.party.settings import Speed
from lcr_game.party.storage import Storage


class Preferences:
    def __init__(self, store: Storage, flags: Mapping[str, Any]) -> None:
        self._store = store
        self._flags = dict(flags)
        self._remembered = store.load_settings()
        self.current = replace(self._remembered, **flags)

    def change(self, **changes: Any) -> None:
        """Only what is changed here is remembered; a flag never is."""
        self._flags = {name: value for name, value in self._flags.items() if name not in changes}
        self._remember(changes)

    def reload(self) -> None:
        self._remembered = self._store.load_settings()
        self.current = replace(self._remembered, **self._flags)

    def end_evening(self) -> None:
        """What was chosen for one evening would play the next one unasked."""
        speed, stakes = self._remembered.speed, self._remembered.stakes
        self._remember(
            {
                "autoplay": False,
                "finish_minutes": 0,
                "finish_by": 0,
                "real_dice": False,
                "speed": Speed.NORMAL if speed == Speed.INSTANT else speed,
                "stakes": replace(stakes, prizes=("",) * len(stakes.prizes)),
            }
        )

    def _remember(self, changes: Mapping[str, Any]) -> None:
        self._remembered = replace(self._remembered, **changes)
        self.current = replace(self._remembered, **self._flags)
        self._store.save_settings(self._remembered)
