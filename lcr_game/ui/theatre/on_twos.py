"""As in a cartoon, the cast is painted on every other frame. Dice, chips and the camera are not."""

from collections.abc import Callable
from typing import NamedTuple

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Sprite

ONE_FRAME = 0.025  # A machine whose frames come later than this paints every one.
_SECONDS_FORESEEN = 0.35


class _Painted(NamedTuple):
    key: tuple[object, object]
    times: tuple[float, ...]
    sprites: list[Sprite]


class OnTwos:
    def __init__(self) -> None:
        self._layers: dict[str, _Painted] = {}
        self.is_busy = False  # This frame has had other work, so a layer may be shown again.
        self._foreseen: dict[str, tuple[object, float]] = {}

    def is_worth_foreseeing(self, name: str, key: object, now: float) -> bool:
        """A layer's art changes slowly, so the look-ahead need not paint it at every moment."""
        last_key, then = self._foreseen.get(name, (None, 0))
        if key == last_key and 0 <= now - then < _SECONDS_FORESEEN:
            return False
        self._foreseen[name] = key, now
        return True

    def repeat(self, painter: Painter, name: str, clock: float, within: float) -> bool:
        """This is for a frame that is busy already. True if that layer was painted so lately."""
        last = self._layers.get(name)
        if last and last.key[1] == painter.setting and 0 <= clock - last.times[-1] < within:
            painter.sprites += last.sprites
            return True
        return False

    def paint(
        self,
        painter: Painter,
        name: str,
        key: object,
        times: tuple[float, ...],
        draw: Callable[[], None],
    ) -> None:
        """`draw` must depend only on the `key` and the `times`."""
        last, first, both = self._layers.get(name), len(painter.sprites), (key, painter.setting)
        ages = [now - then for now, then in zip(times, last.times, strict=True)] if last else [-1]
        if last and both == last.key and 0 <= min(ages) <= max(ages) < ONE_FRAME:
            painter.sprites += last.sprites
            return
        draw()
        self._layers[name] = _Painted(both, times, painter.sprites[first:])
