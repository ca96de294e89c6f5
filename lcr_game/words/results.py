"""The verdict on the dice, in words."""

from lcr_game.base.language import _, counted, number
from lcr_game.party.scores import fairness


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
