"""The .exe's time to its first frame under Wine, beside a bare program frozen the same way.

`bench startup OLD.exe` also compares the folder build with that of an earlier version.
"""

import mmap
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from build_scripts import build, wine
from tests.benchmarks.stalls import EVENINGS, lay_down_a_history
from tests.desktop import running, virtual_desktop, wait_for

TARGETS = [
    ("the one-file game", "the bare program", 2),
    ("with 1,000 evenings", "the folder build", 1.1),
    ("the folder build", "the earlier version", 1.1),
]
ROUNDS = 9
_MIDDLE_FROM_THE_END = 4 * (1920 * 400 + 960)


def seconds_to_first_frame(command, windows, pixels):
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
    with running(wine.command(*command), **quiet):
        wait_for(is_drawn, "the first frame", pause=0.005)
        seconds = time.perf_counter() - began
        wine.end_programs(windows)
    return seconds


def main(earlier=None):
    game, work = build.DIST / "LeftRightCenter.exe", build.ROOT / "build" / "bare"
    if not game.exists():
        return "Run `python build_scripts/run.py build --windows` first."
    with build.open_target(windows=True) as target:
        build.freeze(target, Path(__file__).with_name("bare_program.py"), work)
    bare = target.program(work / "dist")
    in_folder = target.program(build.ROOT / "build" / "windows" / "dist" / "folder")
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        lay_down_a_history(Path(old), EVENINGS, 1)
        commands = {
            "the bare program": [bare],
            "the one-file game": [game],
            "the folder build": [in_folder, "--data-dir", wine.windows_path(Path(new))],
            "with 1,000 evenings": [in_folder, "--data-dir", wine.windows_path(Path(old))],
        }
        if earlier:
            commands["the earlier version"] = [Path(earlier), *commands["the folder build"][1:]]
        middle = median_seconds(commands)
    for name, seconds in middle.items():
        print(f"{name}: first frame in {seconds:.2f} s")
    print(f"{game.stat().st_size / 1e6:.1f} MB; bare, {bare.stat().st_size / 1e6:.1f} MB")
    missed = game.stat().st_size > build.MAX_EXE_BYTES
    for name, against, most in TARGETS:
        if against in middle:
            ratio = middle[name] / middle[against]
            print(f"{name}: {ratio:.2f}x {against} (target {most}x)")
            missed |= ratio > most
    return missed


def median_seconds(commands):
    times = {name: [] for name in commands}
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_desktop(pixels_in=folder) as desktop,
        wine.fresh_prefix(desktop.display) as windows,
        Path(folder, "Xvfb_screen0").open("rb") as screen,
    ):
        windows["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        pixels = memoryview(mmap.mmap(screen.fileno(), 0, access=mmap.ACCESS_READ))
        for _ in range(ROUNDS):
            for name, command in commands.items():
                times[name].append(seconds_to_first_frame(command, windows, pixels))
    return {name: statistics.median(seconds) for name, seconds in times.items()}
