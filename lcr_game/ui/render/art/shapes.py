"""Cards, discs, glows and other plain shapes with smooth edges."""

from functools import lru_cache

import pygame
from pygame import Color, Surface

from lcr_game.ui.render.art.recipes import Soft, art
from lcr_game.ui.render.art.svg import clear_surface, sketch

_GLOW, _RAYS = 160, 320
_VEIL = (320, 180)


@lru_cache(maxsize=256)
def blend(colour: str, other: str, amount: float) -> str:
    mixed = Color(colour).lerp(other, amount)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


@art
def card(
    width: int, height: int, radius: int, fill: str | None, outline: str | None, line: int
) -> Surface:
    inset = line / 2 if outline else 0
    narrow = min(width, 2 * radius + 3)
    stroke = f'stroke="{outline}" stroke-width="{line}"' if outline else ""
    body = (
        f'<rect x="{inset}" y="{inset}" width="{narrow - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{max(0, radius - inset)}" fill="{fill or "none"}" {stroke}/>'
    )
    return _widened(sketch(body, narrow, height), width)


@art
def key_cap(width: int, height: int, radius: int, fill: str, lip: int) -> Surface:
    """A button's body: lit from above, and standing on a darker lip."""
    narrow = min(width, 2 * radius + 3)
    shape = f'width="{narrow}" rx="{radius}"'
    body = (
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{blend(fill, "#ffffff", 0.3)}"/>'
        f'<stop offset="0.08" stop-color="{blend(fill, "#ffffff", 0.08)}"/>'
        f'<stop offset="0.5" stop-color="{fill}"/></linearGradient>'
        f'<rect {shape} height="{height}" fill="{blend(fill, "#000000", 0.42)}"/>'
        f'<rect {shape} height="{height - lip}" fill="url(#lit)"/>'
    )
    return _widened(sketch(body, narrow, height), width)


def _widened(narrow: Surface, width: int) -> Surface:
    """Repeat the middle column, which is far quicker than rasterising the whole width."""
    if narrow.width >= width:
        return narrow
    half, height = narrow.width // 2, narrow.height
    wide = pygame.transform.scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for source_x, x in ((0, 0), (narrow.width - half, width - half)):
        wide.fill((0, 0, 0, 0), (x, 0, half, height))
        wide.blit(narrow, (x, 0), (source_x, 0, half, height), pygame.BLEND_RGBA_ADD)
    return wide


def glow(diameter: int, colour: str, core: float) -> Soft:
    """Even out to the fraction `core` of its radius, then fading away. `colour` may have alpha."""
    return Soft(_glow(colour, core), (_GLOW, _GLOW), (diameter, diameter))


@art
def _glow(colour: str, core: float) -> Surface:
    fading = [(0, 1), (0.35, 0.45), (0.7, 0.1), (1, 0)]
    stops = [(core + (1 - core) * out, left * Color(colour).a / 255) for out, left in fading]
    return _radial(_GLOW, colour[:7], stops)


@art
def arrowhead(size: int, colour: str) -> Surface:
    """It points to the right."""
    return sketch(
        f'<path transform="scale({size / 20})" d="M17 10 6 4v12z"'
        f' fill="{colour}" stroke="{colour}" stroke-width="3" stroke-linejoin="round"/>',
        size,
        size,
    )


@art
def triangle(corners: tuple[tuple[int, int], ...], colour: str) -> Surface:
    """Its top left corner is the origin of the `corners`."""
    width, height = (max(axis) + 1 for axis in zip(*corners, strict=True))
    path = " ".join(f"{x},{y}" for x, y in corners)
    return sketch(f'<polygon points="{path}" fill="{colour}"/>', width, height)


def shadow(width: int, height: int) -> Soft:
    return glow(width, "#00000088", 0.55)._replace(size=(width, height))


@art
def dot(diameter: int, colour: str) -> Surface:
    half = diameter / 2
    rim = f'stroke="#000" stroke-opacity="0.35" stroke-width="{half / 5}"'
    circle = f'<circle cx="{half}" cy="{half}" r="{half * 0.88}" fill="{colour}" {rim}/>'
    return sketch(circle, diameter, diameter)


def rays(diameter: int, colour: str) -> Soft:
    return Soft(_rays(colour), (_RAYS, _RAYS), (diameter, diameter))


@art
def _rays(colour: str) -> Surface:
    size, half = _RAYS, _RAYS // 2
    fade = ((0, 0.95), (0.45, 0.6), (1, 0))
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{o}"/>' for at, o in fade
    )
    beams = "".join(
        f'<path transform="rotate({degrees} {half} {half})"'
        f' d="M{half} {half}l-19 -{half}h38z" fill="url(#g)"/>'
        for degrees in range(0, 360, 24)
    )
    gradient = f'gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" r="{half}"'
    small = sketch(f'<radialGradient id="g" {gradient}>{stops}</radialGradient>{beams}', size, size)
    small.blit(glow(size, colour + "90", 0.25).draw(), (0, 0))
    return small


def trimmed(shape: Surface) -> Surface:
    """As many clear rows are taken from the top as from the bottom, so its middle stays put."""
    ink = shape.get_bounding_rect()
    spare = min(ink.top, shape.height - ink.bottom) - 1
    return shape.subsurface(shape.get_rect().inflate(0, -2 * spare)).copy() if spare > 0 else shape


def outlined(shape: Surface, colour: str, line: int) -> Surface:
    """On a rim of its own silhouette, spread two ways at a time, with a drop below."""
    rim = clear_surface(shape.width + 2 * line, shape.height + 4 * line)
    rim.blit(shape, (line, 2 * line))
    straight, slant = max(1, round(line * 0.42)), max(1, round(line * 0.29))
    for x, y in ((straight, 0), (0, straight), (slant, slant), (slant, -slant)):
        spread = rim.copy()
        rim.fblits([(spread, (x, y)), (spread, (-x, -y))], pygame.BLEND_RGBA_MAX)
    rim.blit(rim.copy(), (0, line // 2), special_flags=pygame.BLEND_RGBA_MAX)
    rim.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    rim.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    rim.blit(shape, (line, 2 * line))
    return trimmed(rim)


def spotlight(size: tuple[int, int], pool: pygame.Rect) -> Soft:
    """Darkness everywhere but in one soft pool."""
    across, down = _VEIL[0] / size[0], _VEIL[1] / size[1]
    small = pygame.Rect(pool.x * across, pool.y * down, pool.w * across, pool.h * down)
    return Soft(_spotlight((small.x, small.y, small.w, small.h)), _VEIL, size)


@art
def _spotlight(box: tuple[int, int, int, int]) -> Surface:
    dark = 0.56
    surface, pool_box = clear_surface(*_VEIL), pygame.Rect(box)
    surface.fill((0, 0, 0, round(255 * dark)))
    pool = _radial(128, "#000000", [(0.55, 0.0), (0.8, dark * 0.62), (1, dark)])
    pool = pygame.transform.smoothscale(pool, pool_box.size)
    surface.blit(pool, pool_box, special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def _radial(size: int, colour: str, stops: list[tuple[float, float]]) -> Surface:
    marks = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, opacity in stops
    )
    half = size / 2
    return sketch(
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" r="{half}">'
        f'{marks}</radialGradient><rect width="{size}" height="{size}" fill="url(#g)"/>',
        size,
        size,
    )


@art
def polyline(points: tuple[tuple[int, int], ...], colour: str, line: int) -> Surface:
    """Its top left corner is the points' origin."""
    width, height = (max(axis) + line for axis in zip(*points, strict=True))
    path = " ".join(f"{x},{y}" for x, y in points)
    return sketch(
        f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{line}"'
        ' stroke-linejoin="round" stroke-linecap="round"/>',
        width,
        height,
    )
