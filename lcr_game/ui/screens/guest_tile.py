"""One guest in a list."""

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.world.seats import SMALL_NAME

_ROOMY_ROW = 66  # rows are lower only in a crowd's list


def least_print(row: FRect) -> int:
    return SMALL_NAME if row.h < _ROOMY_ROW else lettering.SMALLEST


def draw_guest(
    painter: Painter, guest: Guest, box: FRect, note: str = "", mood: Mood = Mood.IDLE
) -> None:
    """Picture and name from the left, and `note` at the right."""
    size = min(box.h - 14, 76)
    painter.avatar(guest, (box.x + 10 + size / 2, box.centery), size, mood)
    least = least_print(box)
    noted = text.width(note, least) + 10 if note else 0
    name = FRect(box.x + size + 20, box.y, box.w - size - 34 - noted, box.h)
    painter.block(painter.fit(guest.name, 36, name.w, name.h, least), name, align="left")
    if note:
        painter.text(note, (box.right - 16, box.centery), least, painter.colours.accent, "right")
