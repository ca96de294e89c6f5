"""The awards, one at a time, each on the platform in the middle of the room."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from lcr_game.base import formats
from lcr_game.base.language import counted
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.awards import Award
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import overshoot
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, Point, box_at
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens.closing.onlookers import draw_reason
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.beats import (
    Beat,
    after,
    caption,
    meanwhile,
    say,
    skip_mark,
    sound,
    together,
    wait,
)
from lcr_game.ui.theatre.parts import GuestPart
from lcr_game.ui.theatre.tweens import Fade, Instant, Track, Tween
from lcr_game.ui.widgets import depth
from lcr_game.words import honours
from lcr_game.words.announcer import facts

_PLINTH = box_at((MIDDLE_X, 770), 1000, 210)
_HELD, _SAYING, _PER_NAME = 3.6, 2.2, 0.85  # These are in seconds.
_MOST_CALLED, _MOST_ON_THE_PLATFORM = 4, 10
_NAME, _NAMES = TextStyle(88, 112), TextStyle(60, 76)
# These go on a plain rosette. Every other feat has a medal of its own.
_ICONS = {
    **dict.fromkeys(("wins", "winners", "heats"), "trophy"),
    "jackpots": "coins",
    "runner-up": "star",
    "wait": "clock",
    "tower": "chart",
    "perfect": "sparkle",
    "taken": "hand",
    "received": "people",
    "company": "heart",
}


class PrizeGiving:
    """Until the first award, a trophy stands on the platform."""

    def __init__(self, evening: Evening, awards: Sequence[Award]) -> None:
        self._evening, self._awards = evening, awards
        self._on_show: Track[tuple[Award, str, str] | None] = Track(None)
        self._words, self._medal, self._dropped = Fade(), Fade(), Tween()

    def script(self, parts: Mapping[Guest, GuestPart]) -> Iterator[Beat]:
        for award in self._awards:
            yield skip_mark()
            yield from self._give(award, [parts[guest] for guest in award.holders])

    def _give(self, award: Award, holders: list[GuestPart]) -> Iterator[Beat]:
        title, detail = honours.of_award(award, self._evening)
        yield self._on_show.to((award, _names(award.holders), detail))
        yield together(caption(title), sound("whoosh"))
        yield after(0.1, self._words.to(1, 0.15))
        yield after(0.35, together(self._medal.to(1, 0.3), self._dropped.to(1, 0.3, overshoot)))
        yield from (part.looks(Mood.CHEERING) for part in holders)
        spots = _spots(len(holders))
        yield from (meanwhile(p.leaps_to(spot)) for p, spot in zip(holders, spots, strict=False))
        yield wait(0.45)
        yield together(sound("ta-da"), after(1.6, sound("applause")))
        about = facts.of_award(
            award, honours.game_number(award.games[0], self._evening) if award.games else 0
        )
        yield say(about, within=_HELD)
        called = award.holders if "honour" in about and len(holders) <= _MOST_CALLED else ()
        for index, guest in enumerate(called):
            yield after(_SAYING + _PER_NAME * index, say({"name": {"name": guest.id}}, 1.6))
        yield wait(max(_HELD, _SAYING + _PER_NAME * len(called) + 0.3))
        yield together(self._medal.to(0), self._dropped.to(0), after(0.2, self._words.to(0, 0.1)))
        for part in holders:
            yield part.badge.to(partial(_draw_pinned, award.feat))
            yield meanwhile(part.leaps_to(part.home, 0.3), part.looks(Mood.APPLAUDING))
        yield wait(0.3)

    def draw_behind(self, painter: Painter, now: Instant) -> None:
        depth.spotlight(painter, _PLINTH.midtop, 560, _PLINTH.y, 1)
        depth.plinth(painter, _PLINTH, MEDALS[1])

    def draw_in_front(self, painter: Painter, now: Instant) -> None:
        if not (on_show := self._on_show.at(now)):
            painter.picture("art/trophy", (MIDDLE_X, _PLINTH.y - 170), 370)
            return
        (award, names, detail), shown = on_show, self._words.at(now)
        count = len(award.holders)
        x, y, width = MIDDLE_X + 300, 440, 260
        if count > 1:
            x, y, width = MIDDLE_X, *((262, 190) if _spots(count) else (430, 420))
        at = (x, y - 50 * (1 - self._dropped.at(now)))
        _draw_medal(painter, award.feat, at, width, self._medal.at(now))
        front = _PLINTH.inflate(-60, -50).move(0, 14)
        painter.words(names, front, _NAMES if count > 1 else _NAME, ON_MEDAL, opacity=shown)
        draw_reason(painter, detail, shown)


def _spots(count: int) -> list[Spot]:
    """There are none for a crowd, which cheers from its seats."""
    if count > _MOST_ON_THE_PLATFORM:
        return []
    pitch = min(280, (_PLINTH.w - 40) / count)
    height = 440 if count == 1 else round(min(300, 1.5 * pitch))
    steps = (index - (count - 1) / 2 for index in range(count))
    return [Spot(MIDDLE_X + pitch * step, _PLINTH.y + 8, height) for step in steps]


def _names(guests: Sequence[Guest]) -> str:
    if len(guests) > _MOST_ON_THE_PLATFORM:
        return counted("Shared by {count} guest", "Shared by {count} guests", len(guests))
    return formats.listed([guest.name for guest in guests])


def _draw_medal(
    painter: Painter, feat: str, centre: Point, width: float, opacity: float = 1
) -> None:
    painter.picture(
        "art/rosette" if feat in _ICONS else f"art/award-{feat}", centre, width, opacity
    )
    if feat in _ICONS:
        face = (centre[0], centre[1] - 0.07 * width)
        painter.icon(_ICONS[feat], face, 0.4 * width, "#fff8ea", opacity)


def _draw_pinned(feat: str, painter: Painter, wearer: Spot) -> None:
    at = (wearer.x + 0.25 * wearer.height, wearer.y)
    painter.reuse(_draw_medal, feat, at, 0.36 * wearer.height)
