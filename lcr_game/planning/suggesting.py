"""Which changes of the rules the game may suggest."""

from lcr_game.engine import Rules
from lcr_game.engine.house_rules.wild import Wild
from lcr_game.party.games.stakes import Stakes


def is_harmless(before: Rules, after: Rules, stakes: Stakes, *, real_dice: bool) -> bool:
    """It costs nobody more, lets the game end, and needs no other dice."""
    needs_other_dice = real_dice and before.pips is None and after.sides != before.sides
    is_endless = _refills_the_hands(after) and not _refills_the_hands(before)
    return not (needs_other_dice or is_endless or (stakes and _changes_the_bill(before, after)))


def _refills_the_hands(rules: Rules) -> bool:
    """With Wild and triples, a crowd takes the pot faster than it fills."""
    return rules.wild and rules.triples


def _changes_the_bill(before: Rules, after: Rules) -> bool:
    """Only Wild is known to make paying in again after a final roll no likelier."""
    may_pay_again = before.final_roll and bool({*after.by_stage} - {*before.by_stage, Wild()})
    return may_pay_again or after.starting_chips != before.starting_chips
