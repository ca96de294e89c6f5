"""From a file's bytes to its lines of text."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice

from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists.limits import MAX_ROWS, too_many

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_OTHER_FORMATS = {
    b"%PDF": "it is a PDF",
    b"\xd0\xcf\x11\xe0": "it is an old or locked Office file",
    b"{\\rtf": "it is rich text",
    b"\x89PNG": "it is a picture",
    b"\xff\xd8\xff": "it is a picture",
    b"GIF8": "it is a picture",
}
_WESTERN = ("cp1252", "mac_roman", "cp1250")
_WESTERN_LETTERS = set("àáâãäåæçèéêëìíîïñòóôõöøùúûüýßœšž")
_CENTRAL_LETTERS = set("áäâăąčćďéěęíîĺľłńňóôöőŕřšśşťţúůüűýžźż")
_OTHERS = ["cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "big5"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_DECORATION = re.compile(r"\x1b\[[\d;]{0,20}m|```\w{0,10}")  # from terminals and chats
_PADDING = " \t,;|\"'\ufeff\x1a\x00\u200b\xa0"
_MAX_LINE = 100_000  # a thousand recipients fit on one line


def decode(data: bytes) -> str:
    for start, what in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise Mistake(f"{what}; save the list as text, CSV or xlsx, or paste it.")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.rstrip(b"\0").count(0) > len(data) / 5:  # UTF-16 without its mark
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    _require_text(data.decode("latin-1"))
    return _as_western(data) or _guessed(data)


def _as_western(data: bytes) -> str | None:
    """A few short names are too little for a statistical guess, so likely pages come first."""
    for encoding in _WESTERN:
        letters = _CENTRAL_LETTERS if encoding == "cp1250" else _WESTERN_LETTERS
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            words = [
                word for word in re.findall(r"[A-Za-z\x80-\uffff]+", text) if not word.isascii()
            ]
            if all(_looks_spelt(word, letters) for word in words[:2000]):
                return text
    return None


def _looks_spelt(word: str, letters: set[str]) -> bool:
    word = word.strip("‘’“”–—•·…€£°\xa0")
    parts = [part for part in re.split("[’´–—\xa0]", word) if not part.isascii()]
    return all(
        all(c.isascii() or c.lower() in letters for c in part)
        and (len(part) < 2 or any(c.isascii() for c in part))
        and (part.isupper() or not any(c.isupper() and not c.isascii() for c in part[1:]))
        for part in parts
    )


def _guessed(data: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_OTHERS).best()
    if best is None:
        raise Mistake("its letters are in an unknown encoding; save it as UTF-8.")
    return str(best)


def _require_text(text: str) -> None:
    if _CONTROL.search(text.rstrip("\0")):
        raise Mistake("it is not text; save the list as text, CSV or xlsx, or paste it.")


def lines_of(text: str) -> list[str]:
    """The lines with anything on them."""
    text = _DECORATION.sub("", text).replace("\xa0", " ")
    _require_text(text)
    if text.lstrip().startswith(("{", "[{", '["', "[\n", "<!", "<?", "<html", "BEGIN:V")):
        raise Mistake("it is not a list of names; save it as text, CSV or xlsx, or paste it.")
    filled = (line for line in text.splitlines() if line.strip(_PADDING))
    lines = list(islice(filled, MAX_ROWS + 1))
    if len(lines) > MAX_ROWS or any(len(line) > _MAX_LINE for line in lines):
        raise too_many()
    return [unicodedata.normalize("NFC", line.strip("\ufeff\x1a\x00")) for line in lines]
