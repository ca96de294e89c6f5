"""What is heard and how the room is lit, laid out in seconds at normal speed."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from lcr_game.ui.render.easing import mix, progress
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.sound.music import Piece

if TYPE_CHECKING:
    from lcr_game.words.announcer.facts import Facts

_LIGHTS_SECONDS = 0.25


class Line(NamedTuple):
    """The caption from `start` on. With no words, the scene has its own."""

    start: float
    words: str
    is_news: bool = False


class Sound(NamedTuple):
    start: float
    name: str
    x: float = MIDDLE_X  # where on the stage it comes from
    pitch: float = 0
    loudness: float = 1


class Speech(NamedTuple):
    """A chance for the announcer, who must be done by `end`. With no end, it outlasts a skip."""

    start: float
    about: Facts | str  # a string is a line to read out
    end: float = math.inf


class MusicCue(NamedTuple):
    start: float
    piece: Piece
    tension: int = 0


class Lights(NamedTuple):
    """From 0, the whole room, to 1, a spotlight. One that starts before 0 is there already."""

    start: float
    level: float


class Flourish(NamedTuple):
    """A stretch that a click skips."""

    start: float
    end: float


@dataclass(kw_only=True)
class Timeline:
    seconds: float = 0
    moving_until: float = 0  # where a script ends if things may move, as confetti does
    sounds: list[Sound] = field(default_factory=list)
    speeches: list[Speech] = field(default_factory=list)
    hushes: list[float] = field(default_factory=list)  # no earlier line runs on past one
    rests: list[float] = field(default_factory=list)  # where it waits for the voice to finish
    lines: list[Line] = field(default_factory=list)
    music: list[MusicCue] = field(default_factory=list)
    lights: list[Lights] = field(default_factory=list)
    flourishes: list[Flourish] = field(default_factory=list)
    beat: int = 0  # a count that rises from one timeline to the next, by which lines cool down

    def line(self, now: float) -> Line | None:
        latest = max((line for line in self.lines if line.start <= now), default=None)
        return latest if latest and latest.words else None

    def piece(self, now: float) -> tuple[Piece, int] | None:
        begun = [cue for cue in self.music if cue.start <= now]
        return begun[-1][1:] if begun else None

    def spotlight(self, now: float) -> float:
        level = 0.0
        for start, to in self.lights:
            level = mix(level, to, progress(now, start, _LIGHTS_SECONDS))
        return level
