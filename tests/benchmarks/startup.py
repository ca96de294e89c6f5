"""The .exe's time to its first frame under Wine, beside a bare program frozen the same way."""

import mmap
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from build_scripts import build, wine
from tests.desktop import running, virtual_desktop, wait_for

TARGET = 1.5
ROUNDS = 9
_MIDDLE_FROM_THE_END = 4 * (1920 * 400 + 960)


def seconds_to_first_frame(program, windows, pixels):
    def is_drawn():
        blue, green, red = pixels[-_MIDDLE_FROM_THE_END:][:3]
        return len({blue, green, red}) > 1  # neither the black desktop nor a blank window

    wait_for(lambda: not is_drawn(), "an empty screen")
    quiet = {"env": windows, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # Windows itself is already running when someone double-clicks.
    wine.run_quietly(["wineserver", "-p"], windows, seconds=60)
    wine.run_quietly(wine.command("cmd", "/c", "exit"), windows, seconds=60)
    time.sleep(1)
    began = time.perf_counter()
    with running(wine.command(program), **quiet):
        wait_for(is_drawn, "the first frame", pause=0.005)
        seconds = time.perf_counter() - began
        wine.end_programs(windows)
    return seconds


def main():
    game, work = build.DIST / "LeftRightCenter.exe", build.ROOT / "build" / "bare"
    if not game.exists():
        return "Run `python build_scripts/run.py build --windows` first."
    with build.open_target(windows=True) as target:
        build.freeze(target, Path(__file__).with_name("bare_program.py"), work)
    programs = {"bare": target.program(work / "dist"), "game": game}
    times = {name: [] for name in programs}
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_desktop(pixels_in=folder) as desktop,
        wine.fresh_prefix(desktop.display) as windows,
        Path(folder, "Xvfb_screen0").open("rb") as screen,
    ):
        windows["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        pixels = memoryview(mmap.mmap(screen.fileno(), 0, access=mmap.ACCESS_READ))
        for _ in range(ROUNDS):
            for name, program in programs.items():
                times[name].append(seconds_to_first_frame(program, windows, pixels))
    middle = {name: statistics.median(times[name]) for name in programs}
    for name, program in programs.items():
        print(f"{name}: {program.stat().st_size / 1e6:.1f} MB, first frame in {middle[name]:.2f} s")
    ratio = middle["game"] / middle["bare"]
    print(f"{ratio:.2f}x the bare program (target {TARGET}x)")
    return ratio > TARGET or game.stat().st_size > build.MAX_EXE_BYTES
