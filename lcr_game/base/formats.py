"""Lists, dates and money as the language writes them. Babel is imported when first needed."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cache

from lcr_game.base import language


def listed(words: Sequence[str]) -> str:
    from babel.lists import format_list

    return format_list(words, locale=language.locale())


def either(words: Sequence[str]) -> str:
    from babel.lists import format_list

    return format_list(words, "or", language.locale())


def long_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", language.locale())


def short_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "medium", language.locale())


def percent(whole: int) -> str:
    return _percent(whole, language.locale())


@cache
def _percent(whole: int, locale: str) -> str:
    from babel.numbers import format_percent

    return language.drawable(format_percent(Decimal(whole) / 100, locale=locale))


def money(hundredths: int, sign: str) -> str:
    """A sign of letters, such as "kr", follows the amount in every language."""
    from babel.numbers import format_currency

    # Babel writes a currency that it doesn't know, which a bare sign is, as it is given.
    pattern = "0.00 ¤" if sign.isalpha() else None
    amount, locale = Decimal(hundredths) / 100, language.locale()
    figure = format_currency(amount, "¤", pattern, locale, group_separator=False)
    return figure.replace("¤", sign)
