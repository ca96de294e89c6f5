"""Reads an avatar: one drawing of a head, and the anchors that the shared parts hang on.

A figure's units run from its hips, so that the top of its head is at y = -100.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from lcr_game.base import assets
from lcr_game.ui.render.art.poses import Temperament
from lcr_game.ui.render.theme import Theme, avatar_files, holiday_of

INK = "#2a1630"
_WIDEST_HEAD = 78  # leaves room for raised hands to show beside it
_TALLEST_HEAD = 64
_LONGEST_TORSO = 42
_HAT_REACH, _HAT_HEIGHT, _HAT_DROOP = 30, 24, 13  # They bound any hat, at any tilt up to 20.
_LOOSE = re.compile(r'<g data-pivot="([^"]*)" data-box="([^"]*)">(.*?)\n</g>', re.DOTALL)
_DEFINITIONS = re.compile("<defs>.*?</defs>", re.DOTALL)
# A colour that is left out is the same as another.
_COLOURED_LIKE = {
    "arms": "torso",
    "hands": "arms",
    "legs": "torso",
    "feet": "hands",
    "cuffs": "trim",
    "pads": "trim",
    "marks": "ink",
    "tip": "tail",
}


@dataclass(frozen=True, eq=False)
class Part:
    """SVG elements round the joint that they turn on, and a box that holds all their ink."""

    svg: str
    left: float
    top: float
    right: float
    bottom: float

    def placed(self, x: float, y: float, scale: float = 1) -> "Part":
        svg = f'<g transform="translate({x} {y}) scale({scale})">{self.svg}</g>'
        left, right = x + scale * self.left, x + scale * self.right
        return Part(svg, left, y + scale * self.top, right, y + scale * self.bottom)


class Loose(NamedTuple):
    """An ear or a hat, which follows the head late. Its joint is measured from the neck."""

    part: Part
    x: float
    y: float
    is_in_front: bool


class Feature(NamedTuple):
    x: float
    y: float
    size: float


class Build(NamedTuple):
    """Which of the shared shapes make a body, and the colours that they are painted in."""

    colours: dict[str, str]
    trims: list[str]
    back: str
    grip: str
    stands_on: str
    tail: str
    has_sleeves: bool
    has_bare_hips: bool


@dataclass(frozen=True, eq=False)
class Avatar:
    """Its head and features are measured from the neck."""

    head: Part
    loose: tuple[Loose, ...]
    hat: Part | None  # A holiday's hat is one of the loose parts.
    neck: float
    temperament: Temperament
    eyes: tuple[Feature, Feature]
    mouth: Feature
    lips: str
    iris: str
    lids: str
    halo: str  # edges the lines of a face whose markings are as dark as they are
    ink: str
    build: Build
    backdrop: str


@cache
def avatar_named(picture: str) -> Avatar:
    return read_avatar(_source_of(picture))


@cache
def avatar_in(theme: Theme, picture: str) -> Avatar:
    """In a holiday's room, every everyday character wears its hat."""
    hat = b"" if holiday_of(picture) else _hat_of(theme)
    return read_avatar(_source_of(picture), hat) if hat else avatar_named(picture)


@cache
def _hat_of(theme: Theme) -> bytes:
    return b"".join(map(assets.read, assets.matching(theme.art("hat.svg"))))


def _source_of(picture: str) -> bytes:
    files = avatar_files()
    return assets.read(files.get(picture) or next(iter(files.values())))


def anchors_and_drawing(source: str) -> tuple[dict[str, str], str]:
    tag, _, rest = source.partition("<svg")[2].partition(">")
    return dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag)), rest.rpartition("</svg>")[0]


def taken_apart(
    drawing: str, neck: tuple[float, float], scale: float = 1
) -> tuple[str, tuple[Loose, ...]]:
    """The head, and what is loose on it. Whatever is drawn after all the head is in front of it."""
    colours, loose = "".join(_DEFINITIONS.findall(drawing)), []
    for found in _LOOSE.finditer(drawing):
        x, y = map(float, found[1].split())
        part = Part(colours + found[3], *map(float, found[2].split()))
        joint = (x - neck[0]) * scale, (y - neck[1]) * scale
        is_last = not _LOOSE.sub("", drawing[found.end() :]).strip()
        loose.append(Loose(part.placed(-x * scale, -y * scale, scale), *joint, is_last))
    return _LOOSE.sub("", drawing), tuple(loose)


def build_from(anchors: dict[str, str]) -> Build:
    colours = {"ink": anchors.get("ink", INK), "torso": anchors["torso"]}
    colours["trim"] = anchors.get("trim-colour", "#fff4de")
    colours["tail"] = anchors.get("tail-colour", colours["torso"])
    for name, otherwise in _COLOURED_LIKE.items():
        colours[name] = anchors.get(name, colours[otherwise])
    has_sleeves, stands_on = "cuffs" in anchors, anchors.get("stands-on", "paws")
    is_one_coat = colours["legs"] == colours["torso"] and not has_sleeves
    return Build(
        colours,
        trims=anchors.get("trim", "belly").split(),
        back=anchors.get("back", ""),
        grip=anchors.get("grip", "fingers"),
        stands_on=stands_on,
        tail=anchors.get("tail", ""),
        has_sleeves=has_sleeves,
        has_bare_hips=is_one_coat and stands_on != "bird",  # A bird's thighs are too thin to join.
    )


def _worn(hat: bytes, x: float, y: float, tilt: float) -> str:
    """It is a loose part, whose brim has its middle at that place."""
    place = f"translate({x} {y}) rotate({tilt})"
    box = f"{x - _HAT_REACH} {y - _HAT_HEIGHT} {x + _HAT_REACH} {y + _HAT_DROOP}"
    drawing = f'<g transform="{place}">{anchors_and_drawing(hat.decode())[1]} </g>'
    return f'<g data-pivot="50 {y + 12}" data-box="{box}">{drawing}\n</g>'


def read_avatar(source: bytes, hat: bytes = b"") -> Avatar:
    """The head is scaled to fit, and the torso makes up the rest."""
    anchors, drawing = anchors_and_drawing(source.decode())
    left, top, right, bottom = map(float, anchors["box"].split())
    neck = float(anchors.get("neck", 80))
    left_eye, right_eye, eye_level, eye_radius = map(float, anchors["eyes"].split())
    highest = min(top, eye_level - 1.9 * eye_radius)  # a frog's brows are above its head
    if hat:
        above_the_brows = f"54 {eye_level - 1.9 * eye_radius - 11} 10"
        x, y, tilt = map(float, anchors.get("hat", above_the_brows).split())
        drawing, highest = drawing + _worn(hat, x, y, tilt), min(highest, y - _HAT_HEIGHT + 2)
    tall = neck - highest
    scale = min(_WIDEST_HEAD / 2 / max(50 - left, right - 50), _TALLEST_HEAD / tall)

    def spot(x: float, y: float, size: float) -> Feature:
        return Feature((x - 50) * scale, (y - neck) * scale, size * scale)

    head, loose = taken_apart(drawing, (50, neck), scale)
    return Avatar(
        head=Part(head, left, top, right, bottom).placed(-50 * scale, -neck * scale, scale),
        loose=loose,
        hat=loose[-1].part if hat else None,
        neck=-min(_LONGEST_TORSO, 99 - tall * scale),
        temperament=Temperament(anchors.get("temperament", "bouncy")),
        eyes=(spot(left_eye, eye_level, eye_radius), spot(right_eye, eye_level, eye_radius)),
        mouth=spot(*map(float, anchors["mouth"].split())),
        lips=anchors.get("lips", "smile"),
        iris=anchors.get("iris", "#96522e"),
        lids=anchors.get("lids", anchors["torso"]),
        halo=anchors.get("halo", ""),
        ink=anchors.get("ink", INK),
        build=build_from(anchors),
        backdrop=anchors.get("backdrop", "#38b6ff"),
    )
