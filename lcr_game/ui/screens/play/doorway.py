"""A guest who is coming or going, drawn large on a sheet."""

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.beats import timeline_of, wait
from lcr_game.ui.theatre.parts import GuestPart
from lcr_game.ui.theatre.tweens import Instant

SHEET = (1600, 880)
_HEIGHT, _WIDTH = 460, 560


def draw_guest(painter: Painter, guest: Guest, body: FRect, sheet: Sheet) -> FRect:
    """They hop in and cheer at the left of `body`. Returns the room beside them."""
    spot = Spot(body.x + _WIDTH / 2, body.y + _HEIGHT + 10, _HEIGHT)
    part = GuestPart(guest, spot._replace(x=-_HEIGHT), Mood.CHEERING)
    greeting = timeline_of([part.leaps_to(spot, 0.55), wait(2)])
    part.at(Instant.by(sheet.context.clock_at(sheet.age)).on(greeting)).draw(painter)
    return FRect(body.x + _WIDTH, body.y, body.w - _WIDTH, body.h - 30)


def draw_time_left(painter: Painter, beside: FRect, share: float) -> None:
    bar = FRect(beside.x, beside.bottom + 12, beside.w, 12)
    painter.card(bar, painter.colours.raised, 6)
    bar.w = max(12, 12 * round(bar.w * share / 12))
    painter.card(bar, painter.colours.accent, 6)
