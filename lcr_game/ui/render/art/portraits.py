"""Avatars, cropped round and set in a ring."""

import math

import pygame
from pygame import Color, Surface

from lcr_game.ui.render.art.avatars import avatar_named
from lcr_game.ui.render.art.bodies import RING_INK, RINGS
from lcr_game.ui.render.art.cache import cached
from lcr_game.ui.render.art.figures import WAITING_TINT, parts, rounded
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.svg import sketch

__all__ = ["RINGS", "Mood", "portrait", "ring_colour"]

# The square of the figure that a portrait shows, in hundredths of the figure's height.
_VIEW_TOP = -107
_VIEW_SIZE = 88


def ring_colour(ring: int) -> str:
    return RINGS[ring % len(RINGS)][0]


@cached
def portrait(picture: str, ring: int, diameter: int, mood: Mood) -> Surface:
    surface = sketch(_bust(picture, diameter, mood), diameter, diameter)
    surface.blit(_round_mask(diameter), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(_ring(ring, diameter), (0, 0))
    if mood == Mood.WAITING:
        surface.fill(WAITING_TINT, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _bust(picture: str, diameter: int, mood: Mood) -> str:
    avatar = avatar_named(picture)
    glow = Color(avatar.backdrop).lerp("white", 0.35).hex[:7]
    backdrop = (
        '<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="-72" r="40">'
        f'<stop offset="0" stop-color="{glow}"/><stop offset="1" stop-color="{avatar.backdrop}"/>'
        "</radialGradient></defs>"
        '<rect x="-50" y="-110" width="100" height="100" fill="url(#glow)"/>'
    )
    figure = "".join(
        rounded(part.svg, f"translate(0 {sink})") for part, sink in parts(avatar, 0, Pose(mood))
    )
    view = f"scale({diameter / _VIEW_SIZE}) translate({_VIEW_SIZE / 2} {-_VIEW_TOP})"
    return rounded(backdrop + figure, view)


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
        body += f'{circle} stroke="{RING_INK}" stroke-dasharray="{step * 0.35} {step * 0.65}"/>'
    return sketch(body, diameter, diameter)
