"""The marks round and between names: bullets, numbers, quotes, commas and "and"."""

import re

from lcr_game.guest_lists.limits import MAX_NAMES, too_many
from lcr_game.guest_lists.vocabulary import TICKS, is_suffix

STOPS, COMMAS = ";\t|、；", ",，،"
BREAK_IN_CELL = "\x1f"  # white space that, unlike a line feed, doesn't end the row
JOINER = re.compile(rf"(?:^|\s)(?:and|&|\+|/|und|et|y)\s|(?<=\w\w)[&/\n{BREAK_IN_CELL}](?=\w\w)")
COMMENT = re.compile(r"\s*(?:#(?!\d)|//|```|[-=]{3})")

_MARKER = re.compile(
    rf"""\A\s*(?:(?:
        [•·◦▪▫‣●○■□☐⬜➢➤►→§\uf0a7-\uf0ff{TICKS}]\ufe0f? | \[[ xX]?\]
      | [-–—*+>o](?=\s|$) | -(?=[^\W\d]) | \*(?=[^\W\d][^*]*$)
      | [(\#]?\d{{1,4}} (?: [.):](?!\d) | 、 | \ufe0f?\u20e3 | \s*[-–](?!\d) | (?=\s+[^\W\d]) )
      | \(?[a-z][.)](?=\s)
    )[\s\u2060]*){{1,3}}""",
    re.VERBOSE,
)
_ENCLOSED = r'"[^"]{0,200}"|<[^<>]{0,200}>|\([^()]{0,200}\)|\[[^\[\]]{0,200}\]'
is_marked = _MARKER.match  # with a bullet, a tick box or a number


def without_marker(text: str) -> str:
    return _MARKER.sub("", text).strip()


def unquoted(text: str) -> str:
    inside = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return inside[1].replace('""', '"').strip() if inside else text


def pieces(text: str, separators: str = STOPS + COMMAS) -> list[str]:
    """Split at `separators`, except in quotes and brackets."""
    found = [*filter(None, map(str.strip, re.findall(f"(?:{_ENCLOSED}|[^{separators}])+", text)))]
    if len(found) > 2 * MAX_NAMES:
        raise too_many()
    return found


def by_commas(text: str) -> list[str]:
    parts: list[str] = []
    for piece in pieces(text, COMMAS):
        if parts and is_suffix(piece.partition(" <")[0]):  # "Omar Reyes, Jr."
            parts[-1] += f", {piece}"
        else:
            parts.append(piece)
    return parts


def as_sentence(parts: list[str]) -> list[str]:
    """The last part of "Ann, Bo and Cy." is two."""
    last = re.sub(r"(?<=\w{3})\.$", "", "".join(parts[-1:]))
    marked = re.sub(f"({_ENCLOSED})|{JOINER.pattern}", lambda found: found[1] or "\0", last)
    parts = parts[:-1] + [part.strip() for part in marked.split("\0") if part.strip()]
    return [without_marker(part) or part for part in parts]
