"""The order in which the players of a won game finished."""

from collections.abc import Iterable

from lcr_game.engine.events import ChipPassed, ChipPotted, ChipTaken, Event, RuleEvent
from lcr_game.engine.game import Game
from lcr_game.engine.state import State


def finishing_order(game: Game) -> list[str]:
    """The winner, any others with chips, and then the rest, the last to run out first."""
    return order_at(game.state, game.events)


def order_at(end: State, happened: Iterable[Event]) -> list[str]:
    losers = (player for event in happened for player in _losers(event))
    last_loss = {player: when for when, player in enumerate(losers)}

    def rank(seat: int) -> tuple[int, int]:
        chips = end.chips[seat]
        return -chips, 0 if chips else -last_loss[end.players[seat]]

    *others, winner = end.seats_after(end.players.index(end.winner or ""))
    return [end.players[seat] for seat in (winner, *sorted(others, key=rank))]


def _losers(event: Event) -> list[str]:
    match event:
        case ChipPassed(player) | ChipPotted(player) | ChipTaken(target=player):
            return [player]
        case RuleEvent(gains=gains):
            return [player for player, gain in gains.items() if gain < 0]
    return []
