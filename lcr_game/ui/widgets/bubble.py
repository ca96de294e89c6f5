"""A small balloon that points at something, and has the only controls while it is open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import TOP_LEFT, Role
from lcr_game.ui.render.stage import SAFE, box_at, rows
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form

CLOSE = "close"
_PADDING = 20
_TAIL_LENGTH, _TAIL_WIDTH = 36, 56
_CLOSE_SIDE = 52
_ROW_HEIGHT = 76
_ICON_ROOM = 80
_WIDEST_MENU = 760


@dataclass(frozen=True)
class Option:
    label: str
    action: Action
    icon: str = ""
    is_chosen: bool = False  # It is then gold and ticked.


@dataclass(frozen=True)
class Bubble:
    points_at: FRect
    size: tuple[float, float]  # of its inside
    fill: Callable[[Form, FRect], object]  # It draws that inside.

    @property
    def box(self) -> FRect:
        """It is below what it points at if it fits there, or else above, or else beside it."""
        room, near = SAFE.inflate(-_CLOSE_SIDE, -_CLOSE_SIDE), self.points_at
        size = Vector2(self.size).elementwise() + 2 * _PADDING
        across, down = (size + near.size) / 2 + (_TAIL_LENGTH, _TAIL_LENGTH)
        steps = ((0, down), (0, -down), (across, 0), (-across, 0))
        places = [box_at(Vector2(near.center) + step, *size).clamp(room) for step in steps]
        clear = near.inflate(_TAIL_LENGTH, _TAIL_LENGTH)
        return next((place for place in places if not place.colliderect(clear)), places[0])

    def paint(self, form: Form, close: Action) -> None:
        painter, colours, box = form.painter, form.painter.colours, self.box
        # It may lie over words, which are then only scenery.
        painter.sprites = [
            each._replace(role=Role.SCENERY, about=None) if each.role == Role.TEXT else each
            for each in painter.sprites
        ]
        painter.darken(0.25)
        painter.card(box.inflate(10, 16).move(0, 5), colours.ink, 29, opacity=0.6)
        depth.paper(painter, FRect(box.topleft, (box.w, box.h + 7)))
        self._draw_tail(painter, box)
        self.fill(form, box.inflate(-2 * _PADDING, -2 * _PADDING))
        # A clicker has no Esc, and can't click beside it.
        corner = box_at(Vector2(box.topright) + (6, -6), _CLOSE_SIDE, _CLOSE_SIDE)
        form.area(CLOSE, corner, close, _CLOSE_SIDE, CLOSE)
        painter.disc(corner.center, _CLOSE_SIDE, colours.ink, colours.paper)
        painter.icon("close", corner.center, 28, colours.paper)

    def _draw_tail(self, painter: Painter, box: FRect) -> None:
        inside = box.inflate(-_TAIL_WIDTH - 12, -_TAIL_WIDTH - 12)
        root = Vector2(FRect(self.points_at.center, (0, 0)).clamp(inside).topleft)
        tip = Vector2(FRect(root, (0, 0)).clamp(self.points_at).topleft)
        if tip == root:
            return
        aside = (tip - root).normalize().rotate(90) * _TAIL_WIDTH / 2
        corners = [tip, root + aside, root - aside]
        origin = Vector2(min(x for x, _y in corners), min(y for _x, y in corners))
        shape = tuple(
            (painter.pixels(x), painter.pixels(y)) for x, y in (c - origin for c in corners)
        )
        painter.put(shapes.triangle(shape, painter.colours.paper), origin, anchor=TOP_LEFT)


def menu(points_at: FRect, options: Sequence[Option], is_large: bool) -> Bubble:
    """A bubble with a row for each option, of which the first has the focus."""
    size = lettering.LARGE if is_large else 40
    widest = max(text.width(option.label, size) for option in options)
    width = min(_WIDEST_MENU, widest + _ICON_ROOM + 40)
    return Bubble(points_at, (width, _ROW_HEIGHT * len(options)), partial(_draw_options, options))


def _draw_options(options: Sequence[Option], form: Form, inside: FRect) -> None:
    painter, colours = form.painter, form.painter.colours
    for place, (option, row) in enumerate(zip(options, rows(inside, len(options), 6), strict=True)):
        key = ("option", place) if place else MAIN
        is_hovered = form.area(key, row, option.action, 22, option.label)
        if option.is_chosen or is_hovered:
            painter.card(row, colours.accent, 18, opacity=1 if option.is_chosen else 0.4)
        if icon := "check" if option.is_chosen else option.icon:
            painter.icon(icon, (row.x + _ICON_ROOM / 2, row.centery), 48, colours.soft_ink)
        words = FRect(row.x + _ICON_ROOM, row.y, row.w - _ICON_ROOM - 12, row.h)
        painter.words(option.label, words, 40, colours.ink, "left")
