"""The pot's chips as they erupt: those that pour into a heap, and a fountain that goes on."""

import math
import random
from bisect import bisect
from functools import cache
from typing import NamedTuple

from pygame import Vector2

from lcr_game.ui.render.art import props, shapes
from lcr_game.ui.render.easing import hump, mix, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import Point
from lcr_game.ui.table.show.celebration import COUNTED, ERUPTS, LANDS
from lcr_game.ui.table.world.dance_floor import HEAP_FOOT, HEAP_RADIUS, HEAP_SQUASH, HERO

_CHIP = 104
_LAYERS, _APART = 8, 70
_LYING, _TUMBLING = (0.45, 0.6, 0.75), (1.0, 0.75, 0.45, 0.2, 0.45, 0.75)
_POURING, _IN_THE_AIR = 0.4, 0.62
_SPRAY, _BURST, _SPRAYING, _SPRAY_SECONDS = 84, 16, 5.5, 1.5
_GROWING = 0.2  # In this share of its flight, a chip grows from its size in the pot.


class _Chip(NamedTuple):
    start: float
    goal: Vector2
    rise: float
    angle: float
    number: int


@cache
def _heaped() -> list[_Chip]:
    """They land in this order, in rings from the bottom up. Only the near side can be seen."""
    source, places = random.Random(1), []
    for layer in range(_LAYERS):
        up = layer / (_LAYERS - 1)
        radius = mix(HEAP_RADIUS - _CHIP / 2, 44, up**0.85)
        count = max(3, round(2.5 * radius / _APART))
        turns = [math.pi * (0.5 - n / (count - 1)) for n in range(count)]
        for turn in sorted(turns, key=abs, reverse=True):
            x = radius * (0.4 * math.sin(turn) + 1.2 * turn / math.pi) + source.uniform(-10, 10)
            y = radius * HEAP_SQUASH * math.cos(turn) + up * (HERO.y - 6 - HEAP_FOOT.y)
            places.append((HEAP_FOOT + (x, y + source.uniform(-6, 6)), 16 * math.sin(turn)))
    return [
        _Chip(
            ERUPTS + _POURING * n / len(places),
            goal,
            source.uniform(170, 440),
            20 * round((slope + source.uniform(-14, 14)) / 20),
            source.randrange(60),
        )
        for n, (goal, slope) in enumerate(places)
    ]


@cache
def _sprayed() -> list[_Chip]:
    """It bursts as the pot erupts and as the count ends, and flows in between and afterwards."""
    source = random.Random(2)
    starts = [at + 0.2 * source.random() for at in (ERUPTS, COUNTED - 0.1) for _ in range(_BURST)]
    flowing = _SPRAY - len(starts)
    starts += [ERUPTS + 0.4 + _SPRAYING * n / flowing for n in range(flowing)]
    return [
        _Chip(
            start,
            HEAP_FOOT + ((-1) ** n * source.uniform(380, 900), source.uniform(-200, -20)),
            source.uniform(260, 540),
            20 * source.randint(-3, 3),
            n,
        )
        for n, start in enumerate(starts)
    ]


def draw_fountain(painter: Painter, pot: Point, age: float, share: float) -> None:
    """Only a `share` of it shows. Once there is a heap, it comes from behind that."""
    for chip in _sprayed():
        flown = (age - chip.start) / _SPRAY_SECONDS
        if 0 < flown < 1 and chip.number * 0.618 % 1 < share:
            source = pot if chip.start < LANDS else HERO.foot + (0, 70)
            _draw_flying(painter, chip, source, flown, 0.85 * min(1, 10 * (1 - flown)))


def draw_heap(painter: Painter, pot: Point, age: float, share: float) -> None:
    """With a small `share`, some of its chips are not seen until they are nearly down."""
    chips = _heaped()
    landed = bisect(chips, age - _IN_THE_AIR, key=lambda chip: chip.start)
    if not painter.theme.is_plain:
        spread = progress(age, ERUPTS + _IN_THE_AIR - 0.2, 0.2)
        shadow = shapes.shadow(painter.pixels(2.4 * HEAP_RADIUS), painter.pixels(0.6 * HEAP_RADIUS))
        painter.put(shadow, HEAP_FOOT + (0, 30), spread)
    painter.reuse(_draw_landed, landed)
    for chip in chips[landed:]:
        if (flown := (age - chip.start) / _IN_THE_AIR) > 0.8 * (chip.number / 60 >= share):
            _draw_flying(painter, chip, pot, flown, 1)


def _draw_landed(painter: Painter, count: int) -> None:
    for chip in _heaped()[:count]:
        _draw_chip(painter, chip.goal, _LYING[chip.number % len(_LYING)], chip.angle, 1)


def _draw_flying(painter: Painter, chip: _Chip, source: Point, flown: float, size: float) -> None:
    fanned = mix(flown, 1 - (1 - flown) ** 2, 0.6)
    x, y = mix(source[0], chip.goal.x, fanned), mix(source[1], chip.goal.y, flown)
    squash = _TUMBLING[int(chip.number + 14 * flown) % len(_TUMBLING)]
    size *= min(1, 0.4 + 0.6 * flown / _GROWING)
    at = (x, y - chip.rise * 4 * flown * (1 - flown))
    _draw_chip(painter, at, squash, chip.angle, round(size * 7) / 7)


def _draw_chip(painter: Painter, at: Point, squash: float, angle: float, zoom: float) -> None:
    """Sizes and angles come in steps, so that with no GPU the same copies serve again."""
    art = props.chip(painter.theme, painter.pixels(_CHIP), squash)
    painter.put(art, at, 1, zoom, Role.CHIP, angle=angle)


def give(age: float) -> float:
    """The top of the heap sinks so far as the winner lands on it."""
    return 14 * hump(progress(age, LANDS, 0.25))
