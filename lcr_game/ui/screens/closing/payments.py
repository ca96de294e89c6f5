"""Who pays whom, a page at a time."""

import math
from collections.abc import Sequence

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores.ledger import Payment
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.results import standings
from lcr_game.ui.widgets.pages import Pages

_IN_ONE_COLUMN, _MOST_ROWS, _ROW = 6, 8, 112


def heading(currency: Stakes) -> str:
    return _("Who pays whom") if currency.kind == StakeKind.MONEY else _("Who gives treats to whom")


def sheet_size(count: int) -> tuple[float, float]:
    across, down = _shape(count)
    return 1728 if across > 1 else 1400, min(972, 260 + _ROW * down)


def draw(
    painter: Painter, payments: Sequence[Payment], currency: Stakes, body: FRect, pages: Pages
) -> None:
    for payment, box in pages.place(payments, body, *_shape(len(payments))):
        standings.draw_payment(painter, payment, box, currency)


def _shape(count: int) -> tuple[int, int]:
    return (1, count) if count <= _IN_ONE_COLUMN else (2, min(_MOST_ROWS, math.ceil(count / 2)))
