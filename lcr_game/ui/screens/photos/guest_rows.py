"""The guests, who stand in rows beside the mirror."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.stage import box_at, grid
from lcr_game.ui.render.text_styles import NAME, NOTE
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.fitting import Fitting
from lcr_game.ui.screens.photos.patience import Patience
from lcr_game.ui.theatre.actor import Actor, Plate, Spot
from lcr_game.ui.theatre.performance import RoomClock, pose_in
from lcr_game.ui.widgets.form import PILL_HEIGHT, Form
from lcr_game.ui.widgets.pages import PAGER_WIDTH, Pages
from lcr_game.words.short_names import short_names

_SHAPES = ((2, 1), (2, 2), (2, 3), (2, 4), (3, 4), (3, 5))  # Each is across and down.
_TALLEST_ROW = 420


class GuestRows:
    def __init__(
        self,
        context: Context,
        patience: Patience,
        fitting: Fitting,
        pick: Callable[[Guest], object],
    ) -> None:
        self._party, self._patience = context.party, patience
        self._fitting, self._pick = fitting, pick
        self._pages = Pages()
        self._turned_to: str | None = None
        self._on_show: list[str] = []

    @property
    def first(self) -> str | None:
        return next(iter(self._on_show), None)

    def guest_at(self, key: Hashable) -> str | None:
        """The id of the guest whose control that is, if it is a guest's."""
        return next((guest_id for guest_id in self._on_show if guest_id == key), None)

    def scroll(self, intent: Intent, hovered: Hashable) -> bool:
        """True if the wheel was turned over the guests."""
        is_meant = intent.act in (Input.SCROLL_UP, Input.SCROLL_DOWN) and hovered in self._on_show
        if is_meant:
            self._pages.handle(intent)
        return is_meant

    def draw(self, form: Form, box: FRect, chosen: Guest | None, clock: RoomClock) -> None:
        painter, pages, guests = form.painter, self._pages, self._party.guests.seated
        shapes = _SHAPES[:4] if painter.is_large else _SHAPES
        shape = next((each for each in shapes if math.prod(each) >= len(guests)), None)
        room = box if shape else FRect(box.topleft, (box.w, box.h - PILL_HEIGHT - 12))
        across, down = shape or (shapes[-1][0], 4)
        cells = grid(box_at(room.center, room.w, min(room.h, _TALLEST_ROW * down)), across, down, 4)
        style = NAME if down <= 2 else NOTE
        wanted = chosen.id if chosen else self._fitting.cheering
        if wanted != self._turned_to and wanted in self._party.guests.seats:
            pages.page = self._party.guests.seats.index(wanted) // len(cells)
        self._turned_to = wanted
        shown = [guest for guest, _cell in pages.place(guests, room, 1, len(cells))]
        self._on_show = [guest.id for guest in shown]
        names = dict(zip(guests, short_names(tuple(each.name for each in guests)), strict=True))
        for guest, cell in zip(shown, cells, strict=False):
            is_hovered = form.area(guest.id, cell, partial(self._pick, guest), label=guest.name)
            is_lit = is_hovered or guest == chosen
            mood = Mood.PLEASED if is_lit else Mood.IDLE
            mood = Mood.CHEERING if guest.id == self._fitting.cheering else mood
            under = 1.25 * painter.size_of(style) + 24
            height = round(min(cell.h - under - 4, 1.2 * cell.w))
            spot = Spot(cell.centerx, cell.centery + (height - under) / 2 + 2, height)
            plate = Plate(cell.w + 2, style, is_lit=guest == chosen)
            with self._patience.when_ready(painter, guest.id):
                named = replace(guest, name=names[guest])
                Actor(named, spot, pose_in(guest, mood, clock), plate=plate).draw(painter)
        pages.paint(form, box.centerx + PAGER_WIDTH / 2, box.bottom - PILL_HEIGHT / 2)
