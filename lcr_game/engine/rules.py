"""The faces of a die, and the rules that a table has agreed on."""

from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import ClassVar, Protocol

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


class AddedRule(Protocol):
    """As much of a house rule as the dice need to know."""

    name: ClassVar[str]

    def recut(self, sides: tuple[Face, ...]) -> tuple[Face, ...]: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The classic game by default. `pips` swaps lettered dice for ordinary ones.

    Ordinary dice, Wild and the final roll have fields of their own. Other rules are in `added`.
    """

    starting_chips: int = 3
    pips: PipMapping | None = None
    wild: bool = False
    three_wilds: ThreeWilds = ThreeWilds.POT
    final_roll: bool = False
    added: frozenset[AddedRule] = frozenset()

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

    @property
    def sides(self) -> tuple[Face, ...]:
        """The six equally likely faces of a die; `sides[0]` is what an ordinary 1 means."""
        sides = [Face.DOT] * len(NUMBERS)
        for face, number in self._numbered_faces():
            sides[NUMBERS.index(number)] = face
        cut = tuple(sides)
        for rule in sorted(self.added, key=attrgetter("name")):
            cut = rule.recut(cut)
        return cut

    def _numbered_faces(self) -> list[tuple[Face, int]]:
        pips = self.pips or _USUAL_PIPS
        faces = [(Face.LEFT, pips.left), (Face.CENTER, pips.center), (Face.RIGHT, pips.right)]
        return [*faces, (Face.WILD, pips.wild)] if self.wild else faces


CLASSIC = Rules()
