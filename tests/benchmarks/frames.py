"""CPU time per animated frame, in plain frames; and how long games take.

Real games run through the real screens, with live odds, saving and sound on, and all effects.
"""

import math
import os
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import pygame

from lcr_game.party.launch import Launch
from lcr_game.party.settings import Picking
from lcr_game.saving.store import Store
from lcr_game.ui.app import FRAME_SECONDS
from lcr_game.ui.opening import open_app
from lcr_game.ui.screens.play.table import Table
from lcr_game.ui.table.show.script import Act
from tests.photos.faces import photo

BUSIEST_THEME = "christmas"
FULL_HD = (1920, 1080)
ORDINARY, SHOWDOWN, CELEBRATION, OTHER = "ordinary turns", "showdowns", "celebration", "the rest"
SCENES = {SHOWDOWN: (None, 3), CELEBRATION: (None, 3), OTHER: (None, None)}
# Players; how many turns are played unseen for each two that are acted; and the targets.
RUNS = [(14, 0, {ORDINARY: (0.8, 2), **SCENES}), (40, 8, {ORDINARY: (None, 3), **SCENES})]
SHAKEN_TURNS, SHAKE_FRAMES = 42, 45
PHOTO_RUN = RUNS[0]  # again, with a photo for everyone
WHOLE_PROCESS = 1.6


class PlainFrame:
    """The unit: one 1080p copy, then 100 half-transparent sprites. Timed all through the run."""

    def __init__(self):
        self._source, self._target = (pygame.Surface(FULL_HD, 0, 32) for _ in range(2))
        self._source.fill("green")
        self._sprite = pygame.Surface((192, 192), pygame.SRCALPHA, 32)
        self._sprite.fill((200, 60, 60, 128))
        self.samples = []

    def measure(self):
        for _ in range(3):
            began = time.thread_time()
            self._target.blit(self._source, (0, 0))
            for i in range(100):
                self._target.blit(self._sprite, (17 * i, 8 * i))
            self.samples.append(time.thread_time() - began)


@contextmanager
def autoplaying(players, seed, size, theme=BUSIEST_THEME, **flags):
    flags = {"fullscreen": False, "autoplay": True, "theme": theme, **flags}
    with tempfile.TemporaryDirectory() as folder:
        where = {"folder": Path(folder), "window_size": size}
        with open_app(
            Launch(players=players, seed=seed, flags=flags, games=1, **where), Store
        ) as app:
            yield app


def kind_of_frame(screen):
    if not isinstance(screen, Table) or screen.director.script.act == Act.CROWNING:
        return CELEBRATION
    script = screen.director.script
    if script.showdown(screen.director.now)[1]:
        return SHOWDOWN
    return ORDINARY if script.act == Act.TURN and not script.flourishes else OTHER


def play(players, unseen, theme, plain, has_photos=False):
    """The seconds of each frame's own thread, by kind; and of all threads for every step."""
    frames, steps = defaultdict(list), []
    with autoplaying(players, 1, FULL_HD, theme) as app:
        host = app.context.host
        for number, guest_id in enumerate(host.guests.seats if has_photos else ()):
            host.party.likenesses.keep_photo(guest_id, photo(number))
        while app.is_running:
            app.context.quality.effects = 1
            began, frame_began = time.process_time(), time.thread_time()
            is_drawn = app.step(FRAME_SECONDS)
            frame = time.thread_time() - frame_began
            host.party.store.wait()
            steps.append(time.process_time() - began)
            if is_drawn:
                frames[kind_of_frame(app.screen)].append(frame)
            if len(steps) % 400 == 0:
                plain.measure()
            is_between = isinstance(app.screen, Table) and not app.screen.director.is_acting
            state = host.game.state
            if unseen and is_between and state.turns % (unseen + 2) == 2 and state.holders[8:]:
                for _ in range(unseen):
                    host.play()
                app.screen.director.cut()
                app.step(FRAME_SECONDS)
    return frames, steps


def shake(theme, plain):
    """Turns by hand, at a table of 14: each frame's seconds, and those from release to the cue."""
    frames, waits = [], []
    with autoplaying(14, 1, FULL_HD, theme, autoplay=False, picks=Picking.OFF) as app:

        def step(kind=None, frame=0, **details):
            if kind:
                at = (960 + 260 * math.sin(frame * 0.55), 700 + 70 * math.cos(frame * 0.8))
                pygame.event.post(pygame.Event(kind, pos=at, **details))
            app.context.quality.effects, began = 1, time.thread_time()
            if app.step(FRAME_SECONDS) and app.screen.director.script.act != Act.OPENING:
                frames.append(time.thread_time() - began)
            app.context.party.store.wait()

        for turn in range(SHAKEN_TURNS + 1):
            waited = 0
            while not app.screen.director.is_ready:
                step()
                waited += FRAME_SECONDS
            waits += [waited] * (turn > 0)
            plain.measure()
            step(pygame.MOUSEBUTTONDOWN, button=1)
            for frame in range(SHAKE_FRAMES + turn % 7):
                step(pygame.MOUSEMOTION, frame, rel=(0, 0), buttons=(1, 0, 0))
            step(pygame.MOUSEBUTTONUP, frame, button=1)
    return frames, waits


def report_shaking(theme):
    plain = PlainFrame()
    frames, waits = shake(theme, plain)
    unit, wait = statistics.median(plain.samples), statistics.fmean(waits)
    print(f"14 players, by hand; a plain frame is {unit * 1000:.2f} ms")
    print(f"  release to the cue   {wait:.2f} s (target 3){'  MISSED' * (wait > 3)}")
    return report("turns with shaking", frames, unit, 0.8, 2) + (wait > 3)


def report(label, frames, unit, mean_target, worst_target):
    mean = statistics.fmean(frames) / unit
    worst = statistics.quantiles(frames, n=100, method="inclusive")[-1] / unit
    missed = mean > (mean_target or mean) or worst > (worst_target or worst)
    targets = f"(targets {mean_target or '-'}, {worst_target or '-'})"
    print(
        f"  {label:20} mean {mean:5.2f}  99th {worst:5.2f}  {targets:18}"
        f"{len(frames):6} frames{'  MISSED' if missed else ''}"
    )
    return missed


def report_length(players, seed):
    with autoplaying(players, seed, (320, 180)) as app:
        seconds, host = 0, app.context.host
        while host.evening.under_way:
            host.party.store.wait()
            app.step(2 * FRAME_SECONDS)
            seconds += 2 * FRAME_SECONDS
        turns = host.game.state.turns
    allowed = 3.4 * turns + 30
    verdict = "  MISSED" if seconds > allowed else ""
    print(f"{players} players, {turns} turns: {seconds:.0f} s (target {allowed:.0f}){verdict}")
    return seconds > allowed


def main(theme=BUSIEST_THEME):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    misses = report_shaking(theme)
    for (players, unseen, targets), has_photos in [
        *((run, False) for run in RUNS),
        (PHOTO_RUN, True),
    ]:
        plain = PlainFrame()
        frames, steps = play(players, unseen, theme, plain, has_photos)
        unit = statistics.median(plain.samples)
        who = "with photos" if has_photos else "drawn"
        print(f"{players} players, {who}, {theme}; a plain frame is {unit * 1000:.2f} ms")
        for kind, (mean, worst) in targets.items():
            misses += report(kind, frames[kind], unit, mean, worst)
        misses += report("the whole process", steps, unit, WHOLE_PROCESS, None)
    for players, seed in ((3, 1), (3, 2), (3, 3), (3, 4), (5, 1), (14, 2)):
        misses += report_length(players, seed)
    return bool(misses)
