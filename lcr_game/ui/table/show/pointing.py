"""How the guests take it while a wild or a backer is pointed from one of them to another."""

from collections.abc import Mapping
from typing import TypeAlias

from lcr_game.engine import State
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.theatre.performance import BLEND_SECONDS

# A guest's latest moods, each with how far it has blended in. None is what the script has them do.
Blend: TypeAlias = tuple[tuple[Mood | None, float], ...]
_UNCONCERNED: Blend = ((None, 1),)


def moods_for(state: State, backer: str | None, aimed: str | None) -> dict[str, Mood]:
    if backer:
        moods = dict.fromkeys((backer, *state.holders), Mood.PLEASED)
        return moods | ({aimed: Mood.CHEERING} if aimed else {})
    return dict.fromkeys(state.candidates, Mood.ANXIOUS) | {aimed: Mood.DISMAYED} if aimed else {}


def blended(
    blends: Mapping[str, Blend], moods: Mapping[str, Mood], seconds: float
) -> dict[str, Blend]:
    """So many seconds later. The script's clock has stopped, so these run on their own."""
    later = {}
    for player in {*blends, *moods}:
        blend, mood = blends.get(player, _UNCONCERNED), moods.get(player)
        blend += ((mood, 0),) * (blend[-1][0] != mood)
        blend = tuple((each, min(1, share + seconds / BLEND_SECONDS)) for each, share in blend)
        later[player] = blend[-1:] if blend[-1][1] == 1 else blend
    return {player: blend for player, blend in later.items() if blend != _UNCONCERNED}
