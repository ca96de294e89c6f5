"""Hearts, drops and stars round a head. A photo can't pull a face, so it gives off more of them."""

from typing import NamedTuple

from lcr_game.ui.render.art.avatars import Avatar, Part
from lcr_game.ui.render.art.poses import Mood


class Sign(NamedTuple):
    """It is measured from the neck."""

    part: Part
    x: float
    y: float
    size: float = 1
    angle: float = 0


def _part(shape: str, largest: float) -> Part:
    """`shape` keeps within 8 of its middle."""
    return Part(shape, -8, -8, 8, 8).placed(0, 0, largest)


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
_heart, _star, _drop = (_part(shape, 1.25) for shape in (_HEART, _STAR, _DROP))
_shock, _snore, _cloud = _part(_SHOCK, 1.4), _part(_SNORE, 1.2), _part(_CLOUD, 1.9)
_spark, _rattle, _blush = (_part(shape, 1) for shape in (_SPARK, _RATTLE, _BLUSH))
PARTS = (_heart, _star, _drop, _shock, _snore, _cloud, _spark, _rattle, _blush)

# They keep off the eyes and mouth, whose places in a photo are not known.
ROUND_A_PHOTO: dict[Mood, tuple[Sign, ...]] = {
    Mood.THROWING: (Sign(_rattle, -37, -36),),
    Mood.PLEASED: (
        *(Sign(_blush, x, -16) for x in (-12, 12)),
        Sign(_heart, 35, -41, 1, 16),
        Sign(_heart, -36, -31, 0.7, -18),
    ),
    Mood.DISMAYED: (Sign(_shock, -33, -43, 1, -22), Sign(_shock, 33, -43, 1, 22)),
    Mood.SLUMPED: (Sign(_cloud, 27, -58), Sign(_drop, -12, -13, 0.6)),
    Mood.ANXIOUS: (Sign(_drop, 24, -35), Sign(_drop, 34, -46, 0.6, 30)),
    Mood.WAITING: (Sign(_snore, -33, -37, 0.66, -12), Sign(_snore, -34, -53, 1, -12)),
    Mood.HOPEFUL: (Sign(_spark, 33, -44),),
    Mood.CHEERING: (Sign(_star, -33, -50, 1, -14), Sign(_star, 35, -42, 0.7, 14)),
}


def round_a_face(avatar: Avatar) -> dict[Mood, tuple[Sign, ...]]:
    """Sweat on an anxious brow, or a tear."""
    left, right = avatar.eyes
    return {
        Mood.ANXIOUS: (Sign(_drop, right.x + right.size + 7, right.y - 11, 0.92),),
        Mood.SLUMPED: (Sign(_drop, left.x - left.size * 0.6, left.y + left.size + 4, 0.56),),
    }
