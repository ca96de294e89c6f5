"""Names as people type them: one to a line, in a sentence, or as an email's recipients."""

import re

from lcr_game.guest_lists.headings import is_heading, is_title
from lcr_game.guest_lists.limits import MAX_NAMES, too_many

_MARKER = re.compile(
    r"\s*(?:(?:[-–—*+>]\s|[•·◦▪▫‣●○■□☐☑☒✓✔\uf0b7\uf0a7]|\[[ xX]?\]|[-*](?=[^\W\d])"
    r"|[(#]?\d{1,4}(?:[.):]|\s+[-–]|(?=\s+[^\W\d]))|\(?[a-z][.)](?=\s))\s*)+"
)
_SEPARATOR = re.compile(r"[,;\t|、，；،]")
_LAST_JOINER = re.compile(r"(?:^|\s)(?:and|&|und|et|y)\s")
_ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+")
_RECIPIENT = re.compile(r'(?:"[^"]{0,200}"|<[^>]{0,200}>|[^,;\n])+')
_MAIL_FIELD = re.compile(r"^\s*(?:to|cc|bcc|from)\s*:", re.IGNORECASE | re.MULTILINE)
_COMMENT = re.compile(r"\s*(?:#(?!\d)|//|[-=_*]{3,}\s*$)")


def without_marker(line: str) -> str:
    """Without its bullet, tick box or number."""
    marker = _MARKER.match(line)
    return (line[marker.end() :] if marker else line).strip()


def names_in(lines: list[str]) -> list[str]:
    lines = _without_titles([line for line in lines if not _COMMENT.match(line)])
    found: list[str] = []
    for line in lines:
        text = without_marker(line)
        label, colon, rest = text.partition(":")
        if colon and (is_heading(label) or is_title(label) or _SEPARATOR.search(rest)):
            text = rest
        parts = [_unquoted(text)] if _is_quoted(text) else _SEPARATOR.split(text)
        if len(parts) > 1 or len(lines) == 1:  # a sentence: "Ann, Bo and Cy."
            parts[-1:] = _LAST_JOINER.split(re.sub(r"(?<=\w{3})\.$", "", parts[-1]))
        found += filter(None, (_unquoted(without_marker(part)) for part in parts))
        if len(found) > MAX_NAMES:
            raise too_many()
    return found


def _without_titles(lines: list[str]) -> list[str]:
    filled = [line for line in lines if line.strip() and not line.rstrip().endswith(":")]
    marked = [line for line in filled if without_marker(line) != line.strip()]
    if len(marked) > 1 and len(marked) >= len(filled) / 2:
        return filled[filled.index(marked[0]) :]
    for index, line in enumerate(filled[:5]):
        if is_heading(_unquoted(line.strip(" ,;\t"))):
            return filled[index + 1 :]
    if len(filled) > 1 and is_title(filled[0]) and ":" not in filled[0]:
        return filled[1:]
    return filled


def _is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', "")


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"').strip() if _is_quoted(text) else text


def is_address(text: str) -> bool:
    return bool(_ADDRESS.search(text))


def email_recipients(lines: list[str]) -> list[str]:
    """Empty unless every entry is an address. A bare one gives the part before its @."""
    text = "\n".join(lines)
    if "@" not in text:
        return []
    entries = [entry.strip() for entry in _RECIPIENT.findall(_MAIL_FIELD.sub("", text))]
    entries = [entry for entry in entries if entry and not entry.endswith(":")]
    if len(entries) > 2 * MAX_NAMES:
        raise too_many()
    if not re.search(r"<[^<>\s]{1,64}@", text) and not all(
        is_address(entry) and "\t" not in entry for entry in entries
    ):
        return []
    found, surname = [], ""
    for entry in entries:
        address = _ADDRESS.search(entry)
        if address is None:
            # Outlook writes `Berg, Sam <sam@…>; …` with no quotes.
            if re.search(re.escape(entry) + r",[^,;\n]*>\s*(?:;|$)", text) and ";" in text:
                surname = entry
            elif not is_title(entry):
                found.append(entry)
            continue
        shown = without_marker(entry[: address.start()]).removesuffix("mailto:")
        last, _, first = shown.strip(" \"'<([-–:").partition(",")
        name = f"{first} {last} {surname}".strip()
        if not name or is_address(name):
            name = re.sub(r"[._]+", " ", address[0].partition("@")[0]).title()
        found.append(name)
        surname = ""
    return found
