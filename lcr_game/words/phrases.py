"""Short things that the game says in more than one place."""

from collections.abc import Mapping

from lcr_game.base.language import _, counted
from lcr_game.engine import GameError
from lcr_game.engine.errors import REFUSALS
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest


def chips(count: int) -> str:
    return counted("{count} chip", "{count} chips", count)


def turns(count: int) -> str:
    return counted("{count} turn", "{count} turns", count)


def wins(count: int) -> str:
    return counted("{count} win", "{count} wins", count)


def stars(count: int) -> str:
    return counted("{count} star", "{count} stars", count)


def minutes(count: int) -> str:
    return counted("{count} minute", "{count} minutes", count)


def time_left(minutes: int) -> str:
    """`minutes` are rounded up."""
    return counted("{count} min left", "{count} min left", minutes) if minutes else _("Time's up")


def worth(count: int, stakes: Stakes) -> str:
    """Empty where chips stand for nothing."""
    return stakes.format(stakes.worth(count)) if stakes else ""


def refusal(error: ValueError, guests: Mapping[str, Guest]) -> str:
    """The engine refuses in English, and knows players by their ids."""
    if not (isinstance(error, GameError) and error.code):
        return str(error)
    fields = dict(error.fields)
    if (player := str(fields.get("player"))) in guests:
        fields["player"] = guests[player].name
    return _(REFUSALS[error.code]).format(**fields)
