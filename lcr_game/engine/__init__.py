"""The rules of Left Right Center, with no window, clock or files. See docs/engine.md."""

from lcr_game.engine import events
from lcr_game.engine.commands import Command, Draw, Join, Leave, Roll, Take
from lcr_game.engine.dice import Dice, automatic_command
from lcr_game.engine.errors import GameError, IllegalCommandError, InvalidInputError
from lcr_game.engine.events import Event
from lcr_game.engine.game import Game, step
from lcr_game.engine.rules import Face, PipMapping, Rules, ThreeWilds
from lcr_game.engine.state import State, Status

__all__ = [
    "Command",
    "Dice",
    "Draw",
    "Event",
    "Face",
    "Game",
    "GameError",
    "IllegalCommandError",
    "InvalidInputError",
    "Join",
    "Leave",
    "PipMapping",
    "Roll",
    "Rules",
    "State",
    "Status",
    "Take",
    "ThreeWilds",
    "automatic_command",
    "events",
    "step",
]
