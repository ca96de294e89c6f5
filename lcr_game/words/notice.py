"""The notice at the table in heats: who is up next, or what the final is for."""

from functools import lru_cache
from typing import NamedTuple

from lcr_game.base.language import _
from lcr_game.party.games.bracket import Bracket
from lcr_game.party.shown import Shown
from lcr_game.words import prizes
from lcr_game.words.short_names import short_names


class Notice(NamedTuple):
    heading: str
    names: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()


def called(shown: Shown, heats: Bracket) -> dict[str, str]:
    """The short name of everyone in the heats."""
    names = tuple(shown.guests[who].name for who in heats.entered)
    return dict(zip(heats.entered, short_names(names), strict=True))


@lru_cache(maxsize=1)
def of_the_table(shown: Shown) -> Notice | None:
    heats = shown.evening.bracket
    if heats is None:
        return None
    if heats.final:
        at_stake = prizes.at_stake(heats)
        return Notice(_("Playing for"), prizes=at_stake) if at_stake else None
    if heats.heats_to_play:
        heat = heats.heats_to_play[0]
        heading, players = _("Up next: heat {heat}").format(heat=heat), heats.table(heat)
    else:
        heading = _("Up next: the final")
        players = list(filter(None, map(heats.through_from, heats.numbers)))
    short = called(shown, heats)
    return Notice(heading, tuple(short[who] for who in players))
