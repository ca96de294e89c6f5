"""The formats that there have been, and the steps from each to the next.

Whatever an older build would misread raises FORMAT. docs/save-format.md says how.
"""

import math
from collections.abc import Callable
from enum import Enum, auto

from lcr_game.saving.codec import Json
from lcr_game.saving.files import NewerFormatError


class FileKind(Enum):
    SETTINGS = auto()
    GUESTS = auto()
    FORMER_GUESTS = auto()
    RECORD = auto()  # one line of an evening
    RECORDING = auto()
    PHOTO = auto()


FORMAT = 4


def _picks_by_default(settings: Json) -> Json:
    """They were off unless switched on, so "off" was nobody's choice."""
    return settings | {"picks": "on" if settings.get("picks") is True else "auto"}


def _heats_as_needed(settings: Json) -> Json:
    """The window no longer has a way to change their number."""
    return settings | {"heats": 0} if settings.get("heats") else settings


def _without_lost_controls(settings: Json) -> Json:
    """The window can no longer switch on autoplay or the Instant speed, so neither is kept."""
    speed = {"speed": "fast"} if settings.get("speed") == "instant" else {}
    return settings | speed | {"autoplay": False}


def _effects_at_the_volume(settings: Json) -> Json:
    """They had a level of their own. They are now as loud as the loudest part was."""
    usual = {"voice_volume": 10, "music_volume": 7}
    parts = {name: settings.get(name, level) for name, level in usual.items()}
    loudest = max(settings.get("effects_volume", 10), *parts.values())
    if loudest >= 10:
        return settings
    louder = {name: round(level * 10 / loudest) for name, level in parts.items() if loudest}
    return settings | louder | {"volume": math.ceil(settings.get("volume", 7) * loudest / 10)}


def _fewer_settings(settings: Json) -> Json:
    return _effects_at_the_volume(_without_lost_controls(_heats_as_needed(settings)))


def _ended_as_settled(record: Json) -> Json:
    """No payment could be marked, so asking for any now would ask for it twice."""
    return record | {"is_settled": True} if record["type"] == "end" else record


# STEPS[2] turns format 1 into format 2, and so on. A kind that is left out didn't change.
# Steps work on plain JSON, because the game's classes will have moved on.
STEPS: dict[int, dict[FileKind, Callable[[Json], Json]]] = {
    # Format 2 adds two-player games, quick dice, triples, prizes, shares, heats and picks.
    2: {},
    # Format 3 adds former guests, stars, twists, the grand final and Surprises.
    3: {FileKind.SETTINGS: _picks_by_default},
    # Format 4 adds cash, payments, households, plans, evenings' names and the lines heard.
    4: {FileKind.SETTINGS: _fewer_settings, FileKind.RECORD: _ended_as_settled},
}


def format_of(header: Json) -> int:
    version = header["format"]
    if version > FORMAT:
        raise NewerFormatError
    if version not in range(1, FORMAT + 1):
        raise ValueError(f"There is no format {version}.")
    return int(version)


def upgraded(kind: FileKind, data: Json, version: int) -> Json:
    """`data`, which was written in format `version`, as it would be written today."""
    for later in range(version + 1, FORMAT + 1):
        if step := STEPS[later].get(kind):
            data = step(data)
    return data
