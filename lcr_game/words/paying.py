"""What is said of paying: when it is done, and what is handed back."""

from collections import defaultdict

from lcr_game.base import formats
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores import ledger


def heading(currency: Stakes) -> str:
    """Only version 1 kept a tab of treats."""
    return (
        _("Who gives treats to whom") if currency.kind == StakeKind.TREATS else _("Who pays whom")
    )


def giving_up(evening: Evening) -> str:
    """What happens to the stakes if the game under way is given up."""
    stakes, by_amount = evening.stakes_in_force, defaultdict(list)
    for who, amount in ledger.at_stake(evening).items() if stakes and stakes.is_cash else ():
        by_amount[stakes.format(amount)].append(evening.guests[who].name)
    if not by_amount:
        return _("Nobody wins it, and it costs nobody anything.")
    usual, *others = sorted(by_amount, key=lambda amount: -len(by_amount[amount]))
    lines = [_("Nobody wins it. Hand {amount} back to each player.").format(amount=usual)]
    for other in others:
        exception = _("For {names}, that is {amount}.")
        lines.append(exception.format(names=formats.listed(by_amount[other]), amount=other))
    return " ".join(lines)
