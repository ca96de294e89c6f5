"""Keeps drawn art within a budget, and has a worker draw what will be wanted soon."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

from pygame import Surface

from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.back_ends.cold_store import ColdStore, Packed, packed
from lcr_game.ui.render.sprites import Sprite

Held = TypeVar("Held")

_OVERHEAD_BYTES = 1024
_FLEETING_KEPT = 6  # A tumbling die keeps its picture for two frames.
_LARGE_BYTES = 2_000_000
_BYTES_TAKEN_A_FRAME = 500_000  # Making a texture takes time too.
SECONDS_SAFE = 3.5  # Art that was wanted so lately may be due again, or may not have come due yet.
_SECONDS_BETWEEN_TRIMS = 0.25


@dataclass
class ArtTally:
    """What the benchmarks and the log report."""

    drawn: int = 0
    drawn_again: int = 0  # It had been evicted, and the cold store didn't have it.
    unpacked: int = 0  # It had been evicted, and came back from the cold store.
    drawn_late: int = 0  # It was due already, so the game's own thread drew it.


@dataclass(slots=True)
class _Entry(Generic[Held]):
    held: Held
    size: int
    wanted: float  # It was last shown or ordered at this time.


class _Made(NamedTuple):
    surface: Surface
    pack: Packed | None
    was_drawn: bool


def _made(art: Art, pack: Packed | None) -> _Made:
    if pack:
        return _Made(pack.unpacked(), pack, was_drawn=False)
    return _Made(surface := art.draw(), packed(surface), was_drawn=True)


class ArtCache(Generic[Held]):
    """`convert` turns a drawn surface into whatever a back end holds."""

    def __init__(self, budget: int, convert: Callable[[Surface], Held]) -> None:
        self.tally = ArtTally()
        self.bytes_held = 0
        self.budget, self._convert = budget, convert
        self._held: dict[Art, _Entry[Held]] = {}
        self._now = self._last_trim = 0.0
        self._on_show: list[Sprite] = []
        self._evicted: set[int] = set()
        self._worker = ThreadPoolExecutor(1, "art")
        self._ordered: dict[Art, Future[_Made]] = {}
        self._fleeting = lru_cache(_FLEETING_KEPT)(lambda art: convert(art.draw()))
        self.cold_store = ColdStore()

    def get(self, art: Art) -> Held:
        if art.is_fleeting:
            return self._fleeting(art)
        if found := self._held.get(art):
            found.wanted = self._now
            return found.held
        order = self._ordered.pop(art, None)
        if order and not order.cancel():
            return self._keep(art, order.result())
        self.tally.drawn_late += 1
        return self._keep(art, _made(art, self.cold_store.get(art)))

    def order(self, sprites: Iterable[Sprite]) -> bool:
        """Have their art drawn in the background. True if all of it is ready already."""
        is_ready = True
        for sprite in sprites:
            if found := self._held.get(art := sprite.art):
                found.wanted = self._now
            elif not art.is_fleeting:
                if art not in self._ordered:
                    self._ordered[art] = self._worker.submit(_made, art, self.cold_store.get(art))
                is_ready = False
        return is_ready

    def update(self, seconds: float) -> bool:
        """It takes a little of what the worker has made. True if that was a frame's fill."""
        self._now, taken = self._now + seconds, 0
        for art, order in list(self._ordered.items()):
            if taken >= _BYTES_TAKEN_A_FRAME or not order.done():
                break
            self._keep(art, self._ordered.pop(art).result())
            taken += self._held[art].size
        return taken >= _BYTES_TAKEN_A_FRAME

    def cancel_orders(self) -> None:
        """What was ordered for a scene that has gone would hold up the next one's."""
        self._ordered = {art: order for art, order in self._ordered.items() if not order.cancel()}

    def end_frame(self, on_show: list[Sprite]) -> None:
        self._on_show = on_show

    def drop_scenery(self, on_show: list[Sprite]) -> None:
        """A scene's backdrops go with the scene."""
        self._on_show = on_show
        large = {art for art, entry in self._held.items() if entry.size >= _LARGE_BYTES}
        for art in large - {sprite.art for sprite in on_show}:
            self._evict(art)

    def clear(self) -> None:
        self.cancel_orders()
        self._held.clear()
        self._fleeting.cache_clear()
        self.bytes_held = 0

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._ordered.clear()
        self.clear()

    def _make_room(self, size: int) -> None:
        """What is large and long unused goes first."""
        is_too_soon = self._now < self._last_trim + _SECONDS_BETWEEN_TRIMS and size < _LARGE_BYTES
        if self.bytes_held + size <= self.budget or is_too_soon:
            return
        self._last_trim = self._now
        for sprite in self._on_show:  # A back end need not ask again for one that stands still.
            if found := self._held.get(sprite.art):
                found.wanted = self._now
        waste = [
            (age * entry.size**2, art)
            for art, entry in self._held.items()
            if (age := self._now - entry.wanted) > SECONDS_SAFE
        ]
        waste.sort(key=itemgetter(0))
        while waste and self.bytes_held + size > 0.95 * self.budget:
            self._evict(waste.pop()[1])

    def _keep(self, art: Art, made: _Made) -> Held:
        surface, pack, was_drawn = made
        size = 4 * surface.width * surface.height + _OVERHEAD_BYTES
        self._make_room(size)
        self._held[art] = _Entry(held := self._convert(surface), size, self._now)
        self.bytes_held += size
        if pack:
            self.cold_store.put(art, pack)
        self.tally.drawn += was_drawn
        self.tally.drawn_again += was_drawn and hash(art) in self._evicted
        self.tally.unpacked += not was_drawn
        self._evicted.discard(hash(art))
        return held

    def _evict(self, art: Art) -> None:
        self.bytes_held -= self._held.pop(art).size
        self._evicted.add(hash(art))
