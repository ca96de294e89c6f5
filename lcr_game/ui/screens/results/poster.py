"""An evening as one picture, in the shape of a sheet of paper, with everyone on it."""

import math
from dataclasses import replace

from pygame import FRect, Surface

from lcr_game.base import formats
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.photos import Album
from lcr_game.party.scores import awards, ledger
from lcr_game.ui.render.art.svg import opaque_surface
from lcr_game.ui.render.compositor import Compositor
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import HEIGHT, MIDDLE_X, WIDTH, Stage, box_at, grid
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.screens.results import honours
from lcr_game.ui.screens.results.reveal import Reveal
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.camera import ACROSS_THE_TABLE
from lcr_game.ui.theatre.shot import Shot

_MARGIN = 60
_SHEET = (WIDTH + 2 * _MARGIN, round((WIDTH + 2 * _MARGIN) * math.sqrt(2)))  # as A4 is
_PAPER, _CARD, _GOLD = "#fffaf0", "#f6ecd6", "#c8962c"
_INKS = ("#22243a", "#a3540a", "#5b5870")
_LOWEST_CARD, _HIGHEST_CARD, _LINE = 124, 420, 44


def poster(evening: Evening, theme: Theme, album: Album) -> Steps[Surface]:
    """It is taller than a sheet only if the guests need the room."""
    table, personal = ledger.standings(evening), (yield from awards.awards(evening)).personal
    scene = yield from _scene(evening, table, theme, album)
    payments = [
        _("{name} to {other}: {amount}").format(
            name=p.payer.name, other=p.payee.name, amount=evening.currency.format(p.amount)
        )
        for p in ledger.payments(table)
    ]
    across = 2 if len(table) <= 8 else 3 if len(table) <= 24 else 4
    down, small_print = math.ceil(len(table) / across), _LINE * math.ceil(len(payments) / 4)
    top = HEIGHT + 150
    spare = _SHEET[1] - 2 * _MARGIN - top - small_print - 30
    pitch = min(_HIGHEST_CARD, max(_LOWEST_CARD, spare / down))
    cards = FRect(0, top + max(0, spare - pitch * down) / 2, WIDTH, pitch * down)
    painter = Painter(Stage((WIDTH, HEIGHT)), theme, album)
    painter.words(
        _("An award for everyone"), box_at((MIDDLE_X, HEIGHT + 80), WIDTH, 110), 76, _INKS[1]
    )
    for row, card in zip(table, grid(cards, across, down, 14), strict=False):
        painter.card(card, _CARD, 24, _GOLD, 2)
        honours.draw_personal_award(painter, personal[row.guest.id], card, _INKS)
        if row.is_champion:
            painter.picture("art/crown", (card.right - 50, card.y + 44), 68)
        yield
    lines = FRect(0, top + max(spare, cards.h) + 30, WIDTH, small_print)
    for payment, box in zip(payments, grid(lines, 4, small_print // _LINE or 1, 0), strict=False):
        painter.words(payment, box.inflate(-12, 0), 32, _INKS[2])
    sheet = opaque_surface((_SHEET[0], round(lines.bottom) + 2 * _MARGIN))
    sheet.fill(_PAPER)
    sheet.fill(_GOLD, FRect(_MARGIN, _MARGIN, WIDTH, HEIGHT).inflate(20, 20))
    sheet.blit(scene, (_MARGIN, _MARGIN))
    sheet.fblits(
        [(surface, (x + _MARGIN, y + _MARGIN)) for surface, x, y, *_rest in painter.sprites]
    )
    return sheet


def _scene(
    evening: Evening, table: list[ledger.Standing], theme: Theme, album: Album
) -> Steps[Surface]:
    painter, compositor = (
        Painter(Stage((WIDTH, HEIGHT)), theme, album),
        Compositor(opaque_surface((WIDTH, HEIGHT))),
    )
    Shot(painter, replace(ACROSS_THE_TABLE, y=1200)).draw_room()
    yield
    confetti.draw_confetti(painter, 1.6, 0.6)
    yield
    painter.picture("art/logo", (MIDDLE_X, 170), 560)
    day = formats.long_date(evening.day)
    painter.headline(day, box_at((MIDDLE_X, 336), 1200, 80), 64, theme.colours.text)
    yield
    honours.draw_podium(painter, honours.on_podium(evening), FRect(410, 300, 1100, 740), Reveal())
    yield
    compositor.draw(painter.sprites)
    return compositor.canvas
