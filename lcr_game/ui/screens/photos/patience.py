"""Figures and photos take too long to draw within a frame, so each appears once it is ready."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Sprite
from lcr_game.ui.screens.context import Context


class Patience:
    def __init__(self, context: Context) -> None:
        self._display = context.display
        self._before: dict[Hashable, list[Sprite]] = {}
        self._painted: dict[Hashable, list[Sprite]] = {}
        self.is_waiting = False  # The screen must then be painted again.

    def begin_frame(self) -> None:
        self._before, self._painted, self.is_waiting = self._painted, {}, False

    def is_ready(self, sprites: list[Sprite]) -> bool:
        """If it is not, their art is ordered."""
        is_ready = self._display.back_end.art.order(sprites)
        self.is_waiting |= not is_ready
        return is_ready

    @contextmanager
    def when_ready(self, painter: Painter, key: Hashable) -> Iterator[None]:
        """Until all that is painted meanwhile is ready, whatever had this key before stays."""
        first = len(painter.sprites)
        yield
        if not self.is_ready(painter.sprites[first:]):
            painter.sprites[first:] = self._before.get(key, [])
        self._painted[key] = painter.sprites[first:]
