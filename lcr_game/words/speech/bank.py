"""Each language's archive of clips, which is Ogg Opus files end to end."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lcr_game.base import assets, language
from lcr_game.base.voice_index import index
from lcr_game.words.lines import CALM, THRILLED

Clips = tuple[str, ...]

ARCHIVE = "voice/{}.bin"
GAP_SECONDS = 0.03


class ClipName(NamedTuple):
    """What a clip's name tells."""

    language: str
    level: str
    phonemes: str

    @classmethod
    def of(cls, clip: str) -> "ClipName":
        return cls(*clip.split(":", 2))

    @property
    def clip(self) -> str:
        return ":".join(self)


def read(clip: str) -> bytes:
    """Ogg Opus."""
    offset, size, _ = _place(clip)
    return assets.read_part(ARCHIVE.format(ClipName.of(clip).language), offset, size)


def seconds(clips: Clips) -> float:
    """With the gaps between them."""
    spoken = sum(_place(clip)[2] for clip in clips) / 1000
    return spoken + GAP_SECONDS * max(len(clips) - 1, 0)


def clips_of_number(number: str) -> Clips:
    """In the current language. Empty if its bank lacks it."""
    clip = index(language.current()).numbers.get(number)
    return (clip,) if clip else ()


def clips_of_line(line: str, fields: Mapping[str, Clips | int]) -> Clips:
    """Empty if the current language's bank lacks the line, or a field that the line needs.

    A name in another language's voice is never joined to it.
    """
    own = index(language.current())
    parts = own.lines.get(line, ())
    is_thrilled = any(ClipName.of(part).level == THRILLED for part in parts if part in own.clips)
    clips: Clips = ()
    for part in parts:
        filling = (part,) if part in own.clips else fields.get(part.strip("{}"), ())
        said = clips_of_number(str(filling)) if isinstance(filling, int) else filling
        if any(map(_is_foreign, said)) or not (said or _only_addresses(part, line)):
            return ()
        clips += thrilled(said) if is_thrilled else said
    return clips


def thrilled(clips: Clips) -> Clips:
    """A host's own recording stays as it is."""
    return tuple(clip.replace(f":{CALM}:", f":{THRILLED}:", 1) for clip in clips)


def needs_raising(clip: str) -> bool:
    """It is a thrilled take that the bank lacks, so `read` gives the calm one."""
    return clip not in index(ClipName.of(clip).language).clips


def _place(clip: str) -> list[int]:
    name = ClipName.of(clip)
    places = index(name.language).clips
    return places.get(clip) or places[name._replace(level=CALM).clip]


def _is_foreign(clip: str) -> bool:
    """A host's own recording is in no language."""
    code = clip.partition(":")[0]
    return code in language.NAMES and code != language.current()


def _only_addresses(field: str, line: str) -> bool:
    """As in "Good luck, {name}!", which is still a sentence without it."""
    return re.search(rf"(^[¡¿]?|, ){re.escape(field)}(,|\s?[.!?]($| ))", line) is not None
