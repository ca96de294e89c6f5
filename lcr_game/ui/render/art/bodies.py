"""The torso, limbs and tails that the avatars share. A limb is drawn hanging from its joint."""

from pygame import Color

from lcr_game.ui.render.art.avatars import Avatar, Part

# Colour and number of dashes, so that rings can be told apart without colour.
RINGS = [("#fff6e0", 0), ("#ff5a5f", 8), ("#38b6ff", 16), ("#ffd23f", 4), ("#5fe08a", 28)]
RING_INK = "#20183a"

UPPER_ARM, FOREARM, LEG = 15, 14, 35
_SLIM = 0.82  # The torso is drawn wide, and narrowed to this.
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
    return Part(f'<g transform="scale({_SLIM} 1)">{svg}</g>', -22, top - 1, 22, 0)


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


def _limb(avatar: Avatar, colour: str, length: float, width: float) -> str:
    """The outline stops short of the joint, so that the limb grows out of what it hangs from."""
    edge = width / 2 + 1.3
    return (
        f'<path d="M{-edge} 0V{length}a{edge} {edge} 0 0 0 {2 * edge} 0V0Z" fill="{avatar.ink}"/>'
        f'<path d="M0 0V{length}" stroke="{colour}" stroke-width="{width}"/>'
    )


def _on_side(part: Part, side: int) -> Part:
    """It is drawn for the right of the picture."""
    left, right = sorted((side * part.left, side * part.right))
    svg = f'<g transform="scale({side} 1)">{part.svg}</g>'
    return Part(svg, left, part.top, right, part.bottom)


def upper_arm(avatar: Avatar) -> Part:
    return Part(_limb(avatar, avatar.arms, UPPER_ARM, 9), -6, -5, 6, UPPER_ARM + 6)


def forearm(avatar: Avatar, side: int, *, is_open: bool) -> Part:
    hand = f'<g transform="translate(0 {FOREARM}) scale(1.15 -1.15)">{_hand(avatar, is_open)}</g>'
    svg = _limb(avatar, avatar.arms, FOREARM - 3, 9) + hand
    return _on_side(Part(svg, -11, -5, 10, FOREARM + 11.5), side)


def leg(avatar: Avatar, side: int) -> Part:
    foot = (
        f'<path d="M-7.5 {LEG - 4}C-8 {LEG - 13} 12 {LEG - 13} 13 {LEG - 4.5}Q13 {LEG - 1} 9'
        f' {LEG - 1}H-4Q-7.5 {LEG - 1}-7.5 {LEG - 4}Z" fill="{avatar.feet}"'
        f' stroke="{avatar.ink}" stroke-width="1.3"/>'
    )
    svg = _limb(avatar, _shaded(avatar.legs, 0.12), LEG - 9, 11.5) + foot
    return _on_side(Part(svg, -9, -6, 14, LEG), side)


def tail(avatar: Avatar) -> Part | None:
    """It grows from behind the hips, toward the right of the picture."""
    if avatar.tail != "bushy":
        return None
    svg = (
        f'<g stroke="{avatar.ink}" stroke-width="1.3">'
        f'<path d="M0 4C22 12 36-4 30-28C16-24 16-8 0-6Z" fill="{avatar.torso}"/></g>'
    )
    return Part(svg, -1, -29, 33, 8)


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
