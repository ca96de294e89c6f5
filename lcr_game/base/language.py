"""The language that the window speaks, through gettext. Until one is chosen, it is English.

Write whole sentences with named fields: `_("{name} wins!").format(name=name)`.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from lcr_game.base import assets

ENGLISH = "en"
NAMES = {ENGLISH: "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
_SOURCE_LOCALE = "en_GB"  # the source's own spelling, lists and dates

_catalogue = NullTranslations()
_code = ENGLISH


def first_known(codes: Iterable[str]) -> str:
    return next((code for code in codes if code in NAMES), ENGLISH)


def of_the_environment() -> list[str]:
    """Those in LANGUAGE, which by gettext's rule come before LANG. SDL puts them after it."""
    return re.findall("(?:^|:)([a-z]+)", os.environ.get("LANGUAGE", ""))


def use(code: str, compiled: bytes | None = None) -> None:
    """`compiled` is a .mo file, by default the one in assets/languages."""
    global _catalogue, _code
    if compiled is None and code != ENGLISH:
        compiled = assets.read(f"languages/{code}.mo")
    _catalogue, _code = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations(), code


def switch_to(code: str) -> None:
    if code != _code:
        use(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Afterwards the language is what it was, whatever was chosen meanwhile."""
    global _catalogue, _code
    before = _catalogue, _code
    switch_to(code)
    try:
        yield
    finally:
        _catalogue, _code = before


def current() -> str:
    return _code


def is_english() -> bool:
    return _code == ENGLISH


def locale(code: str = "") -> str:
    """Babel's name for a language, by default the current one."""
    code = code or _code
    return _SOURCE_LOCALE if code == ENGLISH else code


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""  # gettext keeps its header under ""


def counted(one: str, many: str, count: int, **fields: object) -> str:
    """The form that goes with `count`, which is also the field {count}."""
    return _catalogue.ngettext(one, many, count).format(count=number(count), **fields)


def entry(message: str) -> str:
    """Marks a message for the catalogue where it is defined; `_` translates it where it is said."""
    return message


class Sentence(str):
    """English that can be translated later, for what happens before a language is chosen."""

    message: str
    fields: dict[str, object]

    def __new__(cls, message: str, **fields: object) -> "Sentence":
        sentence = super().__new__(cls, message.format(**fields))
        sentence.message, sentence.fields = message, fields
        return sentence


def translated(words: str) -> str:
    return _(words.message).format(**words.fields) if isinstance(words, Sentence) else words


def drawable(figure: str) -> str:
    """French numbers have a narrow space, which the game's font lacks."""
    return figure.replace("\u202f", "\xa0")


def number(value: int) -> str:
    if abs(value) < 1000:  # spares the first screens the import of Babel
        return str(value)
    from babel.numbers import format_decimal

    return drawable(format_decimal(value, locale=locale()))
