"""The order in which the players of a won game finished."""

from lcr_game.engine.events import ChipPassed, ChipPotted, ChipTaken
from lcr_game.engine.game import Game


def finishing_order(game: Game) -> list[str]:
    """The winner, any others with chips, and then the rest, the last to run out first."""
    end = game.state
    last_loss = {
        event.target if isinstance(event, ChipTaken) else event.player: when
        for when, event in enumerate(game.events)
        if isinstance(event, ChipPassed | ChipPotted | ChipTaken)
    }

    def rank(seat: int) -> tuple[int, int]:
        chips = end.chips[seat]
        return -chips, 0 if chips else -last_loss[end.players[seat]]

    *others, winner = end.seats_after(end.players.index(end.winner or ""))
    return [end.players[seat] for seat in (winner, *sorted(others, key=rank))]
