"""The faces of a die, and the rules that a table has agreed on."""

from collections.abc import Hashable
from dataclasses import dataclass, fields
from enum import IntEnum, StrEnum, auto
from functools import cached_property
from operator import attrgetter
from typing import ClassVar

from lcr_game.engine.errors import InvalidInputError

MIN_PLAYERS = 2
MAX_PLAYERS = 1000
MAX_STARTING_CHIPS = 20
MAX_DICE = 3
NUMBERS = range(1, 7)


class Face(StrEnum):
    LEFT = "L"
    CENTER = "C"
    RIGHT = "R"
    WILD = "W"
    DOT = "."


class ThreeWilds(StrEnum):
    POT = "pot"
    WIN = "win"


@dataclass(frozen=True, slots=True, kw_only=True)
class PipMapping:
    """Which number on an ordinary die means which face. `wild` counts only with Wild."""

    left: int = 4
    center: int = 5
    right: int = 6
    wild: int = 1


_USUAL_PIPS = PipMapping()


class RuleStage(IntEnum):
    """When a rule has its say. Each sees what the classic rules and earlier stages have queued."""

    DICE = auto()  # what a roll means
    ENDING = auto()  # whether the game is over
    AFTERWARDS = auto()


@dataclass(frozen=True)
class Switch:
    """As much of a house rule as `Rules` needs to know. The field of its name switches it."""

    name: ClassVar[str]  # also its flag, its key in saves, and the cause in its events
    stage: ClassVar[RuleStage] = RuleStage.AFTERWARDS
    blank: ClassVar[Hashable] = None  # its memory when a game begins, if it keeps one

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            _SWITCHES[cls.name] = cls

    def recut(self, sides: tuple[Face, ...]) -> tuple[Face, ...]:
        return sides


_SWITCHES: dict[str, type[Switch]] = {}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The classic game by default. Each house rule is the field that has its name."""

    starting_chips: int = 3
    pips: PipMapping | None = None  # ordinary dice in place of lettered ones
    wild: bool = False
    three_wilds: ThreeWilds = ThreeWilds.POT
    final_roll: bool = False
    quick: bool = False
    triples: bool = False
    surprises: bool = False

    def __post_init__(self) -> None:
        chips = self.starting_chips
        if type(chips) is not int or not 1 <= chips <= MAX_STARTING_CHIPS:
            raise InvalidInputError.of("starting_chips", most=MAX_STARTING_CHIPS, given=chips)
        if self.three_wilds not in tuple(ThreeWilds):
            raise InvalidInputError.of("three_wilds", given=self.three_wilds)
        taken: dict[int, Face] = {}
        for face, number in self._numbered_faces():
            if number not in NUMBERS:
                raise InvalidInputError.of("face_number", face=face, given=number)
            if number in taken:
                raise InvalidInputError.of(
                    "shared_number", face=taken[number], other=face, given=number
                )
            taken[number] = face

    @cached_property
    def by_stage(self) -> tuple[Switch, ...]:
        """The rules in force, in the order that they have their say: by stage, then by name."""
        names = (field.name for field in fields(self) if field.name in _SWITCHES)
        rules = (_SWITCHES[name]() for name in names if getattr(self, name))
        return tuple(sorted(rules, key=attrgetter("stage", "name")))

    @cached_property
    def remembering(self) -> tuple[Switch, ...]:
        return tuple(rule for rule in self.by_stage if rule.blank is not None)

    @cached_property
    def sides(self) -> tuple[Face, ...]:
        """The six equally likely faces of a die; `sides[0]` is what an ordinary 1 means."""
        sides = [Face.DOT] * len(NUMBERS)
        for face, number in self._numbered_faces():
            sides[NUMBERS.index(number)] = face
        cut = tuple(sides)
        for rule in self.by_stage:
            cut = rule.recut(cut)
        return cut

    def _numbered_faces(self) -> list[tuple[Face, int]]:
        pips = self.pips or _USUAL_PIPS
        faces = [(Face.LEFT, pips.left), (Face.CENTER, pips.center), (Face.RIGHT, pips.right)]
        return [*faces, (Face.WILD, pips.wild)] if self.wild else faces


CLASSIC = Rules()
