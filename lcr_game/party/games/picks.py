"""Pick a winner: when those with no chips are asked whom they back."""

from functools import lru_cache

from lcr_game.engine import Game, State, events
from lcr_game.engine.history import moments

FEWEST_PLAYERS = 5
_FIELD = (2, 3)


def has_just_narrowed(game: Game) -> bool:
    """Whether the last turn was the first to leave two or three holders."""
    if not _is_narrow(game.state) or game.state.wilds_due:
        return False
    return _is_the_first_time(game, game.state)


@lru_cache(maxsize=1)  # going through a crowd's game takes a few frames' time
def _is_the_first_time(game: Game, now: State) -> bool:
    turn_ends = (
        at.after
        for at in moments(game.start, game.events)
        if isinstance(at.event, events.TurnEnded)
    )
    first = next(filter(_is_narrow, turn_ends), None)
    return first is not None and first.turns == now.turns


def _is_narrow(state: State) -> bool:
    return (
        state.winner is None
        and len(state.players) >= FEWEST_PLAYERS
        and len(state.holders) in _FIELD
    )
