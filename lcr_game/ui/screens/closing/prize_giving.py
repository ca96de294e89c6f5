"""An award: as it is given, and as a card in a list."""

from pygame import FRect

from lcr_game.party.scores.awards import Award
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, Point, box_at
from lcr_game.ui.screens.closing import cast
from lcr_game.ui.screens.closing.cast import Spot
from lcr_game.ui.screens.closing.running_order import AWARD_SECONDS, LEAP
from lcr_game.ui.screens.results.honours import MEDALS, ON_MEDAL
from lcr_game.ui.widgets import depth
from lcr_game.words import honours

_SPOT = Spot(MIDDLE_X, 608, 400)
_PLINTH = box_at((MIDDLE_X, 680), 560, 160)
_LEAVING = 0.3
# On a plain rosette. Every other feat has a medal of its own.
_ICONS = {
    "wins": "trophy",
    "jackpots": "coins",
    "runner-up": "star",
    "third": "up",
    "wait": "clock",
    "tower": "chart",
    "perfect": "sparkle",
    "taken": "hand",
    "received": "gift",
    "kept": "lock",
    "rolls": "dice",
    "company": "heart",
}


def draw_medal(
    painter: Painter, feat: str, centre: Point, width: float, opacity: float = 1
) -> None:
    painter.picture(
        "art/rosette" if feat in _ICONS else f"art/award-{feat}", centre, width, opacity
    )
    if feat in _ICONS:
        face = (centre[0], centre[1] - 0.07 * width)
        painter.icon(_ICONS[feat], face, 0.4 * width, "#fff8ea", opacity)


def draw_platform(painter: Painter) -> None:
    depth.spotlight(painter, _PLINTH.midtop, _PLINTH.w, _PLINTH.y, 1)
    depth.plinth(painter, _PLINTH, MEDALS[1])


def draw_giving(painter: Painter, award: Award, seat: Spot, since: float, *, moves: bool) -> None:
    """Its holder leaps up from `seat`, is given it, and leaps back."""
    leaving = progress(since, AWARD_SECONDS - _LEAVING, _LEAVING)
    shown = progress(since, 0.1, 0.15) - progress(since, AWARD_SECONDS - 0.1, 0.1)
    done = progress(since, 0, LEAP) - leaving
    at = cast.draw_leap(painter, award.holder, seat, _SPOT, done, moves=moves)
    if pinned := progress(since, LEAP - 0.1, 0.3) * (not leaving):
        drop = 120 * (1 - overshoot(pinned)) * moves
        draw_medal(painter, award.feat, (at.x + 270, at.y - 190 - drop), 230, pinned)
    name = box_at((MIDDLE_X, _PLINTH.centery + 14), _PLINTH.w - 60, 96)
    of_name, of_title, of_detail = (104, 104, 72) if painter.is_large else (72, 88, 52)
    painter.words(award.holder.name, name, of_name, ON_MEDAL, opacity=shown)
    title, detail = honours.personal(award)
    painter.headline(title, box_at((MIDDLE_X, 836), 1000, 100), of_title, opacity=shown)
    below = box_at((MIDDLE_X, 944), 1600 if painter.is_large else 1000, 104)
    painter.headline(detail, below, of_detail, painter.colours.text, shown)


def draw_card(painter: Painter, award: Award, box: FRect, inks: tuple[str, str, str]) -> None:
    """`inks` are those of the name, the award and what earned it."""
    height = min(box.h - 16, box.w * 0.36)
    foot = (box.x + 12 + 0.42 * height, box.centery + height / 2)
    painter.figure(award.holder, foot, round(height), Pose(Mood.PLEASED))
    draw_medal(
        painter, award.feat, (foot[0] + 0.26 * height, foot[1] - 0.17 * height), height * 0.4
    )
    line = min(box.h / 3.2, 74)
    room = FRect(
        box.x + 0.84 * height + 22, box.centery - 1.5 * line, box.w - 0.84 * height - 30, line
    )
    lines = (award.holder.name, *honours.personal(award))
    for row, (words, ink, share) in enumerate(zip(lines, inks, (0.8, 0.72, 0.56), strict=True)):
        painter.words(words, room.move(0, row * line), max(32, round(line * share)), ink, "left")
