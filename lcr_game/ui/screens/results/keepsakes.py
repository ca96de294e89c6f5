"""Saves an evening's results as a picture or a spreadsheet."""

import io
import math
from datetime import date
from pathlib import Path

import pygame
from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _
from lcr_game.party import ledger
from lcr_game.party.awards import Award
from lcr_game.party.evening import Evening
from lcr_game.party.host import Host
from lcr_game.ui.platform.display import GAME_TITLE
from lcr_game.ui.render.art.svg import opaque_surface
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import HEIGHT, MIDDLE_X, WIDTH, Stage, columns, rows
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.screens.results import honours, standings
from lcr_game.ui.screens.results.reveal import Reveal

_ROW = 84


def save_csv(host: Host, evening: Evening) -> Path:
    # Without the byte order mark, Excel garbles accented names.
    return host.save_keepsake(_name(evening, "csv"), ledger.as_csv(evening).encode("utf-8-sig"))


def save_picture(host: Host, evening: Evening, awards: list[Award], theme: Theme) -> Path:
    picture = io.BytesIO()
    pygame.image.save(_poster(evening, awards, theme), picture, "png")
    return host.save_keepsake(_name(evening, "png"), picture.getvalue())


def _name(evening: Evening, ending: str) -> str:
    return f"{GAME_TITLE} {_day(evening)}.{ending}"


def _day(evening: Evening) -> date:
    return date.fromtimestamp(evening.last_active)


def _poster(evening: Evening, awards: list[Award], theme: Theme) -> pygame.Surface:
    """As tall as it needs to be, with everyone on it."""
    table, currency = ledger.standings(evening), evening.currency
    payments = ledger.payments(table)
    lines = len(table) if payments else math.ceil(len(table) / 2)
    painter = Painter(Stage((WIDTH, HEIGHT)), theme)
    heading = _("Left Right Center, {date}").format(date=formats.long_date(_day(evening)))
    painter.text(heading, (MIDDLE_X, 80), 64, theme.colours.accent)
    left, right = columns(FRect(60, 150, WIDTH - 120, 660), 2, 40)
    honours.draw_podium(painter, honours.on_podium(table), left, Reveal.finished())
    for award, box in zip(awards, rows(right, 4), strict=False):
        honours.draw_award(painter, award, box)
    cells = [
        FRect(side.x, 860 + _ROW * n, side.w, _ROW - 8)
        for side in (left, right)
        for n in range(lines)
    ]
    for standing, box in zip(table, cells, strict=False):
        standings.draw_standing(painter, standing, box, currency)
    for payment, box in zip(payments, cells[lines:], strict=False):
        standings.draw_payment(painter, payment, box, currency)
    poster = opaque_surface((WIDTH, 900 + _ROW * lines))
    poster.fill(theme.colours.panel)
    poster.fblits([(surface, (x, y)) for surface, x, y, *_rest in painter.sprites])
    return poster
