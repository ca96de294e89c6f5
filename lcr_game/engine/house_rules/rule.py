"""What a house rule is: a field in `Rules`, its words, and a hook. See docs/engine.md."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from lcr_game.engine.events import Event
from lcr_game.engine.rules import Rules, Switch
from lcr_game.engine.state import State


@dataclass(frozen=True)
class RuleOption:
    """One answer to a `Choice`, and the rules that it leads to."""

    value: str
    words: str
    rules: Rules


@dataclass(frozen=True)
class Choice:
    """A setting of a rule that is on."""

    name: str
    title: str
    options: tuple[RuleOption, ...]


@dataclass(frozen=True)
class HouseRule(Switch):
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
    # is won. Unless a rule says so, `simulate` plays it on the engine, which is far slower.
    goes_by_the_roll: ClassVar[bool] = False
    lengthens: ClassVar[float] = 1.2  # roughly; it only sizes the samples of simulations

    def is_on(self, rules: Rules) -> bool:
        return bool(getattr(rules, self.name))

    def switched(self, rules: Rules, is_on: bool) -> Rules:
        switch: dict[str, Any] = {self.name: is_on}
        return replace(rules, **switch)

    def choices(self, rules: Rules) -> list[Choice]:
        return []

    def titles(self, rules: Rules) -> list[str]:
        """How it is listed among the rules in force."""
        return [self.title]

    def labels(self, rules: Rules) -> list[str]:
        """The same, for the corner of the table."""
        return self.titles(rules)

    def notes(self, rules: Rules) -> list[str]:
        """What the rules page must say of it, beyond the faces and how to win."""
        return [self.summary]

    def amend(self, state: State, event: Event, following: list[Event]) -> list[Event]:
        """What `event` sets off, given what the classic rules and earlier stages would have.

        `state` has the event applied. Return `following` itself, or a new list.
        """
        return following

    def instead(self, state: State, event: Event) -> list[Event] | None:
        """What happens in place of an event that is about to, whoever queued or commanded it.

        Every rule is asked about those in turn, this one included.
        """
        return None

    def remember(self, memory: Any, before: State, event: Event) -> Any:
        """Its memory once `event` has happened. Only a rule with a `blank` is asked."""
        return memory
