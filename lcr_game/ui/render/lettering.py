"""Making words fit a space: shrink a little, wrap, and only then shorten."""

from dataclasses import dataclass
from functools import lru_cache

from lcr_game.ui.render import text

SMALLEST = 32
LARGE = 52  # what small words grow to in large print, as far as their room allows
_SQUEEZE = 6  # what a sentence in a wordy language may lose in size, rather than lose its end
SQUEEZED = SMALLEST - _SQUEEZE
LEADING = 1.14


@dataclass(frozen=True)
class Block:
    lines: tuple[str, ...]
    size: int
    whole: bool = True

    @property
    def width(self) -> float:
        return max(text.width(line, self.size) for line in self.lines)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@lru_cache(maxsize=512)
def fit(words: str, size: int, width: float, height: float, smallest: int = SMALLEST) -> Block:
    """The largest setting of `words`, from `size` down to about `smallest`, that fits."""
    smallest = min(size, smallest)
    least = smallest - _SQUEEZE if len(words.split()) > 2 else smallest
    for trial in [*range(size, least, -2), least]:
        block = Block(tuple(text.wrap(words, trial, int(width))) or ("",), trial)
        if block.width <= width and (block.height <= height or len(block.lines) == 1):
            return _balanced(words, block)
    block = Block(tuple(text.wrap(words, smallest, int(width))), smallest)
    last = max(0, int(height / (smallest * LEADING)) - 1)
    rest = words.strip()
    for line in block.lines[:last]:
        rest = rest.removeprefix(line).lstrip()
    lines = [*block.lines[:last], rest]
    kept = tuple(text.shorten(line, smallest, int(width)) for line in lines if line)
    return Block(kept, smallest, whole=False)


def _balanced(words: str, block: Block) -> Block:
    """As many lines, but as narrow as can be, so that no word is left alone on the last."""
    while len(block.lines) > 1:
        narrower = Block(tuple(text.wrap(words, block.size, block.width - 1)), block.size)
        if len(narrower.lines) > len(block.lines) or narrower.width >= block.width:
            break
        block = narrower
    return block
