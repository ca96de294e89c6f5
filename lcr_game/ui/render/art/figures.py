"""Draws a rig. All its parts are one sheet, at a few sizes, so that no pose needs any new art."""

import math
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pygame import BLEND_RGBA_ADD, Rect, Surface

from lcr_game.ui.render.art import photo_heads
from lcr_game.ui.render.art.avatars import Part
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.rig import SOLES, Placing, Rig
from lcr_game.ui.render.art.svg import clear_surface, rounded, sketch
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.sprites import UNTINTED, Cell, Pair, Role, Sprite, Tint, sprite_of

FIGURE_WIDTH = 0.9
_WAITING_TINT = (190, 190, 210)
_SHEET_UNITS = (0.4, 0.6, 0.9, 1.35, 2, 3, 4.5, 6.8)  # in pixels for each of a figure's units
_MOST_ENLARGED = 1.12
_SHEET_WIDTH = 170
_TORSO, _OTHER_PART = Role.FIGURE, Role.GESTURE  # Looking up a member of an enum is slow.


class _Sheet(NamedTuple):
    size: tuple[int, int]
    cells: dict[Part, tuple[Cell, Pair]]  # Each has the place of its joint, as a sprite's anchor.


def tint_for(mood: Mood) -> Tint:
    return _WAITING_TINT if mood == Mood.WAITING else UNTINTED


def sprites_for(
    rig: Rig,
    placed: list[Placing],
    hips: Pair,
    unit: float,
    art_unit: float,
    looks: tuple[Tint, float, object],
) -> list[Sprite]:
    """`looks` holds their tint, opacity and `about`. The sheet is the one that suits `art_unit`."""
    drawn = next((u for u in _SHEET_UNITS if art_unit <= _MOST_ENLARGED * u), _SHEET_UNITS[-1])
    sheet, cells, zoom = _sheet(rig, drawn), _laid_out(rig, drawn).cells, unit / drawn
    (left, top), (tint, opacity, about), sprites = hips, looks, []
    for part, x, y, angle, wide, tall in placed:
        cell, anchor = cells[part]
        role = _TORSO if part is rig.torso else _OTHER_PART
        x, y, scale = left + x * unit, top + y * unit, (wide * zoom, tall * zoom)
        sprites.append(
            sprite_of((sheet, x, y, anchor, scale, angle, tint, opacity, role, about, cell))
        )
    return sprites


def _box_of(part: Part, unit: float) -> Rect:
    """It is in pixels from the joint, and its clear border keeps a turned edge smooth."""
    left, top = math.floor(part.left * unit) - 2, math.floor(part.top * unit) - 2
    right, bottom = math.ceil(part.right * unit) + 2, math.ceil(part.bottom * unit) + 2
    return Rect(left, top, right - left, bottom - top)


@lru_cache(maxsize=128)
def _laid_out(rig: Rig, unit: float) -> _Sheet:
    """The parts stand on shelves, from the tallest."""
    boxes = sorted(((_box_of(part, unit), part) for part in rig.parts), key=lambda each: -each[0].h)
    cells, x, y, width, height = {}, 0, 0, 0, 0
    for box, part in boxes:
        if x + box.w > _SHEET_WIDTH * unit:
            x, y = 0, height
        cells[part] = (x, y, box.w, box.h), (-box.x / box.w, -box.y / box.h)
        x += box.w
        width, height = max(width, x), max(height, y + box.h)
    return _Sheet((width, height), cells)


@art
def _sheet(rig: Rig, unit: float) -> Surface:
    size, cells = _laid_out(rig, unit)
    sheet = clear_surface(*size)
    for part, (cell, _anchor) in cells.items():
        # Adding to clear pixels keeps the colour of a clear border, which filtering blends in.
        sheet.blit(_drawn(rig, part, unit).draw(), cell, special_flags=BLEND_RGBA_ADD)
    return sheet


@art
def _drawn(rig: Rig, part: Part, unit: float) -> Surface:
    box = _box_of(part, unit)
    if rig.dressed and part is rig.avatar.head:
        return photo_heads.draw(rig.dressed, box, unit)
    return sketch(rounded(part.svg, f"translate({-box.x} {-box.y}) scale({unit})"), *box.size)


def draw_still(surface: Surface, rig: Rig, placed: list[Placing], hips: Pair, unit: float) -> None:
    """It is drawn straight onto a surface, with no sheet."""
    photo = rig.avatar.head if rig.dressed else None
    for is_photo, run in groupby(placed, key=lambda each: each[0] is photo):
        svg = ""
        for part, x, y, angle, wide, tall in run:
            x, y = hips[0] + x * unit, hips[1] + y * unit
            if is_photo:
                box = _box_of(part, unit)
                anchor = -box.x / box.w, -box.y / box.h
                head = Sprite(_drawn(rig, part, unit), x, y, anchor, angle=angle)
                surface.blit(*Compositor(surface).place(head))
            else:
                place = f"translate({x} {y}) rotate({angle}) scale({wide * unit} {tall * unit})"
                svg += rounded(part.svg, place)
        if svg:
            surface.blit(sketch(svg, *surface.size))


@art
def token(rig: Rig, height: int, mood: Mood, stands: bool) -> Surface:
    """A figure that is too small for its acting to show. Its soles or hips are at the bottom."""
    surface, legs = clear_surface(2 * (height // 2 + 1), height + 1), SOLES * stands
    unit, placed = height / (100 + legs), rig.placed(Pose(mood), 0 if stands else None)
    draw_still(surface, rig, placed, (surface.width / 2, surface.height - legs * unit), unit)
    return surface
