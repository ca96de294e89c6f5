"""The game's thread's CPU time for each frame of an evening, in plain frames, on both back ends.

Fourteen guests with photos play two games, a grand final and the ceremony through the real screens,
with saving, sound and all effects on. `bench frames surfaces` measures one back end.
"""

import ctypes
import math
import multiprocessing
import os
import statistics
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent import futures
from contextlib import contextmanager
from pathlib import Path

import pygame

from lcr_game.base import chore
from lcr_game.party.launch import Launch
from lcr_game.party.settings import Picking
from lcr_game.saving.store import Store
from lcr_game.ui.app import FRAME_SECONDS
from lcr_game.ui.opening import open_app
from lcr_game.ui.platform import sdl
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.keepsakes import Keepsake
from lcr_game.ui.screens.play.table import Table
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.show.script import Phase
from lcr_game.ui.warm_up import warm_up
from tests.photos.faces import photo

BUSIEST_THEME = "christmas"
FULL_HD = (1920, 1080)
ORDINARY = "ordinary turns"
TARGETS = {"textures": (0.8, 2), "surfaces": (3, 6)}  # These are the mean and the 99th percentile.
ORDINARY_WITH_SURFACES, LONGEST = (1.5, 4), 20
MOST_DRAWN_AGAIN, MOST_MEGABYTES = 0.05, {FULL_HD: 80, (3840, 2160): 160}
TURNS_UNSEEN = 4  # So many are played unseen for each two that are acted, to save time.
_STEPS_TO_CATCH_UP, CROWD_FRAMES = 40, 2400
_LOAD_SVG = pygame.image.load_sized_svg
SHAKEN_TURNS, SHAKE_FRAMES = 28, 45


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
def autoplaying(players, seed, size, games=1, grand_final=False, **flags):
    flags = {"fullscreen": False, "autoplay": True, "theme": BUSIEST_THEME, **flags}
    with tempfile.TemporaryDirectory() as folder:
        where = {"folder": Path(folder), "window_size": size}
        plan = {"games": games, "grand_final": grand_final}
        with open_app(
            Launch(players=players, seed=seed, flags=flags, **plan, **where), Store
        ) as app:
            yield app


class Meter:
    """Steps the game as fast as it goes, but gives the art's worker only its real share of time."""

    def __init__(self, app):
        self.app, self.plain, self.art = app, PlainFrame(), app.display.back_end.art
        self.frames, self.late = defaultdict(list), Counter()
        self.most_bytes = self._steps = 0
        self._submitted, self._svgs, self._clipping = None, 0, 0
        pygame.image.load_sized_svg = self._count_svg
        if app.display.back_end.name == "textures":
            self._stand_in_for_the_gpu(app.display)
        for number, guest_id in enumerate(app.context.host.guests.seats):
            app.context.party.likenesses.keep_photo(guest_id, photo(number))
        chore.finished(warm_up(app.context))  # A family's evening begins on the title.
        for _ in range(2):  # The window's first frames are part of its start.
            app.step(0)

    def _count_svg(self, *arguments):
        self._svgs += threading.current_thread() is threading.main_thread()
        return _LOAD_SVG(*arguments)

    def _stand_in_for_the_gpu(self, display):
        """Time stops at the submitting. The emulated OpenGL is clipped, only to be quicker."""
        present, library = display.present, sdl.library()
        library.SDL_GetRenderer.restype = ctypes.c_void_p
        renderer = ctypes.c_void_p(library.SDL_GetRenderer(sdl._pointer_to(display._window)))
        submit_sprites = display.back_end._submit

        def clipped(picture):
            began = time.thread_time()
            library.SDL_RenderSetClipRect(renderer, (ctypes.c_int * 4)(0, 0, 1, 1))
            self._clipping += time.thread_time() - began  # The game itself does none.
            submit_sprites(picture)

        def submit():
            self._submitted = time.thread_time()
            present()

        display.present, display.back_end._submit = submit, clipped

    def step(self):
        app, self._submitted, self._svgs, self._clipping = self.app, None, 0, 0
        app.context.quality.effects = 1
        due, began = time.perf_counter() + FRAME_SECONDS, time.thread_time()
        is_drawn = app.step(FRAME_SECONDS)
        spent = (self._submitted or time.thread_time()) - began - self._clipping
        if is_drawn or app.is_waiting_for_art:
            self.frames[scene_of(app.screen)].append(spent)
        self.late[scene_of(app.screen)] += self._svgs
        self.most_bytes = max(self.most_bytes, self.art.bytes_held)
        futures.wait(self.art._ordered.values(), max(0, due - time.perf_counter()))
        app.context.party.store.wait()
        if self._steps % 400 == 0:
            self.plain.measure()
        self._steps += 1

    def catch_up(self):
        """Turns that were played unseen would have had their art made ready meanwhile."""
        for _ in range(_STEPS_TO_CATCH_UP):
            self.app.step(0)
            futures.wait(self.art._ordered.values())

    def report(self):
        name, unit = self.app.display.back_end.name, statistics.median(self.plain.samples)
        print(f"A plain frame is {unit * 1000:.2f} ms.")
        misses = 0
        for scene, seconds in self.frames.items():
            is_ordinary = name == "surfaces" and scene == ORDINARY
            targets = (*(ORDINARY_WITH_SURFACES if is_ordinary else TARGETS[name]), LONGEST, 0)
            frames = sorted(each / unit for each in seconds)
            found = (
                statistics.fmean(frames),
                frames[len(frames) * 99 // 100],
                frames[-1],
                self.late[scene],
            )
            labels = ("mean", "99th", "longest", "SVG drawn")
            cells = [verdict(*each) for each in zip(labels, found, targets, strict=True)]
            print(f"  {scene:16}{len(frames):6} frames  {'  '.join(cells)}")
            misses += sum("MISSED" in cell for cell in cells)
        return misses


def verdict(label, found, target):
    return f"{label} {found:.3g} ({'MISSED ' * (found > target)}{target})".ljust(len(label) + 19)


def scene_of(screen):
    if not isinstance(screen, Table):
        return type(screen).__name__
    script = screen.director.script
    if script.showdown(screen.director.now)[1]:
        return "showdowns"
    is_ordinary = script.phase == Phase.TURN and not script.flourishes
    return ORDINARY if is_ordinary else f"table: {script.phase.name.lower()}"


def evening(size):
    with autoplaying(14, 1, size, games=2, grand_final=True) as app:
        meter, host = Meter(app), app.context.host
        while app.is_running:
            meter.step()
            is_between = isinstance(app.screen, Table) and not app.screen.director.is_acting
            state = host.game.state
            if is_between and state.turns % (TURNS_UNSEEN + 2) == 2 and state.holders[6:]:
                for _ in range(TURNS_UNSEEN):
                    host.play()
                app.screen.director.cut()
                meter.catch_up()
        held = verdict("MB of art held", meter.most_bytes / 1e6, MOST_MEGABYTES[size])
        if size != FULL_HD:  # All the other targets are for 1080p.
            print(held)
            return "MISSED" in held
        misses, tally = meter.report(), meter.art.tally
        again = verdict(
            "share of art drawn again", tally.drawn_again / tally.drawn, MOST_DRAWN_AGAIN
        )
        print(f"  {again}  {held}  {tally}, {meter.art.cold_store.bytes_held / 1e6:.0f} MB packed")
        return misses + ("MISSED" in again) + ("MISSED" in held)


def crowd():
    """Only the longest frame has a target with 100 players, from set-up to the keepsake."""
    with autoplaying(None, 1, FULL_HD, games=None) as app:
        meter, host = Meter(app), app.context.host
        for _ in range(_STEPS_TO_CATCH_UP):  # The title's own chores end before anyone clicks.
            app.step(FRAME_SECONDS)
        host.guests.add_all([f"Guest {number}" for number in range(100)], instead=True)

        def watch(route, frames):
            app.context.routes.append(route)
            for _ in range(frames):
                meter.step()

        watch(To.SET_UP, 60)
        watch(routes.StartGame(None), CROWD_FRAMES)
        assert host.game.state.turns
        while host.game.state.holders[2:]:
            host.play()
        app.screen.director.cut()
        meter.catch_up()
        while isinstance(app.screen, Table):
            meter.step()
        for _ in range(CROWD_FRAMES // 4):
            meter.step()
        watch(To.CEREMONY, CROWD_FRAMES)
        watch(routes.Open(Keepsake, host.evening), 120)
        unit = statistics.median(meter.plain.samples)
        longest, scene = max((max(each) / unit, scene) for scene, each in meter.frames.items())
    late = +meter.late
    print(verdict("longest", longest, LONGEST), f"in {scene}. SVG drawn late: {dict(late)}")
    return longest > LONGEST


def shaking():
    """Turns are thrown by hand, and the time from each release to the next cue is taken too."""
    waits = []
    with autoplaying(14, 1, FULL_HD, autoplay=False, picks=Picking.OFF) as app:
        meter = Meter(app)

        def step(kind, frame=0, **details):
            at = (960 + 260 * math.sin(frame * 0.55), 700 + 70 * math.cos(frame * 0.8))
            pygame.event.post(pygame.Event(kind, pos=at, **details))
            meter.step()

        for turn in range(SHAKEN_TURNS + 1):
            waited = 0
            while not app.screen.director.is_ready:
                meter.step()
                waited += FRAME_SECONDS
            waits += [waited] * (turn > 0)
            step(pygame.MOUSEBUTTONDOWN, button=1)
            for frame in range(SHAKE_FRAMES + turn % 7):
                step(pygame.MOUSEMOTION, frame, rel=(0, 0), buttons=(1, 0, 0))
            step(pygame.MOUSEBUTTONUP, frame, button=1)
        misses, wait = meter.report(), statistics.fmean(waits)
    print(" ", verdict("seconds from release to the cue", wait, 3))
    return misses + (wait > 3)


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


def use(back_end):
    """The offscreen driver has OpenGL, through Mesa's EGL."""
    video = "offscreen" if back_end == "textures" else "dummy"
    os.environ.update(LCR_BACK_END=back_end, SDL_VIDEODRIVER=video, SDL_AUDIODRIVER="dummy")


def afresh(heading, measure, *arguments):
    """Each has a process to itself, as the game has, or a frame would collect the last one."""
    print(heading, end="", flush=True)
    with futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(measure, *arguments).result()


def main(*back_ends):
    misses = 0
    for back_end in back_ends or TARGETS:
        use(back_end)
        for size in MOST_MEGABYTES if back_end == "textures" else [FULL_HD]:
            misses += afresh(f"With {back_end} at {size[1]}p, an evening. ", evening, size)
        misses += afresh(f"With {back_end}, thrown by hand. ", shaking)
        misses += afresh(f"With {back_end} and 100 players: ", crowd)
    if not back_ends:
        for players, seed in ((3, 1), (3, 2), (3, 3), (3, 4), (5, 1), (14, 2)):
            misses += report_length(players, seed)
    return bool(misses)
