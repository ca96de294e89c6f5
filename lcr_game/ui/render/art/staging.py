"""What gives the title, the sheets and the podium their depth."""

from pygame import Surface

from lcr_game.ui.render.art import svg
from lcr_game.ui.render.art.recipes import Soft, art
from lcr_game.ui.render.art.shapes import blend

_BEAM = (240, 320)
_IN_PIXELS = 'gradientUnits="userSpaceOnUse" x1="0" y1="0"'


def _fading(colour: str, top: float, bottom: float, height: int) -> str:
    return (
        f'<linearGradient id="fade" {_IN_PIXELS} x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{colour}" stop-opacity="{top}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="{bottom}"/></linearGradient>'
    )


@art
def plinth(width: int, height: int, depth: int, colour: str) -> Surface:
    """A round block seen from a little above. `depth` is the height of its top's ellipse."""
    across, down = width / 2, depth / 2
    side = f"M0 {down}V{height - down}A{across} {down} 0 0 0 {width} {height - down}V{down}Z"
    dark, light = blend(colour, "#40200a", 0.45), blend(colour, "#ffffff", 0.4)
    shades = [(0, dark), (0.13, colour), (0.3, light), (0.5, colour), (0.85, colour), (1, dark)]
    stops = "".join(f'<stop offset="{at}" stop-color="{shade}"/>' for at, shade in shades)
    top = f'<ellipse cx="{across}" cy="{down}"'
    return svg.sketch(
        f'<linearGradient id="round" {_IN_PIXELS} x2="{width}" y2="0">{stops}</linearGradient>'
        f'<path d="{side}" fill="url(#round)"/>'
        f'{top} rx="{across}" ry="{down}" fill="{dark}" transform="translate(0 {depth / 12})"/>'
        f'{top} rx="{across}" ry="{down}" fill="{blend(colour, "#ffffff", 0.6)}"/>'
        f'{top} rx="{across * 0.9}" ry="{down * 0.8}" fill="{blend(colour, dark, 0.25)}"/>',
        width,
        height,
    )


def beam(width: int, height: int) -> Soft:
    """A spotlight's cone."""
    return Soft(_beam(*_BEAM), _BEAM, (width, height))


@art
def _beam(width: int, height: int) -> Surface:
    cones = "".join(
        f'<path d="M{width * (0.44 + edge / 4)} 0H{width * (0.56 - edge / 4)}'
        f'L{width * (1 - edge)} {height}H{width * edge}Z" fill="url(#fade)"/>'
        for edge in (0, 0.05, 0.1)
    )
    return svg.sketch(_fading("#fff3c4", 0, 0.17, height) + cones, width, height)


@art
def sheen(width: int, height: int, radius: int, colour: str) -> Surface:
    """Light on the top of a card."""
    shape = f'<rect width="{width}" height="{height}" rx="{radius}" fill="url(#fade)"/>'
    return svg.sketch(_fading(colour, 0.5, 0, height) + shape, width, height)
