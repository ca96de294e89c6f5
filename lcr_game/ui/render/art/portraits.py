"""Avatars, cropped round and set in a ring."""

import math

import pygame
from pygame import Color, Surface

from lcr_game.ui.render.art.avatars import Avatar, avatar_named
from lcr_game.ui.render.art.bodies import RING_INK, RINGS, SINK
from lcr_game.ui.render.art.costumes import Dressed
from lcr_game.ui.render.art.figures import WAITING_TINT, layers, parts
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.svg import rounded, sketch
from lcr_game.ui.render.back_ends.compositor import Compositor

__all__ = ["RINGS", "Mood", "portrait", "ring_colour"]

# The square of the figure that a portrait shows, in hundredths of the figure's height.
_VIEW_TOP = -107
_VIEW_SIZE = 88
_PHOTO_VIEW_TOP, _PHOTO_VIEW_SIZE = -100, 84


def ring_colour(ring: int) -> str:
    return RINGS[ring % len(RINGS)][0]


@art
def portrait(picture: str | Dressed, ring: int, diameter: int, mood: Mood) -> Surface:
    if isinstance(picture, str):
        avatar = avatar_named(picture)
        figure = (
            rounded(p.svg, f"translate(0 {sink})") for p, sink in parts(avatar, 0, Pose(mood))
        )
        surface = _on_backdrop(avatar, "".join(figure), diameter)
    else:
        surface = _photo_bust(picture, diameter, mood)
    surface.blit(_round_mask(diameter), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(_ring(ring, diameter), (0, 0))
    if mood == Mood.WAITING:
        surface.fill(WAITING_TINT, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _photo_bust(dressed: Dressed, diameter: int, mood: Mood) -> Surface:
    surface = _on_backdrop(dressed.costume.body, "", diameter)
    unit = diameter / _PHOTO_VIEW_SIZE
    pose = Pose(Mood.IDLE if mood == Mood.WAITING else mood)  # or it would be dimmed twice
    top = round((_PHOTO_VIEW_TOP + SINK.get(pose.mood, 0)) * unit)
    figure = layers(dressed, 0, max(1, round(100 * unit)), pose)
    Compositor(surface).draw([layer.moved(diameter // 2, -top) for layer in figure])
    return surface


def _on_backdrop(avatar: Avatar, figure: str, diameter: int) -> Surface:
    glow = Color(avatar.backdrop).lerp("white", 0.35).hex[:7]
    backdrop = (
        '<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="-72" r="40">'
        f'<stop offset="0" stop-color="{glow}"/><stop offset="1" stop-color="{avatar.backdrop}"/>'
        "</radialGradient></defs>"
        '<rect x="-50" y="-110" width="100" height="100" fill="url(#glow)"/>'
    )
    view = f"scale({diameter / _VIEW_SIZE}) translate({_VIEW_SIZE / 2} {-_VIEW_TOP})"
    return sketch(rounded(backdrop + figure, view), diameter, diameter)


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
