"""Whether a seat rolls by itself."""

from enum import Enum, auto

from lcr_game.engine import State
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Settings


class Hurry(Enum):
    """Hurry up lasts for one game, or for heats until their final is won. It is never saved."""

    OFF = auto()
    ON = auto()
    HANDED_BACK = auto()  # The guests keep the rest of this game, even if a third gets a chip.


def is_down_to_two(position: State) -> bool:
    return len(position.holders) <= MIN_PLAYERS


def is_hurried(hurry: Hurry, position: State | None) -> bool:
    """The showdown never is."""
    return hurry == Hurry.ON and not (position and is_down_to_two(position))


def rolls_itself(
    settings: Settings, hurry: Hurry, guest: Guest | None = None, position: State | None = None
) -> bool:
    """With no `guest`, the answer is for the table as a whole."""
    return settings.autoplay or bool(guest and guest.plays_itself) or is_hurried(hurry, position)
