"""What can be asked of a game, and the checks that each request must pass."""

from dataclasses import dataclass
from typing import TypeAlias

from lcr_game.engine import events as ev
from lcr_game.engine.errors import IllegalCommandError, InvalidInputError
from lcr_game.engine.rules import MAX_PLAYERS, NUMBERS, Face, Rules
from lcr_game.engine.state import State


@dataclass(frozen=True, slots=True)
class Roll:
    """The roller's dice. With ordinary dice, `pips` may record the numbers that showed."""

    faces: tuple[Face, ...]
    pips: tuple[int, ...] = ()

    @staticmethod
    def of_numbers(numbers: tuple[int, ...], rules: Rules) -> "Roll":
        """The roll in which these sides, each from 1 to 6, came up."""
        for number in numbers:
            if number not in NUMBERS:
                raise InvalidInputError(f"A die has no side {number}: they run from 1 to 6.")
        sides = rules.sides
        return Roll(tuple(sides[n - 1] for n in numbers), numbers if rules.pips else ())

    @staticmethod
    def parse(word: str, rules: Rules) -> "Roll":
        """Read "LC." or, with ordinary dice, "451"."""
        allowed = "123456" if rules.pips else "".join(f for f in Face if f in rules.sides)
        for mark in word:
            if mark.upper() not in allowed:
                raise InvalidInputError(
                    f"These dice have no face {mark!r}, only {' '.join(allowed)}"
                )
        if rules.pips:
            return Roll.of_numbers(tuple(map(int, word)), rules)
        return Roll(tuple(map(Face, word.upper())))


@dataclass(frozen=True, slots=True)
class Take:
    """Spend one wild on a chip of `target`."""

    target: str


@dataclass(frozen=True, slots=True)
class Join:
    """Seat a newcomer so that they become `players[seat]`."""

    player: str
    seat: int


@dataclass(frozen=True, slots=True)
class Leave:
    player: str


Command: TypeAlias = Roll | Take | Join | Leave


def accept(state: State, command: Command) -> ev.Event:
    """Check a command whole, and give the event that it sets off."""
    if state.roller is None:
        raise IllegalCommandError(f"The game is over: {state.winner} has won.")
    if state.wilds_due and not isinstance(command, Take):
        raise IllegalCommandError(f"{state.roller} must first choose whom to take a chip from.")
    match command:
        case Roll():
            return _accept_roll(state, state.roller, command)
        case Take(target):
            return _accept_take(state, state.roller, target)
        case Join(player, seat):
            return _accept_join(state, player, seat)
        case Leave(player):
            _require_seated(state, player)
            return ev.PlayerLeft(player, state.chips_of(player))
    raise InvalidInputError(f"{command!r} is not a command.")


def _accept_roll(state: State, roller: str, roll: Roll) -> ev.Event:
    sides = state.rules.sides
    for face in roll.faces:
        if face not in sides:
            raise InvalidInputError(f"These dice have no face {face}.")
    faces, pips = tuple(map(Face, roll.faces)), tuple(roll.pips)
    if pips and Roll.of_numbers(pips, state.rules) != Roll(faces, pips):
        raise InvalidInputError(f"On these dice the numbers {pips} don't mean {''.join(faces)}")
    if len(faces) != state.dice_due:
        dice = "1 die" if state.dice_due == 1 else f"{state.dice_due} dice"
        raise IllegalCommandError(f"{roller} rolls {dice}, not {len(faces)}.")
    return ev.DiceRolled(roller, faces, pips)


def _accept_take(state: State, roller: str, target: str) -> ev.Event:
    if not state.wilds_due:
        raise IllegalCommandError(f"{roller} has no wild to spend.")
    _require_seated(state, target)
    if target == roller:
        raise IllegalCommandError(f"{roller} must take from another player.")
    if not state.chips_of(target):
        raise IllegalCommandError(f"{target} has no chip to take.")
    return ev.ChipTaken(roller, target)


def _accept_join(state: State, player: str, seat: int) -> ev.Event:
    seats = len(state.players)
    if player in state.players:
        raise IllegalCommandError(f"{player} is already at the table.")
    if seats >= MAX_PLAYERS:
        raise IllegalCommandError(f"The table is full at {MAX_PLAYERS:,} players.")
    if not 0 <= seat <= seats:
        raise IllegalCommandError(f"A newcomer's seat is from 0 to {seats}, not {seat}.")
    return ev.PlayerJoined(player, seat, state.rules.starting_chips)


def _require_seated(state: State, player: str) -> None:
    if player not in state.players:
        raise IllegalCommandError(f"{player} is not at the table.")
