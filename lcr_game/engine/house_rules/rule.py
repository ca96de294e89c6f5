"""What a house rule is. A new one needs a name, its words, and `recut` or `follow`."""

from dataclasses import dataclass, replace
from typing import ClassVar

from lcr_game.engine.events import Event
from lcr_game.engine.rules import Face, Rules
from lcr_game.engine.state import State
from lcr_game.engine.wording import Saying


@dataclass(frozen=True)
class Option:
    """One answer to a `Choice`, and the rules that it leads to."""

    value: str
    words: str
    rules: Rules


@dataclass(frozen=True)
class Choice:
    """A setting of a rule that is on."""

    name: str
    title: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class HouseRule:
    name: ClassVar[str]  # its flag, its key in saves, and the cause in its events

    # Catalogue entries.
    title: ClassVar[str]
    summary: ClassVar[str]
    upset: ClassVar[str] = ""  # proclaimed when it hands over the pot or the game at a stroke
    how_to_win: ClassVar[str] = ""  # if not as usual
    stakes_warning: ClassVar[str] = ""

    mark: ClassVar[str] = ""  # the face that stands for it in a game told as text
    has_flags: ClassVar[bool] = True
    # Unless a rule says this of itself, exact odds are refused.
    keeps_classic_odds: ClassVar[bool] = False
    # The faces alone say how many chips are passed, potted and taken, and if the pot or the game
    # is won. Unless a rule says so, `simulate` plays it on the engine. See docs/odds.md.
    goes_by_the_roll: ClassVar[bool] = False
    lengthens: ClassVar[float] = 1.2  # roughly; it only sizes the samples of simulations

    def is_on(self, rules: Rules) -> bool:
        return self in rules.added

    def switched(self, rules: Rules, is_on: bool) -> Rules:
        return replace(rules, added=rules.added | {self} if is_on else rules.added - {self})

    def choices(self, rules: Rules) -> list[Choice]:
        return []

    def about(self, rules: Rules) -> Saying:
        return Saying(self.summary)

    def titles(self, rules: Rules) -> list[str]:
        """How it is listed among the rules in force."""
        return [self.title]

    def labels(self, rules: Rules) -> list[str]:
        """The same, for the corner of the table."""
        return self.titles(rules)

    def notes(self, rules: Rules) -> list[str]:
        """What the rules page must say of it, beyond the faces and how to win."""
        return [self.summary]

    def recut(self, sides: tuple[Face, ...]) -> tuple[Face, ...]:
        return sides

    def follow(self, state: State, event: Event) -> list[Event] | None:
        """The events that this one sets off, or None for "as usual". `state` has it applied."""
        return None
