"""A photo in its costume. It can't pull a face, so it tilts, squashes and gives off signs."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Surface

from lcr_game.party.people.photos import Photo
from lcr_game.ui.render.art.avatars import Part
from lcr_game.ui.render.art.bodies import SINK
from lcr_game.ui.render.art.costumes import Dressed
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.svg import clear_surface, rounded, sketch
from lcr_game.ui.render.sprites import MIDDLE, UNTINTED, Sprite, Tint

_MIDDLE = -55  # of the face. The head turns about it, and a costume keeps within _REACH of it.
_REACH = 45
_FACE = f'<ellipse cy="{_MIDDLE}" rx="22" ry="26"'


class _Bearing(NamedTuple):
    tilts: tuple[int, int] = (0, 0)  # on each beat, in degrees anticlockwise
    squash: float = 1  # its width, for a height of 1
    tint: Tint = UNTINTED


_BEARINGS = {
    Mood.IDLE: _Bearing(),
    Mood.THROWING: _Bearing((-9, -3)),
    Mood.PLEASED: _Bearing((10, 10), 1.07),
    Mood.DISMAYED: _Bearing(squash=0.87),
    Mood.SLUMPED: _Bearing((17, 17), 1.06, (196, 208, 255)),
    Mood.ANXIOUS: _Bearing(squash=0.96),
    Mood.WAITING: _Bearing((-11, -11), tint=(176, 176, 200)),
    Mood.CHEERING: _Bearing((-10, 10), 1.04),
    Mood.APPLAUDING: _Bearing((4, -4)),
}
_GLANCE = 6  # degrees that it leans toward what it watches


@lru_cache(maxsize=256)
def can_show(photo: Photo) -> bool:
    try:
        _decoded(photo)
    except pygame.error:
        return False
    return True


def layer(dressed: Dressed, height: int, pose: Pose) -> Sprite:
    """The head of a figure whose foot is at (0, 0)."""
    bearing = _BEARINGS[pose.mood]
    angle = _GLANCE * pose.gaze[0] - bearing.tilts[pose.beat % 2]
    scale = (min(1, bearing.squash), 1 / max(1, bearing.squash))
    lowered = _MIDDLE + SINK.get(pose.mood, 0) + pose.blinks  # A blink is a nod.
    y = round(lowered * height / 100)
    return Sprite(_upright(dressed, height), 0, y, MIDDLE, scale, angle, bearing.tint)


@art
def _upright(dressed: Dressed, height: int) -> Surface:
    behind = _drawn(dressed.costume.behind, height)
    mask = _drawn(f'{_FACE} fill="#fff" stroke="none"/>', height)
    in_front = _drawn(f'{_FACE} fill="none"/>{dressed.costume.in_front}', height)
    box = mask.get_bounding_rect()
    face = clear_surface(*mask.size)
    face.blit(pygame.transform.smoothscale(_decoded(dressed.photo), box.size), box)
    face.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    behind.fblits([(face, (0, 0)), (in_front, (0, 0))])
    return behind


def _drawn(svg: str, height: int) -> Surface:
    half = max(1, int(_REACH * height / 100))
    view = f"translate({half} {half}) scale({height / 100}) translate(0 {-_MIDDLE})"
    inked = f'<g stroke="#2a1630" stroke-width="1.4">{svg}</g>'
    return sketch(rounded(inked, view), 2 * half, 2 * half)


def _decoded(photo: Photo) -> Surface:
    return pygame.image.load(BytesIO(photo.jpeg), "face.jpg").convert(clear_surface(1, 1))


def _sign(shape: str, x: float, y: float, size: float = 1, turn: float = 0) -> Part:
    """`shape` keeps within 8 of its middle."""
    svg = f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{shape}</g>'
    return Part(svg, x - 8 * size, y - 8 * size, x + 8 * size, y + 8 * size)


def _filled(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="#2a1630" stroke-width="1"/>'


def _stroked(path: str, colour: str) -> str:
    line = f'<path d="{path}" fill="none" stroke'
    return f'{line}="#2a1630" stroke-width="4"/>{line}="{colour}" stroke-width="2.2"/>'


_HEART = _filled("M0 6.5C-11-1-4-9 0-3.5C4-9 11-1 0 6.5Z", "#ff5d8f")
_STAR = _filled(
    "M0-7 2.1-2.6 6.8-2.1 3.3 1.2 4.2 5.9 0 3.6-4.2 5.9-3.3 1.2-6.8-2.1-2.1-2.6Z", "#ffd23f"
)
_SPARK = _filled("M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z", "#fff6c8")
_DROP = _filled("M0-7C2-3 4.4-1 4.4 2A4.4 4.4 0 0 1-4.4 2C-4.4-1-2-3 0-7Z", "#8fe0ff")
_SHOCK = _stroked("M0-5.6V1M0 5.4V5.6", "#ff5a5f")
_SNORE = _stroked("M-3.6-4H3.6L-3.6 4H3.6", "#ffffff")
_RATTLE = _stroked("M-4 4Q-4-3 3-4", "#ffffff")
_CLOUD = _filled("M-4 2A3 3 0 0 1-4-4A4 4 0 0 1 3-4A3 3 0 0 1 4 2Z", "#8d97b8") + (
    '<path d="M-3.5 4-4.3 6.6M0 4-.8 6.6M3.5 4 2.7 6.6" stroke="#8fe0ff" stroke-width="1"/>'
)
_BLUSH = (
    '<defs><radialGradient id="blush" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="8">'
    '<stop offset="0" stop-color="#ff4f7a" stop-opacity=".55"/>'
    '<stop offset="1" stop-color="#ff4f7a" stop-opacity="0"/></radialGradient></defs>'
    '<circle r="8" fill="url(#blush)"/>'
)
# On each beat. They keep off the eyes and mouth, whose places in a photo are not known.
_SIGNS: dict[Mood, list[list[Part]]] = {
    Mood.THROWING: [[_sign(_RATTLE, -37, -69)], [_sign(_RATTLE, -37, -59, 1, -20)]],
    Mood.PLEASED: [
        [
            _sign(_BLUSH, -11, -47),
            _sign(_BLUSH, 13, -51),
            _sign(_HEART, 35, -74, 1.2, 16),
            _sign(_HEART, -36, -64, 0.85, -18),
        ]
    ],
    Mood.DISMAYED: [[_sign(_SHOCK, -33, -76, 1.4, -22), _sign(_SHOCK, 33, -76, 1.4, 22)]],
    Mood.SLUMPED: [
        [_sign(_CLOUD, 27, -82, 2.1), _sign(_DROP, -12, -34, 0.75), _sign(_DROP, 14, -39, 0.6)]
    ],
    Mood.ANXIOUS: [[_sign(_DROP, 24, -64, 1.25), _sign(_DROP, 34, -75, 0.75, 30)]],
    Mood.WAITING: [[_sign(_SNORE, -33, -70, 0.8, -12), _sign(_SNORE, -34, -86, 1.2, -12)]],
    Mood.CHEERING: [
        [_sign(_STAR, -33, -83, 1.3, -14), _sign(_SPARK, 37, -70, 0.9)],
        [_sign(_STAR, 33, -83, 1.3, 14), _sign(_SPARK, -37, -70, 0.9)],
    ],
    Mood.APPLAUDING: [[], [_sign(_SPARK, -15, -24, 0.8), _sign(_SPARK, 15, -26, 0.8)]],
}


def signs(mood: Mood, beat: int) -> list[Part]:
    beats = _SIGNS.get(mood, [[]])
    return beats[beat % len(beats)]
