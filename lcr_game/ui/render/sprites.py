"""What a frame is made of."""

from enum import StrEnum, auto
from typing import TypeAlias

from pygame import Surface


class Role(StrEnum):
    """What a sprite is to someone looking at it, and what its `about` holds."""

    SCENERY = auto()
    TEXT = auto()  # the words, their size in pixels, and their colour
    CARD = auto()  # its fill, if it has one
    PICTURE = auto()  # its name under assets/
    ICON = auto()  # its name
    AVATAR = auto()  # the guest's id and mood
    DIE = auto()  # the side that is up, and its size
    MOVING_DIE = auto()
    BADGE = auto()  # a neighbour's L or R: as DIE
    PENNANT = auto()  # the id of whoever it cheers for
    POP = auto()  # words that spring up and are gone: as TEXT
    FIGURE = auto()  # a figure's body: the guest's id and mood
    GESTURE = auto()  # its face and arms: the same
    CHIP = auto()
    STACK = auto()  # whose it is, and how many chips are drawn
    POT = auto()
    PATH = auto()


# Surface, left, top, opacity (0 to 255), role and `about`. Its surface is never drawn on again.
Sprite: TypeAlias = tuple[Surface, int, int, int, Role, object]
