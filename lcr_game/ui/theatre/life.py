"""What stirs in the room: small pictures over the backdrop, which all change on the same tick."""

from dataclasses import dataclass
from functools import cache

import pygame
from pygame import FRect, Rect, Surface

from lcr_game.base import assets
from lcr_game.ui.render.art import scenery, svg
from lcr_game.ui.render.art.recipes import Soft, art
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.theme import Theme

TICKS_A_SECOND = 4
_LEFT_BY_SPOTLIGHT = 0.35


@dataclass(frozen=True, eq=False)
class Patch:
    box: FRect  # in the backdrop
    pictures: tuple[bytes, ...]  # each a whole SVG


def tick(seconds: float) -> int:
    """The number of the picture at that time."""
    return int(seconds * TICKS_A_SECOND)


@cache
def patches(theme: Theme) -> list[Patch]:
    return [_patch(assets.read(file)) for file in assets.matching(theme.art("life/*.svg"))]


def _patch(source: bytes) -> Patch:
    """The `viewBox` is its place, and each `<g>` is one picture."""
    head, *groups = source.replace(b"</svg>", b"").split(b"<g>")
    left, top, width, height = map(float, head.split(b'viewBox="')[1].split(b'"')[0].split())
    pictures = tuple(b"%s<g>%s</svg>" % (head, group) for group in groups)
    return Patch(FRect(left, top, width, height), pictures)


def draw(
    painter: Painter, tick: int, spotlight: float = 0, table: scenery.Box | None = None
) -> None:
    """Over a room that is drawn already, and round the box of its table's top."""
    opacity = 1 - spotlight * (1 - _LEFT_BY_SPOTLIGHT)
    for patch in patches(painter.theme):
        box = scenery.place_of(patch.box, painter.stage.coarse.size)
        small, hidden = (box.w // 2 + 1, box.h // 2 + 1), None  # It is as soft as the room.
        if table and box.colliderect(table):
            hidden = (
                (table[0] - box.x) // 2,
                (table[1] - box.y) // 2,
                table[2] // 2,
                table[3] // 2,
            )
        cell = (0, small[1] * (tick % len(patch.pictures)), *small)
        painter.scenery(
            Soft(_loop(patch, small, hidden), small, box.size), box.topleft, opacity, cell
        )


@art
def _loop(patch: Patch, size: scenery.Size, hidden: scenery.Box | None) -> Surface:
    """Its pictures are one under another."""
    loop = svg.clear_surface(size[0], size[1] * len(patch.pictures))
    for number, source in enumerate(patch.pictures):
        picture = loop.subsurface((0, number * size[1]), size)
        pygame.transform.smoothscale(svg.rasterise(source, *size), size, picture)
        if hidden:
            pygame.draw.ellipse(picture, (0, 0, 0, 0), Rect(hidden).inflate(4, 4))
    return loop
