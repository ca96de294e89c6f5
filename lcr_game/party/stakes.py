"""What a chip is worth."""

from dataclasses import dataclass
from enum import StrEnum

from lcr_game.base import formats
from lcr_game.base.language import counted

SIGNS = ("$", "€", "£", "¥", "₹", "kr", "zł", "Fr")


class StakeKind(StrEnum):
    NONE = "none"
    TREATS = "treats"
    MONEY = "money"


@dataclass(frozen=True)
class Stakes:
    """`cents` and `sign` count only for money. All currencies are counted in hundredths."""

    kind: StakeKind = StakeKind.NONE
    cents: int = 25
    sign: str = "$"

    def __bool__(self) -> bool:
        return self.kind != StakeKind.NONE

    def worth(self, chips: int) -> int:
        """In hundredths for money, and in treats for treats."""
        return chips * (self.cents if self.kind == StakeKind.MONEY else int(bool(self)))

    def format(self, amount: int, *, signed: bool = False) -> str:
        lead = "−" if amount < 0 else "+" if signed and amount else ""
        if self.kind == StakeKind.MONEY:
            return lead + formats.money(abs(amount), self.sign)
        figure = f"{lead}{abs(amount)}"
        return counted("{figure} treat", "{figure} treats", abs(amount), figure=figure)


def decimal(cents: int) -> str:
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100}.{abs(cents) % 100:02}"
