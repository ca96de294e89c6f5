"""The order in which a line's letters are shown, when some of them run from right to left."""

import re
import unicodedata
from typing import NamedTuple

# python-bidi reorders a string without saying what went where. So each letter is followed by its
# number, spelt in invisible marks that stay behind it. Then comes a probe, which has no direction
# of its own, and so ends up in front of a letter that runs from right to left.
_MARKS = "".join(chr(0xE01E0 + digit) for digit in range(10))
_PROBE = "\u2063"
_TO_MARKS, _TO_DIGITS = str.maketrans("0123456789", _MARKS), str.maketrans(_MARKS, "0123456789")
_SHOWN_LETTER = re.compile(f"{_PROBE}.?([{_MARKS}]+)|.?([{_MARKS}]+){_PROBE}", re.DOTALL)


class RunPlace(NamedTuple):
    from_left: int
    right_to_left: bool


def places(letters: list[str]) -> list[RunPlace]:
    """One for each letter, in a sentence that runs from left to right."""
    if not any(unicodedata.bidirectional(letter[0]) in ("R", "AL") for letter in letters):
        return [RunPlace(index, False) for index in range(len(letters))]
    from bidi import get_display

    numbered = "".join(
        (letter[0].strip(_MARKS + _PROBE) or "!") + str(index).translate(_TO_MARKS) + _PROBE
        for index, letter in enumerate(letters)
    )
    shown = get_display(numbered + "x", base_dir="L")  # A probe at the very end would stay there.
    found = {
        int((backwards or forwards).translate(_TO_DIGITS)): RunPlace(from_left, bool(backwards))
        for from_left, (backwards, forwards) in enumerate(_SHOWN_LETTER.findall(shown))
    }
    return [found[index] for index in range(len(letters))]
