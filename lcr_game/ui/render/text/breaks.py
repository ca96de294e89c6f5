"""Where text may be cut: between letters, and between lines."""

import re

# Latin letters, dashes and quotes never join, so English is spared the import of `regex`.
_PLAIN = re.compile("[ -\u02ff\u2010-\u2027]*")
# A no-break space, as before a French "!", is part of its word.
_WORD = re.compile(r"(?:[^\s/\\-]|\xa0)*[/\\-]+\s*|[\S\xa0]+\s*")

# Classes of Unicode's line breaking (UAX #14). Korean is wide, but has spaces.
_UNSPACED = r"[[\p{ea=W}\p{ea=F}\p{ea=H}\p{lb=SA}]--[\p{Hangul}\p{Emoji}]]"
_NEVER_LAST = r"[\p{lb=OP}\p{lb=PR}\p{lb=GL}\p{Pi}\p{Logical_Order_Exception}\"'ั]"
_NEVER_FIRST = (
    r"[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}\p{lb=IN}\p{lb=PO}\p{lb=GL}"
    r"\p{lb=BA}\p{Pd}\p{Pf}\s\"'/\\ะาๅๆฯະາໆ]"  # Thai and Lao signs that end a syllable
)
_GAP = rf"(?:(?<={_UNSPACED}\p{{M}}*)|(?={_UNSPACED}))(?<!{_NEVER_LAST})(?!{_NEVER_FIRST})"
_PIECE = rf"(?V1)\X+?(?:{_GAP}|\Z)"


def clusters(text: str) -> list[str]:
    """What a reader takes for single letters: with their accents, joiners and skin tones."""
    if _PLAIN.fullmatch(text):
        return list(text)
    import regex

    return regex.findall(r"\X", text)


def unbreakable(text: str) -> list[str]:
    """The pieces that a line may end after, each with the spaces that follow it.

    Thai is cut between letters, as finding its words would take a dictionary.
    """
    words = _WORD.findall(text)
    if _PLAIN.fullmatch(text):
        return words
    import regex

    return [piece for word in words for piece in regex.findall(_PIECE, word)]
