"""The torso, limbs and tails that the figures share, put together from `assets/art/body/`.

A limb is drawn hanging from its joint, for the right of the picture.
"""

import re
from functools import cache

from pygame import Color

from lcr_game.base import assets
from lcr_game.ui.render.art.avatars import Avatar, Build, Part

# Colour and number of dashes, so that rings can be told apart without colour.
RINGS = [("#fff6e0", 0), ("#ff5a5f", 8), ("#38b6ff", 16), ("#ffd23f", 4), ("#5fe08a", 28)]
RING_INK = "#20183a"

UPPER_ARM, LEG = 15, 35
_DRAWN_NECK = -36  # The torso and its trims are drawn for this neck, and stretched to any other.
_SHOULDERS = "M-22-10C-22-17-19-22-17.5-28C-16-35-10-40 0-40C10-40 16-35 17.5-28C19-22 22-17 22-10"
_HIPS = "C22 0 12 4.5 0 4.5C-12 4.5-22 0-22-10"
# The hem's opacity from left to right. It fades over each thigh, so bare legs grow out of the body.
_HEM = ((0.09, 1), (0.17, 0), (0.38, 0), (0.45, 1), (0.55, 1), (0.62, 0), (0.83, 0), (0.91, 1))
_SHADOW = "#3a1440"
_TONES = {None: ("white", 0), "-light": ("white", 0.25), "-dark": (_SHADOW, 0.22)}
_SHAPE = re.compile(r'<g id="([^"]*)" data-box="([^"]*)">(.*?)\n</g>', re.DOTALL)


@cache
def _shapes(file: str) -> dict[str, Part]:
    found = _SHAPE.findall(assets.read(f"art/body/{file}.svg").decode())
    return {name: Part(svg, *map(float, box.split())) for name, box, svg in found}


def torso(avatar: Avatar, ring: int) -> Part:
    build, trims, stretch = avatar.build, _shapes("trims"), avatar.neck / _DRAWN_NECK
    hem = "url(#hem)" if build.has_bare_hips else "var(--ink)"
    # A shoulder is round about its joint, so it edges the top of the arm at any angle.
    shoulder = f'cy="{(avatar.neck + 8) / stretch}" rx="5.4" ry="{5.4 / stretch}"'
    pear = (
        _fade("hem", 'x1="-22" x2="22" y1="0" y2="0"', build.colours["ink"], *_HEM)
        + _fade("hips", 'x1="0" x2="0" y1="-18" y2="2"', _SHADOW, (0, 0), (1, 0.16))
        + f'<path d="{_SHOULDERS}" fill="none" stroke-width="2.7"/>'
        f'<path d="M22-10{_HIPS}" fill="none" stroke="{hem}" stroke-width="2.7"/>'
        f'<g fill="var(--arms)"><ellipse cx="-15.5" {shoulder}/><ellipse cx="15.5" {shoulder}/></g>'
        f'<g stroke="none"><path d="{_SHOULDERS}{_HIPS}" fill="var(--torso)"/>'
        f'<path d="{_SHOULDERS}{_HIPS}" fill="url(#hips)"/></g>'
    )
    under_the_chin = (
        f'<ellipse cy="-33" rx="12" ry="6.5" fill="{_SHADOW}" opacity=".16" stroke="none"/>'
    )
    whole = _painted(
        build,
        trims.get(build.back),
        Part(pear, -24, -42, 24, 6),
        *(trims[name] for name in build.trims),
        Part(under_the_chin, 0, 0, 0, 0),
    )
    svg = f'<g transform="scale(1 {stretch})">{whole.svg}</g>{_sash(avatar, ring)}'
    return Part(svg, whole.left, whole.top * stretch, whole.right, whole.bottom * stretch)


def upper_arm(avatar: Avatar) -> Part:
    build, arms = avatar.build, _shapes("arms")
    marks = (arms.get(f"{trim}-upper") for trim in build.trims)
    return _painted(build, arms["sleeve" if build.has_sleeves else "upper"], *marks)


def forearm(avatar: Avatar, side: int, *, is_open: bool) -> Part:
    build, arms = avatar.build, _shapes("arms")
    hand = arms[build.grip] if is_open else arms.get(f"{build.grip}-shut", arms[build.grip])
    return _on_side(_painted(build, hand, arms["cuff"] if build.has_sleeves else None), side)


def leg(avatar: Avatar, side: int) -> Part:
    build, legs = avatar.build, _shapes("legs")
    shadow = _fade("thigh", 'x1="0" x2="0" y1="11" y2="23"', _SHADOW, (0, 0.16), (1, 0))
    marks = (legs.get(f"{trim}-leg") for trim in build.trims)
    return _on_side(_painted(build, Part(shadow, 0, 0, 0, 0), legs[build.stands_on], *marks), side)


def tail(avatar: Avatar) -> Part | None:
    """It grows from behind the hips, toward the right of the picture."""
    build = avatar.build
    return _painted(build, _shapes("tails")[build.tail]) if build.tail else None


def _painted(build: Build, *layers: Part | None) -> Part:
    """They become one part, from back to front, in the build's colours."""
    parts = [part for part in layers if part]
    svg = "".join(part.svg for part in parts)
    glows = "".join(_glow(name) for name in build.colours if f"url(#{name})" in svg)

    def colour(found: re.Match[str]) -> str:
        return Color(build.colours[found[1]]).lerp(*_TONES[found[2]]).hex[:7]

    svg = f'{glows}<g stroke="var(--ink)" stroke-width="1.4">{svg}</g>'
    return Part(
        re.sub(r"var\(--(\w+)(-\w+)?\)", colour, svg),
        min(part.left for part in parts),
        min(part.top for part in parts),
        max(part.right for part in parts),
        max(part.bottom for part in parts),
    )


def _glow(name: str) -> str:
    """It rounds a shape as the heads are rounded."""
    return (
        f'<radialGradient id="{name}" cx="45%" cy="25%" r="80%">'
        f'<stop offset="0" stop-color="var(--{name}-light)"/>'
        f'<stop offset=".5" stop-color="var(--{name})"/>'
        f'<stop offset="1" stop-color="var(--{name}-dark)"/></radialGradient>'
    )


def _fade(name: str, line: str, colour: str, *opacities: tuple[float, float]) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in opacities
    )
    tag = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {line}>'
    return f"{tag}{stops}</linearGradient>"


def _sash(avatar: Avatar, ring: int) -> str:
    colour, dashes = RINGS[ring % len(RINGS)]
    if not dashes:
        return ""
    step = 76 / dashes
    band = f'<path d="M-13 {avatar.neck + 3}Q-5-14 20.5-9" fill="none" stroke-linecap="butt"'
    return (
        f'{band} stroke="{RING_INK}" stroke-width="10"/>{band} stroke="{colour}" stroke-width="8"/>'
        f'{band} stroke="{RING_INK}" stroke-width="8" '
        f'stroke-dasharray="{step * 0.35} {step * 0.65}"/>'
    )


def _on_side(part: Part, side: int) -> Part:
    left, right = sorted((side * part.left, side * part.right))
    svg = f'<g transform="scale({side} 1)">{part.svg}</g>'
    return Part(svg, left, part.top, right, part.bottom)
