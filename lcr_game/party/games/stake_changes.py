"""What the stakes become when the host picks another kind, amount or currency.

`tonight` is the evening's currency, which is empty until a game has been paid for.
"""

from dataclasses import replace

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import currencies
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes


def of_kind(stakes: Stakes, kind: StakeKind, tonight: Stakes, *, real_dice: bool) -> Stakes:
    """Money starts in the local currency, and as cash if the room has its own dice out."""
    chosen = replace(stakes, kind=kind, prizes=stakes.prizes or ("",) * (kind == StakeKind.PRIZES))
    if kind != StakeKind.MONEY or kind == stakes.kind:
        return chosen
    if tonight:
        return chosen if chosen.sign == tonight.sign else in_currency(chosen, tonight.sign)
    if (stakes.sign, stakes.cents) == (Stakes.sign, Stakes.cents):
        sign = currencies.local_sign()
        chosen = replace(chosen, sign=sign, cents=currencies.first_value(sign))
    return replace(chosen, is_cash=real_dice)


def in_currency(stakes: Stakes, sign: str) -> Stakes:
    """A usual value becomes its like in the other currency. The host's own is kept if it can be."""
    usual = map(currencies.usual_values, (stakes.sign, sign))
    likes = dict(zip(*usual, strict=True))
    changed = replace(stakes, sign=sign, cents=likes.get(stakes.cents, stakes.cents))
    if _can_be_paid(changed):
        return changed
    return replace(changed, cents=currencies.first_value(sign))


def with_amount(stakes: Stakes, typed: str, tonight: Stakes) -> Stakes:
    money = parse_money(typed, (tonight or stakes).sign)
    if tonight and money.sign != tonight.sign:
        raise Mistake(why_fixed(tonight))
    if not _can_be_paid(money):
        raise Mistake(_("Amounts in {sign} are whole numbers.").format(sign=money.sign))
    return replace(stakes, cents=money.cents, sign=money.sign)


def why_fixed(tonight: Stakes) -> str:
    if tonight.kind == StakeKind.TREATS:
        return _("This evening is played for treats; end it first to change that.")
    return _("Tonight's balances are in {sign}; end the evening first to change that.").format(
        sign=tonight.sign
    )


def _can_be_paid(stakes: Stakes) -> bool:
    return bool(currencies.decimals(stakes.sign)) or not stakes.cents % 100
