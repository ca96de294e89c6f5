"""The eyes, brows and mouths that every avatar shares."""

from collections.abc import Callable
from typing import NamedTuple

from lcr_game.ui.render.art.avatars import Avatar, Part
from lcr_game.ui.render.art.poses import Mood

_INK = "#2a1630"


class _Look(NamedTuple):
    """One eye, ten units in radius, with the nose towards +x."""

    brow: str
    shut: str = ""
    lid: str = ""  # the arc of the eye that a lowered lid covers


class Expression(NamedTuple):
    eyes: Part
    mouth: Part
    pupils: Part | None = None  # They are a part of their own where they can move,
    travel: float = 0  # which is this far.


_RAISED = "M-8-15Q-1-20 6-17"
_WORRIED = "M-10-12.5Q0-13 7-19.5"
_LEVEL = "M-7-15Q-1-18 5-16"
_SMILING = _Look(_RAISED, shut="M-9 4C-7-9 7-9 9 4")
_WIDE_PUPIL, _SMALL_PUPIL = 8.1, 5.2
# The eyes, the mouth, and the size of any pupils that move.
_LOOKS = {
    Mood.IDLE: (_Look(_LEVEL), "smile", _WIDE_PUPIL),
    Mood.THROWING: (_Look("M-9-17Q-1-19 7-14"), "grin", _WIDE_PUPIL),
    Mood.PLEASED: (_SMILING, "grin", 0),
    Mood.DISMAYED: (_Look(_WORRIED), "gasp", _SMALL_PUPIL),
    Mood.SLUMPED: (_Look(_WORRIED, lid="M-10 1A10 11 0 0 1 8.6-5.6"), "frown", 0),
    Mood.ANXIOUS: (_Look(_WORRIED), "wobble", _SMALL_PUPIL),
    Mood.WAITING: (_Look(_LEVEL, lid="M-9.2-4.3A10 11 0 0 1 9.2-4.3"), "calm", 0),
    Mood.HOPEFUL: (_Look(_RAISED), "grin", _WIDE_PUPIL),
    Mood.CHEERING: (_SMILING, "shout", 0),
    Mood.APPLAUDING: (_Look(_RAISED), "grin", _WIDE_PUPIL),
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


def expressions(avatar: Avatar) -> dict[Mood, Expression]:
    """Moods share whatever parts they can."""
    looks, shapes, sizes = map(set, zip(*_LOOKS.values(), strict=True))
    eyes = {look: _eyes(avatar, look) for look in looks}
    mouths = {shape: _mouth(avatar, shape) for shape in shapes}
    pupils = {size: _pupils(avatar, size) for size in sizes if size}
    unit = avatar.eyes[0].size / 10
    return {
        mood: Expression(eyes[look], mouths[shape], pupils.get(size), 0.85 * (11 - size) * unit)
        for mood, (look, shape, size) in _LOOKS.items()
    }


def blink(avatar: Avatar) -> Part:
    return _eyes(avatar, _Look(_LEVEL, shut="M-9 1Q0 8 9 1"))


def _pair(avatar: Avatar, draw: Callable[[int], str], reach: float, above: float) -> Part:
    """`draw` is told which way the nose is."""
    left, right = avatar.eyes
    svg = "".join(
        f'<g transform="translate({x} {y}) scale({size / 10})">{draw(inward)}</g>'
        for (x, y, size), inward in ((left, 1), (right, -1))
    )
    reach, above = reach * left.size / 10, above * left.size / 10
    return Part(svg, left.x - reach, left.y - above, right.x + reach, left.y + reach)


def _eyes(avatar: Avatar, look: _Look) -> Part:
    lines, ball = _line(look.brow, 2.8, edge=avatar.halo), ""
    if shut := look.shut:
        lines += _line(shut, 3.8, avatar.halo, _INK) if avatar.halo else _line(shut, 4.4)
    else:
        ball = f'<ellipse rx="10" ry="11" fill="#fff" stroke="{_INK}" stroke-width="1.4"/>'
    if look.lid:
        ball += _pupil(avatar.iris, _WIDE_PUPIL)
        lines += f'<path d="{look.lid}Z" fill="{avatar.lids}" stroke-width="1.8"/>'

    def eye(inward: int) -> str:
        return f'{ball}<g transform="scale({inward} 1)" stroke="{_INK}">{lines}</g>'

    return _pair(avatar, eye, 12.5, 22)


def _pupils(avatar: Avatar, size: float) -> Part:
    return _pair(avatar, lambda _: _pupil(avatar.iris, size), 1.1 * size, 1.1 * size)


def _pupil(iris: str, size: float) -> str:
    return (
        f'<g transform="scale({size / 10})"><ellipse rx="10" ry="11" fill="#1c1026"/>'
        f'<path d="M-7.5 4.5Q0 9 7.5 4.5Q5.5 9.8 0 9.8T-7.5 4.5Z" fill="{iris}"/>'
        '<circle cx="-3.2" cy="-4" r="3.8" fill="#fff"/>'
        '<circle cx="4" cy="3" r="1.6" fill="#fff"/></g>'
    )


def _line(path: str, width: float, colour: str = _INK, edge: str = "") -> str:
    under = f'<path d="{path}" stroke="{edge}" stroke-width="{width + 2}"/>' if edge else ""
    return f'<g fill="none">{under}<path d="{path}" stroke="{colour}" stroke-width="{width}"/></g>'


def _mouth(avatar: Avatar, shape: str) -> Part:
    svg = _beak(shape) if avatar.lips == "beak" else _lips(shape, avatar.lips)
    return Part(svg, -10, -6, 10, 16 if shape in _OPEN_MOUTHS else 9).placed(*avatar.mouth)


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
