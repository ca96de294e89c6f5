"""The language that the window speaks, through gettext. Until one is chosen, it is English.

Write whole sentences with named fields: `_("{name} wins!").format(name=name)`.
"""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from lcr_game.base import assets

ENGLISH = "en_GB"  # the source's own spelling, lists and dates

_catalogue = NullTranslations()
_locale = ENGLISH


def available() -> list[str]:
    return [ENGLISH, *(file.stem for file in assets.matching("languages/*.po"))]


def use(locale: str, catalogue: bytes | None = None) -> None:
    """`catalogue` is the text of a .po file, by default the one in assets/languages."""
    global _catalogue, _locale
    if catalogue is None and locale != ENGLISH:
        catalogue = assets.read(f"languages/{locale}.po")
    _catalogue, _locale = _compiled(catalogue) if catalogue else NullTranslations(), locale


def _compiled(catalogue: bytes) -> GNUTranslations:
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    mofile.write_mo(compiled, pofile.read_po(BytesIO(catalogue)))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def locale() -> str:
    return _locale


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""  # gettext keeps its header under ""


def counted(one: str, many: str, count: int, **fields: object) -> str:
    """The form that goes with `count`, which is also the field {count}."""
    return _catalogue.ngettext(one, many, count).format(count=number(count), **fields)


def entry(message: str) -> str:
    """Marks a message for the catalogue where it is defined; `_` translates it where it is said."""
    return message


def number(value: int) -> str:
    if abs(value) < 1000:  # spares the first screens the import of Babel
        return str(value)
    from babel.numbers import format_decimal

    return format_decimal(value, locale=_locale)
