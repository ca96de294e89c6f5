"""The faces of a die, and the rules that a table has agreed on."""

from dataclasses import dataclass
from enum import StrEnum

from lcr_game.engine.errors import InvalidInputError

MIN_PLAYERS = 3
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The classic game by default. `pips` swaps lettered dice for ordinary ones."""

    starting_chips: int = 3
    pips: PipMapping | None = None
    wild: bool = False
    three_wilds: ThreeWilds = ThreeWilds.POT
    final_roll: bool = False

    def __post_init__(self) -> None:
        chips = self.starting_chips
        if type(chips) is not int or not 1 <= chips <= MAX_STARTING_CHIPS:
            raise InvalidInputError(
                f"Starting chips must be from 1 to {MAX_STARTING_CHIPS}, not {chips}."
            )
        if self.three_wilds not in tuple(ThreeWilds):
            raise InvalidInputError(f"Three wilds mean pot or win, not {self.three_wilds}.")
        taken: dict[int, Face] = {}
        for face, number in self._numbered_faces():
            if number not in NUMBERS:
                raise InvalidInputError(f"{face} needs a number from 1 to 6, not {number}.")
            if number in taken:
                raise InvalidInputError(f"{taken[number]} and {face} can't both be {number}.")
            taken[number] = face

    @property
    def sides(self) -> tuple[Face, ...]:
        """The six equally likely faces of a die; `sides[0]` is what an ordinary 1 means."""
        faces = {number: face for face, number in self._numbered_faces()}
        return tuple(faces.get(number, Face.DOT) for number in NUMBERS)

    def _numbered_faces(self) -> list[tuple[Face, int]]:
        pips = self.pips or PipMapping()
        faces = [(Face.LEFT, pips.left), (Face.CENTER, pips.center), (Face.RIGHT, pips.right)]
        return [*faces, (Face.WILD, pips.wild)] if self.wild else faces


CLASSIC = Rules()
