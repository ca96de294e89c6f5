"""What each language's voice can say. Guest lists consult it too, to know a name by."""

import json
from dataclasses import dataclass, field
from functools import cache

from lcr_game.base import assets

FORMAT = 2
INDEX = "voice/{}.json"


@dataclass(frozen=True)
class Index:
    """Every table but the first leads to the names of clips."""

    clips: dict[str, list[int]] = field(default_factory=dict)  # offset, size and milliseconds
    lines: dict[str, list[str]] = field(default_factory=dict)  # clips, and fields such as "{name}"
    numbers: dict[str, str] = field(default_factory=dict)  # "7", and the "III" of "Henry III"
    letters: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # by spelling, commonest first
    surnames: dict[str, str] = field(default_factory=dict)  # those that are not given names too
    titles: dict[str, str] = field(default_factory=dict)  # "Grandma", which may stand alone
    prefixes: dict[str, str] = field(default_factory=dict)  # "Mr", which may not
    figures: dict[str, str] = field(default_factory=dict)  # by picture. English has them as names
    # By origin. Any two make a name, as in "Xiaoming".
    syllables: dict[str, dict[str, str]] = field(default_factory=dict)
    ordinary: list[str] = field(default_factory=list)  # spellings that are figures or plain words
    second_names: list[str] = field(default_factory=list)  # the "Beth" of "Mary Beth"


@cache
def index(code: str) -> Index:
    listed = json.loads(assets.read(INDEX.format(code)))
    if (found := listed.pop("format")) != FORMAT:
        raise ValueError(f"{INDEX.format(code)} has format {found}, not {FORMAT}")
    return Index(**listed)
