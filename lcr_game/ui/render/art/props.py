"""Chips, stacks and the bowl, given depth. `squash` is how flat a circle looks from the camera."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.svg import clear_surface, picture, sketch
from lcr_game.ui.render.sprites import Sprite
from lcr_game.ui.render.theme import Theme

# As shares of the thing's own width.
CHIP_THICKNESS = 0.19
BOWL_DEPTH = 0.24
BOWL_BASE = 0.66
_HEAP_CHIP, _HEAP_ROOM, _PILE_PITCH, _APART = 0.22, 0.2, 0.94, 1.1

_HEAP_LAYERS = (14, 12, 9, 6, 3)
_STRIPES = ((18, 40), (78, 102), (140, 162))  # degrees round the near side


def _rise(squash: float) -> float:
    """How tall upright things look."""
    return math.sqrt(max(0, 1 - squash * squash))


@art
def chip(theme: Theme, width: int, squash: float) -> Surface:
    materials, line = theme.materials, max(1.0, width / 36)
    a = (width - line) / 2
    b, side, middle = a * squash, width * CHIP_THICKNESS * _rise(squash), width / 2
    y, height = b + line / 2, math.ceil(2 * b + side + line)

    def wall(start: float, end: float, paint: str) -> str:
        (x1, y1), (x2, y2) = (
            (middle - a * math.cos(angle), y + b * math.sin(angle))
            for angle in map(math.radians, (start, end))
        )
        arc = f"A{a} {b} 0 0"
        way = f"M{x1} {y1}v{side}{arc} 0 {x2} {y2 + side}v{-side}{arc} 1 {x1} {y1}z"
        return f'<path d="{way}" {paint}/>'

    body = wall(0, 180, f'fill="{materials.chip_side}"')
    body += "".join(wall(*span, f'fill="{materials.chip_stripe}"') for span in _STRIPES)
    if not theme.is_plain:
        body += wall(0, 32, 'opacity="0.2"') + wall(124, 180, 'opacity="0.26"')
    surface = sketch(body, width, height)
    face = picture(theme.art("chip"), 2 * width).draw()
    face = pygame.transform.smoothscale(face, (round(width * 1.02), max(1, round(2.08 * b))))
    surface.blit(face, face.get_rect(center=(round(middle), round(y))))
    pen = f'fill="none" stroke="{materials.outline}" stroke-width="{line}"'
    edges = f'<ellipse cx="{middle}" cy="{y}" rx="{a}" ry="{b}" {pen} opacity="0.55"/>'
    half_turn = f"a{a} {b} 0 0 1"
    way = f"M{middle - a} {y}{half_turn} {2 * a} 0v{side}{half_turn} {-2 * a} 0z"
    edges += f'<path d="{way}" {pen}/>'
    surface.blit(sketch(edges, width, height), (0, 0))
    return surface


def _spots(chip_width: float, squash: float, piles: tuple[int, ...]) -> list[tuple[float, float]]:
    """How far across and back each pile stands, in rows of three."""
    pitch = _PILE_PITCH if len(piles) <= 2 and max(piles) > 1 else _APART
    return [
        (chip_width * pitch * (n % 3), chip_width * squash * 1.3 * (n // 3))
        for n in range(len(piles))
    ]


def stack_size(chip_width: float, squash: float, piles: tuple[int, ...]) -> tuple[float, float]:
    across, back = map(max, zip(*_spots(chip_width, squash, piles), strict=True))
    height = chip_width * (squash * 1.2 + CHIP_THICKNESS * _rise(squash) * max(piles) + 0.05)
    return chip_width * 1.14 + across, height + back


@art
def stack(theme: Theme, chip_width: int, squash: float, piles: tuple[int, ...]) -> Surface:
    """Piles side by side, on their shadows."""
    one = chip(theme, chip_width, squash).draw()
    surface = clear_surface(*map(math.ceil, stack_size(chip_width, squash, piles)))
    step = chip_width * CHIP_THICKNESS * _rise(squash)
    shade = shapes.shadow(round(chip_width * 1.14), max(1, round(chip_width * squash * 1.2))).draw()
    spots = [(round(x), surface.height - round(y)) for x, y in _spots(chip_width, squash, piles)]
    if not theme.is_plain:
        surface.fblits([(shade, (left, bottom - shade.height)) for left, bottom in spots] * 2)
    for (left, bottom), chips in sorted(
        zip(spots, piles, strict=True), key=lambda pile: pile[0][1]
    ):
        for level in range(chips):
            lean = chip_width * (0.04, 0.08, 0.02, 0.06)[level % 4]  # stacked by hand
            lift = chip_width * squash * 0.18 + step * level
            surface.blit(one, (left + round(lean), round(bottom - one.height - lift)))
    return surface


def heaped(chips: int, total: int) -> int:
    """In a crowd a drawn chip stands for several, so that the heap grows all game."""
    return math.ceil(chips * min(1, sum(_HEAP_LAYERS) / max(1, total)))


def _heap(chips: int) -> list[tuple[float, float, int]]:
    """Where each lies, as shares of the bowl's radius, and its layer. It grows from the middle."""
    places = []
    for layer, count in enumerate(_HEAP_LAYERS):
        for index in range(count):
            reach = (0.56 - 0.11 * layer) * math.sqrt((index + 0.3) / count)
            angle = 2.39996 * (index + 3 * layer)
            places.append(
                (reach + 0.2 * layer, reach * math.cos(angle), reach * math.sin(angle), layer)
            )
    shown = [place[1:] for place in sorted(places)[:chips]]
    return sorted(shown, key=lambda place: (place[2], place[1]))


@lru_cache(maxsize=8)
def heap(theme: Theme, width: int, squash: float, chips: int) -> list[Sprite]:
    """The chips in a bowl of that width, whose foot is at (0, 0)."""
    radius, chip_width = width / 2, max(2, round(width * _HEAP_CHIP))
    mouth, _base, height = bowl_levels(width, squash)
    sprites = []
    for index, (x, y, layer) in enumerate(_heap(chips)):
        tipped = min(1.0, round(squash + (0.0, 0.2, 0.1)[index % 3], 1))
        lift = (layer * 0.062 + 0.012) * width * _rise(squash)
        at = (x * radius, mouth - height + y * radius * squash - lift)
        sprites.append(Sprite(chip(theme, chip_width, tipped), *at))
    return sprites


def bowl_levels(width: int, squash: float) -> tuple[float, float, int]:
    """How far down its picture the middles of its mouth and base are, and the picture's height."""
    half_depth = width / 2 * squash
    mouth = width * _HEAP_ROOM + half_depth
    base = mouth + width * BOWL_DEPTH * _rise(squash)
    return mouth, base, math.ceil(max(base + half_depth * BOWL_BASE, mouth + half_depth)) + 1


@art
def bowl(theme: Theme, width: int, squash: float) -> Surface:
    """It is empty. The lower edge of its base is the surface's."""
    colour, a = theme.materials.bowl, width / 2
    (mouth, base, height), b, lip = bowl_levels(width, squash), a * squash, a * 0.94
    shades = [(0, "#000000", 0.4), (0.28, "#ffffff", 0.22), (0.55, colour, 0), (1, "#000000", 0.55)]
    stops = "".join(
        f'<stop offset="{at}" stop-color="{shapes.blend(colour, tint, share)}"/>'
        for at, tint, share in shades
    )
    foot = a * BOWL_BASE
    outline = (
        f"M{a - lip} {mouth}Q{a - lip} {base - b * 0.1} {a - foot * 0.9} {base + b * 0.28}"
        f"A{foot} {b * BOWL_BASE} 0 0 0 {a + foot * 0.9} {base + b * 0.28}"
        f"Q{a + lip} {base - b * 0.1} {a + lip} {mouth}z"
    )
    paint = (
        (colour, theme.colours.edge) if theme.is_plain else ("url(#lit)", theme.materials.outline)
    )
    surface = sketch(
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x1="0" x2="{width}" y2="0">'
        f'{stops}</linearGradient><path d="{outline}" fill="{paint[0]}" stroke="{paint[1]}"'
        f' stroke-width="{width / 110}"/>',
        width,
        height,
    )
    top = pygame.transform.smoothscale(
        picture(theme.art("pot"), width).draw(), (width, round(2 * b) or 1)
    )
    surface.blit(top, top.get_rect(center=(a, mouth)))
    return surface


@art
def pennant(size: int, side: int, cloth: str, ink: str) -> Surface:
    """It flies to the right, or with `side` -1 to the left."""
    return sketch(
        f'<g transform="translate({size / 2} 0) scale({side * size / 100} {size / 100})"'
        f' stroke="{ink}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">'
        f'<path d="M-46 2Q10 6 48 30Q10 54-46 58Z" fill="{cloth}"/>'
        '<path d="M-46 4V97" stroke-width="7"/><path d="M-46 4V97" stroke="#c89454"/></g>',
        size,
        size,
    )
