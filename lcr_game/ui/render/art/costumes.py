"""Reads a costume: what is worn round a photo, and the colours of the body below it."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from lcr_game.base import assets
from lcr_game.party.people.photos import Photo
from lcr_game.ui.render.art.avatars import Avatar, avatar_named
from lcr_game.ui.render.theme import Theme, avatar_files, pictures_for

_NECK = -33
_FACE = re.compile(r'<ellipse id="face"[^>]*>')


@dataclass(frozen=True, eq=False)
class Costume:
    behind: str  # SVG elements, measured as figures are
    in_front: str
    body: Avatar


class Dressed(NamedTuple):
    photo: Photo
    costume: Costume


@cache
def _wardrobe(theme: Theme) -> list[str]:
    files = assets.matching(theme.art("costumes/*.svg")) or assets.matching("art/costumes/*.svg")
    # The theme's own avatars come first here as in its pictures, so Santa is dressed as Santa.
    files.sort(key=lambda file: (file.stem not in avatar_files(), file.stem))
    return [assets.read(file).decode() for file in files]


@cache
def costume_for(theme: Theme, picture: str) -> Costume:
    """A guest's avatar picks the costume and gives it its colour, so that no two look alike."""
    wardrobe, pictures = _wardrobe(theme), pictures_for(theme)
    place = pictures.index(picture) if picture in pictures else 0
    avatar = avatar_named(picture)
    source = wardrobe[place % len(wardrobe)].replace(
        "currentColor", _COLOURS[place % len(_COLOURS)]
    )
    tag, _, rest = source.partition(">")
    anchors = dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag))
    behind, in_front = _FACE.split(rest.rpartition("</svg>")[0])
    body = replace(
        avatar,
        neck=_NECK,
        ink="#2a1630",
        torso=anchors["torso"],
        trim=anchors["trim"],
        trim_colour=anchors["trim-colour"],
        arms=anchors.get("arms", anchors["torso"]),
        hands=anchors["hands"],
        grip="fingers",
    )
    return Costume(behind, in_front, body)


# Eleven, so that no theme's count of costumes keeps step with them.
_COLOURS = (
    *("#2fb457", "#ff8a2b", "#e8374a", "#3d9bff", "#ff74b8", "#9a62f0"),
    *("#19c2b5", "#ffc526", "#5868e8", "#a5d132", "#c93fb4"),
)
