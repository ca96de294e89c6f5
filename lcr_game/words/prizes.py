"""What is played for, and what each place gets, in words."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from lcr_game.base import formats
from lcr_game.base.language import _, counted, entry
from lcr_game.party.games.bracket import Bracket
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores.ledger import Prize
from lcr_game.words import phrases

UNNAMED = (entry("First prize"), entry("Second prize"), entry("Third prize"))


class Winnings(NamedTuple):
    """What a game's winner gets: an amount that can be counted up, or else some words."""

    words: str = ""
    amount: int = 0  # It is in the unit of the stakes, or in chips if nobody pays.
    stakes: Stakes = Stakes()

    def so_far(self, share: float) -> str:
        """Money that comes to a whole sum is counted without its cents."""
        amount, stakes = self.amount, self.stakes
        if not amount:
            return self.words
        if stakes.kind != StakeKind.MONEY:
            return (stakes.format if stakes else phrases.chips)(ceil(share * amount))
        if amount % 100:
            return stakes.format(ceil(share * amount))
        return formats.money(100 * ceil(share * amount / 100), stakes.sign, 0)


NOTHING = Winnings()


def winnings(played: PlayedGame) -> Winnings:
    start, stakes, payouts = played.start, played.start.stakes, list(played.payouts.values())
    assert played.result
    is_named = stakes.kind == StakeKind.GIFTS or (stakes.kind == StakeKind.PRIZES and stakes.prizes)
    if played.is_a_play_off or start.heat or is_named or not payouts:
        return Winnings(of_place(played, 0))
    chips = stakes.shared(sum(played.result.put_up.values()), len(payouts))[0]
    return Winnings("", payouts[0] if stakes else chips, stakes)


def of_place(played: PlayedGame, rank: int) -> str:
    """In a won game; the winner's rank is 0. Empty for a place that gets nothing."""
    start, stakes = played.start, played.start.stakes
    assert played.result
    if played.is_a_play_off:
        return "" if rank else _("Champion!")
    if start.heat:
        return "" if rank else _("Through to the final!")
    if stakes.kind == StakeKind.GIFTS:
        return "" if rank else _("First pick!")
    if stakes.kind == StakeKind.PRIZES and stakes.prizes:
        return stakes.prizes[rank] or _(UNNAMED[rank]) if rank < len(stakes.prizes) else ""
    payouts, chips = list(played.payouts.values()), sum(played.result.put_up.values())
    if rank >= len(payouts):
        return ""
    if not stakes:
        return phrases.chips(stakes.shared(chips, len(payouts))[rank])
    return stakes.format(payouts[rank])


def at_stake(heats: Bracket) -> tuple[str, ...]:
    """What each place in their final gets, if that is more than the honour."""
    stakes = heats.stakes
    if stakes.kind == StakeKind.PRIZES:
        return tuple(prize or _(UNNAMED[rank]) for rank, prize in enumerate(stakes.prizes))
    if stakes.kind == StakeKind.GIFTS:
        return (_("First pick!"),)
    paying = len({*heats.put_up(), *heats.entered})
    pot = stakes.worth(paying * heats.rules.starting_chips)
    return tuple(map(stakes.format, stakes.shared(pot, paying))) if stakes else ()


def won(prizes: Sequence[Prize]) -> str:
    return formats.listed([prize.name or _(UNNAMED[prize.rank]) for prize in prizes])


def played_for(stakes: Stakes) -> str:
    """In two or three words."""
    match stakes.kind:
        case StakeKind.MONEY if stakes.is_cash:
            return _("{amount} a chip, cash").format(amount=stakes.format(stakes.cents))
        case StakeKind.MONEY:
            return _("{amount} a chip").format(amount=stakes.format(stakes.cents))
        case StakeKind.TREATS:
            return _("For treats")
        case StakeKind.PRIZES:
            return counted("For {count} prize", "For {count} prizes", len(stakes.prizes))
        case StakeKind.GIFTS:
            return _("Gift exchange")
    return _("Just for fun")


def stake_of_the_game(evening: Evening) -> str:
    """From the latest game's own record, whatever set-up has said since."""
    stakes = evening.stakes_in_force
    if stakes.kind == StakeKind.MONEY and stakes.is_on_a_tab:
        return _("{amount} a chip, on a tab").format(amount=stakes.format(stakes.cents))
    return played_for(stakes)
