"""Records what the game sends to the speakers, on the game's own clock.

SDL's disk driver writes into a small pipe, which is read only as the game's time passes. So a
recording is quicker than real time, and a busy machine can't put it out of step.

    mix = record(game.app.context.audio)  # the fixture
    game.roll()
    game.wait(2)
    assert mix.take().decibels > -40
"""

import cmath
import math
import operator
import os
import select
import threading
import wave
from array import array
from functools import cached_property

from PIL import Image

from lcr_game.ui.sound.device import FRAME_BYTES, RATE

LATENCY = 0.1  # at most this much has been mixed and not yet recorded
SILENCE = -120


class Heard:
    """A stretch of 16-bit stereo. Levels are against full scale."""

    def __init__(self, raw):
        self.raw = bytes(raw)
        self.samples = array("h", self.raw)
        self.seconds = len(self.raw) / FRAME_BYTES / RATE

    @cached_property
    def left(self):
        return self.samples[::2]

    @cached_property
    def right(self):
        return self.samples[1::2]

    @property
    def peak(self):
        # Pillow finds them ten times sooner than `min` and `max` do.
        row = Image.frombytes("I", (len(self.samples), 1), self.raw, "raw", "I;16NS")
        least, most = row.getextrema()
        return max(most, -least) / 32768

    @property
    def decibels(self):
        return decibels(self.samples)

    def between(self, start, end):
        return Heard(self.raw[round(start * RATE) * FRAME_BYTES : round(end * RATE) * FRAME_BYTES])

    def slices(self, seconds):
        count = int(self.seconds / seconds)
        return [self.between(seconds * index, seconds * (index + 1)) for index in range(count)]

    def strength_at(self, hertz):
        """The amplitude of one frequency."""
        turn, total = cmath.rect(1, math.tau * hertz / RATE), 0j
        for value in self.left:
            total = total * turn + value
        return 2 * abs(total) / len(self.left) / 32768

    def save(self, file):
        """As a WAV, to an open file or to a name."""
        with wave.open(file, "wb") as out:
            out.setparams((2, 2, RATE, 0, "NONE", ""))
            out.writeframes(self.raw)


def decibels(samples):
    power = math.hypot(*samples) ** 2 / len(samples) / 32768**2
    return 10 * math.log10(power) if power else SILENCE


def largest_difference(samples, others):
    assert len(samples) == len(others)
    return max(map(abs, map(operator.sub, samples, others)))


class Recorder:
    """Plugs an `Audio` into a pipe at `path`. Linux only. Close it before the game closes."""

    def __init__(self, audio, path, monkeypatch):
        import fcntl  # which Windows lacks

        self.path, self._audio, self._raw = path, audio, bytearray()
        audio.close()
        os.mkfifo(path)
        self._pipe = os.open(path, os.O_RDWR)
        fcntl.fcntl(self._pipe, fcntl.F_SETPIPE_SZ, 4096)
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
        monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
        audio.wake()
        self._while_draining(audio.wait_until_ready)
        update = audio.update

        def update_and_listen(seconds):
            update(seconds)
            if seconds:
                audio.wait_until_ready()  # or music would start later on a slow machine
                self.let_pass(seconds)

        audio.update = update_and_listen

    @property
    def now(self):
        """Seconds since the last `take`."""
        return len(self._raw) / FRAME_BYTES / RATE

    def take(self):
        """All that was heard since the last one."""
        heard, self._raw = Heard(self._raw), bytearray()
        return heard

    def close(self):
        if self._pipe is not None:
            self._while_draining(self._audio.close)
            self.unplug()

    def unplug(self):
        """SDL's next write fails, so it takes the device for lost."""
        del self._audio.update
        os.close(self._pipe)
        self._pipe = None

    def let_pass(self, seconds):
        wanted = len(self._raw) + round(seconds * RATE) * FRAME_BYTES
        while len(self._raw) < wanted:
            assert select.select([self._pipe], [], [], 30)[0], "The mixer has stopped."
            self._raw += os.read(self._pipe, wanted - len(self._raw))

    def _while_draining(self, action):
        """SDL can't close a device while it waits to write."""
        done = threading.Event()

        def drain():
            while not done.wait(0.005):
                if select.select([self._pipe], [], [], 0)[0]:
                    os.read(self._pipe, 4096)

        drainer = threading.Thread(target=drain)
        drainer.start()
        try:
            action()
        finally:
            done.set()
            drainer.join()
