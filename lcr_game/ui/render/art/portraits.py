"""Avatars, cropped round and set in a ring."""

import math
from enum import StrEnum

import pygame
from pygame import Surface

from lcr_game.base import assets
from lcr_game.ui.render.art.cache import cached
from lcr_game.ui.render.art.svg import rasterise, sketch
from lcr_game.ui.render.theme import avatar_files

# Colour and number of dashes, so that rings can be told apart without colour.
RINGS = [("#fff6e0", 0), ("#ff5a5f", 8), ("#38b6ff", 16), ("#ffd23f", 4), ("#5fe08a", 28)]


class Mood(StrEnum):
    """Each is the id of a group in every avatar's SVG."""

    IDLE = "awake"
    WAITING = "waiting"
    CHEERING = "cheering"


def ring_colour(ring: int) -> str:
    return RINGS[ring % len(RINGS)][0]


@cached
def portrait(picture: str, ring: int, diameter: int, mood: Mood) -> Surface:
    surface = rasterise(_source(picture, mood), diameter, diameter)
    surface.blit(_round_mask(diameter), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(_ring(ring, diameter), (0, 0))
    if mood == Mood.WAITING:
        surface.fill((158, 158, 184), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _source(picture: str, mood: Mood) -> bytes:
    files = avatar_files()
    source = assets.read(files.get(picture) or next(iter(files.values()))).decode()
    hidden = ' display="none"'
    source = source.replace(f'id="{Mood.IDLE}"', f'id="{Mood.IDLE}"{hidden}')
    return source.replace(f'id="{mood}"{hidden}', f'id="{mood}"').encode()


@cached
def _round_mask(diameter: int) -> Surface:
    half = diameter / 2
    circle = f'<circle cx="{half}" cy="{half}" r="{half - 1}" fill="#fff"/>'
    return sketch(circle, diameter, diameter)


@cached
def _ring(ring: int, diameter: int) -> Surface:
    colour, dashes = RINGS[ring % len(RINGS)]
    line = max(1.5, diameter * (0.085 if dashes else 0.045))
    half = diameter / 2
    radius = max(0.5, half - line / 2)
    circle = f'<circle cx="{half}" cy="{half}" r="{radius}" fill="none" stroke-width="{line}"'
    body = f'{circle} stroke="{colour}"/>'
    if dashes:
        step = 2 * math.pi * radius / dashes
        body += f'{circle} stroke="#20183a" stroke-dasharray="{step * 0.35} {step * 0.65}"/>'
    return sketch(body, diameter, diameter)
