"""What the sheets that cut faces from a picture share: getting one, and showing the result."""

from __future__ import annotations

import math
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import Album, Photo
from lcr_game.photos import background, files
from lcr_game.photos.oval import Oval
from lcr_game.ui.platform.file_dialog import FileDialog, Request
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.viewfinder import CLOSER, VIEWFINDER, Viewfinder
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre.performance import Cue, pose_at
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form, Style

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture

_SIDE = 500
_COUNTDOWN = 3
_REHEARSED = (Mood.IDLE, Mood.CHEERING, Mood.IDLE, Mood.DISMAYED, Mood.PLEASED, Mood.THROWING)
_MOOD_SECONDS = 1.6
_CHOOSE, _SHUTTER = "choose", "shutter"


class Framing(Sheet):
    face_share = 0.62  # how much of a new picture's height a face is taken to fill

    def __init__(self, context: Context, source: Path | Picture | None) -> None:
        super().__init__(context)
        self.finder: Viewfinder | None = None
        self._dialog = FileDialog()
        self._camera = context.camera
        self._opening: Future[Picture] | None = None
        self._dropped = source if isinstance(source, Path) else None
        self._waking: Action | None = None  # how the camera is about to be opened
        self._wakes_at = 0.0
        self._shoots_at: float | None = None
        self.controls.focus = _CHOOSE
        if isinstance(source, Path):
            self._open(source)
        elif source:
            self.show(source)

    @property
    def is_busy(self) -> bool:
        """A picture is on its way."""
        return self._opening is not None or self._waking is not None

    @property
    def framed(self) -> Photo | None:
        return self.finder.photo if self.finder and not self._camera.is_open else None

    @property
    def _pose(self) -> Pose:
        if self.settings.reduced_motion:
            return Pose()
        turn = int(self.age / _MOOD_SECONDS)
        cues = [Cue(n * _MOOD_SECONDS, _REHEARSED[n % len(_REHEARSED)]) for n in (turn - 1, turn)]
        return pose_at(Guest("", ""), cues, self.age, self.context.clock_at(self.age))

    def show(self, picture: Picture) -> None:
        self.finder = Viewfinder(picture, Oval.first_guess(picture.size, self.face_share))
        self.controls.focus = VIEWFINDER

    def leave_the_picture(self) -> None:
        """Enter, or A on a gamepad, has been pressed on it."""
        self.controls.focus = MAIN

    def update(self, seconds: float) -> bool:
        pose, was_busy = self._pose, self.is_busy or self._dialog.is_open or self._camera.is_open
        is_changed = super().update(seconds)
        for step in (self._dialog.poll, self._follow_opening, partial(self._film, seconds)):
            self.attempt(step)
        return is_changed or was_busy or pose != self._pose

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.DROP_FILE:
            self._take_drop(Path(intent.text))
        elif self.finder and self.finder.take(intent, self.controls):
            self.complaint = self.complaint if intent.act == Act.POINT else ""
        elif intent.act == Act.PRESS and not intent.at and self.controls.focus == VIEWFINDER:
            self.leave_the_picture()
        else:
            super().handle(intent)

    def back(self) -> None:
        self._camera.close()
        self._dialog.close()
        super().back()

    def _take_drop(self, path: Path) -> None:
        if Path.is_dir(path):
            several = files.pictures_in(path)
        elif self._dropped and not self.age:  # files dropped together arrive one by one
            several = [self._dropped, path]
        else:
            self._open(path)
            return
        self.back()
        self.go(routes.Open(routes.To.MATCHED_PHOTOS.screen, several))

    def _choose(self) -> None:
        self._dialog.ask(Request(_("Choose a photo"), _("Photos"), files.ENDINGS), self._open)

    def _open(self, path: Path) -> None:
        self._stop_camera()
        self.complaint, self._opening = "", background.picture_in(path)

    def _follow_opening(self) -> None:
        if self._opening and self._opening.done():
            opened, self._opening = self._opening, None
            self.show(opened.result())

    def _wake_camera(self, how: Action) -> None:
        """Waking holds everything up, so the sheet first says what is happening."""
        self._stop_camera()
        self._opening, self._waking, self._wakes_at = None, how, self.age + 0.1

    def _stop_camera(self) -> None:
        self._camera.close()
        self._shoots_at = self._waking = None

    def _film(self, seconds: float) -> None:
        if self._waking and self.age > self._wakes_at:
            wake, self._waking = self._waking, None
            wake()
            self.finder, self.controls.focus = None, _SHUTTER
        if not self._camera.is_open:
            return
        if seen := self._camera.latest(seconds):
            from lcr_game.photos.pictures import Picture

            picture = Picture.of_pixels(pygame.image.tobytes(seen, "RGB"), seen.size)
            if self.finder:
                self.finder.picture = picture
            else:
                self.show(picture)
                self.controls.focus = _SHUTTER
        if not self.finder and self._shoots_at is not None:
            self._count_down()  # it runs from the first picture
        if self.finder and self._shoots_at is not None and self.age >= self._shoots_at:
            self._stop_camera()
            self.context.play("click")
            self.controls.focus = VIEWFINDER

    def _count_down(self) -> None:
        self._shoots_at = self.age + _COUNTDOWN

    def _turn(self) -> None:
        if self.finder:
            focus = self.controls.focus
            self.show(self.finder.picture.turned())
            self.controls.focus = focus

    def draw_picture(self, form: Form, invitation: str, advice: str) -> FRect:
        """Draws all but the right-hand side, whose room it returns."""
        painter, colours = form.painter, form.painter.colours
        body = self.frame(painter)
        room = FRect(body.topleft, (body.w - _SIDE - 36, body.h - 92))
        painter.card(room, colours.raised, 16)
        if self.finder and not self.is_busy:
            form.area(VIEWFINDER, room, lambda: None, 22)
            self.finder.draw(form, room.inflate(-12, -12))
            self._draw_tools(form, self.finder, FRect(room.x, body.bottom - 76, room.w, 80), advice)
        else:
            is_filming = self._waking or self._camera.is_open
            waiting = _("Starting the camera") if is_filming else _("Opening the photo")
            icon = "camera" if is_filming else "picture"
            painter.icon(icon, (room.centerx, room.centery - 90), 200, colours.soft_text)
            words = waiting if self.is_busy or is_filming else invitation
            painter.words(words, box_at((room.centerx, room.centery + 110), room.w - 120, 170), 44)
        if self._camera.is_open and self._shoots_at is not None:
            count = str(math.ceil(self._shoots_at - self.age))
            painter.headline(count, box_at((room.x + 110, room.y + 120), 200, 240), 180)
        self._draw_sources(form)
        return FRect(body.right - _SIDE, body.y, _SIDE, body.h)

    def _draw_tools(self, form: Form, finder: Viewfinder, row: FRect, advice: str) -> None:
        tools: list[tuple[str, Action]] = [
            ("minus", partial(finder.zoom, 1 / CLOSER)),
            ("plus", partial(finder.zoom, CLOSER)),
            *([] if self._camera.is_open else [("replay", self._turn)]),
        ]
        boxes = columns(FRect(row.right - 300, row.y, 300, row.h), 3, 12)
        for (icon, action), box in zip(tools, boxes, strict=False):
            form.button(box, "", action, icon, key=icon)
        if self._camera.has_choice:
            switch = partial(self._wake_camera, self._camera.open_next)
            form.button(FRect(row.topleft, (480, row.h)), _("Another camera"), switch, "replay")
        else:
            room = FRect(row.topleft, (row.w - 320, row.h + 6))
            form.painter.words(advice, room, 32, align="left")

    def _draw_sources(self, form: Form) -> None:
        choose, shutter = columns(FRect(self.footer.topleft, (736, self.footer.h)), 2)
        form.button(choose, _("Choose a photo"), self._choose, "picture", key=_CHOOSE)
        if self._camera.is_open:
            form.button(shutter, _("Take it"), self._count_down, "camera", Style.GO, key=_SHUTTER)
        elif self._camera.has_a_driver:
            wake = partial(self._wake_camera, self._camera.open)
            form.button(shutter, _("Use the camera"), wake, "camera", key=_SHUTTER)

    def draw_figure(self, painter: Painter, guest: Guest, room: FRect) -> None:
        """As they would be at the table, running through their moods."""
        if self.finder:
            photo = self.finder.photo
            trial = Painter(painter.stage, painter.theme, Album(lambda guest_id: photo))
        else:
            trial = painter.fresh()
        trial.figure(guest, room.midbottom, room.h, self._pose)
        painter.sprites += trial.sprites
