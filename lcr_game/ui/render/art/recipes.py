"""Art is named by its recipe, so it can be drawn early, on another thread, or again if lost."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, TypeVarTuple

import pygame
from pygame import Surface

Arguments = TypeVarTuple("Arguments")


class Art(NamedTuple):
    make: Callable[..., Surface]
    arguments: tuple[object, ...]
    is_fleeting: bool = False

    def draw(self) -> Surface:
        """The surface is new, and the caller's own to change."""
        return self.make(*self.arguments)


class Soft(NamedTuple):
    """A blur loses nothing by being kept `small`, and stretched to its `size` in pixels."""

    art: Art
    small: tuple[int, int]
    size: tuple[int, int]

    def draw(self) -> Surface:
        return pygame.transform.smoothscale(self.art.draw(), self.size)


def art(make: Callable[[*Arguments], Surface]) -> Callable[[*Arguments], Art]:
    """Calling the function then only names its picture. It must depend on its arguments alone."""

    @wraps(make)
    def name(*arguments: *Arguments) -> Art:
        return tuple.__new__(Art, (make, arguments, False))  # It is quicker than `Art(...)`.

    return name


def fleeting_art(make: Callable[[*Arguments], Surface]) -> Callable[[*Arguments], Art]:
    """As `art`, for a picture that lasts a frame or two, such as a tumbling die."""

    @wraps(make)
    def name(*arguments: *Arguments) -> Art:
        return Art(make, arguments, is_fleeting=True)

    return name
