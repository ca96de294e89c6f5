"""How long this room takes to pass the mouse and to change tables, and so to play a game."""

from lcr_game.party.settings import Settings
from lcr_game.planning.pace import TURN_SECONDS, rate

_BEFORE_THE_ENDGAME = 0.9  # the last turns are slowed, and are not to be hurried
_FASTEST_BY_HAND = 2.2
_CALLING_UP, _OPENING_AND_CROWNING = 12, 6  # the first is on autoplay, and includes the second


class Habit:
    """A mean that starts from a guess, which counts as `trust` times, and follows the latest."""

    def __init__(self, guess: float, trust: int, longest: float) -> None:
        self.seconds = guess
        self._times, self._most_times, self._longest = trust, 5 * trust, longest

    def note(self, seconds: float) -> None:
        """One over the `longest` was a break, and counts as no more than that."""
        self._times = min(self._times + 1, self._most_times)
        self.seconds += (min(seconds, self._longest) - self.seconds) / self._times


class Room:
    def __init__(self) -> None:
        self._passing_the_mouse = Habit(5, trust=10, longest=30)
        self._throwing_real_dice = Habit(9, trust=10, longest=40)
        self.changing_tables = Habit(60, trust=1, longest=240)

    def passing(self, settings: Settings) -> Habit:
        """From the end of one turn to the next roll."""
        return self._throwing_real_dice if settings.real_dice else self._passing_the_mouse

    def game_seconds(
        self,
        settings: Settings,
        turns: float,
        share_rolled_by_hand: float,
        hurried_to: float | None = None,
    ) -> float:
        by_hand = 0 if settings.autoplay else share_rolled_by_hand
        acting = TURN_SECONDS / (hurried_to or rate(settings))
        return turns * (acting + by_hand * self.passing(settings).seconds)

    def between_games(self, settings: Settings, games: int) -> float:
        """The seconds that so many heats and finals take, besides their turns."""
        if settings.autoplay:
            return games * _CALLING_UP / rate(settings)
        return games * (self.changing_tables.seconds + _OPENING_AND_CROWNING / rate(settings))

    def rate_to_finish(
        self, settings: Settings, turns: float, seconds: float, *, by_hand: bool
    ) -> float:
        """The usual rate, or a faster one if that is what fits these turns into the time."""
        each = max(seconds * _BEFORE_THE_ENDGAME, 2 * settings.finish_minutes) / max(4, turns)
        if by_hand:
            each = max(each - self.passing(settings).seconds, TURN_SECONDS / _FASTEST_BY_HAND)
        return max(rate(settings), TURN_SECONDS / each)
