"""One guest in a list."""

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import text
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter


def draw_guest(
    painter: Painter, guest: Guest, box: FRect, note: str = "", mood: Mood = Mood.IDLE
) -> None:
    """Picture and name from the left, and `note` at the right."""
    size = min(box.h - 14, 76)
    painter.avatar(guest, (box.x + 10 + size / 2, box.centery), size, mood)
    noted = text.width(note, 32) + 16 if note else 0
    name = FRect(box.x + size + 24, box.y, box.w - size - 38 - noted, box.h)
    painter.words(guest.name, name, 36, align="left")
    if note:
        painter.text(note, (box.right - 16, box.centery), 32, painter.colours.accent, "right")
