"""Keeps drawn art within a budget, and has a worker draw what will be wanted soon."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import Surface

from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.sprites import Sprite

Held = TypeVar("Held")

_OVERHEAD_BYTES = 1024
_LARGE_BYTES = 2_000_000
_BYTES_TAKEN_A_FRAME = 500_000


@dataclass
class Tally:
    """What the benchmarks and the log report."""

    drawn: int = 0
    drawn_again: int = 0  # It had been evicted.
    drawn_late: int = 0  # It was due already, so the game's own thread drew it.


class ArtCache(Generic[Held]):
    """`convert` turns a drawn surface into whatever a back end holds."""

    def __init__(self, budget: int, convert: Callable[[Surface], Held]) -> None:
        self.tally = Tally()
        self.bytes_held = 0
        self.budget, self._convert = budget, convert
        self._held: OrderedDict[Art, tuple[Held, int]] = OrderedDict()
        self._fleeting: set[Art] = set()
        self._evicted: set[int] = set()
        self._worker = ThreadPoolExecutor(1, "art")
        self._ordered: dict[Art, Future[Surface]] = {}

    def get(self, art: Art) -> Held:
        if found := self._held.get(art):
            self._held.move_to_end(art)
            return found[0]
        order = self._ordered.pop(art, None)
        if order and not order.cancel():
            return self._keep(art, order.result())
        self.tally.drawn_late += not art.is_fleeting
        return self._keep(art, art.draw())

    def order(self, sprites: Iterable[Sprite]) -> bool:
        """Have their art drawn in the background. True if all of it is ready already."""
        is_ready = True
        for art in dict.fromkeys(sprite.art for sprite in sprites):
            if art in self._held:
                self._held.move_to_end(art)
            elif not art.is_fleeting:
                if art not in self._ordered:
                    self._ordered[art] = self._worker.submit(art.draw)
                is_ready = False
        return is_ready

    def take_delivery(self) -> None:
        """Only a little is taken in each frame, since making a texture takes time too."""
        enough = self.bytes_held + _BYTES_TAKEN_A_FRAME
        for art, order in list(self._ordered.items()):
            if self.bytes_held >= enough or not order.done():
                return
            self._keep(art, self._ordered.pop(art).result())

    def cancel_orders(self) -> None:
        """What was ordered for a scene that has gone would hold up the next one's."""
        self._ordered = {art: order for art, order in self._ordered.items() if not order.cancel()}

    def trim(self, on_show: list[Sprite], *, drops_scenery: bool = False) -> None:
        """Evicts what is large and long unused. A scene's backdrops go with the scene."""
        if not (self._fleeting or drops_scenery or self.bytes_held > self.budget):
            return
        in_use = {sprite.art for sprite in on_show}
        for art in self._fleeting - in_use:
            self.bytes_held -= self._held.pop(art)[1]
        self._fleeting &= in_use
        if drops_scenery or self.bytes_held > self.budget:
            latest_first = enumerate(reversed(self._held.items()), 1)
            waste = {art: age * held[1] for age, (art, held) in latest_first if art not in in_use}
            for art in sorted(waste, key=waste.__getitem__, reverse=True):
                is_scenery = self._held[art][1] >= _LARGE_BYTES
                if self.bytes_held > 0.95 * self.budget or (drops_scenery and is_scenery):
                    self.bytes_held -= self._held.pop(art)[1]
                    self._evicted.add(hash(art))

    def clear(self) -> None:
        self.cancel_orders()
        self._held.clear()
        self._fleeting.clear()
        self.bytes_held = 0

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._ordered.clear()
        self.clear()

    def _keep(self, art: Art, surface: Surface) -> Held:
        size = 4 * surface.width * surface.height + _OVERHEAD_BYTES
        self._held[art] = (held := self._convert(surface), size)
        self.bytes_held += size
        if art.is_fleeting:
            self._fleeting.add(art)
        else:
            self.tally.drawn += 1
            self.tally.drawn_again += hash(art) in self._evicted
            self._evicted.discard(hash(art))
        return held
