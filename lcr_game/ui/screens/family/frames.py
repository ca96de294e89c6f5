"""An evening on the album's wall: its champions in a gilt frame, over a label."""

from collections.abc import Sequence

from pygame import FRect, Surface

from lcr_game.base import formats
from lcr_game.base.language import _
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.recap import Recap
from lcr_game.ui.render.art import svg
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.shapes import blend
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, centred
from lcr_game.ui.theatre.actor import Actor, Spot, draw_name_plate
from lcr_game.ui.widgets import depth

_GILT, _VELVETS = "#e0ab3c", ("#a3203c", "#1f5f8f", "#1f7a55", "#6a3a94", "#b5561c")
_MOULDING, _LABEL, _LINE = 22, 122, 37


@art
def _frame(width: int, height: int, moulding: int, velvet: str) -> Surface:
    def inset(by: float, paint: str) -> str:
        size = f'width="{width - 2 * by}" height="{height - 2 * by}"'
        return f'<rect x="{by}" y="{by}" {size} rx="{moulding / 4}" fill="{paint}"/>'

    light, dark = blend(_GILT, "#ffffff", 0.55), blend(_GILT, "#40200a", 0.6)
    shades = (light, _GILT, light, _GILT, blend(_GILT, dark, 0.5))
    gilt = "".join(f'<stop offset="{n / 4}" stop-color="{c}"/>' for n, c in enumerate(shades))
    corners = "".join(
        f'<circle cx="{x}" cy="{y}" r="{0.5 * moulding}" fill="{light}" stroke="{dark}" '
        f'stroke-width="{moulding / 10}"/>'
        for x in (0.6 * moulding, width - 0.6 * moulding)
        for y in (0.6 * moulding, height - 0.6 * moulding)
    )
    return svg.sketch(
        f'<linearGradient id="gilt" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{width}" '
        f'y2="{height}">{gilt}</linearGradient>'
        f'<radialGradient id="lit" gradientUnits="userSpaceOnUse" cx="{width / 2}" '
        f'cy="{0.45 * height}" r="{0.62 * max(width, height)}">'
        f'<stop offset="0" stop-color="{blend(velvet, "#fff3c4", 0.6)}"/>'
        f'<stop offset="1" stop-color="{blend(velvet, "#000000", 0.25)}"/></radialGradient>'
        + "".join(
            inset(moulding * share, paint)
            for share, paint in ((0, dark), (0.1, "url(#gilt)"), (0.6, dark), (0.7, light))
        )
        + inset(0.88 * moulding, dark)
        + inset(moulding, "url(#lit)")
        + corners,
        width,
        height,
    )


def draw_frame(painter: Painter, box: FRect, number: int = 0) -> FRect:
    """It is empty, and returns the room for its picture. Each `number` has its own colour."""
    px, frame = painter.pixels, FRect(box.topleft, (box.w, box.h - _LABEL + _MOULDING / 2))
    velvet = _VELVETS[number % len(_VELVETS)]
    painter.card(frame.move(4, 10), "#000000", 12, opacity=0.4)
    painter.put(_frame(px(frame.w), px(frame.h), px(_MOULDING), velvet), frame.center)
    return frame.inflate(-2 * _MOULDING, -2 * _MOULDING)


def draw_label(painter: Painter, box: FRect, name: str, day: str = "") -> None:
    """It hangs from the frame, and is only as tall as its words."""
    lines = ((name, 36, 2 * _LINE), (day, 32, _LINE) if name else (day, 40, 46))
    blocks = [painter.fit(words, size, box.w - 28, room) for words, size, room in lines if words]
    label = box_at(box.center, box.w - 8, sum(block.height for block in blocks) + 16)
    label.y = box.bottom - _LABEL
    depth.slab(painter, label, painter.colours.paper)
    top = label.y + 5
    for block, ink in zip(blocks, (painter.colours.ink, painter.colours.soft_ink), strict=False):
        painter.block(block, FRect(label.x, top, label.w, block.height), ink)
        top += block.height


def draw_evening(
    painter: Painter, box: FRect, recap: Recap, champions: Sequence[Guest], *, is_lit: bool
) -> None:
    """An evening that nobody won is there only for its debts."""
    picture = draw_frame(painter, box, recap.number)
    if champions:
        _draw_champions(painter, picture, champions, is_lit)
    else:
        painter.icon("scales", picture.center, 0.6 * picture.h, painter.colours.paper)
    draw_label(painter, box, recap.name, formats.short_date(recap.day))
    if recap.is_unpaid:
        words = painter.fit(_("Not all paid"), 32, box.w - 40, _LINE)
        tag = box_at((box.centerx, box.y + 4), words.width + 32, 46)
        painter.card(tag, painter.colours.panel, 14, painter.colours.warning)
        painter.block(words, tag, painter.colours.warning)


def _draw_champions(
    painter: Painter, picture: FRect, champions: Sequence[Guest], is_lit: bool
) -> None:
    names = formats.listed([guest.name for guest in champions])
    words = painter.fit(names, 40, picture.w, 46)
    if not words.whole or words.size < 32:
        words = painter.fit(names, 32, picture.w, 2 * _LINE)
    plate = box_at(picture.center, min(picture.w + 24, words.width + 44), words.height + 10)
    plate.bottom = picture.bottom + 8
    places = centred(picture, [0.6 * picture.h] * len(champions), 0)
    height = round(min(0.92 * (plate.y + 16 - picture.y), 1.7 * places[0].w))
    for guest, place in zip(champions, places, strict=True):
        pose = Pose(Mood.CHEERING if is_lit else Mood.PLEASED)
        Actor(guest, Spot(place.centerx, plate.y + 16, height), pose, crown=1).draw(painter)
    painter.block(words, plate, draw_name_plate(painter, plate, is_lit=is_lit))
