"""The podium and the awards."""

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, entry
from lcr_game.party.awards import Award
from lcr_game.party.ledger import Standing
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.words import phrases, results

_MEDALS = {1: "#ffd24a", 2: "#d5dbe8", 3: "#e6a46c"}
_STEP_HEIGHTS = {1: 0.4, 2: 0.31, 3: 0.24}
_PLACES = {1: entry("1st"), 2: entry("2nd"), 3: entry("3rd")}
_ON_MEDAL = "#2a1c05"


def draw_podium(painter: Painter, table: list[Standing], box: FRect) -> None:
    """Only those who won a game stand on it, and equals stand equally high."""
    winners = [standing for standing in table if standing.wins]
    left, middle, right = columns(box, 3, 14)
    steps = (
        [middle, left, right] if len(winners) != 2 else columns(box.inflate(-box.w / 3, 0), 2, 14)
    )
    size = min((lettering.fit(w.guest.name, 44, left.w, 80).size for w in winners[:3]), default=44)
    for standing, column in zip(winners, steps, strict=False):
        height = box.h * _STEP_HEIGHTS[standing.place]
        step = FRect(column.x, column.bottom - height, column.w, height)
        painter.key_cap(step, _MEDALS[standing.place], 10)
        painter.text(_(_PLACES[standing.place]), (step.centerx, step.y + 52), 64, _ON_MEDAL)
        painter.text(phrases.wins(standing.wins), (step.centerx, step.y + 112), 36, _ON_MEDAL)
        painter.words(standing.guest.name, FRect(step.x, step.y - 84, step.w, 80), size)
        painter.avatar(standing.guest, (step.centerx, step.y - 178), 180, Mood.CHEERING)
        if standing.place == 1:
            painter.picture("art/crown", (step.centerx, step.y - 296), 120)


def draw_everyone_else(painter: Painter, table: list[Standing], box: FRect) -> None:
    """Below the podium: any who tie with those on it or, if none do, the crowd."""
    tied = [row.guest for row in table[3:] if row.wins and row.place <= 3]
    crowd = tied or [row.guest for index, row in enumerate(table) if index >= 3 or not row.wins]
    pitch, caption = box.h + 2, ""
    if tied:
        also, place = _("Also {place}: {names}"), _(_PLACES[table[3].place])
        caption = also.format(place=place, names=formats.listed([guest.name for guest in tied]))
        if text.width(caption, 34) + 16 + pitch * len(tied) > box.w:
            caption = also.format(place=place, names="").strip()
    lead = text.width(caption, 34) + 16 if caption else 0
    crowd = crowd[: int((box.w - lead) / pitch)]
    left = box.centerx - (lead + pitch * len(crowd)) / 2
    if caption:
        painter.text(caption, (left, box.centery), 34, align="left")
    for index, guest in enumerate(crowd):
        at = (left + lead + pitch * (index + 0.5), box.centery)
        painter.avatar(guest, at, box.h, Mood.CHEERING)


def draw_award(painter: Painter, award: Award, box: FRect) -> None:
    colours = painter.colours
    title, detail = results.award(award)
    painter.card(box, colours.raised, 24)
    painter.picture(f"art/award-{award.feat}", (box.x + 78, box.centery), 124)
    line = FRect(box.x + 156, box.centery - 68, box.w - 170, 42)
    painter.words(title, line, 34, colours.soft_text, "left")
    holders = formats.listed([guest.name for guest in award.holders])
    painter.words(holders, line.move(0, 46), 46, colours.accent, "left")
    painter.words(detail, line.move(0, 94), 32, align="left")
