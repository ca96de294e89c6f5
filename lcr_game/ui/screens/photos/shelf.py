"""The cards to choose from: every photo that has been brought, and the characters."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

import pygame
from pygame import FRect, Surface

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import name_after
from lcr_game.party.photo_batch import PhotoBatch
from lcr_game.photos import background, files, owners
from lcr_game.photos.background import Source
from lcr_game.ui.render.art import figures, shapes
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.art.rig import Look, rig_for
from lcr_game.ui.render.art.svg import clear_surface
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.fitting import Fitting
from lcr_game.ui.screens.photos.patience import Patience
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import PILL_HEIGHT, Form, Style
from lcr_game.ui.widgets.pages import PAGER_WIDTH, Pages

_PHOTOS_ACROSS, _ROWS = 4, 4
_CAPTION_HEIGHT = 40
_Row: TypeAlias = "Sequence[Source | str]"  # A string is a character's picture.
_Opener: TypeAlias = "Callable[[Source], object]"


@art
def _statue(look: Look, height: int, mood: Mood) -> Surface:
    return figures.token(rig_for(look, 0), height, mood, True).draw()


@art
def _thumbnail(jpeg: bytes, width: int, height: int, corner: int) -> Surface:
    """An upright photo is cropped to where its face usually is, and is narrower than asked."""
    whole = pygame.image.load(BytesIO(jpeg), "thumbnail.jpg").convert(clear_surface(1, 1))
    width = min(width, round(height * max(1.1, whole.width / whole.height)))
    part = FRect(0, 0, width, height).fit(whole.get_rect())
    part.y *= 0.7
    surface = pygame.transform.smoothscale(whole.subsurface(part), (width, height))
    mask = shapes.card(width, height, corner, "#ffffff", None, 1).draw()
    surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@dataclass(frozen=True)
class Character:
    """It is the key of a character's card."""

    picture: str


class Shelf:
    def __init__(
        self,
        context: Context,
        patience: Patience,
        pages: Pages,
        fitting: Fitting,
        batch: PhotoBatch,
    ) -> None:
        self._party, self._patience, self._pages = context.party, patience, pages
        self._fitting, self._batch = fitting, batch
        self._photos: list[Source] = []  # The latest come first.
        self._ticked: set[Source | None] = set()
        self._thumbnails: dict[Source, Future[bytes]] = {}
        self._wanted: list[Source] = []
        self._making: Future[bytes] | None = None
        self._row_to_show: int | None = None
        self.open: Source | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._making or self._wanted)

    @property
    def _characters_across(self) -> int:
        return math.ceil(len(self._party.guests.pictures) / _ROWS)

    def owner_of(self, photo: Source | None) -> str | None:
        """The id of the seated guest whom it is named after."""
        owner = self._batch.owners.get(photo) if isinstance(photo, Path | files.Zipped) else None
        return owner if owner in self._party.guests.seats else None

    def add(self, photos: Sequence[Source]) -> None:
        for photo in photos:  # A file may have changed since it was last brought.
            self._thumbnails.pop(photo, None)
        self._photos, self._row_to_show = list(dict.fromkeys([*photos, *self._photos])), 0

    def show(self, photo: Source | None) -> None:
        """It is being framed or, with None, no longer. Either way, its row stays in view."""
        if photo and photo not in self._photos:
            self.add([photo])
        if in_view := photo or self.open:
            self._row_to_show = self._photos.index(in_view) // _PHOTOS_ACROSS
        self.open = photo

    def tick_the_open_one(self) -> None:
        self._ticked.add(self.open)

    def turn_to_the_characters(self) -> None:
        self._row_to_show = math.ceil(len(self._photos) / _PHOTOS_ACROSS)

    def update(self) -> None:
        """Thumbnails are made one by one, and only for the page on show."""
        if self._making and self._making.done():
            self._making = None
        if self._wanted and not self._making:
            photo = self._wanted.pop(0)
            self._making = self._thumbnails[photo] = background.thumbnail_of(photo)

    def draw(self, form: Form, box: FRect, open_photo: _Opener) -> None:
        """If the characters don't fit under the photos, they have the last page."""
        lines = _in_rows(self._photos, _PHOTOS_ACROSS)
        characters = _in_rows(self._party.guests.pictures, self._characters_across)
        room, down = box, len(lines) + len(characters)
        if len(lines) > 1:
            room, down = FRect(box.topleft, (box.w, box.h - PILL_HEIGHT - 12)), _ROWS
            if self._row_to_show == len(lines):
                self._row_to_show += -len(lines) % down
            lines += [()] * (-len(lines) % down)
        self._draw_rows(form, lines + characters, room, down, open_photo)
        self._draw_pager(form, box)

    def draw_one_row(self, form: Form, box: FRect, open_photo: _Opener) -> FRect:
        """The next photo is then one click away. It returns the room that is left."""
        if not (self.open and len(self._photos) > 1):
            self._pages.count = 1
            return box
        row = FRect(box.topleft, (box.w, 150))
        self._draw_rows(form, _in_rows(self._photos, _PHOTOS_ACROSS), row, 1, open_photo)
        self._draw_pager(form, box)
        return FRect(box.x, row.bottom + 16, box.w, box.h - row.h - 16)

    def _draw_pager(self, form: Form, box: FRect) -> None:
        self._pages.paint(form, box.centerx + PAGER_WIDTH / 2, box.bottom - PILL_HEIGHT / 2)

    def _draw_rows(
        self, form: Form, lines: list[_Row], room: FRect, down: int, open_photo: _Opener
    ) -> None:
        self._wanted = []
        if self._row_to_show is not None:
            self._pages.page, self._row_to_show = self._row_to_show // down, None
        for line, box in self._pages.place(lines, room, 1, down, 10):
            for place, item in enumerate(line):
                if isinstance(item, str):
                    self._draw_character(
                        form, columns(box, self._characters_across, 8)[place], item
                    )
                else:
                    cell = columns(box, _PHOTOS_ACROSS, 8)[place]
                    self._draw_photo(form, cell, item, partial(open_photo, item))

    def _draw_character(self, form: Form, box: FRect, picture: str) -> None:
        """A chosen guest who has a photo is shown in the costume that it would give them."""
        painter, fitting, guests = form.painter, self._fitting, self._party.guests
        is_chosen = picture == (guests[fitting.chosen].picture if fitting.chosen else fitting.held)
        style, key = Style.CHOSEN if is_chosen else Style.PLAIN, Character(picture)
        face = form.card(box, name_after(picture), partial(fitting.pick, picture), style, key=key)
        look = painter.look_of(Guest(fitting.chosen or "", "", picture))
        height = painter.pixels(min(face.h - 14, 1.34 * face.w))
        with self._patience.when_ready(painter, key):
            painter.put(
                _statue(look, height, Mood.PLEASED if is_chosen else Mood.IDLE), face.center
            )
        corner = face.right - 16, face.y + 16
        if is_chosen:
            form.tick(corner, 40)
        elif any(g.picture == picture and g.id not in fitting.round for g in guests.seated):
            painter.icon("people", corner, 24, painter.colours.soft_ink)

    def _draw_photo(self, form: Form, box: FRect, photo: Source, pick: Action) -> None:
        painter, owner = form.painter, self.owner_of(photo)
        file = photo if isinstance(photo, Path | files.Zipped) else None
        label = files.label(file) if file else _("Photo")
        style = Style.CHOSEN if photo == self.open else Style.PLAIN
        face = form.card(box, label, pick, style, key=photo)
        room = face.inflate(-16, -16)
        if name := self._party.guests[owner].name if owner else file and owners.name_in(file):
            room.h -= _CAPTION_HEIGHT - 6
            line = FRect(room.x, room.bottom, room.w, _CAPTION_HEIGHT)
            painter.words(name, line, 32, painter.colours.ink)
        thumbnail = self._thumbnails.get(photo)
        if thumbnail is None:
            self._wanted.append(photo)
        if not (thumbnail and thumbnail.done()):
            form.picture("picture", room.inflate(-20, -20))
        elif isinstance(thumbnail.exception(), Mistake):  # A click says what is wrong with it.
            form.picture("warning", room.inflate(-20, -20))
        else:
            with self._patience.when_ready(painter, photo):
                picture = _thumbnail(thumbnail.result(), *map(painter.pixels, (*room.size, 14)))
                painter.put(picture, room.center, role=Role.PICTURE, about=label)
        is_worn = owner and self._party.likenesses.photo_of(owner)
        if photo in self._ticked or (is_worn and owner not in self._batch.offers):
            form.tick((face.right - 16, face.y + 16), 40)


def _in_rows(items: _Row, across: int) -> list[_Row]:
    return [items[first : first + across] for first in range(0, len(items), across)]
