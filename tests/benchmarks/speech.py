"""What a speech recogniser gets from recordings of real games. docs/voice.md has the method."""

import os
import random
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from build_scripts.voice import marking, vocabulary
from build_scripts.voice.listener import Listener
from lcr_game.party.launch import Launch
from lcr_game.party.settings import MAX_VOLUME
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from lcr_game.ui.sound.device import FRAME_BYTES, RATE
from lcr_game.words import speech

THEMES = ("classic", "thanksgiving", "christmas", "new-year")
SEATS, SECONDS_EACH = 14, 100
NAMES_HEARD, WORD_ERRORS, DECIBELS_ABOVE = 0.8, 0.05, 10
_A_HEARING = 8


class Saying(NamedTuple):
    words: str
    near: int  # the frame of the mix at which it was asked for
    voice: np.ndarray


def guest_names(source):
    """As common as they are among Americans born since 1940."""
    births, names = vocabulary.births(1940), {}
    while len(names) < SEATS:
        (name,) = source.choices(list(births), list(births.values()))
        if clips := speech.clips_of_name(name):
            names.setdefault(clips, name)
    return list(names.values())


def left_of(raw):
    return np.frombuffer(raw, "<i2")[::2].astype(float)


def record(theme, names, folder):
    """In real time, at the highest volume, with everything else as it comes."""
    file, sayings = folder / "mix.raw", []
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(file))
    flags = {"fullscreen": False, "autoplay": True, "theme": theme, "volume": MAX_VOLUME}
    launch = Launch(players=names, seed=1, flags=flags, folder=folder, window_size=(320, 180))
    with open_app(launch, Store) as app:
        audio, announcer, heard = app.context.audio, app.context.announcer, None
        audio.wait_until_ready()
        called = {speech.clips_of_name(name): name for name in names}
        start = last = 0
        while (now := file.stat().st_size // FRAME_BYTES) < start + SECONDS_EACH * RATE:
            app.step((now - last) / RATE)  # the mix is the clock, so the two keep in step
            last, said = now, announcer.said
            if said and said.clips and said is not heard:
                audio._mixer.speech_loader.wait()
                audio.update(0)
                heard, voice = said, left_of(audio._mixer.speech.get_raw())
                sayings.append(Saying(said.words or called[said.clips], now, voice))
            time.sleep(0.02)
    return np.frombuffer(file.read_bytes(), "<i2"), sayings[:-1]


def located(saying, mix):
    """The stretch of the mix that it is in, and how far the voice is above the rest of it."""
    length, first = len(saying.voice), max(0, saying.near - RATE // 4)
    around = mix[first : first + length + RATE]
    spectra = np.fft.rfft(around) * np.fft.rfft(saying.voice, len(around)).conj()
    start = np.fft.irfft(spectra, len(around))[:RATE].argmax()
    heard = around[start : start + length]
    voice = saying.voice * (heard @ saying.voice) / (saying.voice @ saying.voice)
    return heard / 32768, 10 * np.log10(np.sum(voice**2) / np.sum((heard - voice) ** 2))


def main():
    listener, source = Listener(), random.Random(2026)
    marks, added, margins, peak = {True: [], False: []}, 0, [], 0
    for theme in THEMES:
        names = guest_names(source)
        with tempfile.TemporaryDirectory() as folder:
            stereo, sayings = record(theme, names, Path(folder))
        peak = max(peak, np.abs(stereo.astype(int)).max())
        mono = stereo.reshape(-1, 2).mean(axis=1)
        takes, above = zip(*(located(saying, mono) for saying in sayings), strict=True)
        margins += above
        of_names = set(marking.sounds(" ".join(names)))
        for at in range(0, len(takes), _A_HEARING):
            text = " ".join(saying.words for saying in sayings[at : at + _A_HEARING])
            transcript = listener.hear(list(takes[at : at + _A_HEARING]), RATE)
            print(f"said:  {text}\nheard:{transcript}", flush=True)
            meant = marking.sounds(text)
            wrong, more = marking.missed(meant, marking.sounds(transcript))
            added += more
            for place, word in enumerate(meant):
                marks[word in of_names].append(place not in wrong)
    names_heard = np.mean(marks[True])
    errors = (marks[False].count(False) + added) / len(marks[False])
    margin, tenth = np.median(margins), np.percentile(margins, 10)
    print(f"names heard: {names_heard:.0%} of {len(marks[True])} (target {NAMES_HEARD:.0%})")
    print(f"word errors: {errors:.1%} of {len(marks[False])} (target {WORD_ERRORS:.0%})")
    print(f"voice above the rest: median {margin:.1f} dB, nine in ten over {tenth:.1f} dB")
    print(f"highest peak: {peak / 32768:.0%} of full scale")
    is_clear = names_heard >= NAMES_HEARD and errors <= WORD_ERRORS
    return bool(not is_clear or tenth < DECIBELS_ABOVE or peak >= 32767)
