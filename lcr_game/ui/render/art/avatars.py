"""Reads an avatar: one drawing of a head, and the anchors that the shared parts hang on.

Figures are measured in hundredths of their height, from the foot, so the top is at y = -100.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from lcr_game.base import assets
from lcr_game.ui.render.art.svg import rasterise
from lcr_game.ui.render.theme import avatar_files

_TOP = -99
_WIDEST_HEAD = 76  # leaves room for raised hands to show beside it
_TALLEST_HEAD = 63


class Part(NamedTuple):
    """SVG elements, and a box that holds all their ink."""

    svg: str
    left: float
    top: float
    right: float
    bottom: float


class Feature(NamedTuple):
    x: float
    y: float
    size: float


@dataclass(frozen=True, eq=False)
class Avatar:
    head: Part
    neck: float
    eyes: tuple[Feature, Feature]
    mouth: Feature
    lips: str
    iris: str
    lids: str
    halo: str  # edges the lines of a face whose markings are as dark as they are
    ink: str
    torso: str
    trim: str
    trim_colour: str
    arms: str
    hands: str
    grip: str
    backdrop: str


@cache
def avatar_named(picture: str) -> Avatar:
    files = avatar_files()
    return read_avatar(assets.read(files.get(picture) or next(iter(files.values()))))


def read_avatar(source: bytes) -> Avatar:
    """The head is scaled and hung from the top of the figure; the torso makes up the rest."""
    tag, _, rest = source.decode().partition("<svg")[2].partition(">")
    anchors = dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag))
    inked = rasterise(source, 100, 100).get_bounding_rect(32)
    reach = max(50 - inked.left, inked.right - 50)
    neck = float(anchors.get("neck", 80))
    left_eye, right_eye, eye_level, eye_radius = map(float, anchors["eyes"].split())
    top = min(inked.top, eye_level - 1.9 * eye_radius)  # a frog's brows are above its head
    scale = min(_WIDEST_HEAD / 2 / reach, _TALLEST_HEAD / (neck - top))
    shift = _TOP - top * scale

    def spot(x: float, y: float, size: float) -> Feature:
        return Feature((x - 50) * scale, y * scale + shift, size * scale)

    drawing = rest.rpartition("</svg>")[0]
    placed = f'<g transform="translate({-50 * scale} {shift}) scale({scale})">{drawing}</g>'
    half = reach * scale + 1
    torso = anchors["torso"]
    return Avatar(
        head=Part(placed, -half, -100, half, inked.bottom * scale + shift + 1),
        neck=neck * scale + shift,
        eyes=(spot(left_eye, eye_level, eye_radius), spot(right_eye, eye_level, eye_radius)),
        mouth=spot(*map(float, anchors["mouth"].split())),
        lips=anchors.get("lips", "smile"),
        iris=anchors.get("iris", "#96522e"),
        lids=anchors.get("lids", torso),
        halo=anchors.get("halo", ""),
        ink=anchors.get("ink", "#2a1630"),
        torso=torso,
        trim=anchors.get("trim", "belly"),
        trim_colour=anchors.get("trim-colour", "#fff4de"),
        arms=anchors.get("arms", torso),
        hands=anchors.get("hands", torso),
        grip=anchors.get("grip", "fingers"),
        backdrop=anchors.get("backdrop", "#38b6ff"),
    )
