"""What the room is asked to do, in the words of whatever it is holding."""

from enum import Enum, auto
from typing import NamedTuple

from lcr_game.base.language import entry


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    PAD = auto()
    CLICKER = auto()


class Prompts(NamedTuple):
    """Catalogue entries."""

    hand_over: str
    roll: str
    open: str
    done: str
    decline: str  # under "Pick the winner for a star"
    take: str  # for a wild
    stop: str  # during Hurry up


PROMPTS = {
    Device.MOUSE: Prompts(
        entry("Pass the mouse to {name}"),
        entry("Click to roll"),
        entry("Click to open"),
        entry("Click when done"),
        entry("or click the table to pass"),
        entry("{name}, click anyone to take a chip!"),
        entry("Click to stop"),
    ),
    Device.TOUCH: Prompts(
        entry("{name}, your turn!"),
        entry("Tap to roll"),
        entry("Tap to open"),
        entry("Tap when done"),
        entry("or tap the table to pass"),
        entry("{name}, tap anyone to take a chip!"),
        entry("Tap to stop"),
    ),
    Device.KEYBOARD: Prompts(
        entry("Pass the keyboard to {name}"),
        entry("Space to roll"),
        entry("Space to open"),
        entry("Space when done"),
        entry("Arrows choose, or Space passes"),
        entry("{name}: arrows choose, Space takes a chip"),
        entry("Space to stop"),
    ),
    Device.PAD: Prompts(
        entry("Pass the gamepad to {name}"),
        entry("Press A to roll"),
        entry("Press A to open"),
        entry("Press A when done"),
        entry("Arrows choose, or A passes"),
        entry("{name}: arrows choose, A takes a chip"),
        entry("Press A to stop"),
    ),
    Device.CLICKER: Prompts(
        entry("Pass the clicker to {name}"),
        entry("Forward to roll"),
        entry("Forward to open"),
        entry("Forward when done"),
        entry("Back chooses, or Forward passes"),
        entry("{name}: Back chooses, Forward takes a chip"),
        entry("Forward to stop"),
    ),
}
