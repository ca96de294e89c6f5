"""The settings in force: those remembered, under any flags that the game was started with."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any

from lcr_game.party.games import currencies
from lcr_game.party.games.records import Arranged, Customs
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.settings import Settings, Speed
from lcr_game.party.storage import Storage


class Preferences:
    def __init__(
        self, store: Storage, flags: Mapping[str, Any], on_change: Callable[[], None]
    ) -> None:
        self._store, self._on_change = store, on_change
        self._flags = dict(flags)
        self._of_the_evening: dict[str, Any] = {}  # They outlast a restart, though flags set them.
        self._chosen: set[str] = set()  # The host has changed these since the last evening.
        self.reload()

    @property
    def arranged(self) -> Arranged:
        return Arranged(**_picked(Arranged, self.current))

    @property
    def remembered_arrangement(self) -> Arranged:
        return Arranged(**_picked(Arranged, self._remembered))

    @property
    def customs(self) -> Customs | None:
        """None if flags set the rules, because a flag is never remembered."""
        customs = Customs(**_picked(Customs, self._remembered))
        rules = self._of_the_evening.get("rules", customs.rules)
        return customs if rules == customs.rules else None

    def change(self, **changes: Any) -> None:
        """Only what is changed here is remembered; a flag never is."""
        for name in changes:
            self._flags.pop(name, None)
            self._of_the_evening.pop(name, None)
        self._chosen.update(changes)
        self._remember(changes)
        self._on_change()

    def reload(self) -> None:
        self._remembered = self._store.load_settings()
        self._combine()

    def go_on_with(self, arranged: Arranged | None) -> None:
        self._of_the_evening = _picked(Arranged, arranged) if arranged else {}
        self._combine()

    def adopt(self, customs: Customs) -> None:
        """Another party has the table. What the host has just chosen for them stands."""
        changes, now = _picked(Customs, customs), self._remembered
        is_easy = changes.pop("easy_to_see_and_hear")
        if is_easy != now.easy_to_see_and_hear and "easy_to_see_and_hear" not in self._chosen:
            changes |= now.made_easy(is_easy)
        self._remember({name: changes[name] for name in changes.keys() - self._chosen})

    def end_evening(self) -> None:
        """What was chosen for one evening would play the next one unasked."""
        speed, sign = self._remembered.speed, self._remembered.stakes.sign
        self._of_the_evening, self._chosen = {}, set()
        self._remember(
            {
                "autoplay": False,
                "finish_minutes": 0,
                "finish_by": 0,
                "real_dice": False,
                "heats": None,
                "games": None,
                "speed": Speed.NORMAL if speed == Speed.INSTANT else speed,
                "stakes": Stakes(cents=currencies.first_value(sign), sign=sign),
            }
        )

    def _remember(self, changes: Mapping[str, Any]) -> None:
        self._remembered = replace(self._remembered, **changes)
        self._combine()
        self._store.save_settings(self._remembered)

    def _combine(self) -> None:
        self.current: Settings = replace(self._remembered, **self._of_the_evening | self._flags)


def _picked(kind: type[Arranged | Customs], source: object) -> dict[str, Any]:
    return {field.name: getattr(source, field.name) for field in fields(kind)}
