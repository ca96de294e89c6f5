"""What happens in a game. `player` is always the one that the event is about."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from lcr_game.engine.rules import Face

# The fields that hold a player, or a tuple of them.
ABOUT_PLAYERS = ("player", "to", "target", "players", "candidates")


@dataclass(frozen=True, slots=True)
class Event:
    """The base of every event. `cause` names the house rule behind it, if one is."""

    cause: str = field(default="", kw_only=True, compare=False)


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    player: str


@dataclass(frozen=True, slots=True)
class DiceRolled(Event):
    player: str
    faces: tuple[Face, ...]
    pips: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ChipPassed(Event):
    player: str
    to: str
    face: Face


@dataclass(frozen=True, slots=True)
class ChipPotted(Event):
    player: str


@dataclass(frozen=True, slots=True)
class ChipKept(Event):
    player: str


@dataclass(frozen=True, slots=True)
class CameBack(Event):
    """A player with no chips was passed one."""

    player: str


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    player: str


@dataclass(frozen=True, slots=True)
class SeatsSkipped(Event):
    """Play went past this run of players, who have no chips."""

    players: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GameWon(Event):
    """`prize` is every chip on the table. The state still shows them where they lie."""

    player: str
    prize: int


@dataclass(frozen=True, slots=True)
class WildsCameUp(Event):
    """The other dice are carried out, and now the wilds are."""

    player: str
    count: int


@dataclass(frozen=True, slots=True)
class ChoiceAsked(Event):
    player: str
    candidates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ChipTaken(Event):
    player: str
    target: str


@dataclass(frozen=True, slots=True)
class WildLapsed(Event):
    player: str


@dataclass(frozen=True, slots=True)
class PotTaken(Event):
    player: str
    chips: int


@dataclass(frozen=True, slots=True)
class PotCarriedOver(Event):
    """Nobody held a chip, so the pot stays and everyone puts up `chips_each` again."""

    chips_each: int


@dataclass(frozen=True, slots=True)
class PlayerJoined(Event):
    player: str
    seat: int
    chips: int


@dataclass(frozen=True, slots=True)
class PlayerLeft(Event):
    player: str
    forfeited: int


@dataclass(frozen=True, slots=True)
class DrawAsked(Event):
    """The house rule named `rule` waits for one of `options`, all equally likely."""

    player: str
    rule: str
    options: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Drawn(Event):
    player: str
    rule: str
    option: str


@dataclass(frozen=True, slots=True)
class RuleEvent(Event):
    """The base of the events that a house rule defines for itself."""

    told: ClassVar[str]  # its sentence in a game told as text, with its fields in braces

    @property
    def gains(self) -> Mapping[str, int]:
        """By player; a loss is negative. The pot makes up the difference, so no chip is lost."""
        return {}
