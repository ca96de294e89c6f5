"""CPU time per animated frame, in full-frame copies.

Real games run through the real scenes, with live odds, saving and sound on, and all effects.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

import pygame

from lcr_game.party.launch import Launch
from lcr_game.saving.store import Store
from lcr_game.ui.app import FRAME_SECONDS
from lcr_game.ui.opening import open_app
from lcr_game.ui.table import confetti

BUSIEST_THEME = "christmas"
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
# Players, window, and the targets for the mean and the 99th percentile.
RUNS = [(14, FULL_HD, 6, 14), (40, FULL_HD, None, 18), (14, ULTRA_HD, 6, 14)]
CELEBRATION_TARGET = 18


class FrameCopy:
    """The unit: timed now and then through the run, so that it shares the run's conditions."""

    def __init__(self):
        self._source, self._target = (pygame.Surface(FULL_HD, 0, 32) for _ in range(2))
        self._source.fill("green")
        self.samples = []

    def measure(self):
        self._target.blit(self._source, (0, 0))
        began = time.process_time()
        for _ in range(10):
            self._target.blit(self._source, (0, 0))
        self.samples.append((time.process_time() - began) / 10)


def play(players, size, theme, copy):
    """Seconds for each table frame, each celebration frame, and each final scaling."""
    flags = {"fullscreen": False, "autoplay": True, "theme": theme}
    table, celebration, scaling = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        launch = Launch(players=players, seed=1, flags=flags, folder=Path(folder), window_size=size)
        with open_app(launch, Store) as app:
            present = app.display.present

            def timed_present():
                began = time.process_time()
                present()
                scaling.append(time.process_time() - began)

            app.display.present = timed_present
            while len(celebration) < confetti.SECONDS / FRAME_SECONDS:
                app.context.thrift.effects = 1
                began = time.process_time()
                is_drawn = app.step(FRAME_SECONDS)
                app.context.host.store.wait()
                spent = time.process_time() - began
                if is_drawn:
                    frames = table if type(app.screen).__name__ == "Table" else celebration
                    frames.append(spent - scaling[-1] * (size != FULL_HD))
                    if len(scaling) % 500 == 0:
                        copy.measure()
    return table, celebration, scaling


def report(label, frames, unit, mean_target, worst_target):
    mean = statistics.fmean(frames) / unit
    worst = statistics.quantiles(frames, n=100)[-1] / unit
    missed = mean > (mean_target or mean) or worst > (worst_target or worst)
    targets = f"(targets {mean_target or '-'}, {worst_target or '-'})"
    print(
        f"{label:34} mean {mean:5.1f}x  99th {worst:5.1f}x  {targets:18}"
        f"{len(frames):6} frames{'  MISSED' if missed else ''}"
    )
    return missed


def main(theme=BUSIEST_THEME):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    misses = 0
    for players, size, mean_target, worst_target in RUNS:
        copy = FrameCopy()
        table, celebration, scaling = play(players, size, theme, copy)
        unit = statistics.median(copy.samples)
        print(f"{players} players, {size[0]}x{size[1]}, {theme}; one copy is {unit * 1000:.2f} ms")
        misses += report("  at the table", table, unit, mean_target, worst_target)
        misses += report("  celebration", celebration, unit, None, CELEBRATION_TARGET)
        if size != FULL_HD:
            report("  final scaling, with no GPU", scaling, unit, None, None)
    return bool(misses)
