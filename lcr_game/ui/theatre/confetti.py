"""A theme's celebration. Every piece's place is a function of time."""

import math
import random
from dataclasses import dataclass
from functools import cache, lru_cache

from lcr_game.ui.render.art import shapes, svg
from lcr_game.ui.render.easing import on_twos
from lcr_game.ui.render.painter import Painter, Setting
from lcr_game.ui.render.sprites import MIDDLE, UNTINTED, Pair, Role, Sprite, sprite_of
from lcr_game.ui.render.stage import Point, Stage
from lcr_game.ui.theatre.beats import Beat, lingering
from lcr_game.ui.theatre.tweens import Tween

SECONDS = 8.0
_PIECES = 110
_LAST_START = 3.2
_BURSTS = 9
_PAPER = ("#ff5a6e", "#ffd23f", "#3ddc84", "#4db5ff", "#fff6e6", "#c77dff")
_SCRAPS, _PAPER_SECONDS = 52, 4.0
_AS_IT_IS = UNTINTED, 1, Role.SCENERY, None, None
_FLUTTER = (1.0, 0.7, 0.3, 0.7)


@dataclass(frozen=True)
class _Piece:
    number: int
    start: float
    across: float
    speed: float
    phase: float


@cache
def _scatter() -> tuple[list[_Piece], list[tuple[float, float]]]:
    """The pieces, and where each burst is. Always the same, so that it can go on across screens."""
    source = random.Random(0)
    pieces = [
        _Piece(
            n,
            _LAST_START * source.random() ** 2,
            source.random(),
            source.uniform(1, 1.6),
            source.uniform(0, 7),
        )
        for n in range(_PIECES)
    ]
    return pieces, [(source.uniform(0.1, 0.9), source.uniform(0.12, 0.5)) for _ in range(_BURSTS)]


def falls(age: Tween) -> Beat:
    """Runs `age` from 0 to when the last piece is down, as `draw_confetti` needs it."""
    return lingering(age.to(SECONDS, SECONDS))


def draw_confetti(painter: Painter, now: float, effects: float) -> None:
    """Like the paper, it moves 30 times a second, half at a time."""
    if 0 < now < SECONDS:
        for half in (0, 1):
            painter.sprites += _confetti(painter.setting, on_twos(now, half), half, effects)


@lru_cache(maxsize=4)
def _confetti(setting: Setting, now: float, half: int, effects: float) -> list[Sprite]:
    painter = Painter(*setting)
    theme, bounds = painter.theme, painter.stage.bounds
    place = _bursting if theme.celebration == "burst" else _falling
    sway = 0.03 if theme.celebration == "drift" else 0.012
    for piece in _scatter()[0][half : int(_PIECES * effects) : 2]:
        across, down, age = place(piece, now)
        if age > 0 and down < 1.05:
            across += sway * math.sin(piece.phase + 2.2 * age * piece.speed)
            spin = piece.phase * 50 + age * 150 * piece.speed * (piece.number % 2 * 2 - 1)
            name = theme.confetti[piece.number % len(theme.confetti)]
            size = painter.pixels(48 if piece.speed > 1.35 else 34)
            at = (bounds.x + across * bounds.w, bounds.y + down * bounds.h)
            painter.put(svg.picture(name, size), at, angle=-spin)
    return painter.sprites


def draw_paper(painter: Painter, source: Point, age: float, effects: float) -> None:
    """Scraps of every colour are shot from `source`, and then flutter down, in any theme."""
    if not 0 < age < _PAPER_SECONDS:
        return
    for half in (0, 1):  # They take turns to move.
        place = painter.pixel_at(source), painter.stage
        painter.sprites += _paper(
            *place, on_twos(age, half), range(half, int(_SCRAPS * effects), 2)
        )


@lru_cache(maxsize=8)
def _paper(source: Pair, stage: Stage, age: float, numbers: range) -> list[Sprite]:
    """It measures in pixels."""
    (width, _height), unit, sprites = stage.size, stage.scale, []
    size = [max(1, round(unit * length)) for length in (30, 17, 3)]
    scraps = [shapes.card(size[0], size[1], size[2], colour, None, 0) for colour in _PAPER]
    flown, left = 1 - math.exp(-4 * age), round(min(1, 2 * (_PAPER_SECONDS - age)), 1)
    for piece in map(_scatter()[0].__getitem__, numbers):
        number = piece.number
        across = width * ((piece.across + source[1] / 100) % 1) - source[0]
        up = (source[1] + 120 * unit) * (1.1 - piece.phase / 7)
        x = source[0] + flown * (across + 22 * unit * math.sin(piece.phase + 3 * age))
        y = source[1] - flown * up + 130 * unit * piece.speed * age
        flutter = _FLUTTER[int(number + 9 * piece.speed * age) % len(_FLUTTER)]
        spin = number * 40 + age * 160 * (1 if number % 3 else -1)
        scrap, scale = scraps[number % len(scraps)], (left, left * flutter)
        sprites.append(sprite_of((scrap, x, y, MIDDLE, scale, spin, *_AS_IT_IS)))
    return sprites


def _falling(piece: _Piece, now: float) -> tuple[float, float, float]:
    age = now - piece.start
    return piece.across, 0.24 * piece.speed * age - 0.05, age


def _bursting(piece: _Piece, now: float) -> tuple[float, float, float]:
    burst = piece.number % _BURSTS
    age = now - burst * 0.45
    reach = 0.16 * piece.speed * (1 - math.exp(-3.5 * max(0, age)))
    x, y = _scatter()[1][burst]
    angle = piece.across * math.tau
    return (
        x + 0.56 * reach * math.cos(angle),
        y + reach * math.sin(angle) + 0.07 * age * age,
        age,
    )
