"""One table of the heats as a card: its name on the left, and its players standing in a row."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import JOINTED_FROM, Painter
from lcr_game.ui.render.stage import centred, rows
from lcr_game.ui.table.world.seats import SMALL_NAME
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets import depth

_MOST_IN_A_LINE = 11
_LABEL_WIDTH, _NAME_HEIGHT = 214, 38
_TALLEST, _NARROWEST_NAMED, _NARROWEST_LABELLED = 250, 56, 200
_WIDTH_TO_HEIGHT = 0.8


class Entrant(NamedTuple):
    guest: Guest | None  # With none, it is a place in the final that is still to be won.
    name: str
    mood: Mood = Mood.IDLE
    is_through: bool = False
    is_out: bool = False


def lines_for(players: int) -> int:
    return max(1, math.ceil(players / _MOST_IN_A_LINE))


def width_for(players: int) -> float:
    """A card that is any wider looks empty."""
    return _LABEL_WIDTH + _TALLEST * players


def draw_card(painter: Painter, card: FRect, title: str, when: str, *, is_up: bool) -> FRect:
    """It returns the room that is left for the players."""
    colours = painter.colours
    depth.slab(painter, card, colours.accent if is_up else colours.paper, 7)
    label = FRect(card.x + 12, card.centery - 4 - (62 if when else 28), _LABEL_WIDTH - 12, 56)
    painter.block(painter.fit_label(title, 44, *label.size), label, colours.ink)
    if when:
        painter.words(when, FRect(label.x, label.bottom - 8, label.w, 74), 32, colours.soft_ink)
    return FRect(card.x + _LABEL_WIDTH, card.y + 6, card.w - _LABEL_WIDTH - 12, card.h - 18)


def draw_entrants(
    painter: Painter, room: FRect, table: Sequence[Entrant], *, are_still: bool
) -> None:
    """Those who `are_still` are one sprite each, which a crowd can afford."""
    lines = min(lines_for(len(table)), max(1, int(room.h // (2.5 * _NAME_HEIGHT))))
    across = max(1, math.ceil(len(table) / lines))
    tallest = min(_TALLEST, room.h / lines - _NAME_HEIGHT - 2, room.w / across / _WIDTH_TO_HEIGHT)
    art_height = min(round(tallest), JOINTED_FROM - 2 if are_still else _TALLEST)
    for number, line in enumerate(rows(room, lines, 0)):
        standing = table[number * across :][:across]
        share = 0.8 * line.w / across
        # A long name borrows room from the short ones.
        widths = [min(2 * share, max(share, text.width(each.name, 32) + 16)) for each in standing]
        widths = [width + max(0, line.w - sum(widths)) / across for width in widths]
        for entrant, cell in zip(standing, centred(line, widths, 0), strict=True):
            _draw_entrant(painter, entrant, cell, round(tallest), art_height)


def _draw_entrant(
    painter: Painter, entrant: Entrant, cell: FRect, height: int, art_height: float
) -> None:
    colours = painter.colours
    spot = Spot(round(cell.centerx), round(cell.centery + (height - _NAME_HEIGHT) / 2), height)
    if entrant.guest:
        Actor(
            entrant.guest,
            spot,
            Pose(entrant.mood),
            crown=entrant.is_through,
            opacity=0.6 if entrant.is_out else 1,
            art_height=art_height,
        ).draw(painter)
    else:
        middle = (spot.x, spot.y - 0.48 * height)
        painter.disc(middle, 0.8 * height, None, colours.soft_ink, 4, opacity=0.6)
        painter.text("?", middle, max(lettering.SMALLEST, height // 2), colours.soft_ink)
    if cell.w >= (_NARROWEST_NAMED if entrant.guest else _NARROWEST_LABELLED):
        room = FRect(cell.x + 3, spot.y + 2, cell.w - 6, _NAME_HEIGHT)
        name = lettering.fit(entrant.name, 40 if height > 140 else 32, room.w, room.h, SMALL_NAME)
        painter.block(name, room, colours.ink if entrant.guest else colours.soft_ink)
