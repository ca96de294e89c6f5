"""Cut-out figures: an avatar's head on a shared body, in layers so that little is ever redrawn."""

import math
from functools import lru_cache

from pygame import Surface

from lcr_game.ui.render.art import bodies, faces, photo_heads
from lcr_game.ui.render.art.avatars import Avatar, Part, avatar_named
from lcr_game.ui.render.art.costumes import Costume, Dressed
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.svg import clear_surface, rounded, sketch
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.sprites import TOP_LEFT, UNTINTED, Sprite

__all__ = ["FIGURE_WIDTH", "WAITING_TINT", "Mood", "Pose", "layers", "parts", "rounded", "whole"]

FIGURE_WIDTH = 0.9
WAITING_TINT = (176, 176, 200)


@lru_cache(maxsize=1024)
def layers(picture: str | Dressed, ring: int, height: int, pose: Pose) -> tuple[Sprite, ...]:
    """They run from back to front, and are placed for a figure whose foot is at (0, 0)."""
    tint = WAITING_TINT if pose.mood == Mood.WAITING else UNTINTED
    drawing = avatar_named(picture) if isinstance(picture, str) else picture.costume
    sprites = [
        Sprite(_cut_out(svg, box, height), box[0], box[1] + sink, TOP_LEFT, tint=tint)
        for svg, box, sink in _plan(drawing, ring, height, pose)
    ]
    if not isinstance(picture, str):
        sprites.insert(1, photo_heads.layer(picture, height, pose))
    return tuple(sprites)


@art
def whole(picture: str | Dressed, ring: int, height: int, pose: Pose) -> Surface:
    """The layers as one, for a figure that is small. Its foot is at the bottom."""
    half_width = int(FIGURE_WIDTH * height / 2) + 1
    surface = clear_surface(2 * half_width, height)
    placed = [layer.moved(half_width, height) for layer in layers(picture, ring, height, pose)]
    Compositor(surface).draw(placed)
    return surface


@lru_cache(maxsize=512)
def parts(avatar: Avatar, ring: int, pose: Pose) -> tuple[tuple[Part, float], ...]:
    """From back to front, each with how far it is lowered."""
    mood = pose.mood
    sink = bodies.SINK.get(mood, 0)
    face = [faces.mouth(avatar, mood), faces.eyes(avatar, pose), *faces.drops(avatar, mood)]
    return (
        (bodies.torso(avatar, ring), 0),
        *((part, sink) for part in (avatar.head, *face)),
        *((part, 0) for part in bodies.arms(avatar, mood, pose.beat)),
    )


def _round_a_photo(body: Avatar, ring: int, pose: Pose) -> tuple[tuple[Part, float], ...]:
    mood, beat = pose.mood, pose.beat
    found = (
        bodies.torso(body, ring),
        *bodies.arms(body, mood, beat),
        *photo_heads.signs(mood, beat),
    )
    return tuple((part, 0) for part in found)


def _plan(
    drawing: Avatar | Costume, ring: int, height: int, pose: Pose
) -> tuple[tuple[str, tuple[int, int, int, int], int], ...]:
    unit = height / 100
    half_width = int(FIGURE_WIDTH * height / 2)
    plan = []
    for part, sink in (
        parts(drawing, ring, pose)
        if isinstance(drawing, Avatar)
        else _round_a_photo(drawing.body, ring, pose)
    ):
        left = max(-half_width, math.floor(part.left * unit))
        right = min(half_width, math.ceil(part.right * unit))
        top = max(-height, math.floor(part.top * unit))
        bottom = min(0, math.ceil(part.bottom * unit))
        box = (left, top, max(1, right - left), max(1, bottom - top))
        plan.append((part.svg, box, round(sink * unit)))
    return tuple(plan)


@art
def _cut_out(svg: str, box: tuple[int, int, int, int], height: int) -> Surface:
    left, top, width, depth = box
    return sketch(rounded(svg, f"translate({-left} {-top}) scale({height / 100})"), width, depth)
