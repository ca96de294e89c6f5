"""CPU while waiting, in a real window under Xvfb; and memory over 200 games. Linux only."""

import os
import tempfile
import time
from pathlib import Path

from lcr_game.party.launch import Launch
from lcr_game.party.settings import Speed
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from lcr_game.ui.screens.routes import To
from tests.cli.commands import PROGRAM
from tests.desktop import FELT, running, virtual_desktop
from tests.photos.faces import photo

WATCHED_SECONDS = 15
MAX_MEGABYTES = 220


def share_of_a_core(pid):
    def used():
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    time.sleep(5)
    before = used()
    time.sleep(WATCHED_SECONDS)
    return 100 * (used() - before) / WATCHED_SECONDS


def waiting(folder):
    command = [*PROGRAM, "--players", "14", "--theme", "christmas", "--data-dir", folder]
    with virtual_desktop() as desktop, running(command, env=desktop.environment) as game:
        desktop.wait_for_title("turn")
        time.sleep(7)
        desktop.click(FELT)
        time.sleep(5)  # The first turn has lessons, which make it long.
        yield "waiting for a click", share_of_a_core(game.pid), 10
        time.sleep(35)
        yield "a minute later", share_of_a_core(game.pid), 1
        desktop.key("Escape")
        yield "paused", share_of_a_core(game.pid), 1
        desktop.key("Escape")
        desktop.run("xdotool", "windowminimize", desktop.window())
        yield "minimised", share_of_a_core(game.pid), 1


def megabytes(field):
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6


def memory(folder):
    """Every twentieth game is acted out, in long steps, so that the caches fill as they would."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    flags = {"fullscreen": False, "autoplay": True, "theme": "christmas"}
    launch = Launch(players=14, seed=1, flags=flags, folder=folder, window_size=(1920, 1080))
    with open_app(launch, Store) as app:
        for number, guest_id in enumerate(app.context.host.guests.seats):
            app.context.party.likenesses.keep_photo(guest_id, photo(number))
        app.context.host.programme.plan_for(201)
        for game in range(1, 201):
            app.context.change(speed=Speed.FAST if game % 20 == 10 else Speed.INSTANT)
            while type(app.screen).__name__ != "BetweenGames":
                app.context.party.store.wait()
                app.step(0.1)
            for _ in range(10):
                app.step(0.1)
            if game in (20, 200):
                yield megabytes("VmRSS")
            app.navigation.go(To.NEXT)


def main():
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for doing, percent, target in waiting(Path(folder, "waiting")):
            print(f"{doing}: {percent:.1f}% of one core (target {target}%)")
            missed |= percent > target
        early, late = memory(Path(folder, "memory"))
    peak = megabytes("VmHWM")
    print(f"memory: {early:.0f} MB after 20 games, {late:.0f} after 200, {peak:.0f} at the peak")
    return missed or peak > MAX_MEGABYTES or late > early
