"""Loudness, true peak and silence in recordings of whole games. It needs Linux and ffmpeg."""

import os
import re
import statistics
import subprocess
import tempfile
from contextlib import closing
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

import pygame
import pytest

from lcr_game.party.launch import Launch
from lcr_game.party.settings import Picking
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from lcr_game.ui.sound.device import RATE
from lcr_game.ui.table.show.script import Phase
from tests.benchmarks.freshness import FAMILIES
from tests.ui.driver import Driver
from tests.ui.lazy_pixels import draw_nothing
from tests.ui.mix import Recorder

QUIETEST, LOUDEST, HIGHEST_PEAK, WIN_ABOVE, LONGEST_SILENCE = -23, -17, -1, 6, 1
THEMES = {"en": "classic", "es": "new-year", "fr": "christmas"}
PLAYERS, SEED = 5, 2
_STEP, _PASSING_THE_MOUSE, _AFTERWARDS, _SHORT_TERM = 1 / 30, 3, 8, 3


class Meters(NamedTuple):
    loudness: float  # LUFS, integrated
    true_peak: float
    win_above: float  # Its loudest three seconds are so many LU over the game's median.
    silence: float  # The longest lasts so many seconds.

    @property
    def is_missed(self):
        return not (
            QUIETEST <= self.loudness <= LOUDEST
            and self.true_peak < HIGHEST_PEAK
            and self.win_above >= WIN_ABOVE
            and self.silence < LONGEST_SILENCE
        )


def record(language, **flags):
    """From the plan until after the win, at the default volumes. Also when the win began."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    usual = {"fullscreen": False, "theme": THEMES[language], "picks": Picking.OFF}
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        launch = Launch(
            players=FAMILIES[language].split(", ")[:PLAYERS],
            seed=SEED,
            flags=usual | {"language": language} | flags,
            folder=Path(folder),
            window_size=(320, 180),
        )
        with (
            open_app(launch, Store) as app,
            closing(Recorder(app.context.audio, Path(folder, "pipe"), patch)) as mix,
        ):
            draw_nothing(app)
            app.context.announcer.source.seed(SEED)
            game = Driver(app)
            game.look_away()
            game.until(lambda: game.showing == "Table", _STEP)
            table = game.screen
            while table.director.script.phase != Phase.CROWNING:
                game.step(_STEP)
                if table.director.is_ready:
                    game.wait(_PASSING_THE_MOUSE, _STEP)
                    game.key(pygame.K_SPACE)
            won = mix.now
            game.wait(_AFTERWARDS, _STEP)
            return mix.take(), won


def meters(heard, won):
    """By EBU R 128."""
    raw = ["-f", "s16le", "-ar", str(RATE), "-ac", "2", "-i", "-"]
    command = ["ffmpeg", "-nostats", *raw, "-af", "ebur128=peak=true", "-f", "null", "-"]
    log = subprocess.run(command, input=heard.raw, capture_output=True, check=True).stderr.decode()
    readings = [tuple(map(float, each)) for each in re.findall(r" t: *(\S+) .* S: *(\S+)", log)]
    median = statistics.median(level for end, level in readings if end >= _SHORT_TERM)
    win = max(level for end, level in readings if end >= won + _SHORT_TERM)
    loudness, peak = (float(re.findall(rf" {name}: *(\S+)", log)[-1]) for name in ("I", "Peak"))
    runs = groupby(part.peak * 32768 <= 1 for part in heard.slices(0.05))
    silence = max((0.05 * len(list(run)) for is_silent, run in runs if is_silent), default=0)
    return Meters(loudness, peak, win - median, silence)


def main(*options):
    """Options are languages to keep to."""
    is_missed = False
    languages = [code for code in THEMES if code in options] or THEMES
    for language, autoplay in product(languages, (False, True)):
        heard, won = record(language, autoplay=autoplay)
        found = meters(heard, won)
        print(
            f"{language}, {'autoplay' if autoplay else 'by hand'}, {heard.seconds:.0f} s: "
            f"{found.loudness:.1f} LUFS (target {QUIETEST} to {LOUDEST}), "
            f"true peak {found.true_peak:.1f} dBFS (under {HIGHEST_PEAK}), "
            f"the win {found.win_above:.1f} LU over the median ({WIN_ABOVE}), "
            f"longest digital silence {found.silence:.2f} s (under {LONGEST_SILENCE})",
            flush=True,
        )
        is_missed |= found.is_missed
    return is_missed
