"""The voice's level in recordings of real games. Given a file, it saves a minute of one as Opus."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from lcr_game.party.launch import Launch
from lcr_game.party.settings import MAX_VOLUME
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from lcr_game.ui.sound.device import FRAME_BYTES, RATE

THEMES = ("classic", "christmas")
PLAYERS, SEED, SECONDS, DECIBELS_ABOVE = ["Grandma", "Mike", "Priya", "Lucy"], 1, 60, 10


def record(theme, folder):
    """In real time, at the highest volume. Also each saying's samples, and about when it began."""
    file, sayings = folder / "mix.raw", []
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(file))
    flags = {"fullscreen": False, "autoplay": True, "theme": theme, "volume": MAX_VOLUME}
    launch = Launch(players=PLAYERS, seed=SEED, flags=flags, folder=folder, window_size=(320, 180))
    with open_app(launch, Store) as app:
        audio, announcer, heard = app.context.audio, app.context.announcer, None
        audio.wait_until_ready()
        start = last = file.stat().st_size // FRAME_BYTES
        while (now := file.stat().st_size // FRAME_BYTES) < start + SECONDS * RATE:
            app.step((now - last) / RATE)  # the mix is the clock, so the two keep in step
            last, said = now, announcer.said
            if said and said.clips and said is not heard:
                audio._mixer.speech_loader.wait()
                audio.update(0)
                heard, voice = said, np.frombuffer(audio._mixer.speech.get_raw(), "<i2")[::2]
                sayings.append((now - start, voice.astype(float)))
            time.sleep(0.02)
    return np.frombuffer(file.read_bytes(), "<i2")[2 * start :], sayings[:-1]


def decibels_above(near, voice, mix):
    """Subtracting the known voice from its stretch of the mix leaves the rest."""
    first = max(0, near - RATE // 4)
    around = mix[first : first + len(voice) + RATE]
    spectra = np.fft.rfft(around) * np.fft.rfft(voice, len(around)).conj()
    start = np.fft.irfft(spectra, len(around))[:RATE].argmax()
    heard = around[start : start + len(voice)]
    voice = voice * (heard @ voice) / (voice @ voice)
    return 10 * np.log10(np.sum(voice**2) / np.sum((heard - voice) ** 2))


def main(file=None):
    margins, peak = [], 0
    for theme in THEMES:
        with tempfile.TemporaryDirectory() as folder:
            stereo, sayings = record(theme, Path(folder))
        peak = max(peak, np.abs(stereo.astype(int)).max())
        mono = stereo.reshape(-1, 2).mean(axis=1)
        margins += [decibels_above(near, voice, mono) for near, voice in sayings]
        if file and theme == THEMES[0]:
            command = ["opusenc", "--quiet", "--bitrate", "56", "--raw", "--raw-rate", str(RATE)]
            subprocess.run([*command, "-", file], input=stereo.tobytes(), check=True)
    margin, tenth = np.median(margins), np.percentile(margins, 10)
    print(f"voice above the rest: median {margin:.1f} dB, nine in ten over {tenth:.1f} dB")
    print(f"highest peak: {peak / 32768:.0%} of full scale")
    return bool(tenth < DECIBELS_ABOVE or peak >= 32767)
