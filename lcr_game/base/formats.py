"""Lists by the language, and dates and money by the region. Babel is imported when first needed."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cache

from lcr_game.base import language, region


def listed(words: Sequence[str]) -> str:
    from babel.lists import format_list

    return format_list(words, locale=language.locale())


def either(words: Sequence[str]) -> str:
    from babel.lists import format_list

    return format_list(words, "or", language.locale())


def long_date(day: date) -> str:
    return _date(day, month="MMMM")


def short_date(day: date) -> str:
    return _date(day, month="MMM")


def _date(day: date, month: str) -> str:
    """It is all in figures if the region has no way to write it in the window's language."""
    from babel.dates import format_date

    here = region.current() or region.of_the_language()
    pattern = here.dates_in_words.get(language.current(), here.date_in_figures)
    return format_date(day, pattern.replace("MMMM", month), language.locale())


def percent(whole: int) -> str:
    return _percent(whole, language.locale())


@cache
def _percent(whole: int, locale: str) -> str:
    from babel.numbers import format_percent

    return language.drawable(format_percent(Decimal(whole) / 100, locale=locale))


def money(hundredths: int, sign: str, decimals: int = 2) -> str:
    """A fraction is never rounded away, so that amounts add up."""
    from babel.numbers import format_decimal

    here = region.current()
    if here is None:
        return _money_in_no_region(hundredths, sign)
    digits = here.pattern.strip("¤\xa0 ")
    shown = digits if decimals or hundredths % 100 else digits.partition(".")[0]
    figure = format_decimal(Decimal(hundredths) / 100, shown, language.locale(language.ENGLISH))
    figure = figure.translate({ord("."): here.point, ord(","): here.separator})
    is_foreign_word = sign.isalpha() and sign not in (here.sign, here.currency)
    is_spaced = sign[-1:].isalpha() or here.pattern.strip("¤") != digits
    gap = "\xa0" * is_spaced
    is_first = here.pattern.startswith("¤") and not is_foreign_word
    return f"{sign}{gap}{figure}" if is_first else f"{figure}{gap}{sign}"


def typed_money(hundredths: int, decimals: int) -> str:
    """The bare number, for a field."""
    here = region.current()
    whole, part = divmod(hundredths, 100)
    return f"{whole}{here.point if here else '.'}{part:02}" if decimals or part else str(whole)


def _money_in_no_region(hundredths: int, sign: str) -> str:
    """Scripts read the command line's output, so it is the same everywhere, with two decimals."""
    from babel.numbers import format_currency

    # Babel writes a currency that it doesn't know, which a bare sign is, as it is given.
    pattern = "0.00 ¤" if sign.isalpha() else None
    amount, locale = Decimal(hundredths) / 100, language.locale()
    figure = format_currency(amount, "¤", pattern, locale, group_separator=False)
    return figure.replace("¤", sign)
