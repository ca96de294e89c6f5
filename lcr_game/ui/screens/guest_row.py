"""A guest's cream row in a list of results."""

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets import depth

_TALLEST_FIGURE, _LARGEST_MEDAL = 150, 64


def draw_guest_row(
    painter: Painter,
    guest: Guest,
    row: FRect,
    *,
    right: float | None = None,
    rank: int | None = None,
    is_gold: bool = False,
) -> None:
    """The name ends by `right`. A `rank` of 0 leaves room for a number, but has none."""
    colours, face = painter.colours, FRect(row.topleft, (row.w, row.h - 5))
    depth.slab(painter, row, colours.accent if is_gold else colours.paper)
    medal = 0 if rank is None else min(face.h - 8, _LARGEST_MEDAL)
    if rank:
        at = (face.x + 8 + medal / 2, face.centery)
        painter.disc(at, medal, MEDALS.get(rank, colours.paper), colours.soft_ink, 2)
        painter.words(str(rank), box_at(at, medal + 12, 0.76 * medal), 32, ON_MEDAL)
    height = min(face.h - 6, _TALLEST_FIGURE)
    spot = Spot(face.x + medal + 14 + 0.36 * height, face.centery + height / 2, height)
    Actor(guest, spot).draw(painter)
    left = spot.x + 0.36 * height + 8
    room = FRect(left, face.y, (right or face.right) - left - 12, face.h)
    size = min(lettering.LARGE, max(36, int(0.42 * face.h)))
    painter.words(guest.name, room, size, colours.ink, "left")
