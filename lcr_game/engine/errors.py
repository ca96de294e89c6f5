"""Refusals. Whatever raises one has changed nothing."""

from collections.abc import Mapping
from typing import Self

from lcr_game.engine.wording import entry

# By code. The field {player} is always one of the game's players.
REFUSALS = {
    "starting_chips": entry("Starting chips must be from 1 to {most}, not {given}."),
    "three_wilds": entry("Three wilds mean pot or win, not {given}."),
    "face_number": entry("{face} needs a number from 1 to 6, not {given}."),
    "shared_number": entry("{face} and {other} can't both be {given}."),
    "player_count": entry("A game needs from {least} to {most:,} players, not {given:,}."),
    "seated_twice": entry("{player} is at the table twice."),
    "first_not_seated": entry("{player} can't roll first, not being at the table."),
    "no_such_side": entry("A die has no side {given}: they run from 1 to 6."),
    "no_such_mark": entry("These dice have no face {given!r}, only {allowed}"),
    "no_such_face": entry("These dice have no face {face}."),
    "wrong_pips": entry("On these dice the numbers {pips} don't mean {faces}"),
    "not_a_command": entry("{given} is not a command."),
    "game_over": entry("The game is over: {player} has won."),
    "choice_due": entry("{player} must first choose whom to take a chip from."),
    "draw_due": entry("The present must be opened first."),
    "no_draw": entry("There is nothing to draw."),
    "not_drawable": entry("{given} can't be drawn now."),
    "one_die_due": entry("{player} rolls 1 die, not {given}."),
    "dice_due": entry("{player} rolls {due} dice, not {given}."),
    "no_wild": entry("{player} has no wild to spend."),
    "own_chip": entry("{player} must take from another player."),
    "no_chip": entry("{player} has no chip to take."),
    "already_seated": entry("{player} is already at the table."),
    "not_seated": entry("{player} is not at the table."),
    "table_full": entry("The table is full at {most:,} players."),
    "no_such_seat": entry("A newcomer's seat is from 0 to {most}, not {given}."),
}


class GameError(ValueError):
    """The engine refused something; the message is one sentence that names the cause.

    `code` and `fields` say the same to a program. They are empty in one made from text alone.
    """

    code = ""
    fields: Mapping[str, object] = {}

    @classmethod
    def of(cls, code: str, **fields: object) -> Self:
        error = cls(REFUSALS[code].format(**fields))
        error.code, error.fields = code, fields
        return error


class InvalidInputError(GameError):
    """It would be wrong in any position: impossible rules, or a face these dice lack."""


class IllegalCommandError(GameError):
    """It is well formed, but not allowed in this position."""
