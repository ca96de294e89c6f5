"""Picks: a guest who has just rolled their last chip away may back someone who still has some."""

from functools import lru_cache

from lcr_game.engine import Game, State, events
from lcr_game.engine.history import moments
from lcr_game.party.games import records as rec
from lcr_game.party.games.played import PlayedGame

FEWEST_PLAYERS = 5
MOST_PLAYERS_UNASKED_FOR = 16
_FEWEST_TO_CHOOSE_FROM = 2


def backer_due(played: PlayedGame, game: Game) -> str | None:
    """Whoever may make a pick now, as far as the game itself decides that."""
    state, last = game.state, played.moves[-1] if played.moves else None
    start = played.start
    if not isinstance(last, rec.Rolled) or start.heat or start.is_final or start.is_grand_final:
        return None
    if last.player in played.picks or state.winner or not _may_pick(state, last.player):
        return None
    return last.player if _first_chance(game, state, last.player) == state.turns else None


def _may_pick(state: State, player: str) -> bool:
    is_enough = (
        len(state.players) >= FEWEST_PLAYERS and len(state.holders) >= _FEWEST_TO_CHOOSE_FROM
    )
    return is_enough and not state.chips_of(player) and not state.wilds_due


@lru_cache(maxsize=1)  # going through a crowd's game takes a few frames' time
def _first_chance(game: Game, now: State, player: str) -> int | None:
    ends = (
        at.after for at in moments(game.start, game.events) if at.event == events.TurnEnded(player)
    )
    return next((state.turns for state in ends if _may_pick(state, player)), None)
