"""Turns each frame's list of sprites into pixels, redrawing only what changed."""

from pygame import Rect, Surface

from lcr_game.ui.render.sprites import Sprite

_MAX_PATCHES = 128


class Compositor:
    def __init__(self, canvas: Surface) -> None:
        self.canvas = canvas
        self._shown: set[Sprite] = set()

    def draw(self, sprites: list[Sprite]) -> list[Rect]:
        """Draw these sprites, first to last, and return the areas that changed."""
        wanted = set(sprites)
        changed = [(s[1:3], s[0].size) for s in wanted ^ self._shown]
        self._shown = wanted
        canvas = self.canvas
        patches = _merged(changed, canvas.get_rect())
        areas = [(s[1], s[2], *s[0].size) for s in sprites] if patches else []
        for patch in patches:
            canvas.set_clip(patch)
            for index in patch.collidelistall(areas):
                surface, x, y, opacity = sprites[index][:4]
                if opacity == 255:
                    canvas.blit(surface, (x, y))
                else:
                    _blit_faded(canvas, surface, (x, y), opacity)
        canvas.set_clip(None)
        return patches


def _blit_faded(canvas: Surface, surface: Surface, at: tuple[int, int], opacity: int) -> None:
    surface.set_alpha(opacity)
    canvas.blit(surface, at)
    surface.set_alpha(255 if surface.get_masks()[3] else None)


def _merged(areas: list[tuple[tuple[int, int], tuple[int, int]]], whole: Rect) -> list[Rect]:
    """Areas that don't overlap and cover these; or the whole, if that is less trouble."""
    patches: list[Rect] = []
    for area in areas:
        patch = whole.clip(area)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
        if len(patches) > _MAX_PATCHES or patch == whole:
            return [whole]
    return patches
