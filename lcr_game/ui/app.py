"""The loop: events in, time on, pixels out."""

import sys
import time
from collections.abc import Callable

import pygame
from pygame import FRect

from lcr_game.base.chore import WAITED_FOR, Steps
from lcr_game.base.language import _, translated
from lcr_game.party.settings import Speed
from lcr_game.ui.child_lock import ChildLock
from lcr_game.ui.clicker import ArrowClicker
from lcr_game.ui.look_ahead import LookAhead
from lcr_game.ui.navigation import Navigation
from lcr_game.ui.platform.devices import Devices
from lcr_game.ui.platform.file_dialog import FileDialog
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.platform.presence import Presence
from lcr_game.ui.press_guard import PressGuard
from lcr_game.ui.projector import Projector
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.screens.welcome.title import Title
from lcr_game.ui.sound.music import TABLES
from lcr_game.ui.warm_up import warm_up
from lcr_game.words.devices import Device

FRAME_SECONDS = 1 / 60
MAX_STEP_SECONDS = 0.1  # a dragged window or a closed lid must not make time leap
_DOZING_SECONDS, _ASLEEP_SECONDS = 0.05, 0.15
_FIRST_FRAMES = 2  # Nothing slow runs in them: some systems show no picture before the second.
_CHORES_WHILE_MOVING, _CHORES_WHILE_STILL = 0.0005, 0.01  # seconds of a frame
_DARKNESS_BEHIND_A_SHEET = 0.78
_SECONDS_A_THREAD_MAY_RUN = 0.001  # Python's usual 5 ms would let the art's worker delay a frame.
_SECONDS_BETWEEN_CALLS = 0.25
_NOTICE_SECONDS = 12
_MUTE_NOTICE_SECONDS = 1.5
_NOTICE_BOX = FRect(560, 54, 1150, 130)
_MUTED_SIGN = (1862, 1022)


class App:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.display = context.display
        FileDialog.owner = self.display.handle
        self.navigation = Navigation(context)
        self._devices = Devices(self.display.locate, self.display.pointer)
        self._clicker = ArrowClicker()
        self._presence = Presence()
        self._lock = ChildLock(context)
        self._guard = PressGuard()
        self._shown: list[Screen] = []
        self._leaf: object = None
        self._is_dirty = True
        self._is_laid_out = False
        self._is_typing: bool | None = None
        self._projector = Projector(self.display)
        self._look_ahead = LookAhead(context)
        self._behind: Painter | None = None  # It holds the screen under a sheet.
        self._notice, self._notice_left = "", 0.0
        self._frames = 0
        context.chores.add(warm_up(context), when=self._is_resting_on_the_title)
        context.chores.add(self._read_the_past(), when=lambda: not context.party.past.is_known)

    @property
    def screen(self) -> Screen:
        return self.navigation.screens[-1]

    @property
    def is_running(self) -> bool:
        return not self.navigation.has_quit

    @property
    def is_waiting_for_art(self) -> bool:
        return self._projector.is_waiting

    def run(self, take_call: Callable[[], str | None] = lambda: None) -> None:
        """`take_call` says if a second copy was started, and with which guest list, if any."""
        sys.setswitchinterval(_SECONDS_A_THREAD_MAY_RUN)
        last = last_asked = time.perf_counter()
        while self.is_running:
            began = time.perf_counter()
            if began - last_asked > _SECONDS_BETWEEN_CALLS:
                last_asked = began
                self._answer(take_call())
            is_drawn = self.step(began - last)
            last = began
            period = self._period(is_drawn)
            # A millisecond early, so that a display that syncs is never missed.
            time.sleep(max(0, period - 0.001 - (time.perf_counter() - began)))
        self._projector.log_frame_times()

    def stop(self) -> None:
        """After this frame, with nothing asked."""
        self.navigation.has_quit = True

    def _answer(self, call: str | None) -> None:
        if call is not None:
            self.display.come_forward()
        if call:
            self._dispatch(Intent(Input.DROP_FILE, text=call))

    def _period(self, has_drawn: bool) -> float:
        is_left_alone = self._presence.is_away and (self.screen.is_overlay or not has_drawn)
        if not (self.display.minimised or is_left_alone):
            return FRAME_SECONDS
        is_asleep = self._presence.is_long_gone or self.context.audio.is_resting
        return _ASLEEP_SECONDS if is_asleep else _DOZING_SECONDS

    def step(self, seconds: float) -> bool:
        """One turn of the loop. True if a frame was drawn."""
        began = time.perf_counter()
        self._follow_screens()
        screen = self.screen
        self._read_events(seconds)
        if self.screen is screen and not self._projector.is_waiting:
            screen.unchanged_for += seconds
        real_seconds, seconds = seconds, min(seconds, MAX_STEP_SECONDS)
        self._follow_notices(seconds)
        self._is_dirty |= self._lock.update(seconds) | self.context.pokes.update(seconds)
        if self._frames >= _FIRST_FRAMES:
            self.context.announcer.update(seconds)
            self._is_dirty |= self.context.follow_the_clock(seconds)
            self._is_dirty |= self.context.follow_photos()
        is_held = self.display.minimised or self._projector.is_waiting
        is_moving = not is_held and self.screen.update(seconds)
        self._follow_screens()
        self.display.follow_screens(seconds)
        self.display.confine_pointer(self._must_keep_the_pointer)
        unattended = min(real_seconds, _ASLEEP_SECONDS)
        self._presence.update(unattended, is_moving and self.screen.is_playing)
        has_taken_much_art = self.display.back_end.art.update(seconds)
        self._is_dirty |= is_moving or self._projector.is_waiting or self._projector.is_fading
        self._is_dirty |= self.context.chores.work(self._seconds_for_chores)
        is_due = self._is_dirty and self.is_running and not self.display.minimised
        is_drawn = is_due and self._projector.show(lambda: self._paint().composition, seconds)
        if is_due:
            self._is_dirty = self.screen.controls.refocus() or not is_drawn
        if self._frames and self.is_running and not has_taken_much_art:
            self._look_ahead.take_a_look(self.screen, time.perf_counter() - began)
        if is_drawn:
            self.context.quality.note(spent := time.perf_counter() - began)
            self._projector.note(spent)
            self.display.set_title(self.screen.title)
            self.display.present()

        self._frames += 1
        if self._frames == _FIRST_FRAMES:
            self.display.enlarge_pointer()
            self._devices.start_pads()
        self.context.audio.is_resting = self._is_quiet
        self.context.audio.set_music(*self.navigation.music)
        self.context.audio.update(real_seconds)
        return is_drawn

    @property
    def _is_quiet(self) -> bool:
        """The table's music is for those who are playing, so it stops once they have gone."""
        is_deserted = self._presence.is_long_gone and self.screen.music[0] in TABLES
        return self.screen.is_quiet or self.display.minimised or is_deserted

    @property
    def _must_keep_the_pointer(self) -> bool:
        """Otherwise a throw would fling it off the TV, and the next click would go astray."""
        is_play = self.screen.routes_when_locked is not None
        return (is_play or self.context.is_locked) and not FileDialog.is_any_showing()

    def _read_events(self, seconds: float) -> None:
        self._guard.begin_frame(seconds)
        for event in self._devices.events(seconds):
            if self.display.notice(event):
                self._is_dirty = True
            # `which` is 0 for a device that was not in use.
            if event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
                self.context.audio.close()  # SDL never uses a lost device again
            intent = self._devices.translate(self._clicker.as_meant(event, self.screen))
            if intent and not self._is_meant_elsewhere(intent):
                self._presence.notice(intent)
                self._dispatch(intent)
                self._follow_screens()

    def _is_meant_elsewhere(self, intent: Intent) -> bool:
        """A pad reports without the focus: to a minimised game, or to one behind a dialog."""
        is_away = self.display.minimised or FileDialog.is_any_showing()
        return intent.device == Device.PAD and is_away

    def _dispatch(self, intent: Intent) -> None:
        self._is_dirty = True
        self._note_the_device(intent)
        if self._lock.stops(intent, self.screen):
            return
        if not self._is_laid_out:  # keys can arrive faster than frames
            self._paint()
            self.screen.controls.refocus()
        if self._guard.stops(intent, self.screen):
            return
        if intent.act == Input.CLOSE:
            self.navigation.go(To.CLOSE_WINDOW)
        elif intent.act == Input.FULLSCREEN:
            self.context.change(fullscreen=not self.display.fullscreen)
        elif intent.act == Input.MUTE:
            if intent.command or not self.screen.field:  # or else it is a letter of a name
                self._toggle_mute()
        else:
            self._lock.deliver(intent, self.screen)
            self._is_laid_out &= intent.act in (Input.POINT, Input.TYPE, Input.KEY)

    def _note_the_device(self, intent: Intent) -> None:
        """The Enter that ends a name is the host's, and says nothing of what the room will hold."""
        is_typing = intent.device == Device.KEYBOARD and self.screen.field is not None
        if intent.device == Device.CLICKER or (intent.act == Input.PRESS and not is_typing):
            self.context.device = intent.device

    def _toggle_mute(self) -> None:
        self.context.change(muted=not self.context.settings.muted)
        if not self._notice or self._notice_left <= _MUTE_NOTICE_SECONDS:
            self._notice = _("Sound is off.") if self.context.settings.muted else _("Sound is on.")
            self._notice_left = _MUTE_NOTICE_SECONDS

    def _paint(self) -> Painter:
        painter = self.context.new_painter()
        if self.screen.is_overlay:
            self._paint_behind(painter)
        self.screen.paint(painter)
        self._is_laid_out = True
        if self.screen.field:
            self.display.place_input_method(self.screen.field.box)
        if self.context.settings.muted:
            painter.disc(_MUTED_SIGN, 68, painter.colours.accent)
            painter.icon("muted", _MUTED_SIGN, 44, painter.colours.on_accent)
        self._lock.paint(painter, self.screen)
        if self._notice:
            painter.card(_NOTICE_BOX, painter.colours.accent, 24)
            painter.words(
                self._notice, _NOTICE_BOX.inflate(-40, -10), 36, painter.colours.on_accent
            )
        return painter

    def _paint_behind(self, painter: Painter) -> None:
        """The screen under a sheet stands still, and is only scenery."""
        if self._behind is None or self._behind.setting != painter.setting:
            behind = self._behind = painter.fresh()
            self.navigation.backdrop.paint(behind)
            behind.darken(_DARKNESS_BEHIND_A_SHEET)
            behind.sprites = [
                each._replace(role=Role.SCENERY, about=None) for each in behind.sprites
            ]
        painter.sprites, painter.view = [*self._behind.sprites], self._behind.view

    def _follow_screens(self) -> None:
        self.navigation.follow()
        screens, before = self.navigation.screens, self._shown
        if screens != before:
            if before:
                fades = self.context.settings.speed != Speed.INSTANT
                self._projector.change_screen(is_new_scene=screens[0] is not before[0], fades=fades)
            self._shown, self._behind = list(screens), None
            for screen in before:
                if screen not in screens:
                    screen.leave()
                    self.context.chores.drop(screen)
            self._is_dirty, self._is_laid_out = True, False
            if before:  # no click opened the first screen
                self.screen.ignore_second_click()
        elif self.screen.leaf != self._leaf:
            self._projector.change_screen(is_new_scene=False, fades=False)
        self._leaf = self.screen.leaf
        # Left on with no field, an input method would swallow the keys that roll the dice.
        if self._is_typing != (self.screen.field is not None):
            self._is_typing = self.screen.field is not None
            (pygame.key.start_text_input if self._is_typing else pygame.key.stop_text_input)()

    def _follow_notices(self, seconds: float) -> None:
        """During play a notice is a banner, because nobody may be there to click it away."""
        self._notice_left -= seconds
        if self._notice and self._notice_left <= 0:
            self._notice, self._is_dirty = "", True
        notices = self.context.party.files.notices
        if notices and not self._notice and not self.navigation.tell_if_at_title(notices):
            self._notice = translated(notices.pop(0))
            self._notice_left, self._is_dirty = _NOTICE_SECONDS, True

    @property
    def _seconds_for_chores(self) -> float:
        if self.context.chores.is_waited_for:
            return WAITED_FOR
        if self._frames < _FIRST_FRAMES:
            return 0
        is_moving = self._is_dirty and not self.display.minimised
        return _CHORES_WHILE_MOVING if is_moving else _CHORES_WHILE_STILL

    def _is_resting_on_the_title(self) -> bool:
        return not self._is_dirty and isinstance(self.screen, Title)

    def _read_the_past(self) -> Steps[None]:
        """It never ends, since each game adds to the past, and a restore replaces it."""
        while True:
            self.context.party.past.read_a_little()
            yield
