"""Chooses the last chips that get a close shot. It knows the game so far, and never the roll."""

from collections.abc import Sequence

from lcr_game.engine import Event, State, events
from lcr_game.ui.table.show.cues import Angle, Interest
from lcr_game.words import showdown

_DROUGHT, _LONG_DROUGHT = 2, 4  # These count the turns that a guest has missed.


class ShotList:
    """The more that is at stake, the sooner a close shot may follow the one before."""

    def __init__(self) -> None:
        self._last_chips: dict[int, Interest | None] = {}  # Each is under its turn's number.

    def due(self, state: State, so_far: Sequence[Event], *, leads: bool) -> Interest | None:
        """`leads` is whether the roller leads the evening."""
        if not _is_a_last_chip(state):
            return None
        earlier = [shot for turn, shot in sorted(self._last_chips.items()) if turn < state.turns]
        since, last = next(((n, s.angle) for n, s in enumerate(earlier[::-1]) if s), (2, None))
        ripe = (shot for wait, shot in _on_offer(state, so_far, leads) if since >= wait)
        return next((shot for shot in ripe if shot.angle != last or since > 2), None)

    def note(self, state: State, shot: Interest | None) -> None:
        if _is_a_last_chip(state):
            self._last_chips[state.turns] = shot


def _is_a_last_chip(state: State) -> bool:
    return state.dice_due == 1 and not showdown.is_due(state)


def _on_offer(state: State, so_far: Sequence[Event], leads: bool) -> list[tuple[int, Interest]]:
    """The best comes first, and each has the number of wide last chips that must go before it."""
    roller = state.roller or ""
    neighbours = state.left_of(roller), state.right_of(roller)
    missed, hopeful = max((_turns_missed(who, so_far), who) for who in neighbours)
    offers = [
        (leads, 0, Interest(Angle.LEADER)),
        (
            missed >= _DROUGHT,
            2 - (missed >= _LONG_DROUGHT),
            Interest(Angle.DROUGHT, hopeful, missed),
        ),
        (3 * state.pot >= 2 * state.total_chips, 2, Interest(Angle.POT)),
        (True, 2, Interest(Angle.BETWEEN)),
    ]
    return [(wait, shot) for holds, wait, shot in offers if holds]


def _turns_missed(player: str, so_far: Sequence[Event]) -> int:
    missed = 0
    for event in reversed(so_far):
        if isinstance(event, events.SeatsSkipped):
            missed += player in event.players
        elif isinstance(event, events.TurnBegan | events.CameBack) and event.player == player:
            break
    return missed
