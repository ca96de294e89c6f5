"""How far the roll on show has got."""

import random
from functools import lru_cache

from lcr_game.engine import Face, State, events
from lcr_game.ui.render.easing import progress
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.world import duel
from lcr_game.words import showdown
from lcr_game.words.showdown import OutcomeCard

_RULING_OUT_FROM = 0.6  # of the throw
_GOING_DARK = 0.12


class RollOnShow:
    """Until it is thrown, this knows nothing but the position."""

    def __init__(self, frame: Frame, state: State) -> None:
        script = frame.script
        self.state = state
        self.rivals = duel.rivals(state, frame.guests.on_the_right)
        self.bowl = duel.pot(state, frame.guests.on_the_right)
        self.throw = throw = script.throw if state is script.move.before else None
        self.time = frame.now
        self.age = self.time - throw.seconds if throw else -1.0  # since the dice stopped
        self.came_up: OutcomeCard | None = None  # once they have
        self.verdict = ""
        self.darkness: dict[OutcomeCard, float] = {}
        self.chips, self.pot = dict(zip(state.players, state.chips, strict=True)), state.pot
        if throw is None:
            return
        self.chips, self.pot = frame.chips, frame.pot
        rolled = script.move.events[0]
        assert isinstance(rolled, events.DiceRolled)
        card, going = _fates(state, rolled.faces, throw.tumbles[-1].spot.x)
        for number, other in enumerate(going, 1):
            share = 1 - (1 - _RULING_OUT_FROM) * (len(going) - number) / max(1, len(going) - 1)
            self.darkness[other] = progress(self.time, share * throw.seconds, _GOING_DARK)
        if self.age >= 0:
            self.came_up, self.verdict = card, showdown.verdict(state, rolled.faces, frame.guests)


@lru_cache(maxsize=1)
def _fates(
    state: State, faces: tuple[Face, ...], seed: float
) -> tuple[OutcomeCard, list[OutcomeCard]]:
    card = showdown.card_for(state, faces)
    return card, showdown.order_of_going(state, card, random.Random(f"{seed} {state.turns}"))
