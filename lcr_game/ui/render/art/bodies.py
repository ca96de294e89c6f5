"""The torso, arms and hands that every avatar shares."""

from typing import NamedTuple

from pygame import Color

from lcr_game.ui.render.art.avatars import Avatar, Part
from lcr_game.ui.render.art.poses import Mood

# Colour and number of dashes, so that rings can be told apart without colour.
RINGS = [("#fff6e0", 0), ("#ff5a5f", 8), ("#38b6ff", 16), ("#ffd23f", 4), ("#5fe08a", 28)]
RING_INK = "#20183a"
# How far the head sinks into the shoulders.
SINK = {Mood.SLUMPED: 13, Mood.ANXIOUS: 4, Mood.DISMAYED: 2, Mood.WAITING: 3, Mood.THROWING: 2}

_SHOULDER = 17
_HAND_REACH = 9.5


class _Arm(NamedTuple):
    """The arm on the right of the picture. Heights are from the neck."""

    bend: tuple[float, float]
    hand: tuple[float, float]
    turn: float  # degrees clockwise from fingers up
    is_open: bool = False


_RESTING = _Arm((32, 15), (29, 26), 190)
_ON_HIP = _Arm((42, 17), (23, 25), 250)
_HIGH = _Arm((35, 0), (35.4, -27), 8, True)
_WIDE = _Arm((34, 5), (35.4, -16), 24, True)
_SHAKE_UP = _Arm((38, 4), (35, -22), 0)
_SHAKE_DOWN = _Arm((40, 12), (35, -11), 18)
_FOLDED = _Arm((33, 25), (6, 25), 270)
# For each beat, the arms on the left and the right of the picture.
_ARMS: dict[Mood, list[tuple[_Arm, _Arm]]] = {
    Mood.IDLE: [(_RESTING, _RESTING)],
    Mood.THROWING: [(_SHAKE_UP, _ON_HIP), (_SHAKE_DOWN, _ON_HIP)],
    Mood.PLEASED: [(_ON_HIP, arm) for arm in (_Arm((36, 18), (35, 0), 22, True), _WIDE)],
    Mood.DISMAYED: [(_Arm((38, 22), (24, -6), 8, True),) * 2],
    Mood.SLUMPED: [(_Arm((22, 20), (19, 29), 180),) * 2],
    Mood.ANXIOUS: [(_Arm((27, 29), (4.6, 13), -25),) * 2],
    Mood.WAITING: [(_FOLDED, _FOLDED)],
    Mood.CHEERING: [(_HIGH, _WIDE), (_WIDE, _HIGH)],
    Mood.APPLAUDING: [
        (_Arm((35, 26), (24, 11), 20, True),) * 2,
        (_Arm((28, 28), (4.5, 12), -14, True),) * 2,
    ],
}
# A palm, and the fingers that stick out of it.
_HANDS = {
    ("fingers", True): (4.7, "M-2.6-2-3.8-6M0-2V-7M2.6-2 3.7-6M-2 1.5-6.4-1"),
    ("fingers", False): (5.3, "M-2.9-1V-3.4M0-1V-4.2M2.9-1V-3.4M-2 1.5-4.8 .4"),
    ("claws", True): (5.2, "M-3 0Q-7-3-4-6.5M3 0Q7-3 4-6.5"),
    ("claws", False): (5.2, "M-3 0Q-5.5-4-2.4-6.6M3 0Q5.5-4 2.4-6.6"),
}


def torso(avatar: Avatar, ring: int) -> Part:
    top = avatar.neck - 4
    outline = (
        f"M0 {top}C15 {top} 22 {top + 6} 24 {top + 20}Q25.5-14 25.5-9Q25.5-1 16-1"
        f"H-16Q-25.5-1-25.5-9Q-25.5-14-24 {top + 20}C-22 {top + 6}-15 {top} 0 {top}Z"
    )
    svg = (
        f'<defs><linearGradient id="torso" gradientUnits="userSpaceOnUse" x1="0" y1="{top}" '
        f'x2="0" y2="{top + 26}"><stop offset="0" stop-color="{_shaded(avatar.torso, 0.4)}"/>'
        f'<stop offset="1" stop-color="{avatar.torso}"/></linearGradient></defs>'
        f'<path d="{outline}" fill="url(#torso)"/>{_trim(avatar)}{_sash(avatar, ring)}'
        f'<path d="{outline}" fill="none" stroke="{avatar.ink}" stroke-width="1.4"/>'
    )
    return Part(svg, -27, top - 1, 27, 0)


def _shaded(colour: str, depth: float) -> str:
    return Color(colour).lerp("#3a1440", depth).hex[:7]


def _trim(avatar: Avatar) -> str:
    colour, chest = avatar.trim_colour, avatar.neck + 9
    if avatar.trim == "buttons":
        return "".join(f'<circle cy="{y}" r="2.3" fill="{colour}"/>' for y in (-22, -15, -8))
    if avatar.trim == "stripes":
        bands = "M-23.5-25Q0-20 23.5-25L24.6-19Q0-14-24.6-19ZM-25-13Q0-8 25-13V-7Q0-2-25-7Z"
        return f'<path d="{bands}" fill="{colour}"/>'
    if avatar.trim == "belt":
        return (
            f'<path d="M-25-17Q0-14 25-17V-10Q0-7-25-10Z" fill="{colour}"/><rect x="-5" y="-16" '
            'width="10" height="8" rx="2" fill="none" stroke="#ffd23f" stroke-width="2"/>'
        )
    return f'<ellipse cy="{(chest - 4) / 2}" rx="13.5" ry="{-(chest + 4) / 2}" fill="{colour}"/>'


def _sash(avatar: Avatar, ring: int) -> str:
    colour, dashes = RINGS[ring % len(RINGS)]
    if not dashes:
        return ""
    step = 84 / dashes
    band = f'<path d="M-17 {avatar.neck + 5}Q-6-14 22-8" fill="none" stroke-linecap="butt"'
    return (
        f'{band} stroke="{RING_INK}" stroke-width="11"/>{band} stroke="{colour}" stroke-width="9"/>'
        f'{band} stroke="{RING_INK}" stroke-width="9" '
        f'stroke-dasharray="{step * 0.35} {step * 0.65}"/>'
    )


def arms(avatar: Avatar, mood: Mood, beat: int) -> list[Part]:
    left, right = _ARMS[mood][beat % len(_ARMS[mood])]
    return [_arm(avatar, left, -1, SINK.get(mood, 0)), _arm(avatar, right, 1, SINK.get(mood, 0))]


def _arm(avatar: Avatar, arm: _Arm, side: int, sink: float) -> Part:
    shoulder = avatar.neck + 8 + sink / 2
    bend_x, bend_y = arm.bend[0], avatar.neck + arm.bend[1]
    x, y = arm.hand[0], min(avatar.neck + arm.hand[1], -_HAND_REACH)
    limb = f'<path d="M{_SHOULDER} {shoulder}Q{bend_x} {bend_y} {x} {y}" fill="none"'
    # The outline stops short of the shoulder, so that the arm grows out of the torso.
    svg = (
        f'<g transform="scale({side} 1)">'
        f'{limb} stroke="{avatar.ink}" stroke-width="10.6" stroke-linecap="butt"/>'
        f'{limb} stroke="{avatar.arms}" stroke-width="8"/>'
        f'<g transform="translate({x} {y}) rotate({arm.turn})">{_hand(avatar, arm.is_open)}</g></g>'
    )
    near = min(_SHOULDER - 6, x - _HAND_REACH)
    far = max(_furthest(_SHOULDER, bend_x, x) + 6, x + _HAND_REACH)
    top = min(shoulder - 6, y - _HAND_REACH)
    bottom = max(_furthest(shoulder, bend_y, y) + 6, y + _HAND_REACH)
    return Part(svg, min(side * near, side * far), top, max(side * near, side * far), bottom)


def _furthest(start: float, bend: float, end: float) -> float:
    """The greatest value along a quadratic curve."""
    if bend <= max(start, end):
        return max(start, end)
    return (start * end - bend * bend) / (start - 2 * bend + end)


def _hand(avatar: Avatar, is_open: bool) -> str:
    palm, fingers = _HANDS[avatar.grip, is_open]
    svg = "".join(
        f'<circle r="{palm + edge}" fill="{colour}"/>'
        f'<path d="{fingers}" fill="none" stroke="{colour}" stroke-width="{3 + 2 * edge}"/>'
        for colour, edge in ((avatar.ink, 1.2), (avatar.hands, 0))
    )
    if avatar.grip == "fingers" and not is_open:
        svg += f'<path d="M-1.5-5V-2M1.5-5V-2" stroke="{avatar.ink}" stroke-width=".8"/>'
    return svg
