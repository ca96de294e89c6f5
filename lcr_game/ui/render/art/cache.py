"""One memory budget for all the art."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

from pygame import Surface

BUDGET_BYTES = 66 * 1024 * 1024
_OVERHEAD_BYTES = 1024

Arguments = TypeVarTuple("Arguments")


class SurfaceCache:
    """Keeps the most recently used surfaces that fit in a number of bytes."""

    def __init__(self, budget: int) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._spare = budget

    def __call__(self, make: Callable[[*Arguments], Surface]) -> Callable[[*Arguments], Surface]:
        surfaces = self._surfaces

        @wraps(make)
        def fetch(*arguments: *Arguments) -> Surface:
            key = (make, arguments)
            surface = surfaces.get(key)
            if surface is None:
                return self._keep(key, make(*arguments))
            surfaces.move_to_end(key)
            return surface

        return fetch

    def _keep(self, key: Hashable, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self._spare -= _cost(surface)
        while self._spare < 0:
            self._spare += _cost(self._surfaces.popitem(last=False)[1])
        return surface


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD_BYTES


cached = SurfaceCache(BUDGET_BYTES)
