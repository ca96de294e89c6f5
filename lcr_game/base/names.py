"""What counts as a guest's name."""

import re
import unicodedata
from collections.abc import Iterable

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake

MAX_NAME_LENGTH = 30
# Invisible, but they shape emoji and Indic and Persian words.
_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)
# Letters and symbols by category that still put no ink on the screen.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Unicode splits no accent off ø, ł or ı, but its name for each says which letter it is made from.
_LATIN_LETTER = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:\w+ )??(\w\w?)(?: WITH .*)?")
_OTHER_LETTERS = str.maketrans({"þ": "th", "ð": "d", "ŋ": "n", "ə": "e", "ʻ": "'", "ʼ": "'"})


def is_printable(character: str) -> bool:
    if character in _JOINERS or ord(character) in _FLAG_TAGS:
        return True
    # Unassigned code points stay: they may be emoji that are newer than this Python.
    category = unicodedata.category(character)
    return category not in ("Cc", "Cf", "Cs", "Co", "Zl", "Zp") and character not in _BLANKS


def tidy(text: str) -> str:
    """`text` in composed form, with single spaces and nothing unprintable; empty if inkless."""
    kept = "".join(c for c in text if c.isspace() or is_printable(c))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def plain(text: str) -> str:
    """In small letters with no accents, as an English keyboard would type it: Søren is "soren"."""
    if text.isascii():  # as most of the voice's ten thousand names are
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_OTHER_LETTERS)
    return "".join(_base_letter(c) for c in letters if not unicodedata.combining(c))


def _base_letter(letter: str) -> str:
    latin = _LATIN_LETTER.fullmatch(unicodedata.name(letter, ""))
    return latin[1].lower() if latin else letter


def is_variant(one: str, other: str) -> bool:
    """Whether they differ only in case, accents or added words: "Zoe 2" and "Zoë Quill"."""

    def words(name: str) -> set[str]:
        return {word for word in plain(name).split() if not word.isdigit()} or {plain(name)}

    return words(one) <= words(other) or words(other) <= words(one)


def checked_name(text: str, taken: Iterable[str] = ()) -> str:
    """The tidied name, or `Mistake` if it is empty, too long or taken."""
    name = tidy(text)
    if not name:
        raise Mistake(_("A name needs at least one letter that can be shown."))
    if len(name) > MAX_NAME_LENGTH:
        raise Mistake(
            counted(
                "“{start}…” is too long: names stop at {count} letter.",
                "“{start}…” is too long: names stop at {count} letters.",
                MAX_NAME_LENGTH,
                start=name[:12],
            )
        )
    if any(same_name(name, other) for other in taken):
        raise Mistake(
            _("{name} is already at the table; add an initial or a nickname.").format(name=name)
        )
    return name


def numbered(name: str, taken: Iterable[str]) -> str:
    """`name`, or "Sam 2", "Sam 3" and so on if it is taken."""
    used = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in used:
        number += 1
        suffix = f" {number}"
        candidate = name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
    return candidate
