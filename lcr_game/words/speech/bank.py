"""The archive of clips, which is Ogg Opus files end to end, and its index."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from lcr_game.base import assets

Clips = tuple[str, ...]

FORMAT = 1
ARCHIVE, INDEX = "voice/clips.bin", "voice/index.json"
GAP_SECONDS = 0.03


@dataclass(frozen=True)
class Index:
    clips: dict[str, list[int]]  # each one's offset, size and milliseconds
    lines: dict[str, list[str]]  # clips, and fields such as "{name}"
    numbers: list[str]
    letters: dict[str, str]
    names: dict[str, str]  # by spelling, commonest first. A word's clip is named by its phonemes
    titles: dict[str, str]  # "Grandma", which may stand alone
    prefixes: dict[str, str]  # "Mr", which may not
    figures: dict[str, dict[str, str]]  # by language other than English, then by picture
    ordinary: list[str]  # names and titles that are figures or everyday words
    second_names: list[str]  # the "Beth" of "Mary Beth"
    syllables: dict[str, dict[str, str]]  # by language: any two make a name, as in "Xiaoming"
    ordinals: dict[str, str]  # "III"


@cache
def index() -> Index:
    listed = json.loads(assets.read(INDEX))
    if (found := listed.pop("format")) != FORMAT:
        raise ValueError(f"{INDEX} has format {found}, not {FORMAT}")
    return Index(**listed)


def read(clip: str) -> bytes:
    """Ogg Opus."""
    offset, size, _ = index().clips[clip]
    return assets.read_part(ARCHIVE, offset, size)


def seconds(clips: Clips) -> float:
    """With the gaps between them."""
    spoken = sum(index().clips[clip][2] for clip in clips) / 1000
    return spoken + GAP_SECONDS * max(len(clips) - 1, 0)


def clips_of_number(number: int) -> Clips:
    return (index().numbers[number],) if 0 <= number < len(index().numbers) else ()


def clips_of_line(line: str, fields: Mapping[str, Clips | int]) -> Clips:
    """`line` is an English template. Empty if it, or a field that it needs, has no recording."""
    clips: Clips = ()
    for part in index().lines.get(line, ()):
        filling = (part,) if part in index().clips else fields.get(part.strip("{}"), ())
        said = clips_of_number(filling) if isinstance(filling, int) else filling
        if not (said or _only_addresses(part, line)):
            return ()
        clips += said
    return clips


def _only_addresses(field: str, line: str) -> bool:
    """As in "Good luck, {name}!", which is still a sentence without it."""
    return re.search(rf"(^|, ){re.escape(field)}(,|[.!?]$|\. )", line) is not None
