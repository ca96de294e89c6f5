"""What the table adds to a timeline: chips in the air, banners and reactions."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lcr_game.engine import Face
from lcr_game.ui.render.art.figures import Mood
from lcr_game.ui.render.easing import progress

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
