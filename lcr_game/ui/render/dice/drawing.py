"""A die is a small cube grown by a ball, seen from above and a little in front.

So each corner is one lit ball, each edge a few strips shaded alike, and each side a polygon.
"""

import math
from functools import cache, lru_cache
from itertools import combinations, pairwise, product

import pygame
from pygame import Color, Surface, Vector2, Vector3

from lcr_game.engine import Face
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.svg import clear_surface
from lcr_game.ui.render.dice.markings import marking
from lcr_game.ui.render.dice.model import SIDE_FRAMES, Die, Orientation

_TILT = 30  # steeper than the camera, so that the face that counts is the one that shows
_ROUNDING = 0.15  # of the edge's length
_LIGHT = Vector3(-0.3, -0.52, 0.8).normalize()  # on the screen: from the top left
_SHADE, _LIT = Color("#8d8aa6"), Color("#fffef8")
_SHADES = [_SHADE.lerp(_LIT, min(1, level / 90)) for level in range(101)]
_SQUARE = [(1, 1), (1, -1), (-1, -1), (-1, 1)]
_AXES = [Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)]
_SIDE_AXES = [[[*_AXES, *(-a for a in _AXES)].index(way) for way in frame] for frame in SIDE_FRAMES]
_SMALL = 120  # A die that moves, and is no larger, needs only one strip for each edge.
_OVERLAP = 1.04  # a side reaches just over its edges, so that no seam shows
_FINE = 3  # how many times larger a die at rest is drawn, to smooth its edges


def _colour(normal: Vector3) -> Color:
    return _SHADES[max(0, int(72 * normal.dot(_LIGHT) + 28))]


@lru_cache(maxsize=32)
def _ball(diameter: int) -> Surface:
    small = 24
    lit = clear_surface(small, small)
    for x, y in product(range(small), repeat=2):
        across, down = (2 * x + 1) / small - 1, (2 * y + 1) / small - 1
        normal = Vector3(across, down, math.sqrt(max(0, 1 - across**2 - down**2)))
        lit.set_at((x, y), _colour(normal.normalize()))
    ball = pygame.transform.smoothscale(lit, (diameter, diameter))
    ball.blit(_disc(diameter), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return ball


def _disc(diameter: int) -> Surface:
    large = clear_surface(4 * diameter, 4 * diameter)
    large.fill((255, 255, 255, 0))
    pygame.draw.ellipse(large, "white", large.get_rect())
    return pygame.transform.smoothscale(large, (diameter, diameter))


@cache
def _bends(strips: int) -> list[tuple[float, float]]:
    angles = (math.pi / 2 * step / strips for step in range(strips + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def _on_screen(axis: Vector3) -> Vector3:
    """x to the right, y down, z toward the viewer."""
    seen = axis.rotate_x(-_TILT)
    seen.y = -seen.y
    return seen


def draw_die(die: Die, orientation: Orientation, edge: int, *, fine: bool) -> Surface:
    """The die's centre is the surface's. Without `fine` it is quick, and fit for motion."""
    zoom = _FINE if fine else 1
    radius = max(1, round(edge * _ROUNDING)) * zoom
    half = edge * zoom / 2 - radius
    axes = [_on_screen(axis) for axis in orientation]
    width, height = (
        2 * math.ceil((half * sum(abs(axis[k]) for axis in axes) + radius) / zoom + 1)
        for k in (0, 1)
    )
    surface = clear_surface(width * zoom, height * zoom)
    if fine:  # scaling mixes in the colour of clear pixels, which must not be black
        surface.fill((_SHADE.r, _SHADE.g, _SHADE.b, 0))
    middle = Vector3(surface.width / 2, surface.height / 2, 0)
    _draw_corners(surface, middle, axes, half, radius)
    _draw_edges(surface, middle, axes, half, radius, 8 if fine else 1 + (edge > _SMALL))
    signed = [*axes, *(-axis for axis in axes)]
    for side, (right, top, out) in enumerate(_SIDE_AXES):
        if (normal := signed[out]).z > 0.02:
            centre = (middle + normal * (half + radius - 0.5)).xy
            across, up = signed[right].xy * half, signed[top].xy * half
            _draw_side(surface, die, side, centre, across, up, _colour(normal))
    return pygame.transform.smoothscale(surface, (width, height)) if fine else surface


@art
def draw_mark(face: Face, size: int, colour: str) -> Surface:
    die, half = Die.with_every_face(arrows=True), _FINE * size / 2
    large = clear_surface(_FINE * size, _FINE * size)
    large.fill((*Color(colour)[:3], 0))
    for outline in marking(die, die.sides_showing(face)[0])[1]:
        pygame.draw.polygon(large, colour, [(half * (1 + x), half * (1 - y)) for x, y in outline])
    return pygame.transform.smoothscale(large, (size, size))


def _draw_corners(
    surface: Surface, middle: Vector3, axes: list[Vector3], half: float, radius: int
) -> None:
    x, y, z = (axis * half for axis in axes)
    corners = [middle + a + b + c for a, b, c in product((x, -x), (y, -y), (z, -z))]
    corners.sort(key=lambda corner: corner.z)
    ball = _ball(2 * radius)
    surface.fblits([(ball, (round(c.x - radius), round(c.y - radius))) for c in corners[1:]])


def _draw_edges(
    surface: Surface, middle: Vector3, axes: list[Vector3], half: float, radius: int, strips: int
) -> None:
    for (first, second), along in zip(combinations(axes, 2), axes[::-1], strict=True):
        length = along.xy * half
        for one, other in product((first, -first), (second, -second)):
            if one.z <= 0 and other.z <= 0:
                continue
            spine = (middle + (one + other) * half).xy
            normals = [one * cosine + other * sine for cosine, sine in _bends(strips)]
            for start, end in pairwise(normals):
                facing = start + end
                if facing.z > 0:
                    a, b = spine + start.xy * (radius - 0.5), spine + end.xy * (radius - 0.5)
                    strip = (a + length, b + length, b - length, a - length)
                    pygame.draw.polygon(surface, _colour(facing.normalize()), strip)


def _draw_side(
    surface: Surface, die: Die, side: int, centre: Vector2, right: Vector2, top: Vector2, lit: Color
) -> None:
    right, top = right * _OVERLAP, top * _OVERLAP
    pygame.draw.polygon(surface, lit, [centre + right * x + top * y for x, y in _SQUARE])
    ink, outlines = marking(die, side)
    # Only the side that faces up is inked in full, so nobody misreads the one in front.
    facing = abs(right.cross(top)) / max(right.length_squared(), top.length_squared())
    colour = lit.lerp(ink, min(1, max(0.1, 2.9 * facing - 1.35)))
    # Plain numbers are quicker than vectors.
    (left, upper), (ax, ay), (bx, by) = centre, right, top
    for outline in outlines:
        points = [(left + ax * x + bx * y, upper + ay * x + by * y) for x, y in outline]
        pygame.draw.polygon(surface, colour, points)
