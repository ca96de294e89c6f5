"""Whole numbers in flags, however long."""

import re

from lcr_game.base.mistake import Mistake

_WHOLE = re.compile(r"\s*[+-]?\d+(_\d+)*\s*")


def whole_number(text: str) -> int | None:
    """None if it is not one."""
    if not _WHOLE.fullmatch(text):
        return None
    try:
        return int(text)
    except ValueError:  # Python reads at most 4,300 digits
        raise Mistake(f"{text.strip()[:20]}… has too many digits.") from None
