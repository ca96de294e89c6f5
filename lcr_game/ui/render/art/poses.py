"""What a figure can be asked to act."""

from enum import StrEnum, auto
from typing import NamedTuple


class Mood(StrEnum):
    IDLE = auto()
    THROWING = auto()
    PLEASED = auto()
    DISMAYED = auto()
    SLUMPED = auto()
    ANXIOUS = auto()
    WAITING = auto()
    CHEERING = auto()
    APPLAUDING = auto()


class Pose(NamedTuple):
    mood: Mood = Mood.IDLE
    gaze: tuple[int, int] = (0, 0)  # each -1 to 1: x to the right, y down
    blinks: bool = False
    beat: int = 0  # alternates a shake, a wave or a clap
