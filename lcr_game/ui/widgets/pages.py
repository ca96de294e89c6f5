"""A long list, a page at a time: from a sofa, that is easier than scrolling."""

import math
from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.widgets.form import Form

Item = TypeVar("Item")

PAGER_WIDTH = 330


class Pages:
    def __init__(self) -> None:
        self.page = 0
        self.count = 1

    def place(
        self, items: Sequence[Item], box: FRect, across: int, down: int, gap: float = 12
    ) -> list[tuple[Item, FRect]]:
        """This page's items, running down each column in turn."""
        cells = [cell for column in columns(box, across, gap) for cell in rows(column, down, gap)]
        self.hold(math.ceil(len(items) / len(cells)))
        return list(zip(items[self.page * len(cells) :], cells, strict=False))

    def hold(self, count: int) -> None:
        """This is for a screen that fills its pages by itself."""
        self.count = max(1, count)
        self.page = min(self.page, self.count - 1)

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % self.count

    def handle(self, intent: Intent) -> None:
        if intent.act in (Input.SCROLL_UP, Input.SCROLL_DOWN) and not intent.repeat:
            step = 1 if intent.act == Input.SCROLL_DOWN else -1
            self.page = min(self.count - 1, max(0, self.page + step))

    def paint(self, form: Form, right: float, y: float) -> None:
        if self.count > 1:
            box = FRect(right - PAGER_WIDTH, y - 34, PAGER_WIDTH, 68)
            form.button(FRect(box.topleft, (76, 68)), "", lambda: self.turn(-1), "back")
            place = _("{page} of {pages}").format(page=self.page + 1, pages=self.count)
            form.painter.headline(place, box.inflate(-160, 0), 36, form.painter.colours.text)
            form.button(FRect(box.right - 76, box.y, 76, 68), "", lambda: self.turn(1), "forward")
