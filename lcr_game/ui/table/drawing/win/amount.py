"""What was won. Its figures are cells of one picture, so that counting up needs no new art."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise
from string import digits

from pygame import FRect, Surface

from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.svg import clear_surface
from lcr_game.ui.render.easing import hump, overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role, Sprite
from lcr_game.ui.table.show.celebration import COUNTED, COUNTS
from lcr_game.ui.table.world.dance_floor import AMOUNT
from lcr_game.words.prizes import Winnings

_FIGURE = re.compile(r"(\D*)(\d+(?:\D\d+)*)(.*)")
_SIZE, _DRAWN_SIZE, _LARGEST_DRAWN = 304, 216, 300  # The last is in pixels.
_UNIT_SIZE, _UNIT_WIDTH, _PRIZE_SIZE = 124, 560, 170
# These are in ems. A cell reaches from above a dollar sign to below a comma, with their outlines.
_OUTLINE, _ABOVE, _BELOW, _MARGIN = 0.075, 0.94, 0.28, 0.1
_MIDDLE = 0.35  # The middle of a drawn line is so far above its baseline.
_SPRINGING, _SWELLING = 0.3, 0.12


def draw_amount(painter: Painter, won: Winnings, age: float) -> None:
    swell = _SWELLING * hump(progress(age, COUNTED, _SPRINGING))
    if age <= COUNTS or not (zoom := overshoot(progress(age, COUNTS, _SPRINGING)) + swell):
        return
    with painter.scaled((zoom, zoom), AMOUNT.center):
        counted = progress(age, COUNTS, COUNTED - COUNTS)
        painter.reuse(_draw_words, won.so_far(max(counted, 0.01)), won.so_far(1), bool(won.amount))


def _draw_words(painter: Painter, words: str, final: str, is_a_count: bool) -> None:
    """A sign is as large as the figures, and a word is smaller."""
    now, last = _FIGURE.match(words), _FIGURE.match(final)
    if not (is_a_count and now and last):
        painter.headline(words, AMOUNT.inflate(0, 40), _PRIZE_SIZE)
        return
    before, after = last[1], last[3]
    marks = digits + "".join(sorted({*last[2], *_sign(before), *_sign(after)} - {*digits}))
    pieces = [before, *(mark for mark in now[2] if mark in marks), after]
    shrink = min(1, AMOUNT.w / sum(map(_width, [before, *last[2], after])))
    x = AMOUNT.centerx - shrink * sum(map(_width, pieces)) / 2
    about = (words, painter.pixels(_SIZE * shrink), painter.colours.accent)
    for piece in pieces:
        width = shrink * _width(piece)
        if _sign(piece):
            _draw_mark(painter, marks, _sign(piece), x + width / 2, _SIZE * shrink, about)
        elif piece.strip():
            size = max(lettering.SMALLEST, round(_size_of(piece) * shrink))
            box = FRect(x, AMOUNT.bottom - size, width, 1.3 * size)
            painter.headline(piece.strip(), box.inflate(size / 2, 0), size)
        x += width


def _sign(piece: str) -> str:
    """It is empty if this is a word, or nothing."""
    return piece.strip() if len(piece.strip()) == 1 else ""


def _size_of(piece: str) -> float:
    if _sign(piece) or not piece.strip():
        return _SIZE
    return min(_UNIT_SIZE, _UNIT_WIDTH / text.width(piece, 1))


def _width(piece: str) -> float:
    is_word = len(piece.strip()) > 1  # It keeps clear of the figures' outline.
    return text.width(piece, _size_of(piece)) + is_word * 2 * _OUTLINE * _SIZE


def _draw_mark(
    painter: Painter, marks: str, mark: str, x: float, size: float, about: object
) -> None:
    drawn, colours = min(painter.pixels(_DRAWN_SIZE), _LARGEST_DRAWN), painter.colours
    left, right = _edges(marks, drawn)[marks.index(mark) :][:2]
    zoom = size * painter.stage.scale / drawn
    painter.sprites.append(
        Sprite(
            _strip(marks, drawn, colours.accent, colours.panel),
            *painter.pixel_at((x, AMOUNT.bottom)),
            (0.5, _ABOVE / (_ABOVE + _BELOW)),
            (zoom, zoom),
            role=Role.TEXT,
            about=about,
            cell=(left, 0, right - left, round(drawn * (_ABOVE + _BELOW))),
        )
    )


@lru_cache(maxsize=4)
def _edges(marks: str, size: int) -> list[int]:
    return [
        *accumulate((round(text.width(m, size) + 2 * _MARGIN * size) for m in marks), initial=0)
    ]


@art
def _strip(marks: str, size: int, colour: str, outline: str) -> Surface:
    edges, line = _edges(marks, size), max(1, round(_OUTLINE * size))
    strip = clear_surface(edges[-1], round(size * (_ABOVE + _BELOW)))
    for mark, (left, right) in zip(marks, pairwise(edges), strict=True):
        drawn = shapes.outlined(text.render(mark, size, colour), outline, line)
        strip.blit(drawn, drawn.get_rect(center=((left + right) / 2, (_ABOVE - _MIDDLE) * size)))
    return strip
