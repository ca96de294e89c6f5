"""The faces of a die, and the rules that a table has agreed on."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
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


class Stage(IntEnum):
    """When a rule has its say. Each sees what the classic rules and earlier stages have queued."""

    DICE = auto()  # what a roll means
    ENDING = auto()  # whether the game is over
    AFTERWARDS = auto()


@dataclass(frozen=True)
class Switch:
    """As much of a house rule as `Rules` needs to know. Defining one makes its name a keyword."""

    name: ClassVar[str]  # also its flag, its key in saves, and the cause in its events
    stage: ClassVar[Stage] = Stage.AFTERWARDS
    blank: ClassVar[Hashable] = None  # its memory when a game begins, if it keeps one

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            _SWITCHES[cls.name] = cls

    def recut(self, sides: tuple[Face, ...]) -> tuple[Face, ...]:
        return sides


_SWITCHES: dict[str, type[Switch]] = {}


@dataclass(frozen=True, init=False, kw_only=True)
class Rules:
    """The classic game by default. `pips` swaps lettered dice for ordinary ones.

    Any other house rule is switched by its name, which overrules `added`, and is read by it too.
    `on` holds them all. The released `wild`, `final_roll` and `added` are views of it.
    """

    starting_chips: int = 3
    pips: PipMapping | None = None
    wild: bool = False
    three_wilds: ThreeWilds = ThreeWilds.POT
    final_roll: bool = False
    added: frozenset[Switch] = frozenset()

    def __init__(
        self,
        *,
        starting_chips: int = 3,
        pips: PipMapping | None = None,
        three_wilds: ThreeWilds = ThreeWilds.POT,
        added: Iterable[Switch] = (),
        **switches: bool,
    ) -> None:
        on = {rule.name: rule for rule in added}
        for name, is_on in (switches | {"pips": pips is not None}).items():
            if is_on and name in _SWITCHES:
                on.setdefault(name, _SWITCHES[name]())
            elif name in _SWITCHES or name == "pips":  # CLASSIC is made before any rule is
                on.pop(name, None)
            else:
                raise TypeError(f"Rules() got an unexpected keyword argument {name!r}")
        self.on: Mapping[str, Switch]
        vars(self).update(
            starting_chips=starting_chips,
            pips=pips,
            three_wilds=three_wilds,
            on=dict(sorted(on.items())),
            wild="wild" in on,
            final_roll="final_roll" in on,
            added=frozenset(on[name] for name in on.keys() - {"pips", "wild", "final_roll"}),
        )
        self._check()

    def __getattr__(self, name: str) -> bool:
        if name not in _SWITCHES:
            raise AttributeError(f"'Rules' object has no attribute {name!r}")
        return name in self.on

    def _check(self) -> None:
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
        rules = (rule for rule in self.on.values() if isinstance(rule, Switch))
        return tuple(sorted(rules, key=attrgetter("stage")))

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
        for rule in self.on.values():
            cut = rule.recut(cut)
        return cut

    def _numbered_faces(self) -> list[tuple[Face, int]]:
        pips = self.pips or _USUAL_PIPS
        faces = [(Face.LEFT, pips.left), (Face.CENTER, pips.center), (Face.RIGHT, pips.right)]
        return [*faces, (Face.WILD, pips.wild)] if self.wild else faces


CLASSIC = Rules()
