"""While nobody touches the table, figures fidget, the fire burns, and the roller is nudged."""

from lcr_game.ui.theatre import life
from lcr_game.ui.theatre.performance import ALIVE_SECONDS
from lcr_game.ui.theatre.playhead import Playhead
from lcr_game.ui.theatre.timeline import Speech
from lcr_game.words.announcer import facts

_REMARK_SECONDS = 4.0
_NUDGES_AT = (20, 45)


class IdleRoom:
    def __init__(self, playhead: Playhead) -> None:
        self._playhead = playhead
        self.seconds = 0.0  # It stops once the room has gone.
        self.tick = 0
        self.touch()

    @property
    def remark(self) -> str:
        return self._remark if self._untouched < _REMARK_SECONDS else ""

    def touch(self, remark: str = "") -> None:
        """A `remark` takes the top line for a few seconds."""
        self._remark, self._untouched = remark, 0.0

    def update(self, seconds: float, awaited: str | None, *, is_calm: bool) -> None:
        self._untouched += seconds
        for number, due in enumerate(_NUDGES_AT):
            if awaited and 0 <= self._untouched - due < seconds:
                self._playhead.say(Speech(0, facts.of_nudge(awaited, is_second=number > 0)))
        self.seconds += seconds * (self._untouched < ALIVE_SECONDS)
        if not is_calm:
            self.tick = life.tick(self.seconds)
