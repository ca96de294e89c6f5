"""What is in a frame, read back from the sprites that were drawn."""

from functools import cached_property, lru_cache

import pygame

from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.art.svg import clear_surface
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.sprites import Role

art_drawn = lru_cache(maxsize=512)(Art.draw)
_placer = Compositor(pygame.Surface((1, 1)), art_drawn)


class Seen:
    """One sprite, or all the words of one line."""

    def __init__(self, sprites):
        self.sprites, self.role, self.about = sprites, sprites[0].role, sprites[0].about

    @cached_property
    def _placed(self):
        (surface, area), *rest = placed = [_placer.place(sprite) for sprite in self.sprites]
        if rest:
            area = area.unionall([other for _, other in rest])
            surface = clear_surface(*area.size)
            surface.fblits([(word, (at.x - area.x, at.y - area.y)) for word, at in placed])
        return surface, area.topleft

    @property
    def surface(self):
        return self._placed[0]

    @property
    def at(self):
        return self._placed[1]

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
    things = []
    for sprite in dict.fromkeys(sprite for sprite in sprites if sprite.role in roles):
        if things and _continues(things[-1], sprite):
            things[-1].append(sprite)
        else:
            things.append([sprite])
    return list(map(Seen, things))


def _continues(line, sprite):
    if sprite.role not in (Role.TEXT, Role.POP) or (sprite.about, sprite.y) != (
        line[0].about,
        line[0].y,
    ):
        return False
    return " ".join(each.art.arguments[0] for each in line).split() != sprite.about[0].split()


def on_screen(game, *roles):
    return things_in(game.app.display.picture.sprites, *roles)


def words_on_screen(game):
    """In reading order."""
    lines = sorted(on_screen(game, Role.TEXT), key=lambda line: (round(line.sprites[0].y), line.at))
    words = [line.about[0] for line in lines]
    assert words, "A check that no words are there would pass for the wrong reason."
    return words
