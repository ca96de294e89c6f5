"""What the table adds to a timeline: chips in the air, banners and reactions."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lcr_game.engine import Face, State
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import progress, smooth
from lcr_game.ui.theatre.acts import Act
from lcr_game.words.lessons import Point
from lcr_game.words.surprises import Card

FLIGHT_SECONDS = 0.55
_FEW = 4
_PUSHING_IN, _PULLING_BACK = 0.36, 0.3
_DRIFTING, _RETURNING = 1.3, 0.7


@dataclass(frozen=True)
class Flight:
    """Chips on their way between two players. None is the pot, and "" is off the table."""

    start: float
    source: str | None
    target: str | None
    face: Face | None = None  # the die that sent it, if one did
    chips: int = 1
    swerve: float = 0  # how far it strays to one side, so that poured chips spread out
    is_last: bool = False  # a guest's last chip takes its time, and leaves a trail
    carried_for: float = 0  # seconds, if it is a card that moves them, and draws them

    @property
    def seconds(self) -> float:
        return self.carried_for or FLIGHT_SECONDS * (1.4 if self.is_last else 1)

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def progress(self, now: float) -> float:
        return progress(now, self.start, self.seconds)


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


class Reaction(NamedTuple):
    start: float
    seconds: float
    player: str
    mood: Mood
    act: Act | None = None  # None is whatever goes with the mood.
    facing: int = 0  # With 0, they face the middle of the table.


class Pop(NamedTuple):
    """A word or two that springs from a guest."""

    start: float
    player: str
    words: str


class Fate(NamedTuple):
    """What a die does, for its label. With no `face`, the chip goes to the pot."""

    start: float  # of its work
    end: float
    face: str | None
    words: str


class Lesson(NamedTuple):
    """It has the top line's place while it lasts."""

    point: Point
    die: int  # It is -1 if the lesson is about no die.
    start: float
    end: float = math.inf


class TurnQuestion(Enum):
    """What a turn stops for, keeping the light on its roller."""

    PICK = auto()
    PRESENT = auto()
    REAL_CHIPS = auto()  # the room moves its own, as a card says


class Stop(NamedTuple):
    """Where a card's prop is at a time: by a player or, with None, at the pot."""

    time: float
    player: str | None


class Surprise(NamedTuple):
    card: Card
    opened: float
    begins: float  # the card has been shown, and is acted
    ends: float
    flights: tuple[Flight, ...]
    stops: tuple[Stop, ...]

    @property
    def in_the_light(self) -> list[str]:
        """Those whom it is about, if they are few."""
        gainers, losers = self.card.gainers, self.card.losers
        if len(gainers) + len(losers) <= _FEW:
            return gainers + losers
        return losers if len(losers) == 1 else []

    def has_the_pot(self, now: float) -> bool:
        return self.card.name == "hungry_pot" and self.begins <= now < self.ends


class Angle(Enum):
    """Each is a close shot of its own."""

    BETWEEN = auto()  # The roller is between the two who might get the chip.
    LEADER = auto()
    DROUGHT = auto()
    POT = auto()
    EASY = auto()  # Easy to see has it on every roll.


class Interest(NamedTuple):
    """It says why a roll is worth a close shot."""

    angle: Angle
    hopeful: str = ""  # This neighbour has missed so many turns.
    missed: int = 0


class Filming(NamedTuple):
    """The camera leaves the wide shot when it `begins`, and is back when it `ends`."""

    interest: Interest | None  # With none, it only drifts.
    begins: float = 0
    ends: float = math.inf

    def closeness(self, now: float, *, cuts: bool) -> float:
        pushed = progress(now, self.begins, _PUSHING_IN)
        pulled = progress(now, self.ends - _PULLING_BACK, _PULLING_BACK)
        return float(pushed > 0.4 and not pulled) if cuts else smooth(min(pushed, 1 - pulled))

    def drift(self, now: float, dice_stop: float) -> float:
        """It turns back only after the dice stop, since the turn's length would give them away."""
        returning = min(_RETURNING, self.ends - dice_stop)
        gone = smooth(progress(now, self.begins, _DRIFTING))
        return gone * (1 - smooth(progress(now, self.ends - returning, returning)))


class Showdown(NamedTuple):
    """The scene of the roll that is due in `state`. It starts to come and go at these times."""

    state: State
    comes: float = -math.inf
    goes: float = math.inf
    is_cut_to: bool = False  # straight from the one before
