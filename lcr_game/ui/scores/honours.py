"""The podium and the awards."""

from pygame import FRect

from lcr_game.party import phrases
from lcr_game.party.awards import Award
from lcr_game.party.ledger import Standing
from lcr_game.ui.art.portraits import Mood
from lcr_game.ui.painter import Painter
from lcr_game.ui.stage import columns

_MEDALS = {1: "#ffd24a", 2: "#d5dbe8", 3: "#e6a46c"}
_STEP_HEIGHTS = {1: 0.4, 2: 0.31, 3: 0.24}
_ON_MEDAL = "#2a1c05"


def draw_podium(painter: Painter, table: list[Standing], box: FRect) -> None:
    """Only those who won a game stand on it, and equals stand equally high."""
    winners = [standing for standing in table if standing.wins]
    left, middle, right = columns(box, 3, 14)
    steps = (
        [middle, left, right] if len(winners) != 2 else columns(box.inflate(-box.w / 3, 0), 2, 14)
    )
    for standing, column in zip(winners, steps, strict=False):
        height = box.h * _STEP_HEIGHTS[standing.place]
        step = FRect(column.x, column.bottom - height, column.w, height)
        painter.key_cap(step, _MEDALS[standing.place], 10)
        painter.text(str(standing.place), (step.centerx, step.y + 52), 72, _ON_MEDAL)
        painter.text(
            phrases.count(standing.wins, "win"), (step.centerx, step.y + 112), 36, _ON_MEDAL
        )
        painter.words(standing.guest.name, FRect(step.x, step.y - 84, step.w, 80), 44)
        painter.avatar(standing.guest, (step.centerx, step.y - 178), 180, Mood.CHEERING)
        if standing.place == 1:
            painter.picture("art/crown", (step.centerx, step.y - 296), 120)


def draw_everyone_else(painter: Painter, table: list[Standing], box: FRect) -> None:
    """Below the podium: any who tie with those on it or, if none do, the crowd."""
    tied = [row.guest.name for row in table[3:] if row.wins and row.place <= 3]
    if tied:
        painter.words(f"Just as many wins: {phrases.listed(tied)}", box, 32)
        return
    crowd = [row.guest for index, row in enumerate(table) if index >= 3 or not row.wins]
    pitch = box.h + 2
    crowd = crowd[: int(box.w / pitch)]
    for index, guest in enumerate(crowd):
        x = box.centerx + pitch * (index - (len(crowd) - 1) / 2)
        painter.avatar(guest, (x, box.centery), box.h, Mood.CHEERING)


def draw_award(painter: Painter, award: Award, box: FRect) -> None:
    colours = painter.colours
    painter.card(box, colours.raised, 24)
    painter.picture(f"art/award-{award.feat}", (box.x + 78, box.centery), 124)
    line = FRect(box.x + 156, box.centery - 68, box.w - 170, 42)
    painter.words(award.title, line, 34, colours.soft_text, "left")
    holders = phrases.listed([guest.name for guest in award.holders])
    painter.words(holders, line.move(0, 46), 46, colours.accent, "left")
    painter.words(award.detail, line.move(0, 94), 32, align="left")
