"""The evening's standings, as rows."""

from pygame import FRect

from lcr_game.base.language import counted
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores.ledger import Standing
from lcr_game.ui.render import text
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.text_styles import NOTE
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.widgets import depth
from lcr_game.words import phrases


def draw_standing(
    painter: Painter,
    standing: Standing,
    box: FRect,
    currency: Stakes,
    ever: int | None,
    *,
    has_stars: bool,
) -> None:
    """`ever` is the guest's all-time count of wins. Only those who have scored get a number."""
    colours, grown = painter.colours, painter.size_of(NOTE) - NOTE.usual
    depth.slab(painter, box)
    if standing.is_champion:
        painter.card(box, None, min(24, box.h / 3), colours.accent, 3)
    if standing.stars or standing.wins:
        at = (box.x + 32, box.centery - 2)
        painter.disc(at, 48 + grown / 2, colours.accent if standing.is_champion else colours.text)
        painter.text(str(standing.rank), at, NOTE, colours.panel)
    cells = [
        (
            phrases.wins(standing.wins) if standing.wins else "",
            max(124, text.width(phrases.wins(max(2, standing.wins)), 34) + 8),
            colours.accent,
        )
    ]
    if ever is not None and not painter.is_large:
        cells.append(
            (counted("{count} all-time", "{count} all-time", ever), 190, colours.soft_text)
        )
    if currency:
        net = currency.format(standing.net, signed=True)
        cells.append((net, max(176, _room_for(net, currency)), colours.text))
    right = box.right - 16
    for words, width, colour in reversed(cells):
        right -= width + grown
        if words:
            room = FRect(right + grown, box.y, width, box.h)
            painter.words(words, room, 34, colour, "right")
    if has_stars:
        right -= 92 + grown
        if standing.stars:
            painter.picture("art/star", (right + 22, box.centery - 2), 42)
            at = (right + 46, box.centery)
            painter.text(str(standing.stars), at, 36 + grown, colours.accent, "left")
    draw_guest(painter, standing.guest, FRect(box.x + 52, box.y, right - box.x - 38, box.h))


def _room_for(amount: str, currency: Stakes) -> float:
    """Enough for a big win too, so that rows line up. A treat's name wraps instead."""
    if currency.kind != StakeKind.MONEY:
        return 0
    big_win = currency.format(currency.worth(99), signed=True)
    return max(text.width(words, 34) for words in (amount, big_win)) + 16
