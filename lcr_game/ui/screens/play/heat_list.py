"""Every name of one heat, as large as its card allows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.world.seats import SMALL_NAME
from lcr_game.ui.widgets.pages import Pages

_ROWS, _FEWEST_ROWS, _ROOMY_ROWS = 14, 5, 10
_WIDE_COLUMN, _NARROWEST_WITH_A_FACE = 400, 240
_LEAST_WHOLE_NAME = 26


class Entrant(NamedTuple):
    guest: Guest
    short_name: str


def cards_across(largest_heat: int) -> int:
    return 5 if largest_heat <= _ROWS else 3 if largest_heat <= 2 * _ROWS else 2


def draw_heat_list(
    painter: Painter, room: FRect, table: Sequence[Entrant], through: str | None, called: str | None
) -> None:
    roomy = min(math.ceil(len(table) / _ROOMY_ROWS), int(room.w // _WIDE_COLUMN))
    across = max(1, roomy, math.ceil(len(table) / _ROWS))
    down = max(_FEWEST_ROWS, math.ceil(len(table) / across))
    for entrant, row in Pages().place(table, room, across, down, 0):
        _draw_entrant(painter, entrant, row, through, called)


def _draw_entrant(
    painter: Painter, entrant: Entrant, row: FRect, through: str | None, called: str | None
) -> None:
    colours, guest = painter.colours, entrant.guest
    is_lit = guest.id == (through or called)
    is_out = through is not None and not is_lit
    if is_lit:
        painter.card(row, colours.accent, 22)
    face = min(row.h - 4, 76) * (row.w >= _NARROWEST_WITH_A_FACE)
    if face:
        mood = Mood.CHEERING if is_lit else Mood.WAITING if is_out else Mood.IDLE
        painter.avatar(guest, (row.x + 4 + face / 2, row.centery), face, mood)
    room = FRect(row.x + face + 12, row.y, row.w - face - 18, row.h)
    if guest.id == through:
        room.w -= 44
        painter.icon("crown", (row.right - 30, row.centery), min(36, row.h), colours.on_accent)
    size = 44 if face >= 60 else min(34, int(row.h) - 4)
    name = painter.fit(guest.name, size, room.w, row.h, _LEAST_WHOLE_NAME)
    if not name.whole or name.size < min(size, _LEAST_WHOLE_NAME):
        name = painter.fit(entrant.short_name, size, room.w, row.h, SMALL_NAME)
    ink = colours.on_accent if is_lit else colours.soft_text if is_out else colours.text
    painter.block(name, room, ink, "left")
