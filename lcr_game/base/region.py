"""How money and dates are written where this computer is. Only the window follows a region."""

import ctypes
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from lcr_game.base import assets, language

TABLE = "regions.json"
_NAME_LENGTH = 160

_followed: str | None = None


@dataclass(frozen=True)
class Region:
    pattern: str  # CLDR's, such as "¤#,##0.00"
    point: str
    separator: str  # of thousands
    currency: str  # its ISO code; empty, like the sign, if the country is unknown
    sign: str
    date_in_figures: str  # CLDR's, such as "M/d/y"
    dates_in_words: dict[str, str]  # by those of the window's languages that are spoken there


@contextmanager
def following(name: str) -> Iterator[None]:
    """`name` is a locale's, in any system's spelling."""
    global _followed
    before, _followed = _followed, name
    try:
        yield
    finally:
        _followed = before


def current() -> Region | None:
    return None if _followed is None else _named(_followed, language.current())


def of_the_language() -> Region:
    return _named("", language.current())


@cache
def _named(name: str, spoken: str) -> Region:
    tongue, *tags = re.split("[-_]", re.split("[.@]", name)[0])
    country = next((tag for tag in tags if re.fullmatch("[A-Z]{2}", tag)), "")
    if chosen := re.search("rg=([a-z]{2})", name):  # a Mac whose region is not its language's
        country = chosen[1].upper()
    table = json.loads(assets.read(TABLE))
    return Region(*(table.get(f"{tongue}_{country}") or table.get(country) or table[spoken]))


def of_the_system() -> str:
    """SDL can't say: it gives the languages of menus, and those are set apart from the region."""
    return os.environ.get("LC_ALL") or os.environ.get("LC_MONETARY") or _users_choice()


if sys.platform == "win32":

    def _users_choice() -> str:
        name = ctypes.create_unicode_buffer(_NAME_LENGTH)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value

elif sys.platform == "darwin":

    def _users_choice() -> str:
        """An app opened from the Finder has no LANG."""
        core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
        core.CFLocaleCopyCurrent.restype = core.CFLocaleGetIdentifier.restype = ctypes.c_void_p
        locale = ctypes.c_void_p(core.CFLocaleCopyCurrent())
        identifier = ctypes.c_void_p(core.CFLocaleGetIdentifier(locale))
        name, utf_8 = ctypes.create_string_buffer(_NAME_LENGTH), 0x08000100
        core.CFStringGetCString(identifier, name, ctypes.c_long(len(name)), utf_8)
        core.CFRelease(locale)
        return name.value.decode()

else:

    def _users_choice() -> str:
        return os.environ.get("LANG", "")
