"""The things that a script lays out in time. Times are seconds at normal speed."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lcr_game.engine import Face
from lcr_game.ui.render.art.figures import Mood
from lcr_game.ui.render.easing import progress
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.table.world.camera import Camera
from lcr_game.words.announcer.facts import Facts

FLIGHT_SECONDS = 0.55


@dataclass(frozen=True)
class Flight:
    """Chips on their way between two players. None is the pot, and "" is off the table."""

    start: float
    source: str | None
    target: str | None
    face: Face | None = None  # the die that sent it, if one did
    chips: int = 1
    swerve: float = 0  # how far it strays to one side, so that poured chips spread out

    @property
    def end(self) -> float:
        return self.start + FLIGHT_SECONDS

    def progress(self, now: float) -> float:
        return progress(now, self.start, FLIGHT_SECONDS)


@dataclass(frozen=True)
class Banner:
    """Large words across the felt, under the figures that they concern."""

    start: float
    words: str
    players: tuple[str, ...] = ()
    seconds: float = 1.7

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Motion(Enum):
    NONE = auto()
    LEAN = auto()
    FLINCH = auto()
    SLUMP = auto()
    HOP = auto()
    LEAP = auto()


class Reaction(NamedTuple):
    start: float
    seconds: float
    player: str
    mood: Mood
    motion: Motion = Motion.NONE


class Line(NamedTuple):
    """The top line from `start` on. With no words, it says whose turn it is."""

    start: float
    words: str
    is_news: bool = False


class Sound(NamedTuple):
    start: float
    name: str
    x: float = MIDDLE_X  # where on the stage it comes from
    pitch: float = 0


class Speech(NamedTuple):
    """A chance for the announcer. With no `end` it is a call, which has until the next roll."""

    start: float
    end: float | None
    facts: Facts


class CameraMove(NamedTuple):
    start: float
    seconds: float
    to: Camera


class Flourish(NamedTuple):
    """A stretch that a click may skip."""

    start: float
    end: float
