"""The evening's standings, as rows."""

from pygame import FRect

from lcr_game.base.language import counted
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores.ledger import Standing
from lcr_game.ui.render import text
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.text_styles import NOTE
from lcr_game.ui.screens.guest_row import draw_guest_row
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
    cells = [
        (
            phrases.wins(standing.wins) if standing.wins else "",
            max(124, text.width(phrases.wins(max(2, standing.wins)), 34) + 8),
            colours.soft_ink,
        )
    ]
    if ever is not None and not painter.is_large:
        all_time = counted("{count} all-time", "{count} all-time", ever)
        width = max(190, text.width(all_time, 32) + 8)
        cells.append((all_time if ever else "", width, colours.soft_ink))
    net = currency.format(standing.net, signed=True) if currency else ""
    if net:
        cells.append((net, max(176, _room_for(net, currency)), colours.ink))
    right = box.right - 20
    stars_at = (
        right - sum(width + grown for _words, width, _ink in cells) - (92 + grown) * has_stars
    )
    rank = standing.rank if standing.stars or standing.wins else 0
    draw_guest_row(
        painter, standing.guest, box, right=stars_at + 8, rank=rank, is_gold=standing.is_champion
    )
    for words, width, colour in reversed(cells):
        right -= width + grown
        if words:
            height = min(box.h - 5, 80 if words == net else 52)  # Only a treat's name may wrap.
            room = FRect(right + grown, box.centery - 2 - height / 2, width, height)
            painter.words(words, room, 34, colour, "right")
    if has_stars and standing.stars:
        painter.picture("art/star", (stars_at + 22, box.centery - 4), 42)
        at = (stars_at + 46, box.centery - 2)
        painter.text(str(standing.stars), at, 36 + grown, colours.ink, "left")


def _room_for(amount: str, currency: Stakes) -> float:
    """Enough for a big win too, so that rows line up. A treat's name wraps instead."""
    if currency.kind != StakeKind.MONEY:
        return 0
    big_win = currency.format(currency.worth(99), signed=True)
    return max(text.width(words, 34) for words in (amount, big_win)) + 16
