"""An award: as it is given, and as a card in a list."""

from collections.abc import Collection, Iterator
from functools import partial

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.scores.awards import Award
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.easing import overshoot
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, Point, box_at
from lcr_game.ui.render.text_styles import SHOUT, TextStyle
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.theatre.beats import Beat, after, caption, say, sound, together, wait
from lcr_game.ui.theatre.parts import GuestPart
from lcr_game.ui.theatre.tweens import Fade, Instant, Track, Tween
from lcr_game.ui.widgets import depth
from lcr_game.words import honours

_SPOT = Spot(MIDDLE_X, 608, 400)
_PLINTH = box_at((MIDDLE_X, 680), 560, 160)
_NAME, _DETAIL = TextStyle(72, 104), TextStyle(52, 72)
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


def _draw_pinned(feat: str, painter: Painter, wearer: Spot) -> None:
    draw_medal(painter, feat, (wearer.x + 0.25 * wearer.height, wearer.y), 0.36 * wearer.height)


class PrizeGiving:
    """The platform on which each award is given. Until the first, a trophy stands there."""

    def __init__(self) -> None:
        self._award: Track[Award | None] = Track(None)
        self._words, self._medal, self._dropped = Fade(), Fade(), Tween()

    def give(self, award: Award, holder: GuestPart, known: Collection[str]) -> Iterator[Beat]:
        """The announcer can name only those who are `known`."""
        yield together(self._award.to(award), caption(_("The awards")), sound("whoosh"))
        if award.holder.id in known:
            yield after(0.1, say({"award": {"name": award.holder.id}}, within=2.1))
        yield after(0.1, self._words.to(1, 0.15))
        yield after(0.35, together(self._medal.to(1, 0.3), self._dropped.to(1, 0.3, overshoot)))
        yield together(holder.looks(Mood.CHEERING), holder.leaps_to(_SPOT))
        yield sound("ta-da")
        yield wait(1.45)
        yield together(self._medal.to(0), self._dropped.to(0), after(0.2, self._words.to(0, 0.1)))
        yield holder.badge.to(partial(_draw_pinned, award.feat))
        yield holder.leaps_to(holder.home, 0.3)
        yield holder.looks(Mood.APPLAUDING)

    def draw_platform(self, painter: Painter) -> None:
        depth.spotlight(painter, _PLINTH.midtop, _PLINTH.w, _PLINTH.y, 1)
        depth.plinth(painter, _PLINTH, MEDALS[1])

    def draw_award(self, painter: Painter, now: Instant) -> None:
        if not (award := self._award.at(now)):
            painter.picture("art/trophy", (MIDDLE_X, 430), 370)
            return
        beside = _SPOT.foot + (270, 120 * self._dropped.at(now) - 310)
        draw_medal(painter, award.feat, beside, 230, self._medal.at(now))
        shown, (title, detail) = self._words.at(now), honours.personal(award)
        name = box_at((MIDDLE_X, _PLINTH.centery + 14), _PLINTH.w - 60, 96)
        painter.words(award.holder.name, name, _NAME, ON_MEDAL, opacity=shown)
        painter.headline(title, box_at((MIDDLE_X, 836), 1000, 100), SHOUT, opacity=shown)
        below = box_at((MIDDLE_X, 944), 1600, 104)
        painter.headline(detail, below, _DETAIL, painter.colours.text, shown)


def draw_card(painter: Painter, award: Award, box: FRect, inks: tuple[str, str, str]) -> None:
    """`inks` are those of the name, the award and what earned it."""
    height = min(box.h - 16, box.w * 0.36)
    foot = (box.x + 12 + 0.42 * height, box.centery + height / 2)
    Actor(award.holder, Spot(*foot, round(height)), Pose(Mood.PLEASED)).draw(painter)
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
