"""Awards, chances and the verdict on the dice, in words."""

import math
from collections.abc import Sequence
from statistics import fmean

from lcr_game.base.formats import percent
from lcr_game.base.language import _, counted, number
from lcr_game.party.scores import fairness

_SURE = 3  # standard errors, past which two shares really differ
_STEADY = 0.006  # the standard error up to which a whole percent means something
_WIDEST_TIE = 0.05  # however small the sample
# The samples that a figure needs to be given to 10%, to 5%, and to 1%.
FEWEST_GAMES, _GAMES_FOR_FIVES, _GAMES_FOR_ONES = 100, 400, 1000


def verdict(tally: fairness.Tally) -> tuple[str, str]:
    """One for the whole table: among fourteen players, someone always looks unlucky."""
    if tally.dice < fairness.ENOUGH_DICE:
        reason = _("It takes {enough} dice to say; {rolled} so far.")
        return _("Too early to tell"), reason.format(enough=fairness.ENOUGH_DICE, rolled=tally.dice)
    if tally.chance >= fairness.UNUSUAL:
        return _("Yes, they look fair"), counted(
            "Fair dice are at least this uneven on about {count} evening in 100.",
            "Fair dice are at least this uneven on about {count} evenings in 100.",
            min(99, round(100 * tally.chance)),
        )
    reason = _("Fair dice are this uneven on fewer than 1 evening in {many}.")
    return _("Tonight is unusual"), reason.format(
        many=number(1000 if tally.chance < 0.001 else 100)
    )


def chances(shares: Sequence[float], games: int) -> list[str]:
    """Shares that sampling can't tell apart are given as their mean."""
    groups: list[list[int]] = []
    for seat in sorted(range(len(shares)), key=shares.__getitem__):
        lower = fmean(shares[n] for n in groups[-1]) if groups else -1
        noise = _SURE * math.sqrt((max(0, lower) + shares[seat]) / games)
        if shares[seat] - lower > min(noise, _WIDEST_TIE):
            groups.append([])
        groups[-1].append(seat)
    means = {seat: fmean(shares[n] for n in group) for group in groups for seat in group}
    return [chance(means[seat], games) for seat in range(len(shares))]


def chance(share: float, games: int) -> str:
    """For a game that is still on, in which nobody is certain of anything."""
    error = math.sqrt(max(share * (1 - share), 1 / games) / games)
    is_steady = error <= _STEADY and games >= _GAMES_FOR_ONES
    step = 1 if is_steady else 5 if games >= _GAMES_FOR_FIVES else 10
    whole = step * round(100 * share / step)
    if whole == 0:
        return f"<{percent(step)}"
    return f">{percent(100 - step)}" if whole == 100 else percent(whole)
