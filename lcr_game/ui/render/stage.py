"""The coordinates that scenes draw in, whatever the window's size."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import TypeAlias, TypeVar

from pygame import FRect, Rect, Vector2

Point: TypeAlias = Vector2 | tuple[float, float]
_Item = TypeVar("_Item")

WIDTH, HEIGHT = 1920, 1080
MIDDLE_X, MIDDLE_Y = WIDTH / 2, HEIGHT / 2
CROP_MARGIN = 0.05  # TVs cut off the edges
SAFE = FRect(0, 0, WIDTH, HEIGHT).scale_by(1 - 2 * CROP_MARGIN)
_COARSEST = (3840, HEIGHT)


@dataclass(frozen=True)
class Stage:
    """A 1920x1080 picture, scaled to fit a canvas of `size` pixels and centred in it."""

    size: tuple[int, int]

    @cached_property
    def coarse(self) -> "Stage":
        """The same at 1080p at most, which is enough for scenery, and all that a CPU can fill."""
        width, height = self.size
        shrink = min(1, _COARSEST[0] / max(width, 1), _COARSEST[1] / max(height, 1))
        return Stage((max(1, round(width * shrink)), max(1, round(height * shrink))))

    @cached_property
    def scale(self) -> float:
        return min(self.size[0] / WIDTH, self.size[1] / HEIGHT)

    @property
    def bounds(self) -> FRect:
        """The whole canvas, which reaches past 1920x1080 unless it is 16:9."""
        width, height = self.size[0] / self.scale, self.size[1] / self.scale
        return box_at((MIDDLE_X, MIDDLE_Y), width, height)

    @property
    def safe(self) -> FRect:
        return self.bounds.scale_by(1 - 2 * CROP_MARGIN)

    def pixels_of(self, box: FRect) -> Rect:
        scale, corner = self.scale, Vector2(box.topleft) - self.bounds.topleft
        left, top = round(corner.x * scale), round(corner.y * scale)
        return Rect(left, top, max(1, round(box.w * scale)), max(1, round(box.h * scale)))

    def point_at(self, across: float, down: float) -> Vector2:
        """The point at these fractions of the window's width and height."""
        bounds = self.bounds
        return Vector2(bounds.x + across * bounds.w, bounds.y + down * bounds.h)


def box_at(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(box: FRect, count: int, gap: float = 16) -> list[FRect]:
    width = (box.w - gap * (count - 1)) / count
    return [FRect(box.x + i * (width + gap), box.y, width, box.h) for i in range(count)]


def rows(box: FRect, count: int, gap: float = 16) -> list[FRect]:
    height = (box.h - gap * (count - 1)) / count
    return [FRect(box.x, box.y + i * (height + gap), box.w, height) for i in range(count)]


def side_by_side(box: FRect, widths: Sequence[float], gap: float = 16) -> list[FRect]:
    """Boxes of these widths from its left. They all shrink alike if it has too little room."""
    shrink = min(1, (box.w - gap * (len(widths) - 1)) / (sum(widths) or 1))
    lefts = accumulate((width * shrink + gap for width in widths), initial=box.x)
    return [FRect(x, box.y, width * shrink, box.h) for x, width in zip(lefts, widths, strict=False)]


def centred(box: FRect, widths: Sequence[float], gap: float = 16, spread: float = 1) -> list[FRect]:
    """As `side_by_side`, but in the middle. Given room, the gaps grow up to `spread` times."""
    gaps = len(widths) - 1
    gap = max(gap, min(spread * gap, (box.w - sum(widths)) / max(1, gaps)))
    row = box_at(box.center, min(box.w, sum(widths) + gap * gaps), box.h)
    return side_by_side(row, widths, gap)


def wrapped(
    items: Iterable[_Item], width_of: Callable[[_Item], float], room: float, gap: float = 16
) -> list[list[_Item]]:
    """They fill one line after another, as words do."""
    lines: list[list[_Item]] = []
    left = 0.0
    for item in items:
        if (width := width_of(item)) > left or not lines:
            lines.append([])
            left = room
        lines[-1].append(item)
        left -= width + gap
    return lines


def grid(box: FRect, across: int, down: int, gap: float = 16) -> list[FRect]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]
