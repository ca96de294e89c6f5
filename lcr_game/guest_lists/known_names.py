"""Which words are people's names, going by the ten thousand that the voice can say.

The bank lacks many real names, so a name that is in it is trusted, but one that isn't is doubted
only where something else would stand, such as at the top of a list.
"""

import re
from collections.abc import Iterable
from functools import cache

from lcr_game.base import voice_index
from lcr_game.base.language import ENGLISH
from lcr_game.base.names import plain
from lcr_game.guest_lists.vocabulary import is_honorific

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


@cache
def _bank() -> set[str]:
    """Without the names that are ordinary words too, such as "Summer" and "Love"."""
    index = voice_index.index(ENGLISH)
    return {*map(plain, index.names.keys() - index.ordinary | index.titles.keys())}


def is_known(text: str) -> bool:
    """Whether it starts with a name, or as "Dr Patel" does. "Sam's 40th" does not."""
    first = _WORD.search(plain(text[:60]))
    return first is not None and (first[0] in _bank() or is_honorific(first[0]))


def are_known(texts: Iterable[str], share: float = 0.5) -> bool:
    known = [*map(is_known, texts)]
    return any(known) and sum(known) >= share * len(known)


def may_be_title(first: str, others: Iterable[str]) -> bool:
    """Among names that the bank lacks, one more tells nothing. Two letters are initials."""
    return len(first) > 2 and not is_known(first) and are_known(others)
