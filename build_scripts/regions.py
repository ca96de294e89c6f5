"""Writes assets/regions.json from Babel's locales, which are too large to ship whole."""

import json
import re
import unicodedata
from contextlib import suppress

from babel import Locale, UnknownLocaleError, localedata
from babel.numbers import get_territory_currencies

from build_scripts.run import ROOT
from lcr_game.base import language, region

_LATIN_MARKS = {0x066B: ".", 0x066C: ",", 0x060C: ",", 0x2E41: ","}


def row(locale: Locale) -> list[object]:
    """The fields of a Region. The game's digits are Latin, and run from left to right."""
    pattern = locale.currency_formats["standard"].pattern.split(";")[0]
    symbols = locale.number_symbols["latn"]
    code = next(iter(get_territory_currencies(locale.territory or "ZZ")), "")
    sign = unicodedata.normalize("NFKC", locale.currency_symbols.get(code, code)).rstrip(".")
    is_symbol = len(sign) == 1 and unicodedata.category(sign) == "Sc"
    if not (is_symbol or re.fullmatch(r"[A-Za-zÀ-žА-я$£/]{1,4}", sign)):
        sign = code
    marks = [re.sub("[\u200e\u200f]", "", pattern), symbols["decimal"], symbols["group"]]
    marks = [language.drawable(mark).translate(_LATIN_MARKS) for mark in marks]
    return [*marks, code, sign, _date_in_figures(locale), _dates_in_words(locale)]


def _date_in_figures(locale: Locale) -> str:
    """Any word for the year is left out, since the window may speak another language."""
    pattern = re.sub("[年月]", "/", locale.datetime_skeletons["yMd"].pattern)
    return re.sub(r"'.*?'\.?|[^yMd./ -]", "", pattern).replace("MMM", "M").strip()


def _dates_in_words(locale: Locale) -> dict[str, str]:
    if not locale.territory:
        spoken = {locale.language: language.locale(locale.language)}
    else:
        spoken = {code: f"{code}_{locale.territory}" for code in language.NAMES}
    return {
        code: Locale.parse(name).date_formats["long"].pattern
        for code, name in spoken.items()
        if localedata.exists(name)
    }


def _likeliest_in(country: str) -> Locale | None:
    with suppress(UnknownLocaleError):
        locale = Locale.parse(f"und_{country}")
        return locale if locale.territory == country else None
    return None


def table() -> dict[str, list[object]]:
    """By country, by a language in a country where that differs, and by the window's language."""
    rows = {code: row(Locale.parse(code)) for code in language.NAMES}
    locales = map(Locale.parse, sorted(localedata.locale_identifiers()))
    spoken: dict[tuple[str, str], Locale] = {}
    for locale in sorted(locales, key=lambda each: bool(each.script or each.variant)):
        if locale.territory and locale.territory.isalpha():
            spoken.setdefault((locale.language, locale.territory), locale)
    for (tongue, country), locale in spoken.items():
        if country not in rows:
            rows[country] = row(_likeliest_in(country) or locale)
        if row(locale) != rows[country]:
            rows[f"{tongue}_{country}"] = row(locale)
    return rows


def main() -> None:
    lines = (f'"{key}": {json.dumps(fields)}' for key, fields in sorted(table().items()))
    (ROOT / "assets" / region.TABLE).write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


if __name__ == "__main__":
    main()
