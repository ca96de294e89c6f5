"""Whether a seat rolls by itself."""

from enum import IntEnum

from lcr_game.engine import State
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Settings

_LAST_FEW = 3


class PlayOut(IntEnum):
    """How much the room has asked the computer to play for it. This is never saved."""

    NOTHING = 0
    THIS_GAME = 1
    THIS_GAME_AND_ITS_HEATS = 2  # Time is short, so the heats to come and their final race too.


def rolls_itself(
    settings: Settings, play_out: PlayOut, guest: Guest | None = None, position: State | None = None
) -> bool:
    """With no `guest`, the answer is for the table as a whole.

    Autoplay can hand the last few their own rolls, which counts only if there is a `position`.
    """
    if play_out or (guest and guest.plays_itself):
        return True
    is_near_the_end = position is not None and len(position.holders) <= _LAST_FEW
    return settings.autoplay and not (settings.last_few_roll and is_near_the_end)
