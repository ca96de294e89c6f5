"""What is in a frame, read back from the sprites that were drawn."""

from dataclasses import dataclass

import pygame

from lcr_game.ui.render.art.cache import cached


@dataclass
class Seen:
    kind: str  # the name of the function that made the sprite
    details: tuple
    ink: pygame.Rect
    mask: pygame.Mask
    at: tuple

    def touches(self, other):
        offset = (other.at[0] - self.at[0], other.at[1] - self.at[1])
        return self.ink.colliderect(other.ink) and self.mask.overlap(other.mask, offset)


def things_in(sprites, *kinds):
    made_by = {surface: key for key, surface in cached._surfaces.items()}
    found = []
    for surface, x, y, _ in sprites:
        make, details = made_by.get(surface, (print, ()))
        if make.__name__ in kinds:
            ink = surface.get_bounding_rect(128).move(x, y)
            mask = pygame.mask.from_surface(surface)
            found.append(Seen(make.__name__, details, ink, mask, (x, y)))
    return found


def on_screen(game, *kinds):
    return things_in(game.app.display._compositor._shown, *kinds)


def words_on_screen(game):
    return [line.details[0] for line in on_screen(game, "_line")]
