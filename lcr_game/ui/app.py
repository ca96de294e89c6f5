"""The loop: events in, time on, pixels out."""

import time
from datetime import date
from typing import Any

import pygame
from pygame import FRect, Surface

from lcr_game.party.host import Host
from lcr_game.party.settings import MAX_VOLUME, Settings, Speed
from lcr_game.ui.navigation import Flow
from lcr_game.ui.platform.devices import Devices
from lcr_game.ui.platform.display import Display
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.platform.presence import Presence
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.still import Still
from lcr_game.ui.render.theme import choose_theme, pictures_for
from lcr_game.ui.render.thrift import Thrift
from lcr_game.ui.screens.screen import Scene
from lcr_game.ui.sound.audio import Audio

FRAME_SECONDS = 1 / 60
MAX_STEP_SECONDS = 0.1  # a dragged window or a closed lid must not make time leap
_DOZING_SECONDS = 0.05
_DIMMED = (72, 72, 84)
_FADE_SECONDS = 0.18
_DOUBLE_CLICK_SECONDS = 0.3
_NOTICE_SECONDS = 12
_NOTICE_BOX = FRect(560, 54, 1150, 130)


class App:
    def __init__(self, host: Host, display: Display, games: int | None = None) -> None:
        self.host = host
        self.display = display
        self.audio = Audio()
        self.thrift = Thrift()
        self.flow = Flow(self, games)
        self.scenes: list[Scene] = []
        self.is_running = True
        self._devices = Devices(display.locate)
        self._presence = Presence()
        self._is_dirty = True
        self._is_laid_out = False
        self._behind = Still(_DIMMED)  # the scene under an overlay
        self._fading: Surface | None = None  # the last picture of the scene before
        self._since_change = 0.0
        self._notice, self._notice_left = "", 0.0
        self._frames = 0
        self._follow_settings()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.host.settings

    def change(self, **changes: Any) -> None:
        self.host.preferences.change(**changes)
        self._follow_settings()

    def play(self, sound: str, loudness: float = 1) -> None:
        self.audio.play(sound, loudness * (self.settings.volume / MAX_VOLUME) ** 1.5)

    def show(self, scene: Scene, *, fade: bool = True) -> None:
        """Replace every scene with this one."""
        is_still = self.settings.speed == Speed.INSTANT or not (fade and self.scenes)
        self.scenes = [scene]
        self._scene_changed()
        self._fading = None if is_still else self.display.canvas.copy()

    def open_overlay(self, scene: Scene) -> None:
        self.scene.receive(Intent(Act.CANCEL))
        self.scenes.append(scene)
        self._scene_changed()

    def close_overlay(self) -> None:
        self.scenes.pop()
        self._scene_changed()
        self.scene.uncovered()

    def close_overlays(self) -> None:
        while self.scene.is_overlay:
            self.close_overlay()

    def ignore_second_click(self) -> None:
        """For when a click has put something else under the pointer."""
        self._since_change = 0.0

    def follow_field(self) -> None:
        """Left on with no field, an input method would swallow the keys that roll the dice."""
        (pygame.key.start_text_input if self.scene.field else pygame.key.stop_text_input)()

    def run(self) -> None:
        last = time.perf_counter()
        while self.is_running:
            began = time.perf_counter()
            self.step(began - last)
            last = began
            is_left_alone = self.scene.is_overlay and self._presence.is_away
            period = _DOZING_SECONDS if self.display.minimised or is_left_alone else FRAME_SECONDS
            # A millisecond early, so that a display that syncs is never missed.
            time.sleep(max(0, period - 0.001 - (time.perf_counter() - began)))

    def step(self, seconds: float) -> bool:
        """One turn of the loop. True if a frame was drawn."""
        began = time.perf_counter()
        scene = self.scene
        self._read_events()
        if self.scene is scene:
            self._since_change += seconds
        seconds = min(seconds, MAX_STEP_SECONDS)
        self._follow_notices(seconds)
        is_moving = False if self.display.minimised else self.scene.update(seconds)
        self._presence.update(seconds, is_moving and self.scene.field is None)
        must_draw = is_moving or self._is_dirty or self._fading is not None
        is_drawn = must_draw and self.is_running and not self.display.minimised
        if is_drawn:
            self.display.draw(self._paint().sprites)
            self._is_dirty = self.scene.controls.refocus()
            self.thrift.note(time.perf_counter() - began)
            self.display.set_title(self.scene.title)
            self.display.present()
        self._frames += 1
        if self._frames == 1:
            self._start_the_rest()
        return is_drawn

    def _read_events(self) -> None:
        for event in pygame.event.get():
            if self.display.notice(event):
                self._is_dirty = True
            if event.type == pygame.AUDIODEVICEADDED:
                self.audio.wake()
            if intent := self._devices.translate(event):
                self._presence.notice(intent)
                self._dispatch(intent)

    def _dispatch(self, intent: Intent) -> None:
        self._is_dirty = True
        if intent.act == Act.QUIT:
            self.flow.close_window()
        elif intent.act == Act.FULLSCREEN:
            self.change(fullscreen=not self.display.fullscreen)
        elif intent.act == Act.PRESS and intent.at and self._since_change < _DOUBLE_CLICK_SECONDS:
            return  # the second half of the click that opened this scene
        else:
            if not self._is_laid_out:  # keys can arrive faster than frames
                self._paint()
                self.scene.controls.refocus()
            self.scene.receive(intent)
            self._is_laid_out &= intent.act in (Act.POINT, Act.TYPE, Act.KEY)

    def _paint(self) -> Painter:
        painter = Painter(self.display.stage, self.theme)
        if self.scene.is_overlay:
            painter.cover(self._behind.of(painter, self.scenes[0].paint))
        self.scene.paint(painter)
        self._is_laid_out = True
        if self.scene.field:
            self.display.place_input_method(self.scene.field.box)
        if self._notice:
            painter.card(_NOTICE_BOX, painter.colours.accent, 24)
            painter.words(
                self._notice, _NOTICE_BOX.inflate(-40, -10), 36, painter.colours.on_accent
            )
        if self._since_change >= _FADE_SECONDS:
            self._fading = None
        if self._fading:
            painter.cover(self._fading, 1 - self._since_change / _FADE_SECONDS)
        return painter

    def _scene_changed(self) -> None:
        self._is_dirty, self._is_laid_out, self._since_change = True, False, 0.0
        self._behind, self._fading = Still(_DIMMED), None
        self.follow_field()

    def _follow_settings(self) -> None:
        self.theme = choose_theme(self.settings.theme, date.today())
        self.host.guests.pictures = pictures_for(self.theme)
        if self.settings.fullscreen != self.display.fullscreen:
            self.display.set_fullscreen(self.settings.fullscreen)

    def _follow_notices(self, seconds: float) -> None:
        """During play a notice is a banner, because nobody may be there to click it away."""
        self._notice_left -= seconds
        if self._notice and self._notice_left <= 0:
            self._notice, self._is_dirty = "", True
        notices = self.host.store.notices
        if notices and not self._notice and not self.flow.tell_if_at_title(notices):
            self._notice, self._notice_left, self._is_dirty = notices.pop(0), _NOTICE_SECONDS, True

    def _start_the_rest(self) -> None:
        """What can be slow waits until the first frame is up."""
        self.display.enlarge_pointer()
        self._devices.start_pads()
        self.audio.wake()
