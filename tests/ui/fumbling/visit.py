"""The game in one family's folder, over restarts and years, with a check after every frame."""

import random
import time
from functools import partial
from itertools import count

from lcr_game.party.party import Party
from lcr_game.party.people import guests
from lcr_game.ui import opening
from lcr_game.ui.platform.camera import Webcam
from lcr_game.ui.platform.file_dialog import FileDialog
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.menus import unlock
from tests.ui.driver import Driver

SIZE = (320, 180)
_FRAMES_TO_A_PICTURE = 8


class Clock:
    """It is the system's clock too, since some screens ask for today's date."""

    def __init__(self, monkeypatch, now):
        self.now = now
        monkeypatch.setattr(time, "time", self)
        monkeypatch.setattr(opening, "Party", partial(Party, clock=self))

    def __call__(self):
        return self.now

    def jump(self, seconds):
        self.now += seconds


def shut_out_the_system(monkeypatch):
    """No real dialog or camera opens, and what the system would draw by lot is repeatable."""
    ids = count(1)
    monkeypatch.setattr(FileDialog, "ask", lambda *_: None)
    monkeypatch.setattr(Webcam, "open", lambda _: None)
    monkeypatch.setattr(guests, "_new_id", lambda: f"{next(ids):08x}")
    monkeypatch.setattr(unlock, "random", random.Random(0))


class Visit(Driver):
    def __init__(self, start, clock, seed):
        self._start, self.clock, self._seeds = start, clock, count(1000 * seed)
        self.checks = []
        self.words = ""  # Those of the picture that this frame drew, run together.
        self._may_skip_pictures = self._owes_a_picture = False

    def open(self, players=None, **flags):
        self.app = self._start(players, SIZE, next(self._seeds), opening=True, **flags).app
        self.host = self.app.context.host
        self.app._paint = partial(self._paint, self.app._paint)
        self._owes_a_picture = True
        for check in self.checks:
            check.after_opening()
        self.step()

    def restart(self, seconds_later=0):
        """The `start` fixture has flags for these three, so they are passed on."""
        print(f"A restart, {seconds_later} seconds later")
        now = self.host.settings
        self.clock.jump(seconds_later)
        self.open(theme=now.theme, picks=now.picks, fullscreen=now.fullscreen)

    def step(self, seconds=1 / 60):
        self.clock.jump(seconds)
        self.app._is_dirty |= self._owes_a_picture and not self._may_skip_pictures
        self.words = ""
        super().step(seconds)
        for check in self.checks:
            check.after_frame(seconds)

    def wait(self, seconds, step=0.1):
        """Drawing takes most of the time, so only some of these frames are drawn."""
        for left in reversed(range(round(seconds / step))):
            self._may_skip_pictures = left % _FRAMES_TO_A_PICTURE > 0
            self.step(step)
        self._may_skip_pictures = False

    def _paint(self, paint):
        self._owes_a_picture = self._may_skip_pictures and self.app._is_laid_out
        if self._owes_a_picture:
            return self.app.context.new_painter()
        painter = paint()
        lines = (sprite.about[0] for sprite in painter.sprites if sprite.role == Role.TEXT)
        self.words = run_together(" ".join(lines))
        return painter


def run_together(words):
    """Without spaces, words are the same wherever their lines were broken."""
    return "".join(words.split())
