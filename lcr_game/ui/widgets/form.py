"""Draws controls, and registers each as it is drawn. One with no key is known by its place."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial
from typing import TypeAlias

from pygame import FRect

from lcr_game.base.mistake import Mistake
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art.shapes import blend
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Point
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import Action, Controls

# It is an icon's name, an SVG's such as "art/trophy", or a function that draws in the given box.
Picture: TypeAlias = str | Callable[[FRect], object]

BUTTON_HEIGHT = 84
PILL_HEIGHT = 72
_LIP = 7
_LEAST_BESIDE_AN_ICON = 46  # in large print, smaller words take its room


class Style(Enum):
    PLAIN = auto()
    GO = auto()
    CHOSEN = auto()


def _refuse(why: str) -> None:
    raise Mistake(why)


class Form:
    def __init__(self, painter: Painter, controls: Controls, *, is_on_paper: bool = False) -> None:
        self.painter = painter
        self.controls = controls
        colours = painter.colours  # On paper, a plain card must be darker to be seen.
        self._plain = blend(colours.paper, colours.soft_ink, 0.14 * is_on_paper)

    def area(
        self, key: Hashable, box: FRect, action: Action, radius: float = 30, label: str = ""
    ) -> bool:
        """A control that the caller draws. True if the pointer is on it."""
        self.controls.add(key, box, action, label)
        if key == self.controls.focus:
            line = 10 if self.painter.is_large else 5
            ring = box.inflate(2 * line + 4, 2 * line + 4)
            colours = self.painter.colours
            # The dark line keeps the ring plain to see against a lit room, or on paper.
            self.painter.card(ring.inflate(4, 4), None, radius + line - 3, colours.ink, line + 4)
            self.painter.card(ring, None, radius + line - 5, colours.accent, line)
        return key == self.controls.hovered

    def card(
        self,
        box: FRect,
        label: str,
        action: Action | None,
        style: Style = Style.PLAIN,
        *,
        key: Hashable = None,
        why: str = "",
    ) -> FRect:
        """A blank control. It returns its face, for the caller to fill in `colours.ink`.

        With no action it is greyed out, and a click says `why`.
        """
        painter, colours = self.painter, self.painter.colours
        key = key or box.topleft
        fills = {Style.PLAIN: self._plain, Style.GO: colours.go, Style.CHOSEN: colours.accent}
        fill, sunk = fills[style], _LIP - 2 if key == self.controls.pressed else 0
        if action is None:
            fill = blend(fill, colours.panel, 0.36)
            if why:
                self.area(key, box, partial(_refuse, why), label=why)
        elif self.area(key, box, action, label=label):
            is_pale = style == Style.PLAIN
            fill = blend(fill, colours.accent if is_pale else colours.paper, 0.3)
        face = FRect(box.x, box.y + sunk, box.w, box.h - _LIP)
        body = FRect(face.topleft, (box.w, box.h - sunk))
        depth.slab(painter, face if painter.theme.is_plain else body, fill, _LIP - sunk)
        return face

    def button(
        self,
        box: FRect,
        label: str,
        action: Action | None,
        icon: str = "",
        style: Style = Style.PLAIN,
        *,
        key: Hashable = None,
        size: int = 36,
        why: str = "",
    ) -> FRect:
        """A `card` with its label on it, after an icon if it has one."""
        face = self.card(box, label or icon, action, style, key=key, why=why)
        colours = self.painter.colours
        self._caption(face, label, icon, size, colours.on_go if style == Style.GO else colours.ink)
        return face

    def pill(
        self,
        box: FRect,
        label: str,
        action: Action | None,
        icon: str = "",
        *,
        is_chosen: bool = False,
        key: Hashable = None,
    ) -> FRect:
        """A small choice or switch, which is gold and ticked when it is chosen."""
        if is_chosen and self.painter.is_large:  # Large words would crowd out a tick beside them.
            face = self.button(box, label, action, "", Style.CHOSEN, key=key)
            self.tick((face.right - 10, face.y + 6), 40)
            return face
        icon, style = ("check", Style.CHOSEN) if is_chosen else (icon, Style.PLAIN)
        return self.button(box, label, action, icon, style, key=key)

    def pill_width(self, label: str) -> float:
        """It has room for an icon or a tick."""
        return text.width(label, lettering.LARGE if self.painter.is_large else 36) + 104

    def picture_card(
        self,
        box: FRect,
        label: str,
        picture: Picture,
        action: Action | None,
        *,
        is_chosen: bool = False,
        key: Hashable = None,
        size: int = 36,
        why: str = "",
    ) -> FRect:
        """A picture over a label, which is gold and ticked when it is chosen."""
        painter, colours = self.painter, self.painter.colours
        style = Style.CHOSEN if is_chosen else Style.PLAIN
        face = self.card(box, label, action, style, key=key, why=why)
        inner = face.inflate(-20, -20)
        block = painter.fit_label(label, size, inner.w, max(0.42 * inner.h, 1.15 * size))
        below = FRect(inner.x, inner.bottom - block.height - inner.h / 40, inner.w, block.height)
        painter.block(block, below, colours.ink)
        with painter.faded(1 if action else 0.5):
            self.picture(picture, FRect(inner.topleft, (inner.w, below.y - inner.y)))
        if is_chosen:
            self.tick((face.right - 14, face.y + 14))
        return face

    def picture(self, picture: Picture, room: FRect) -> None:
        side = min(room.size)
        if callable(picture):
            picture(room)
        elif "/" in picture:
            self.painter.picture(picture, room.center, side)
        else:
            self.painter.icon(picture, room.center, 0.84 * side, self.painter.colours.soft_ink)

    def tick(self, centre: Point, diameter: float = 52) -> None:
        colours = self.painter.colours
        self.painter.disc(centre, diameter, colours.go, colours.on_go, 2)
        self.painter.icon("check", centre, 0.64 * diameter, colours.on_go)

    def _caption(self, face: FRect, label: str, icon: str, size: int, ink: str) -> None:
        if not label:
            if icon:
                self.painter.icon(icon, face.center, min(face.size) * 0.6, ink)
            return
        lead = size * 1.15 + 14 if icon else 0
        block = self.painter.fit(label, size, face.w - lead - 28, face.h)
        is_small = self.painter.is_large and block.size < _LEAST_BESIDE_AN_ICON
        if is_small or not block.whole:
            alone = self.painter.fit_label(label, size, face.w - 28, face.h)
            if alone.size > block.size or not block.whole:
                icon, lead, block = "", 0, alone
        left = face.centerx - (lead + block.width) / 2
        if icon:
            self.painter.icon(icon, (left + size * 0.575, face.centery), size * 1.15, ink)
        self.painter.block(block, FRect(left + lead, face.y, block.width, face.h), ink)
