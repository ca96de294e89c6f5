"""Reads a costume: what is worn round a photo, and the colours of the body below it."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from lcr_game.base import assets
from lcr_game.party.people.guests import NEVER_DEALT
from lcr_game.party.people.photos import Photo
from lcr_game.ui.render.art.avatars import (
    INK,
    Avatar,
    Part,
    anchors_and_drawing,
    avatar_named,
    build_from,
    taken_apart,
)
from lcr_game.ui.render.theme import Theme, avatar_files, pictures_for

NECK = -33
_FACE = re.compile(r'<ellipse id="face"[^>]*>')


@dataclass(frozen=True, eq=False)
class Costume:
    body: Avatar  # Its head is what goes behind the photo.
    in_front: Part


class Dressed(NamedTuple):
    photo: Photo
    costume: Costume


@cache
def _wardrobe(theme: Theme) -> dict[str, str]:
    files = assets.matching(theme.art("costumes/*.svg")) or assets.matching("art/costumes/*.svg")
    return {file.stem: assets.read(file).decode() for file in files}


@cache
def costume_for(theme: Theme, picture: str) -> Costume:
    """A guest's avatar picks the costume and gives it its colour, so that no two look alike."""
    wardrobe, pictures = _wardrobe(theme), [*pictures_for(theme), *avatar_files(), picture]
    place, avatar = pictures.index(picture), avatar_named(picture)
    # Santa is dressed as Santa, and nobody else is.
    dealt = [name for name in wardrobe if name not in NEVER_DEALT]
    name = picture if picture in wardrobe else dealt[place % len(dealt)]
    source = wardrobe[name].replace("currentColor", _COLOURS[place % len(_COLOURS)])
    anchors, drawing = anchors_and_drawing(source)
    head, loose = taken_apart(drawing, (0, NECK))
    box = map(float, anchors["box"].split())
    whole = Part("", *box)
    behind, in_front = (_inked(replace(whole, svg=svg)) for svg in _FACE.split(head))
    body = replace(
        avatar,
        head=behind.placed(0, -NECK),
        loose=tuple(each._replace(part=_inked(each.part)) for each in loose),
        neck=NECK,
        ink=INK,
        build=build_from(anchors),
    )
    return Costume(body, in_front.placed(0, -NECK))


def _inked(part: Part) -> Part:
    return replace(part, svg=f'<g stroke="{INK}" stroke-width="1.4">{part.svg}</g>')


# Eleven, so that no theme's count of costumes keeps step with them.
_COLOURS = (
    *("#2fb457", "#ff8a2b", "#e8374a", "#3d9bff", "#ff74b8", "#9a62f0"),
    *("#19c2b5", "#ffc526", "#5868e8", "#a5d132", "#c93fb4"),
)
