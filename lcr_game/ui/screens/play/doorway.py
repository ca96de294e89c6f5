"""A guest who is coming or going, drawn large on a sheet."""

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.theatre import furniture

SHEET = (1600, 880)
_HEIGHT, _WIDTH = 460, 560
_WAVING_SECONDS = 2.5


def draw_guest(painter: Painter, guest: Guest, body: FRect, age: float, is_calm: bool) -> FRect:
    """They pop up and wave at the left of `body`. Returns the room beside them."""
    zoom = 1 if is_calm else overshoot(progress(age + 0.05, 0, 0.4))
    waves = age < _WAVING_SECONDS and not is_calm
    foot = (body.x + _WIDTH / 2, body.y + _HEIGHT + 10)
    furniture.draw_chair(painter, foot, _HEIGHT)
    painter.figure(
        guest, foot, _HEIGHT, Pose(Mood.CHEERING, beat=int(age * 4) % 2 * waves), 1, zoom
    )
    return FRect(body.x + _WIDTH, body.y, body.w - _WIDTH, body.h - 30)


def draw_time_left(painter: Painter, beside: FRect, share: float) -> None:
    bar = FRect(beside.x, beside.bottom + 12, beside.w, 12)
    painter.card(bar, painter.colours.raised, 6)
    bar.w = max(12, 12 * round(bar.w * share / 12))
    painter.card(bar, painter.colours.accent, 6)
