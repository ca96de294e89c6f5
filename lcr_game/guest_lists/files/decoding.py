"""From a file's bytes to its lines of text."""

import locale
import re
import unicodedata

from lcr_game.base.language import _, entry
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists.limits import MAX_BYTES, MAX_ROWS, too_many

_OTHER_FORMATS = {
    (b"%PDF",): entry("it is a PDF"),
    (b"\xd0\xcf\x11\xe0",): entry("it is an old or locked Office file"),
    (b"{\\rtf",): entry("it is rich text"),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): entry("it is a picture"),
}
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"),
    *("utf-32-be", "cp1251", "cp1253", "cp1255", "cp1256", "cp874"),
    *("cp932", "gb18030", "big5hkscs", "cp949"),
]
# Only the computer's own is allowed: with two, Begoña would silently become Begońa or BegoÒa.
_LATIN = {page: page for page in ("cp1250", "cp1254", "cp1257", "cp1258")}
_CONTROL = re.compile("[\x00-\x06\x0e-\x19]")
_COLOURS = re.compile(r"\x1b\[[\d;?]{0,20}[A-Za-z]")  # and a terminal's other commands
_PADDING = "-–—=_*.: \t,;|\"'\ufeff\x1a\x00\u200b\xa0"
_MAX_LINE = 100_000  # a thousand recipients fit on one line


def refuse_other_formats(data: bytes) -> None:
    for starts, reason in _OTHER_FORMATS.items():
        if data.startswith(starts):
            raise _unreadable(_(reason))


def decode(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=[*_ENCODINGS, _LATIN.get(locale.getencoding(), "cp1252")],
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise _unreadable(_("it is not text"))
    return data.decode(encoding, errors="replace")


def _unreadable(what: str) -> Mistake:
    return Mistake(_("{what}; save the list as text, CSV or xlsx, or paste it.").format(what=what))


def lines_of(text: str) -> list[str]:
    """A line with only padding or a rule on it is empty, and several such are one."""
    text = _COLOURS.sub("", text).replace("\xa0", " ")
    if _CONTROL.search(text.rstrip("\0")):
        raise _unreadable(_("it is not text"))
    if text.lstrip().startswith(("{", "[{", '["', "[\n", "<!", "<?", "<html", "BEGIN:V")):
        raise _unreadable(_("it is not a list of names"))
    lines = [""]
    for line in unicodedata.normalize("NFC", text).splitlines():
        if line.strip(_PADDING):
            lines.append(line.strip("\ufeff\x1a\x00")[:_MAX_LINE])
        elif lines[-1]:
            lines.append("")
    if sum(map(bool, lines)) > MAX_ROWS:
        raise too_many()
    return lines
