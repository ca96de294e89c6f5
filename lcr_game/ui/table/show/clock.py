"""The time limit: how much is left, and how fast the table must go to meet it."""

from lcr_game.engine import State
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.host import Host
from lcr_game.ui.table.lengths import Lengths
from lcr_game.ui.table.show import pace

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
        if self._host.is_unfinished and self._host.settings.finish_minutes:
            self._elapsed += seconds
            self.lengths.work(seconds * _SHARE_OF_A_FRAME)

    def rate(self, state: State) -> float:
        settings, left = self._host.settings, self.seconds_left
        if left is None:
            return pace.rate(settings)
        to_come = self._tables_to_come()
        this = self.lengths.turns([max(MIN_PLAYERS, len(state.players))], state.rules)
        later = self.lengths.turns(to_come, state.rules)
        if this is None or later is None:
            return pace.rate(settings)
        # A game's turns go by about as its chips go into the pot.
        turns = this * sum(state.chips) / max(1, state.total_chips) + later
        left -= pace.between_games(settings, len(to_come))
        by_hand = not (settings.autoplay or self._host.game_plays_itself)
        return pace.rate_to_finish(settings, turns, left, by_hand=by_hand)

    def _tables_to_come(self) -> list[int]:
        heats = self._host.evening.bracket
        if heats is None or heats.final:
            return []
        return [*(len(heats.table(heat)) for heat in heats.heats_to_play), len(heats.numbers)]
