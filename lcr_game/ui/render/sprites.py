"""What a frame is made of."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

from pygame import Surface

from lcr_game.ui.render.art.recipes import Art, art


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
    FIGURE = auto()  # a figure's torso: the guest's id and mood
    GESTURE = auto()  # any other part of it: the same
    CHIP = auto()
    STACK = auto()  # whose it is, and how many chips are drawn
    POT = auto()
    PATH = auto()


Pair: TypeAlias = tuple[float, float]
Tint: TypeAlias = tuple[int, int, int]
Cell: TypeAlias = tuple[int, int, int, int]  # its left, top, width and height, in pixels

MIDDLE, FOOT, TOP_LEFT = (0.5, 0.5), (0.5, 1.0), (0.0, 0.0)
FULL_SIZE = (1.0, 1.0)
UNTINTED = (255, 255, 255)


class Sprite(NamedTuple):
    """A picture, with its `anchor` at a point of the canvas. It is scaled and turned about that."""

    art: Art
    x: float
    y: float
    anchor: Pair = MIDDLE  # These are shares of its width and its height.
    scale: Pair = FULL_SIZE
    angle: float = 0  # It is in degrees clockwise.
    tint: Tint = UNTINTED
    opacity: float = 1
    role: Role = Role.SCENERY
    about: object = None
    cell: Cell | None = None  # This part of the art stands for the whole of it.

    def moved(self, right: float, down: float) -> "Sprite":
        return sprite_of((self.art, self.x + right, self.y + down, *self[3:]))

    def fainter(self, share: float) -> "Sprite":
        return sprite_of((*self[:7], self.opacity * share, *self[8:]))

    def scaled(self, by: Pair, about: Pair) -> "Sprite":
        x, y = about[0] + (self.x - about[0]) * by[0], about[1] + (self.y - about[1]) * by[1]
        scale = (self.scale[0] * by[0], self.scale[1] * by[1])
        return sprite_of((self.art, x, y, self.anchor, scale, *self[5:]))


# Given every field, it is twice as quick as the class's own constructor.
sprite_of: Callable[[tuple[object, ...]], Sprite] = partial(tuple.__new__, Sprite)


class View(NamedTuple):
    """The camera. So many of a frame's first sprites are magnified until only `part` shows."""

    sprites: int
    part: tuple[float, float, float, float]


class Composition(NamedTuple):
    """All that one frame shows, from back to front."""

    sprites: list[Sprite]
    view: View | None = None


@art
def _black() -> Surface:
    return Surface((1, 1), 0, 32)


DARKNESS = _black()  # It is stretched into a veil, which needs no surface of its own.
