"""Each screen's longest frame, in plain frames, after 1,000 evenings and in one of 500 games."""

import os
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.records import Reminded
from lcr_game.party.launch import Launch
from lcr_game.saving import journal
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from lcr_game.ui.tour import tour
from tests.benchmarks.frames import PlainFrame
from tests.party.hosts import finish, play_next, put_off_the_final, seat_again, started

LONGEST = 80  # It is 0.2 s. An evening of ordinary length has the target in frames.py.
EVENINGS, GAMES_IN_EACH, GAMES_TONIGHT = 1000, 5, 500


def lay_down_a_history(folder, evenings, games_tonight):
    host = started(folder, 14, stakes=parse_money("0.25"))
    with closing(host.party.store):
        for games in (GAMES_IN_EACH, games_tonight):
            put_off_the_final(host)
            for _ in range(games):
                finish(host)
                play_next(host)
            if games == GAMES_IN_EACH:
                host.party.end_evening()
                host.party.record_in(host.party.last_evening, Reminded())  # The title is in view.
                seat_again(host)
                host.start_game()
        finish(host)  # the tour starts a game of its own
    first, tonight = journal.evening_files(folder)
    tonight.rename(tonight.with_name(f"{evenings + 1:04}{tonight.name[4:]}"))
    for number in range(2, evenings + 1):
        shutil.copy(first, first.with_name(f"{number:04}{first.name[4:]}"))


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    longest, pending, plain = defaultdict(float), [0.0], PlainFrame()
    with tempfile.TemporaryDirectory() as folder:
        lay_down_a_history(Path(folder), EVENINGS, GAMES_TONIGHT)
        flags = {"fullscreen": False, "theme": "christmas"}
        launch = Launch(flags=flags, folder=Path(folder), window_size=(1920, 1080))
        with open_app(launch, Store) as app:
            app.step(0)
            step, go = app.step, app.navigation.go

            def timed_go(route):  # in play, it is part of the next frame
                began = time.thread_time()
                go(route)
                pending[0] += time.thread_time() - began

            def timed_step(seconds):
                began = time.thread_time() - pending.pop()
                pending.append(0.0)
                step(seconds)
                name = type(app.screen).__name__
                longest[name] = max(longest[name], time.thread_time() - began)

            app.step, app.navigation.go = timed_step, timed_go
            for _frame in range(60):  # nobody clicks in the first second
                app.step(1 / 60)
            for _stop in tour(app):
                plain.measure()
    unit = statistics.median(plain.samples)
    for name, seconds in sorted(longest.items(), key=lambda each: -each[1]):
        print(f"{name}: {seconds / unit:.0f} (target {LONGEST})")
    return max(longest.values()) > LONGEST * unit
