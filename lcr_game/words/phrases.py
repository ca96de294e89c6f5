"""Short things that the game says in more than one place."""

from collections.abc import Mapping

from lcr_game.base.language import _, counted
from lcr_game.engine import Event, GameError, events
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


def die_told(event: Event, guests: Mapping[str, Guest]) -> str:
    """What one die does, in the words that stand beside it."""
    match event:
        case events.ChipPassed(to=neighbour):
            return _("to {name}").format(name=guests[neighbour].name)
        case events.ChipPotted():
            return _("to the pot")
        case events.ChipTaken(target=target):
            return _("from {name}").format(name=guests[target].name)
        case events.WildLapsed():
            return _("none to take")
        case events.PotTaken():
            return _("takes the pot")
        case events.GameWon():
            return _("wins it all")
    return _("keeps one")
