"""A photo in its costume."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

from lcr_game.party.people.photos import Photo
from lcr_game.ui.render.art.avatars import Part
from lcr_game.ui.render.art.costumes import NECK, Dressed
from lcr_game.ui.render.art.svg import clear_surface, rounded, sketch

_FACE = f'<ellipse cy="{-55 - NECK}" rx="22" ry="26"'


@lru_cache(maxsize=256)
def can_show(photo: Photo) -> bool:
    try:
        _decoded(photo)
    except pygame.error:
        return False
    return True


def draw(dressed: Dressed, box: Rect, unit: float) -> Surface:
    """`box` is what to draw, in pixels from the neck."""

    def drawn(part: Part) -> Surface:
        view = f"translate({-box.x} {-box.y}) scale({unit})"
        return sketch(rounded(part.svg, view), *box.size)

    behind, in_front = dressed.costume.body.head, dressed.costume.in_front
    outline = f'{_FACE} fill="none" stroke="#2a1630" stroke-width="1.4"/>'
    head, mask = drawn(behind), drawn(replace(behind, svg=f'{_FACE} fill="#fff"/>'))
    face, oval = clear_surface(*box.size), mask.get_bounding_rect()
    face.blit(pygame.transform.smoothscale(_decoded(dressed.photo), oval.size), oval)
    face.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    head.blit(face)
    head.blit(drawn(replace(in_front, svg=outline + in_front.svg)))
    return head


def _decoded(photo: Photo) -> Surface:
    return pygame.image.load(BytesIO(photo.jpeg), "face.jpg").convert(clear_surface(1, 1))
