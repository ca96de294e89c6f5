"""An evening as one picture, in the shape of a sheet of paper, with everyone on it."""

import math

from pygame import FRect, Surface

from lcr_game.base import formats
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.photos import Album
from lcr_game.party.scores import awards, ledger, tab
from lcr_game.ui.render.art.svg import opaque_surface
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import HEIGHT, MIDDLE_X, WIDTH, Stage, box_at, grid
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.screens.closing import onlookers, prize_giving
from lcr_game.ui.screens.closing.crowning import Crowning
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.beats import timeline_of
from lcr_game.ui.theatre.parts import draw_parts
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.tweens import AT_THE_END

_MARGIN = 60
_SHEET = (WIDTH + 2 * _MARGIN, round((WIDTH + 2 * _MARGIN) * math.sqrt(2)))  # as A4 is
_PAPER, _CARD, _GOLD = "#fffaf0", "#f6ecd6", "#c8962c"
_INKS = ("#22243a", "#a3540a", "#5b5870")
_LOWEST_CARD, _HIGHEST_CARD, _LINE, _STARS_WIDTH = 124, 420, 44, 64


def poster(evening: Evening, theme: Theme, album: Album) -> Steps[Surface]:
    """It is taller than a sheet only if the guests need the room."""
    table, personal = ledger.closing_order(evening), (yield from awards.awards(evening))
    scene = yield from _scene(evening, theme, album)
    payments = [
        _("{name} to {other}: {amount}").format(
            name=evening.guests[p.payer].name,
            other=evening.guests[p.payee].name,
            amount=evening.currency.format(p.amount),
        )
        for p in tab.to_ask_for(evening)
    ]
    across = 2 if len(table) <= 8 else 3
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
        room = FRect(card.topleft, (card.w - _STARS_WIDTH * bool(row.stars), card.h))
        prize_giving.draw_card(painter, personal[row.guest.id], room, _INKS)
        side = card.right - _STARS_WIDTH / 2 - 6
        if row.stars:
            painter.picture("art/star", (side, card.centery - 22), 48)
            painter.text(str(row.stars), (side, card.centery + 28), 40, _INKS[0])
        if row.is_champion:
            painter.picture("art/crown", (card.x + 22, card.y + 14), 64)
        yield
    lines = FRect(0, top + max(spare, cards.h) + 30, WIDTH, small_print)
    for payment, box in zip(payments, grid(lines, 4, small_print // _LINE or 1, 0), strict=False):
        painter.words(payment, box.inflate(-12, 0), 32, _INKS[2])
    sheet = opaque_surface((_SHEET[0], round(lines.bottom) + 2 * _MARGIN))
    sheet.fill(_PAPER)
    sheet.fill(_GOLD, FRect(_MARGIN, _MARGIN, WIDTH, HEIGHT).inflate(20, 20))
    sheet.blit(scene, (_MARGIN, _MARGIN))
    for sprite in painter.sprites:
        Compositor(sheet).draw([sprite.moved(_MARGIN, _MARGIN)])
        yield
    return sheet


def _scene(evening: Evening, theme: Theme, album: Album) -> Steps[Surface]:
    painter = Painter(Stage((WIDTH, HEIGHT)), theme, album)
    draw_bare_room(painter)
    yield
    confetti.draw_confetti(painter, 1.6, 0.6)
    yield
    crowning, guests = Crowning(evening, floor=1020), evening.guests.values()
    others = [guest for guest in guests if guest not in crowning.podium.spots]
    parts = onlookers.seated(onlookers.wings(others, front=990), guests)
    timeline_of(crowning.script(parts, known=()))  # The picture is its last moment.
    crowning.draw_podium(painter, AT_THE_END)
    draw_parts(painter, parts.values(), AT_THE_END)
    yield
    painter.picture("art/logo", (240, 140), 400)
    painter.headline(crowning.proclamation, box_at((MIDDLE_X, 110), 1000, 150), 84)
    day = formats.long_date(evening.day)
    painter.headline(day, box_at((MIDDLE_X, 222), 1000, 70), 52, theme.colours.text)
    scene = opaque_surface((WIDTH, HEIGHT))
    for sprite in painter.sprites:
        Compositor(scene).draw([sprite])
        yield
    return scene
