"""Draws a rig. All its parts are one sheet, at a few sizes, so that no pose needs any new art."""

import math
from functools import lru_cache
from itertools import groupby

from pygame import BLEND_RGBA_ADD, Rect, Surface

from lcr_game.ui.render.art import photo_heads, signs
from lcr_game.ui.render.art.avatars import Part
from lcr_game.ui.render.art.packing import packed
from lcr_game.ui.render.art.poses import STILL, Mood, Pose
from lcr_game.ui.render.art.recipes import Art, art
from lcr_game.ui.render.art.rig import SOLES, Placing, Rig
from lcr_game.ui.render.art.svg import clear_surface, rounded, sketch
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.sprites import UNTINTED, Cell, Pair, Role, Sprite, Tint, sprite_of

FIGURE_WIDTH = 0.9
_DIMMING = (UNTINTED, (233, 233, 240), (211, 211, 225), (190, 190, 210))
_SHEET_UNITS = (0.56, 1.12, 2.25, 4.5, 7)  # in pixels for each of a figure's units
_MOST_ENLARGED = 1.05
_TORSO, _OTHER_PART = Role.FIGURE, Role.GESTURE  # Looking up a member of an enum is slow.


def tint_for(pose: Pose) -> Tint:
    return _DIMMING[round((len(_DIMMING) - 1) * (pose.stance or STILL[pose.mood]).dimmed)]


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
    cells, zoom = _cells(rig, drawn), unit / drawn
    (left, top), (tint, opacity, about), sprites = hips, looks, []
    for part, x, y, angle, wide, tall in placed:
        sheet, cell, anchor = cells[part]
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


@lru_cache(maxsize=128)  # A keepsake can show a hundred guests.
def _cells(rig: Rig, unit: float) -> dict[Part, tuple[Art, Cell, Pair]]:
    """Each part's sheet, its cell there, and the place of its joint as a sprite's anchor."""
    found = {}
    for parts, owner in ((rig.parts, rig), (signs.PARTS, None)):
        boxes = [_box_of(part, unit) for part in parts]
        sheet, cells = _sheet(owner, unit), packed(*(box.size for box in boxes))
        for part, box, (x, y, w, h) in zip(parts, boxes, cells, strict=True):
            found[part] = sheet, (x, y, w, h), (-box.x / w, -box.y / h)
    return found


@art
def _sheet(rig: Rig | None, unit: float) -> Surface:
    """With no rig, it holds the signs."""
    parts = rig.parts if rig else signs.PARTS
    cells = packed(*(_box_of(part, unit).size for part in parts))
    sheet = clear_surface(*cells[0].unionall(cells).size)
    for part, cell in zip(parts, cells, strict=True):
        # Adding to clear pixels keeps the colour of a clear border, which filtering blends in.
        sheet.blit(_drawn(rig, part, unit).draw(), cell, special_flags=BLEND_RGBA_ADD)
    return sheet


@art
def _drawn(rig: Rig | None, part: Part, unit: float) -> Surface:
    box = _box_of(part, unit)
    if rig and rig.dressed and part is rig.avatar.head:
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
