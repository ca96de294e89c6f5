"""The one picture that faces are being cut from, which is a photo or what the camera sees."""

from __future__ import annotations

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.people.photos import Photo
from lcr_game.photos import background
from lcr_game.photos.background import Source
from lcr_game.photos.oval import Oval
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.viewfinder import CLOSER, VIEWFINDER, Viewfinder
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import PILL_HEIGHT, Form

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture

_TOOLS_WIDTH = 256
_COUNTDOWN = 3
_SECONDS_BEFORE_WAKING = 0.1  # Waking holds everything up, so the screen first says so.
_FACE_IN_A_GROUP = 0.2  # It is this share of the picture's height.


class Framing:
    """With no `source`, it turns the camera on. `on_ready` gets the picture once it holds still."""

    def __init__(
        self,
        context: Context,
        source: Source | None,
        on_ready: Callable[[Source], object],
        *,
        is_of_one: bool,
    ) -> None:
        self._context, self._camera = context, context.camera
        self._on_ready, self._is_of_one = on_ready, is_of_one
        self._opening: Future[Picture] | None = background.picture_in(source) if source else None
        self._waking: Action | None = None if source else self._camera.open
        self._wakes_in = _SECONDS_BEFORE_WAKING
        self._shoots_in: float | None = None
        self._source = source
        self.finder: Viewfinder | None = None
        self._given: dict[str, Oval] = {}  # by guest

    @property
    def is_busy(self) -> bool:
        """A picture is on its way."""
        return self._opening is not None or self._waking is not None

    @property
    def is_filming(self) -> bool:
        return self._source is None

    @property
    def face(self) -> Photo | None:
        """What is in the oval, unless somebody has been given it already."""
        is_new = self.finder and self.finder.oval not in self._given.values()
        return self.finder.photo if self.finder and is_new else None

    def cut_for(self, guest_id: str) -> Photo:
        assert self.finder
        self._given[guest_id] = self.finder.oval
        return self.finder.photo

    def count_down(self) -> None:
        self._shoots_in = _COUNTDOWN

    def update(self, seconds: float) -> None:
        """A Mistake means that no picture will come."""
        if self._source is None:
            self._film(seconds)
        elif self._opening and self._opening.done():
            self._show(self._opening.result())
            self._opening = None
            self._on_ready(self._source)

    def _show(self, picture: Picture) -> None:
        width, height = picture.size
        if self._is_of_one or height >= width:
            oval = Oval.first_guess(picture.size)
        else:
            oval = Oval.first_guess(picture.size, _FACE_IN_A_GROUP)
        self.finder, self._given = Viewfinder(picture, oval), {}

    def _film(self, seconds: float) -> None:
        if self._waking:
            if self._wakes_in < 0:
                self._waking()
                self._waking = None
            self._wakes_in -= seconds
            return
        if seen := self._camera.latest(seconds):
            from lcr_game.photos.pictures import Picture

            picture = Picture.of_pixels(pygame.image.tobytes(seen, "RGB"), seen.size)
            if self.finder:
                self.finder.picture = picture
            else:
                self._show(picture)
        if self.finder and self._shoots_in is not None:  # It runs from the first picture.
            self._shoots_in -= seconds
            if self._shoots_in <= 0:
                self._camera.close()
                self._context.play("click")
                self._source, self._shoots_in = self.finder.picture, None
                self._on_ready(self._source)

    def _switch_camera(self) -> None:
        self._camera.close()
        self.finder = self._shoots_in = None
        self._waking, self._wakes_in = self._camera.open_next, _SECONDS_BEFORE_WAKING

    def _turn(self) -> None:
        if self.finder:
            self._show(self.finder.picture.turned())

    def draw(self, form: Form, box: FRect, put_away: Action) -> None:
        painter, colours = form.painter, form.painter.colours
        room = FRect(box.topleft, (box.w, box.h - PILL_HEIGHT - 16))
        row = FRect(box.x, box.bottom - PILL_HEIGHT, box.w, PILL_HEIGHT)
        if self.finder:
            shown = FRect((0, 0), self.finder.picture.size).fit(room.inflate(-28, -28))
            form.area(VIEWFINDER, shown.inflate(28, 28), lambda: None)
            depth.slab(painter, shown.inflate(28, 28), colours.paper)
            self.finder.draw(painter, shown)
            for guest_id, oval in self._given.items():
                place = self.finder.place_of(oval)
                if oval != self.finder.oval:
                    guest = self._context.party.guests[guest_id]
                    painter.avatar(guest, place.center, min(max(1.2 * place.h, 56), 130))
                form.tick(place.bottomright, 40)
            self._draw_tools(form, self.finder, row)
        else:
            depth.slab(painter, room, colours.paper)
            icon = box_at((room.centerx, room.centery - 70), 220, 220)
            form.picture("camera" if self.is_filming else "picture", icon)
            words = _("Starting the camera") if self.is_filming else _("Opening the photo")
            painter.words(words, FRect(room.x + 40, icon.bottom, room.w - 80, 110), 44, colours.ink)
        if self._shoots_in is not None:
            count = str(math.ceil(self._shoots_in))
            painter.headline(count, box_at((room.x + 130, room.y + 170), 200, 240), 180)
        form.button(
            FRect(row.topleft, (_TOOLS_WIDTH, row.h)), _("Go back"), put_away, "back", size=32
        )

    def _draw_tools(self, form: Form, finder: Viewfinder, row: FRect) -> None:
        farther, closer, turn = columns(
            FRect(row.right - _TOOLS_WIDTH, row.y, _TOOLS_WIDTH, row.h), 3, 8
        )
        form.button(farther, "", partial(finder.zoom, 1 / CLOSER), "minus", key="minus")
        form.button(closer, "", partial(finder.zoom, CLOSER), "plus", key="plus")
        if not self.is_filming:
            form.button(turn, "", self._turn, "replay", key="turn")
        elif self._camera.has_choice:
            box = box_at(row.center, row.w - 2 * _TOOLS_WIDTH - 16, row.h)
            form.button(box, _("Another camera"), self._switch_camera, size=32)
