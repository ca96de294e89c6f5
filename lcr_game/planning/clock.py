"""The time limit: how much is left, and how fast the table must go to meet it."""

from lcr_game.engine import State
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party import programme
from lcr_game.party.host import Host
from lcr_game.planning import pace
from lcr_game.planning.lengths import Lengths

_SHARE_OF_A_FRAME = 0.1


class Clock:
    """It runs through pauses, as dinner does."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.lengths = Lengths()
        self._elapsed = 0.0

    @property
    def seconds_left(self) -> float | None:
        minutes = self._host.settings.finish_minutes
        return 60 * minutes - self._elapsed if minutes else None

    def restart(self) -> None:
        self._elapsed = 0

    def update(self, seconds: float) -> None:
        if self._host.evening.is_unfinished and self._host.settings.finish_minutes:
            self._elapsed += seconds
            self.lengths.work(seconds * _SHARE_OF_A_FRAME)

    def rate(self, state: State) -> float:
        settings, left = self._host.settings, self.seconds_left
        if left is None:
            return pace.rate(settings)
        to_come = programme.tables_to_come(self._host.evening)
        this = self.lengths.turns([max(MIN_PLAYERS, len(state.players))], state.rules)
        later = self.lengths.turns(to_come, state.rules)
        if this is None or later is None:
            return pace.rate(settings)
        # A game's turns go by about as its chips go into the pot.
        turns = this * sum(state.chips) / max(1, state.total_chips) + later
        left -= pace.between_games(settings, len(to_come))
        by_hand = not (settings.autoplay or self._host.game_plays_itself)
        return pace.rate_to_finish(settings, turns, left, by_hand=by_hand)
