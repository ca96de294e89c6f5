"""What is in a frame, read back from the sprites that were drawn."""

from dataclasses import dataclass
from functools import cached_property

import pygame

from lcr_game.ui.render.sprites import Role


@dataclass
class Seen:
    role: Role
    about: object
    surface: pygame.Surface
    at: tuple

    @cached_property
    def ink(self):
        return self.surface.get_bounding_rect(128).move(self.at)

    @cached_property
    def mask(self):
        return pygame.mask.from_surface(self.surface)

    def touches(self, other):
        offset = (other.at[0] - self.at[0], other.at[1] - self.at[1])
        return self.ink.colliderect(other.ink) and self.mask.overlap(other.mask, offset)


def things_in(sprites, *roles):
    assert all(isinstance(role, Role) for role in roles)
    return [
        Seen(role, about, surface, (x, y))
        for surface, x, y, _opacity, role, about in sprites
        if role in roles
    ]


def on_screen(game, *roles):
    return things_in(game.app.display._compositor._shown, *roles)


def words_on_screen(game):
    """In reading order."""
    lines = sorted(on_screen(game, Role.TEXT), key=lambda line: line.at[::-1])
    words = [line.about[0] for line in lines]
    assert words, "A check that no words are there would pass for the wrong reason."
    return words
