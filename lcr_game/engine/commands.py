"""What can be asked of a game, and the checks that each request must pass."""

from dataclasses import dataclass
from typing import TypeAlias

from lcr_game.engine import events as ev
from lcr_game.engine.errors import IllegalCommandError, InvalidInputError
from lcr_game.engine.house_rules.wild import Wild
from lcr_game.engine.rules import MAX_PLAYERS, NUMBERS, Face, Rules
from lcr_game.engine.state import State

_FACES = {face: face for face in Face}  # A plain letter finds its face, sooner than by `Face`.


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
                raise InvalidInputError.of("no_such_side", given=number)
        sides = rules.sides
        return Roll(tuple(sides[n - 1] for n in numbers), numbers if rules.pips else ())

    @staticmethod
    def parse(word: str, rules: Rules) -> "Roll":
        """Read "LC." or, with ordinary dice, "451"."""
        allowed = "123456" if rules.pips else "".join(f for f in Face if f in rules.sides)
        for mark in word:
            if mark.upper() not in allowed:
                raise InvalidInputError.of("no_such_mark", given=mark, allowed=" ".join(allowed))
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


@dataclass(frozen=True, slots=True)
class Draw:
    """What chance gave a house rule that asked: one of `state.draw_due.options`."""

    option: str


Command: TypeAlias = Roll | Take | Join | Leave | Draw


def accept(state: State, command: Command) -> ev.Event:
    """Check a command whole, and give the event that it sets off."""
    if state.roller is None:
        raise IllegalCommandError.of("game_over", player=state.winner)
    if state.draw_due:
        return _accept_draw(state.draw_due, command)
    if state.wilds_due and not isinstance(command, Take):
        raise IllegalCommandError.of("choice_due", player=state.roller)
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
        case Draw():
            raise IllegalCommandError.of("no_draw")
    raise InvalidInputError.of("not_a_command", given=repr(command))


def _accept_roll(state: State, roller: str, roll: Roll) -> ev.Event:
    sides = state.rules.sides
    for face in roll.faces:
        if face not in sides:
            raise InvalidInputError.of("no_such_face", face=face)
    faces, pips = tuple(map(_FACES.__getitem__, roll.faces)), tuple(roll.pips)
    if pips and Roll.of_numbers(pips, state.rules) != Roll(faces, pips):
        raise InvalidInputError.of("wrong_pips", pips=pips, faces="".join(faces))
    if len(faces) != state.dice_due:
        code = "one_die_due" if state.dice_due == 1 else "dice_due"
        raise IllegalCommandError.of(code, player=roller, due=state.dice_due, given=len(faces))
    return ev.DiceRolled(roller, faces, pips)


def _accept_take(state: State, roller: str, target: str) -> ev.Event:
    if not state.wilds_due:
        raise IllegalCommandError.of("no_wild", player=roller)
    _require_seated(state, target)
    if target == roller:
        raise IllegalCommandError.of("own_chip", player=roller)
    if not state.chips_of(target):
        raise IllegalCommandError.of("no_chip", player=target)
    return ev.ChipTaken(roller, target, cause=Wild.name)


def _accept_draw(asked: ev.DrawAsked, command: Command) -> ev.Event:
    if not isinstance(command, Draw):
        raise IllegalCommandError.of("draw_due", player=asked.player)
    if command.option not in asked.options:
        raise IllegalCommandError.of("not_drawable", given=command.option)
    return ev.Drawn(asked.player, asked.rule, command.option, cause=asked.rule)


def _accept_join(state: State, player: str, seat: int) -> ev.Event:
    seats = len(state.players)
    if player in state.players:
        raise IllegalCommandError.of("already_seated", player=player)
    if seats >= MAX_PLAYERS:
        raise IllegalCommandError.of("table_full", most=MAX_PLAYERS)
    if not 0 <= seat <= seats:
        raise IllegalCommandError.of("no_such_seat", most=seats, given=seat)
    return ev.PlayerJoined(player, seat, state.rules.starting_chips)


def _require_seated(state: State, player: str) -> None:
    if player not in state.players:
        raise IllegalCommandError.of("not_seated", player=player)
