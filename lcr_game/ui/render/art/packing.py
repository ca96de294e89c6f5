"""Fits small pictures onto one sheet."""

from bisect import insort
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from pygame import Rect

_ENDLESS = 100_000


@lru_cache(maxsize=128)  # Every figure has the signs, and many have the same build.
def packed(*sizes: tuple[int, int]) -> list[Rect]:
    """They come back in the same order, in the least room of a few widths that are tried."""
    widest = max(width for width, _height in sizes)
    trials = (_within(round(widest * times), sizes) for times in (1, 1.3, 1.6, 1.9, 2.2))
    return min(trials, key=lambda cells: (sheet := cells[0].unionall(cells)).w * sheet.h)


def _within(width: int, sizes: Sequence[tuple[int, int]]) -> list[Rect]:
    """From the tallest, each takes the highest gap that it fits, and leaves two smaller gaps."""
    gaps, cells = [Rect(0, 0, width, _ENDLESS)], {}
    for number, (w, h) in sorted(enumerate(sizes), key=lambda each: -each[1][1]):
        gap = next(gap for gap in gaps if gap.w >= w and gap.h >= h)
        cells[number] = Rect(gap.x, gap.y, w, h)
        gaps.remove(gap)
        for rest in Rect(gap.x + w, gap.y, gap.w - w, h), Rect(gap.x, gap.y + h, gap.w, gap.h - h):
            insort(gaps, rest, key=attrgetter("y"))
    return [cells[number] for number in range(len(sizes))]
