"""The eyes, brows and mouths that every avatar shares."""

from typing import NamedTuple

from lcr_game.ui.render.art.avatars import Avatar, Feature, Part
from lcr_game.ui.render.art.poses import Mood, Pose

_INK = "#2a1630"


class _Look(NamedTuple):
    """One eye, ten units in radius, with the nose towards +x."""

    brow: str
    mouth: str
    shut: str = ""
    lid: str = ""  # the arc of the eye that a lowered lid covers
    pupil: float = 8.1


_BLINK = "M-9 1Q0 8 9 1"
_SMILING = "M-9 4C-7-9 7-9 9 4"
_RAISED = "M-8-15Q-1-20 6-17"
_WORRIED = "M-10-12.5Q0-13 7-19.5"
_LOOKS = {
    Mood.IDLE: _Look("M-7-15Q-1-18 5-16", "smile"),
    Mood.THROWING: _Look("M-9-17Q-1-19 7-14", "grin"),
    Mood.PLEASED: _Look(_RAISED, "grin", shut=_SMILING),
    Mood.DISMAYED: _Look(_WORRIED, "gasp", pupil=4.2),
    Mood.SLUMPED: _Look(_WORRIED, "frown", lid="M-10 1A10 11 0 0 1 8.6-5.6"),
    Mood.ANXIOUS: _Look(_WORRIED, "wobble", pupil=5.6),
    Mood.WAITING: _Look("M-7-15Q-1-17 5-16", "calm", lid="M-9.2-4.3A10 11 0 0 1 9.2-4.3"),
    Mood.CHEERING: _Look(_RAISED, "shout", shut=_SMILING),
    Mood.APPLAUDING: _Look(_RAISED, "grin"),
}
_CLOSED_MOUTHS = {
    "smile": "M-7.5-1Q0 6.5 7.5-1",
    "calm": "M-5 0Q0 3.6 5 0",
    "frown": "M-6.5 4.5Q0-3 6.5 4.5",
    "wobble": "M-7.5 3Q-5.5-.5-3.7 1.6T0 1.6T3.7 1.6T7.5 3",
}
_MUZZLES = {"smile": "M-6.5 0Q-3 4 0 0Q3 4 6.5 0", "calm": "M-5 0Q-2.4 3 0 0Q2.4 3 5 0"}
# An outline, and the tongue inside it.
_OPEN_MOUTHS = {
    "grin": ("M-8-1Q0 1.5 8-1C7 10-7 10-8-1Z", "M-4 5.4Q0 1.8 4 5.4Q0 8-4 5.4Z"),
    "shout": ("M-9-1.5Q0 1 9-1.5C9 14.5-9 14.5-9-1.5Z", "M-5 7.8Q0 2 5 7.8Q0 11.8-5 7.8Z"),
    "gasp": ("M0-1.5C6-1.5 8 9.5 4 9.5H-4C-8 9.5-6-1.5 0-1.5Z", "M-3.6 8.7Q0 3.6 3.6 8.7Z"),
}
_BEAK_GAPES = {"smile": 7, "grin": 12, "shout": 18, "gasp": 15, "wobble": 9}
_DROP = "M0-7C2-3 4.4-1 4.4 2A4.4 4.4 0 0 1-4.4 2C-4.4-1-2-3 0-7Z"


def eyes(avatar: Avatar, pose: Pose) -> Part:
    look = _LOOKS[pose.mood]
    left, right = avatar.eyes
    svg = _eye(avatar, left, 1, look, pose) + _eye(avatar, right, -1, look, pose)
    size = left.size
    return Part(
        svg, left.x - 1.4 * size, left.y - 2.3 * size, right.x + 1.4 * size, left.y + 1.3 * size
    )


def _eye(avatar: Avatar, spot: Feature, inward: int, look: _Look, pose: Pose) -> str:
    lines = _line(look.brow, 2.8, edge=avatar.halo)
    ball = ""
    if shut := look.shut or (_BLINK if pose.blinks else ""):
        lines += _line(shut, 3.8, avatar.halo, _INK) if avatar.halo else _line(shut, 4.4)
    else:
        ball = _eyeball(avatar.iris, look.pupil, pose.gaze)
        if look.lid:
            lines += f'<path d="{look.lid}Z" fill="{avatar.lids}" stroke-width="1.8"/>'
    return (
        f'<g transform="translate({spot.x} {spot.y}) scale({spot.size / 10})">{ball}'
        f'<g transform="scale({inward} 1)" stroke="{_INK}">{lines}</g></g>'
    )


def _eyeball(iris: str, pupil: float, gaze: tuple[int, int]) -> str:
    travel = (11 - pupil) * (0.74 if all(gaze) else 0.95)
    return (
        f'<ellipse rx="10" ry="11" fill="#fff" stroke="{_INK}" stroke-width="1.4"/>'
        f'<g transform="translate({gaze[0] * travel} {gaze[1] * travel}) scale({pupil / 10})">'
        f'<ellipse rx="10" ry="11" fill="#1c1026"/>'
        f'<path d="M-7.5 4.5Q0 9 7.5 4.5Q5.5 9.8 0 9.8T-7.5 4.5Z" fill="{iris}"/>'
        '<circle cx="-3.2" cy="-4" r="3.8" fill="#fff"/>'
        '<circle cx="4" cy="3" r="1.6" fill="#fff"/></g>'
    )


def _line(path: str, width: float, colour: str = _INK, edge: str = "") -> str:
    under = f'<path d="{path}" stroke="{edge}" stroke-width="{width + 2}"/>' if edge else ""
    return f'<g fill="none">{under}<path d="{path}" stroke="{colour}" stroke-width="{width}"/></g>'


def mouth(avatar: Avatar, mood: Mood) -> Part:
    shape = _LOOKS[mood].mouth
    x, y, size = avatar.mouth
    svg = _beak(shape) if avatar.lips == "beak" else _lips(shape, avatar.lips)
    placed = f'<g transform="translate({x} {y}) scale({size})">{svg}</g>'
    return Part(placed, x - 11 * size, y - 7 * size, x + 11 * size, y + 16 * size)


def _lips(shape: str, kind: str) -> str:
    svg = _line("M0-3.5V0", 1.8) if kind == "muzzle" else ""
    if kind == "fangs" and shape == "smile":
        shape = "grin"
    if shape in _CLOSED_MOUTHS:
        shapes = _CLOSED_MOUTHS | _MUZZLES if kind == "muzzle" else _CLOSED_MOUTHS
        return svg + _line(shapes[shape], 2.1)
    outline, tongue = _OPEN_MOUTHS[shape]
    svg += f'<path d="{outline}" fill="#6e1230" stroke="{_INK}" stroke-width="1.5"/>'
    svg += f'<path d="{tongue}" fill="#ff7d92"/>'
    if kind == "fangs" and shape != "gasp":
        svg += (
            '<path d="M-6.8 0l1.9 3.6L-3 .7l1.5 2.4L0 .9l1.5 2.2L3 .7l1.9 2.9L6.8 0Q0 1.4-6.8 0Z"'
        )
        svg += ' fill="#fff"/>'
    return svg


def _beak(shape: str) -> str:
    svg = ""
    if gape := _BEAK_GAPES.get(shape):
        jaw = f"M-5 0C-5 {gape} 5 {gape} 5 0Z"
        svg = (
            f'<path d="{jaw}" fill="none" stroke="#67250e" stroke-width="3.6"/>'
            f'<path d="{jaw}" fill="#7a1634" stroke="#f0820f" stroke-width="1.6"/>'
        )
    droop = 2.5 if shape == "frown" else -1
    return (
        f'{svg}<path d="M0-5Q4.6-5 6.6 {droop}Q3 2 0 4.5Q-3 2-6.6 {droop}Q-4.6-5 0-5Z" '
        'fill="#ffa41c" stroke="#67250e" stroke-width="1.4"/>'
        '<ellipse cx="-1.6" cy="-2.4" rx="2.2" ry=".9" fill="#fff" opacity=".6"/>'
    )


def drops(avatar: Avatar, mood: Mood) -> list[Part]:
    """Sweat on an anxious brow, or a tear."""
    left, right = avatar.eyes
    if mood == Mood.ANXIOUS:
        return [_drop(right.x + right.size + 7, right.y - 11, 1.15)]
    if mood == Mood.SLUMPED:
        return [_drop(left.x - left.size * 0.6, left.y + left.size + 4, 0.7)]
    return []


def _drop(x: float, y: float, size: float) -> Part:
    svg = (
        f'<g transform="translate({x} {y}) scale({size})">'
        f'<path d="{_DROP}" fill="#8fe0ff" stroke="#1c5fa8" stroke-width="1.1"/>'
        '<ellipse cx="-1.5" cy="2" rx="1" ry="1.8" fill="#fff"/></g>'
    )
    return Part(svg, x - 6 * size, y - 8 * size, x + 6 * size, y + 8 * size)
