"""Avatars, cropped round and set in a ring."""

import math

import pygame
from pygame import Color, Surface

from lcr_game.ui.render.art import figures
from lcr_game.ui.render.art.bodies import RING_INK, RINGS
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.rig import Look, rig_for
from lcr_game.ui.render.art.svg import sketch

# The square that a portrait shows is this wide, and reaches this far below the neck.
_VIEW_SIZE, _BELOW_THE_NECK = 86, 17


@art
def portrait(look: Look, ring: int, diameter: int, mood: Mood) -> Surface:
    rig, unit = rig_for(look, 0), diameter / _VIEW_SIZE
    surface = _backdrop(rig.avatar.backdrop, diameter)
    hips = diameter / 2, diameter - (rig.avatar.neck + _BELOW_THE_NECK) * unit
    figures.draw_still(surface, rig, rig.placed(Pose(mood), None), hips, unit)
    surface.blit(_round_mask(diameter), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(_ring(ring, diameter), (0, 0))
    surface.fill(figures.tint_for(Pose(mood)), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _backdrop(colour: str, diameter: int) -> Surface:
    glow, half = Color(colour).lerp("white", 0.35).hex[:7], diameter / 2
    return sketch(
        f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="{half}" cy="{0.8 * half}"'
        f' r="{0.9 * half}"><stop offset="0" stop-color="{glow}"/>'
        f'<stop offset="1" stop-color="{colour}"/></radialGradient>'
        f'<rect width="{diameter}" height="{diameter}" fill="url(#glow)"/>',
        diameter,
        diameter,
    )


def _round_mask(diameter: int) -> Surface:
    half = diameter / 2
    circle = f'<circle cx="{half}" cy="{half}" r="{half - 1}" fill="#fff"/>'
    return sketch(circle, diameter, diameter)


def _ring(ring: int, diameter: int) -> Surface:
    colour, dashes = RINGS[ring % len(RINGS)]
    line = max(1.5, diameter * (0.085 if dashes else 0.045))
    half = diameter / 2
    radius = max(0.5, half - line / 2)
    circle = f'<circle cx="{half}" cy="{half}" r="{radius}" fill="none" stroke-width="{line}"'
    body = f'{circle} stroke="{colour}"/>'
    if dashes:
        step = 2 * math.pi * radius / dashes
        body += f'{circle} stroke="{RING_INK}" stroke-dasharray="{step * 0.35} {step * 0.65}"/>'
    return sketch(body, diameter, diameter)
