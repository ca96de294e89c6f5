"""Makes the moves of seats that play themselves. At the top speed, turns go by unacted."""

from lcr_game.party.audience import Audience
from lcr_game.party.host import Host
from lcr_game.planning import pace
from lcr_game.planning.clock import Clock
from lcr_game.ui.table.show.director import Director
from lcr_game.ui.table.show.moves import Moves

_SETTLING_IN_SECONDS = 2.0  # At any speed, there is time to read the stake or to undo again.
_UNACTED_PICTURE_SECONDS = 0.34  # The picture then changes under three times a second.
_MOST_TURNS_A_FRAME = 4


class Autoplay:
    def __init__(
        self, director: Director, moves: Moves, host: Host, audience: Audience, clock: Clock
    ) -> None:
        self._director = director
        self._moves = moves
        self._host = host
        self._audience = audience
        self._clock = clock
        self._script = director.script
        self._waited = 0.0  # It counts from the end of that script.
        self._since_picture = 0.0
        self.pictures = 0  # These have been shown while rushing.

    @property
    def is_rushing(self) -> bool:
        return self._director.rate > pace.FASTEST_ACTED and self._director.plays_itself

    def update(self, seconds: float) -> None:
        director = self._director
        if director.script is not self._script:
            self._script, self._waited = director.script, 0
        is_free = not (director.is_acting or director.backer or director.state.winner)
        if is_free and director.plays_itself and director.age >= _SETTLING_IN_SECONDS:
            self._waited += seconds * director.rate
            if self.is_rushing and not self._is_a_card_for_the_room:
                self._play_unacted()
            elif self._waited >= pace.PAUSE_SECONDS:
                self._moves.roll() if director.state.dice_due else self._moves.choose(None)

    def is_a_picture_due(self, seconds: float) -> bool:
        """While rushing, a picture is shown only now and then, and only of saved turns."""
        self._since_picture += seconds
        if self._since_picture < _UNACTED_PICTURE_SECONDS or self._director.is_saving:
            return False
        self._since_picture, self.pictures = 0, self.pictures + 1
        return True

    @property
    def _is_a_card_for_the_room(self) -> bool:
        return self._director.state.draw_due is not None and self._audience.knows.has_real_chips

    def _play_unacted(self) -> None:
        if self._waited < pace.TURN_SECONDS or self._since_picture >= _UNACTED_PICTURE_SECONDS:
            return
        director, shown = self._director, self._audience.knows
        for _ in range(min(_MOST_TURNS_A_FRAME, int(self._waited / pace.TURN_SECONDS))):
            is_awaited = director.backer or self._is_a_card_for_the_room
            is_rushed = self._clock.rate(director.state) > pace.FASTEST_ACTED
            if shown.plays_itself(director.state) and is_rushed and not is_awaited:
                self._host.play()
        director.cut()
        self._script, self._waited = director.script, self._waited % pace.TURN_SECONDS
