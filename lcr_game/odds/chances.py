"""Chances as the room is told them."""

import math
from functools import lru_cache

_STEADY = 0.006  # the standard error up to which a whole percent means something


@lru_cache(maxsize=256)
def label(chance: float, games: int) -> str:
    """For a game that is still on, in which nobody is certain of anything."""
    error = math.sqrt(max(chance * (1 - chance), 1 / games) / games)
    step = 1 if error <= _STEADY else 5
    percent = step * round(100 * chance / step)
    if percent == 0:
        return f"<{step}%"
    return f">{100 - step}%" if percent == 100 else f"{percent}%"
