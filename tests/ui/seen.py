"""What is in a frame, read back from the sprites that were drawn."""

from functools import cached_property, lru_cache

import pygame

from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.sprites import Role

_placer = Compositor(pygame.Surface((1, 1)), lru_cache(maxsize=512)(Art.draw))


class Seen:
    def __init__(self, sprite):
        self.sprite, self.role, self.about = sprite, sprite.role, sprite.about

    @cached_property
    def surface(self):
        return _placer.place(self.sprite)[0]

    @cached_property
    def at(self):
        return _placer.place(self.sprite)[1].topleft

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
    return [Seen(sprite) for sprite in dict.fromkeys(sprites) if sprite.role in roles]


def on_screen(game, *roles):
    return things_in(game.app.display.picture.sprites, *roles)


def words_on_screen(game):
    """In reading order."""
    lines = sorted(on_screen(game, Role.TEXT), key=lambda line: line.at[::-1])
    words = [line.about[0] for line in lines]
    assert words, "A check that no words are there would pass for the wrong reason."
    return words
