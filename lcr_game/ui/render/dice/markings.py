"""The letters, pictures and pips, as polygons on a side that runs from -1 to 1 each way."""

import math
from functools import cache
from typing import TypeAlias

from lcr_game.engine import Face
from lcr_game.ui.render.dice.model import Die

Outline: TypeAlias = list[tuple[float, float]]

INKS = {
    Face.LEFT: "#1565d8",
    Face.CENTER: "#e06a00",
    Face.RIGHT: "#d81b60",
    Face.WILD: "#7b2fd0",
    Face.DOT: "#22243a",
}
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = [
    [(0, 0)],
    _CORNERS[:2],
    [*_CORNERS[:2], (0, 0)],
    _CORNERS,
    [*_CORNERS, (0, 0)],
    [*_CORNERS, (-1, 0), (1, 0)],
]
_PEN = 0.19


@cache
def marking(die: Die, side: int) -> tuple[str, list[Outline]]:
    face = die.faces[side]
    if die.has_pips:
        radius = 0.26 if side else 0.44
        return INKS[face], [_arc(x * 0.62, y * 0.64, radius, 0, 340, 14) for x, y in _PIPS[side]]
    parts = _picture(face) if die.has_arrows else _letter(face)
    return INKS[face], [[(x * 1.1, y * 1.1) for x, y in part] for part in parts]


def _picture(face: Face) -> list[Outline]:
    """A straight arrow would mislead half the table, so these bend the way that a chip goes round.

    Left is clockwise from any seat, however the die lies.
    """
    match face:
        case Face.LEFT:
            shaft = _stroke([*_arc(0.14, 0.18, 0.52, 100, -90, 12), (-0.1, -0.34)], 0.18)
            return [shaft, [(-0.92, -0.34), (-0.14, 0.22), (-0.14, -0.9)]]
        case Face.RIGHT:
            return [[(-x, y) for x, y in part] for part in _picture(Face.LEFT)]
        case Face.CENTER:
            bowl = [(x, 0.85 * y) for x, y in _arc(0, 0, 0.86, 180, 360, 14)]
            foot = [(-0.42, -0.8), (0.42, -0.8), (0.3, -0.6), (-0.3, -0.6)]
            chips = [
                _arc(x, y, 0.22, 0, 330, 11) for x, y in ((-0.48, 0.3), (0, 0.56), (0.48, 0.3))
            ]
            return [bowl, foot, *chips]
        case Face.WILD:
            tips, dips = _arc(0, -0.06, 0.92, 90, 378, 4), _arc(0, -0.06, 0.42, 126, 414, 4)
            return [[point for pair in zip(tips, dips, strict=True) for point in pair]]
    return _letter(face)


def _letter(face: Face) -> list[Outline]:
    match face:
        case Face.LEFT:
            return [
                _stroke([(-0.36, 0.64), (-0.36, -0.64)]),
                _stroke([(-0.36, -0.64), (0.44, -0.64)]),
            ]
        case Face.CENTER:
            return [_stroke(_arc(0.1, 0, 0.64, 50, 310, 14))]
        case Face.RIGHT:
            bowl = [(-0.42, 0.64), *_arc(0.08, 0.28, 0.36, 90, -90, 8), (-0.42, -0.08)]
            stem, leg = [(-0.42, 0.64), (-0.42, -0.64)], [(0.08, -0.1), (0.46, -0.64)]
            return [_stroke(bowl), _stroke(stem), _stroke(leg)]
        case Face.WILD:
            peaks = [(-0.72, 0.56), (-0.38, -0.56), (0, 0.36), (0.38, -0.56), (0.72, 0.56)]
            return [_stroke(peaks[index : index + 2], 0.16) for index in range(4)]
    return [_arc(0, 0, 0.46, 0, 345, 22)]


def _arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> Outline:
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _stroke(path: Outline, pen: float = _PEN) -> Outline:
    """The outline of a smooth line drawn with a round pen: along one side and back the other."""
    outline: Outline = []
    for points in (path, path[::-1]):
        for index, (x, y) in enumerate(points):
            behind, ahead = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
            left = math.degrees(math.atan2(ahead[1] - behind[1], ahead[0] - behind[0])) + 90
            if index == len(points) - 1:
                outline += _arc(x, y, pen, left, left - 180, 6)[:-1]
            else:
                outline += _arc(x, y, pen, left, left, 1)[:1]
    return outline
