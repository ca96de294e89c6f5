"""Moves what has been drawn, which costs nothing, unlike drawing it elsewhere or smaller."""

from collections.abc import Iterator
from contextlib import contextmanager

from lcr_game.ui.render.painter import Painter


@contextmanager
def slid(painter: Painter, right: float, down: float) -> Iterator[None]:
    first = len(painter.sprites)
    yield
    dx, dy = round(right * painter.stage.scale), round(down * painter.stage.scale)
    if dx or dy:
        painter.sprites[first:] = [
            (surface, x + dx, y + dy, alpha, role, about)
            for surface, x, y, alpha, role, about in painter.sprites[first:]
        ]
