"""The showdown's set: the room with its lights down, the table, and a burst behind each side."""

import pygame
from pygame import FRect, Surface, Vector2

from lcr_game.ui.render.art import scenery, shapes
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.svg import clear_surface, opaque_surface
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, Stage, box_at
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.table.world import duel

_BURSTS = ("#ff8a2a", "#2f9dff")
_BURST_WIDTH, _RAYS = 1500, 18
_ROOM_LIGHT, _FELT_LIGHT = (140, 132, 156), (176, 180, 190)
_SLAB, _SLAB_SIDE = (800, 600), 39
_RIM = FRect(duel.GALLERY.x - 130, duel.TABLE_TOP.y - 4, duel.GALLERY.w + 260, 360)


def draw(painter: Painter, gap: float) -> None:
    """It is drawn as two doors, each `gap` from the middle."""
    picture, bounds = _set(painter.theme, painter.stage.coarse), painter.stage.bounds
    if not gap:
        painter.scenery(picture)
        return
    width, height = painter.stage.coarse.size
    for side, left in ((-1, 0), (1, width - width // 2)):
        with painter.moved(side * gap, 0):
            painter.scenery(picture, (left, 0), cell=(left, 0, width // 2, height))
            painter.card(FRect(MIDDLE_X - 7, bounds.y, 14, bounds.h), painter.colours.accent, 0)


def draw_rim(painter: Painter) -> None:
    """The table's far edge is drawn again, to hide waists behind."""
    stage = painter.stage.coarse
    painter.scenery(_rim(painter.theme, stage), stage.pixels_of(_RIM).topleft)


@art
def _set(theme: Theme, stage: Stage) -> Surface:
    half = Stage((stage.size[0] // 2 + 1, stage.size[1] // 2 + 1))  # It is out of focus.
    picture = scenery.soft_backdrop(theme, stage.size)._replace(size=half.size).draw()
    picture.fill(_ROOM_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
    for centre, colour in () if theme.is_plain else zip(duel.LIGHTS, _BURSTS, strict=True):
        box = half.pixels_of(box_at(centre, _BURST_WIDTH, _BURST_WIDTH))
        picture.blit(_burst(box.size, colour), box)
    picture.blit(_table(theme, half, half.size[1]), half.pixels_of(duel.TABLE_TOP))
    _spill_light(picture, theme, half, (0, 0))
    return pygame.transform.smoothscale(picture, stage.size)


@art
def _rim(theme: Theme, stage: Stage) -> Surface:
    box, top = stage.pixels_of(_RIM), stage.pixels_of(duel.TABLE_TOP)
    rim, lit = clear_surface(*box.size), opaque_surface(box.size)
    rim.blit(_table(theme, stage, box.bottom), Vector2(top.topleft) - box.topleft)
    lit.blit(rim)
    _spill_light(lit, theme, stage, box.topleft)
    rim.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    rim.blit(lit, special_flags=pygame.BLEND_RGB_MULT)
    return rim


def _table(theme: Theme, stage: Stage, bottom: int) -> Surface:
    """It is cut off at that row before it is widened, since the whole would take 20 MB."""
    slab, top = scenery.bare_table(theme, _SLAB, _SLAB_SIDE), stage.pixels_of(duel.TABLE_TOP)
    if not theme.is_plain:
        slab.fill(_FELT_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
    slab = pygame.transform.smoothscale(slab, (slab.width, top.h * slab.height // _SLAB[1]))
    slab = slab.subsurface(0, 0, slab.width, min(slab.height, bottom - top.y))
    return pygame.transform.smoothscale(slab, (top.w, slab.height))


def _spill_light(surface: Surface, theme: Theme, stage: Stage, corner: tuple[int, int]) -> None:
    """Each burst spills on the felt, and a pool waits for the dice."""
    spills = zip(duel.LIGHTS, _BURSTS, strict=True)
    pools = [(box_at((at.x, 640), 1000, 440), colour + "58") for at, colour in spills]
    pools.append((box_at((MIDDLE_X, 660), 1100, 400), "#fff0b060"))
    for box, colour in () if theme.is_plain else pools:
        pool = stage.pixels_of(box)
        light = pygame.transform.smoothscale(shapes.glow(160, colour, 0.15).draw(), pool.size)
        surface.blit(light, Vector2(pool.topleft) - corner)


def _burst(size: tuple[int, int], colour: str) -> Surface:
    burst = pygame.transform.smoothscale(shapes.glow(160, colour + "d8", 0.3).draw(), size)
    rays, middle = clear_surface(*size), Vector2(size) / 2
    rays.fill((200, 190, 200, 130))
    for ray in range(_RAYS):
        tips = (middle + Vector2(size[0], 0).rotate(360 * (ray + n) / _RAYS) for n in (0.2, 0.7))
        pygame.draw.aalines(rays, "white", True, corners := [middle, *tips])
        pygame.draw.polygon(rays, "white", corners)
    burst.blit(rays, special_flags=pygame.BLEND_RGBA_MULT)
    return burst
