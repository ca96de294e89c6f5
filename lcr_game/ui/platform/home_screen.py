"""Which screen the window belongs on. The system moves it off one that goes, but never back."""

from collections.abc import Hashable, Sequence

_SETTLING_SECONDS = 2  # the window may be moved a little before its screen is known to have gone


class HomeScreen:
    """Screens are known by name, because their numbers change as they come and go.

    One that is switched off has None for a name.
    """

    def __init__(self, names: Sequence[Hashable], number: int) -> None:
        """A screen that is missing now is taken to be the next to arrive with that number."""
        self._number = number
        self._home = _told_apart(names)[number] if 0 <= number < len(names) else None
        self._has_been_away = self._home is None
        self._elsewhere_for = 0.0

    def return_to(self, names: Sequence[Hashable], current: int, seconds: float) -> int | None:
        """The number of the screen that the window must now be moved to, if any."""
        screens = _told_apart(names)
        if self._home is None and 0 <= self._number < len(screens):
            self._home = screens[self._number]
        if self._home is None or self._home not in screens:
            self._has_been_away, self._elsewhere_for = True, 0
            return None
        home = screens.index(self._home)
        is_settled = home == current and not self._has_been_away
        self._elsewhere_for = 0 if is_settled else self._elsewhere_for + seconds
        if self._elsewhere_for < _SETTLING_SECONDS:
            return None
        was_away, self._has_been_away, self._elsewhere_for = self._has_been_away, False, 0
        if not was_away:  # so somebody moved the window on purpose
            self._home = screens[current] or self._home
        return home if was_away and home != current else None


def _told_apart(names: Sequence[Hashable]) -> list[Hashable]:
    return [name and (name, names[:place].count(name)) for place, name in enumerate(names)]
