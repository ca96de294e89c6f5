"""Draws the notice that stands beside the table in heats."""

from pygame import FRect

from lcr_game.ui.render import lettering
from lcr_game.ui.render.lettering import Block
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.world.places import NOTICE
from lcr_game.ui.table.world.seats import SMALL_NAME
from lcr_game.words.notice import Notice

_HEADING, _MARGIN = 46, 12
_WIDTH, _HEIGHT = NOTICE.w - 2 * _MARGIN, NOTICE.h - _HEADING - _MARGIN / 2


def draw_notice(painter: Painter, notice: Notice, turn: int) -> None:
    """A heat that is too large for it is named in parts, one to a turn."""
    colours, parts = painter.colours, _in_parts(notice.names)
    blocks = [parts[turn % len(parts)]] if parts else []
    blocks += [_fitted(prize, _HEIGHT / len(notice.prizes)) for prize in notice.prizes]
    height = _HEADING + sum(block.height for block in blocks) + _MARGIN / 2
    painter.card(FRect(NOTICE.topleft, (NOTICE.w, height)), colours.panel, 22, colours.edge, 2)
    row = FRect(NOTICE.x + _MARGIN, NOTICE.y + 4, _WIDTH, _HEADING - 6)
    painter.block(_fitted(notice.heading, 1), row, colours.accent)
    for block in blocks:
        row = FRect(row.x, row.bottom, _WIDTH, block.height)
        painter.block(block, row)


def _fitted(words: str, height: float) -> Block:
    return lettering.fit(words, 32, _WIDTH, height, SMALL_NAME)


def _in_parts(names: tuple[str, ...]) -> list[Block]:
    parts: list[Block] = []
    unbroken = [name.replace(" ", "\u00a0") for name in names]
    for count in range(1, len(names) + 1):
        parts = [_fitted(", ".join(unbroken[part::count]), _HEIGHT) for part in range(count)]
        if all(part.whole and part.size >= SMALL_NAME for part in parts):
            break
    return parts
