"""What a game is played for."""

from dataclasses import dataclass
from enum import StrEnum

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import currencies

MAX_PLACES = 3

# Shares of these are whole. It is a fixed list, so that a game pays the same on every computer.
_NO_SMALLER_COIN = {"¥", "円", "₩", "원", "₫", "₲", "Gs", "Ft", "Rp"} | {
    "JPY",
    "KRW",
    "VND",
    "CLP",
    "HUF",
    "IDR",
    "ISK",
    "PYG",
}


class StakeKind(StrEnum):
    NONE = "none"
    TREATS = "treats"
    MONEY = "money"
    PRIZES = "prizes"
    GIFTS = "gifts"  # everyone picks one, in finishing order


@dataclass(frozen=True)
class Stakes:
    """`cents` and `sign` count only for money. All currencies are counted in hundredths."""

    kind: StakeKind = StakeKind.NONE
    cents: int = 25
    sign: str = "$"
    treat: str = ""  # what the treats are, if the host has said
    shares: tuple[int, ...] = (100,)  # percentages of the pot, by place
    prizes: tuple[str, ...] = ()
    is_cash: bool = False  # It is put down before the game, so nobody owes it afterwards.

    def __post_init__(self) -> None:
        if not 0 < len(self.shares) <= MAX_PLACES or len(self.prizes) > MAX_PLACES:
            raise Mistake(_("Up to three places can have a share or a prize."))
        if sum(self.shares) != 100:
            raise Mistake(_("The shares add up to {sum}, not 100.").format(sum=sum(self.shares)))
        if min(self.shares) <= 0:
            raise Mistake(_("Every share must be above 0."))
        if list(self.shares) != sorted(self.shares, reverse=True):
            raise Mistake(_("No share can be larger than the one before it."))

    def __bool__(self) -> bool:
        """Whether anyone pays."""
        return self.kind in (StakeKind.TREATS, StakeKind.MONEY)

    @property
    def is_on_a_tab(self) -> bool:
        """Whether what is lost is owed afterwards."""
        return bool(self) and not self.is_cash

    @property
    def is_for_presents(self) -> bool:
        """Whether prizes or gifts are handed out after every game."""
        return self.kind in (StakeKind.PRIZES, StakeKind.GIFTS)

    @property
    def places(self) -> int:
        """How many have a prize or a share."""
        return len(self.prizes if self.kind == StakeKind.PRIZES else self.shares)

    @property
    def decimals(self) -> int:
        """The currency's own, unless a chip is worth a fraction of one that has none."""
        if self.kind != StakeKind.MONEY:
            return 0
        return 2 if self.cents % 100 else currencies.decimals(self.sign)

    def shared(self, amount: int, finishers: int) -> list[int]:
        """Lower places round down, and the winner has the rest."""
        is_whole = self.kind == StakeKind.MONEY and self.sign in _NO_SMALLER_COIN
        coin = 100 if is_whole else 1
        lower = [amount * share // (100 * coin) * coin for share in self.shares[1:finishers]]
        return [amount - sum(lower), *lower]

    def worth(self, chips: int) -> int:
        """In hundredths for money, and in treats for treats."""
        return chips * (self.cents if self.kind == StakeKind.MONEY else int(bool(self)))

    def format(self, amount: int, *, signed: bool = False) -> str:
        lead = "−" if amount < 0 else "+" if signed and amount else ""
        if self.kind == StakeKind.MONEY:
            return lead + formats.money(abs(amount), self.sign, self.decimals)
        figure = f"{lead}{abs(amount)}"
        if self.treat:
            return f"{figure} × {self.treat}" if abs(amount) == 1 else f"{figure} {self.treat}"
        return counted("{figure} treat", "{figure} treats", abs(amount), figure=figure)
