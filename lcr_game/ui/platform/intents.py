"""What a person means, whichever device they said it with."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector2

from lcr_game.words.devices import Device


class Input(Enum):
    POINT = auto()
    PRESS = auto()  # with `at` for a pointer; without, it is a key or button on the focus
    RELEASE = auto()
    CANCEL = auto()  # the window lost the focus, so a press may never be released
    BACK = auto()
    RELEASE_BACK = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()
    UNDO = auto()
    PASTE = auto()
    KEY = auto()
    TYPE = auto()
    COMPOSE = auto()
    DROP_FILE = auto()
    DROP_TEXT = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    CLOSE = auto()  # the window's own button, Alt+F4 or Cmd+Q


DIRECTIONS = {Input.UP: (0, -1), Input.DOWN: (0, 1), Input.LEFT: (-1, 0), Input.RIGHT: (1, 0)}


@dataclass(frozen=True)
class Intent:
    act: Input
    at: Vector2 | None = None
    text: str = ""
    key: int = 0
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac
    repeat: bool = False  # from a key that is held down, or the rest of a swipe
    device: Device = Device.MOUSE  # for a button or a key
