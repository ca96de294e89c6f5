"""What a chip is worth."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake

SIGNS = ("$", "€", "£", "¥", "₹", "kr", "zł", "Fr")
MAX_CHIP_VALUE = 1000_00

_AMOUNT = re.compile(r"(?P<before>[^\d.,]*)(?P<whole>\d*)(?:[.,](?P<part>\d*))?(?P<after>[^\d]*)")
_SMALL_CHANGE = {"c": "", "¢": "", "p": "£"}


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


def parse_money(text: str, usual_sign: str = "$") -> Stakes:
    """Read the value of one chip: "0.25", "0,25", "$1", "2 kr" or "50p"."""
    typed = text[:20]
    unreadable = Mistake(_("“{typed}” is not an amount such as 0.25 or $1.").format(typed=typed))
    match = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).strip()[:40])
    if not match or not (match["whole"] or match["part"]):
        raise unreadable
    sign, part = match["before"].strip() + match["after"].strip(), match["part"] or ""
    if len(part) > 2:
        too_exact = _("“{typed}” has more than two decimals; write a thousand as 1000.")
        raise Mistake(too_exact.format(typed=typed))
    cents = int(match["whole"] or 0) * 100 + int(part.ljust(2, "0"))
    if sign in _SMALL_CHANGE and not part:
        cents, sign = cents // 100, _SMALL_CHANGE[sign]
    if "-" in sign or "−" in sign or not 0 < cents <= MAX_CHIP_VALUE:
        out_of_range = _("A chip is worth from 0.01 to {most}, not {typed}.")
        raise Mistake(out_of_range.format(most=MAX_CHIP_VALUE // 100, typed=typed))
    if len(sign) > 3 or not all(c.isalpha() or unicodedata.category(c) == "Sc" for c in sign):
        raise unreadable
    return Stakes(StakeKind.MONEY, cents, sign or usual_sign)
