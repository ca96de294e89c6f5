"""Reads what a chip is worth, and shares of the pot, as people write them."""

import re
import unicodedata

from lcr_game.base import region
from lcr_game.base.language import _, number
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import currencies
from lcr_game.party.games.stakes import StakeKind, Stakes

MAX_CHIP_VALUE = 1_000_000_00

# A dash may stand for no cents, as in "1,-" and "10:-".
_AMOUNT = re.compile(
    r"(?P<before>\D*?)"
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,'’ ])(?:\d{2,3}(?P=mark))*\d{3}|\d*)"
    r"(?:[.,:][-–—]+|(?!(?P=mark))[.,](?P<part>\d*)|\.)?(?P<after>\D*)"
)
_COINS = {"penny": "1¢", "nickel": "$0.05", "dime": "$0.10", "quarter": "$0.25"}


def _by_word(signs: dict[str, str]) -> dict[str, str]:
    return {word: sign for sign, words in signs.items() for word in words.split()}


# Hundredths, which follow the number. With no sign, they are of the currency in use.
_SMALL_CHANGE = _by_word(
    {
        "": "c ¢ ct cts cent cents centime centimes centavo centavos céntimo céntimos centimos",
        "£": "p pence penny pennies",
        "kr": "øre öre ore",
        "zł": "gr grosz groszy",
        "Fr": "rappen",
        "₹": "paise",
    }
)
_LETTERED_SIGNS = "kr zł Fr SFr Ft R Kč lei лв руб грн din дин KM Rs Rp RM KSh TL Tk Bs Gs 円 元 원"
_CURRENCIES = _by_word(
    {
        "$": "dollar dollars buck bucks dólar dólares peso pesos",
        "€": "euro euros",
        "£": "pound pounds quid",
        "¥": "yen yuan",
        "₹": "rupee rupees",
        "₩": "won",
        "Rp": "rupiah",
        "₫": "đ dong đồng",
        "kr": "krone kroner krona kronor",
        "zł": "zl złoty zloty złotych",
        "Fr": "franc francs franken",
        "R": "rand",
        "Ft": "forint",
    }
) | {sign.casefold(): sign for sign in _LETTERED_SIGNS.split()}
_ONLY_BEFORE = ("K", "L", "N", "P", "Q", "S/")  # after a number, these are slips or thousands


def parse_money(text: str, usual_sign: str = "$") -> Stakes:
    """Read the value of one chip: "0.25", "0,25", "$1", "Rp 5.000", "50p" or "a dollar"."""
    typed = text[:20]
    plain = re.sub(r"(?i)^(an?|one) ", "1 ", unicodedata.normalize("NFKC", text[:60]).strip())
    match = _AMOUNT.fullmatch(_COINS.get(plain.casefold().removeprefix("1 "), plain))
    if not match or not (match["whole"] or match["part"]):
        raise Mistake(_("“{typed}” is not an amount such as 0.25 or $1.").format(typed=typed))
    before, after = (match[side].strip().rstrip(".") for side in ("before", "after"))
    is_small_change = not before and after.casefold() in _SMALL_CHANGE
    is_negative = bool({*before} & {*"-−"})
    named = _SMALL_CHANGE[after.casefold()] if is_small_change else ""
    sign = (named if is_small_change or is_negative else _sign(before, after)) or usual_sign
    part = match["part"] or ""
    if len(part) > 2 or _may_be_decimals(match, sign):
        too_exact = _("“{typed}” has more than two decimals; write a thousand as 1000.")
        raise Mistake(too_exact.format(typed=typed))
    cents = int(re.sub(r"\D", "", match["whole"]) or 0) * 100 + int(part.ljust(2, "0"))
    if is_small_change:
        cents = 0 if cents % 100 else cents // 100
    if is_negative or not 0 < cents <= MAX_CHIP_VALUE:
        out_of_range = _("A chip is worth from 0.01 to {most}, not {typed}.")
        raise Mistake(out_of_range.format(most=number(MAX_CHIP_VALUE // 100), typed=typed))
    return Stakes(StakeKind.MONEY, cents, sign)


def _may_be_decimals(amount: re.Match[str], sign: str) -> bool:
    """Whether the mark in the likes of "1.250" could be a decimal point."""
    here = region.current()
    return bool(
        re.fullmatch(r"\d+[.,]\d+", amount["whole"])
        and not amount["part"]
        and currencies.decimals(sign)
        and not (here and amount["mark"] == here.separator)
    )


def parse_shares(text: str) -> tuple[int, ...]:
    """Read "60,30,10" or "70/30"."""
    if not re.fullmatch(r"\s*[0-9]{1,9}([\s%,;/]+[0-9]{1,9}){0,9}[\s%]*", text):
        raise Mistake(
            _("“{typed}” is not whole percentages such as 60,30,10.").format(typed=text[:20])
        )
    return tuple(map(int, re.findall("[0-9]+", text)))


def _sign(before: str, after: str) -> str:
    """With two, as in "$1 USD", both must be currencies and the first is kept."""
    signs = [before if before in _ONLY_BEFORE else _currency(before), _currency(after)]
    return signs[0] or signs[1]


def _currency(word: str) -> str:
    is_symbol = [unicodedata.category(letter) == "Sc" for letter in word]
    if not word or (
        len(word) <= 3 and sum(is_symbol) == 1 and re.fullmatch(r"[A-Za-z]*\W[A-Z]*", word)
    ):
        return word
    if word.casefold() == currencies.local_sign().casefold():
        return currencies.local_sign()
    if word.casefold() in _CURRENCIES:
        return _CURRENCIES[word.casefold()]
    from babel.numbers import is_currency

    if is_currency(word.upper()):
        return word.upper()
    raise Mistake(
        _("“{word}” is not a currency. Write an amount such as 0.25 or $1.").format(word=word[:20])
    )
