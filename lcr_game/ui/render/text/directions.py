"""The order in which a line's letters are shown, when some of them run from right to left."""

import re
import unicodedata
from typing import NamedTuple

# python-bidi reorders a string without saying what went where. So each letter is followed by
# its number, spelt in invisible marks, which move with it and have no direction of their own.
_SIGNS = "<>0123456789"
_MARKS = "".join(chr(0xE01E0 + n) for n in range(len(_SIGNS)))
_TO_MARKS, _TO_SIGNS = str.maketrans(_SIGNS, _MARKS), str.maketrans(_MARKS, _SIGNS)


class Place(NamedTuple):
    from_left: int
    right_to_left: bool


def places(letters: list[str]) -> list[Place]:
    """One for each letter, in a sentence that runs from left to right."""
    if not any(unicodedata.bidirectional(letter[0]) in ("R", "AL") for letter in letters):
        return [Place(index, False) for index in range(len(letters))]
    from bidi import get_display

    numbered = "".join(
        letter[0].strip(_MARKS) + f"<{index}>".translate(_TO_MARKS)
        for index, letter in enumerate(letters)
    )
    shown = get_display(numbered, base_dir="L")
    signs = "".join(c for c in shown if c in _MARKS).translate(_TO_SIGNS)
    found = {
        int(forwards or backwards[::-1]): Place(from_left, bool(backwards))
        for from_left, (forwards, backwards) in enumerate(re.findall(r"<(\d+)>|>(\d+)<", signs))
    }
    return [found[index] for index in range(len(letters))]
