"""A virtual X display with a window manager, worked through xdotool as a person would."""

import os
import re
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame

from lcr_game.ui.render.stage import Stage

SCREENSHOTS = Path(__file__).parent.parent / "build" / "screenshots"
PROGRAMS = ("Xvfb", "xdotool", "openbox", "xwd", "xwininfo", "xrandr", "xclip")
XORG = Path("/usr/lib/xorg/Xorg")
DUMMY_DRIVER = XORG.with_name("modules") / "drivers" / "dummy_drv.so"
PLAY_BUTTON, START_BUTTON, FELT, NEXT_BUTTON = (960, 660), (960, 642), (1179, 700), (960, 970)
SETTINGS_BUTTON = (1782, 96)


def wait_for(condition, what, seconds=60, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(pause)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def virtual_desktop(*, with_tv=False, pixels_in=None):
    """One 1920x1080 screen and, `with_tv`, a 1280x720 one on its right."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = [
        "Xvfb",
        "-screen",
        "0",
        "1920x1080x24",
        *(["-fbdir", pixels_in] if pixels_in else []),
    ]
    with ExitStack() as closing:
        if with_tv:
            log = Path(closing.enter_context(tempfile.TemporaryDirectory()), "xorg.log")
            command = [XORG, "-config", Path(__file__).with_name("two_screens.conf")]
            command += ["-logfile", log, "-novtswitch", "-sharevts"]
        command += ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        server = closing.enter_context(running(command, **quiet | {"stdout": subprocess.PIPE}))
        desktop = Desktop(f":{int(server.stdout.readline())}")
        for number, (w, h, x) in enumerate([(1920, 1080, 0), (1280, 720, 1920)] * with_tv):
            output, mode = f"DUMMY{number}", f"screen-{number}"
            timings = [60, w, w + 8, w + 16, w + 24, h, h + 1, h + 2, h + 3]
            desktop.run("xrandr", "--newmode", mode, *timings)
            desktop.run("xrandr", "--addmode", output, mode)
            desktop.run("xrandr", "--output", output, "--mode", mode, "--pos", f"{x}x0")
            desktop.run("xrandr", "--query")  # only now does the output count as connected
        closing.enter_context(running(["openbox"], env=desktop.environment, **quiet))

        def is_answering():
            """Openbox overlooks a window that opens while it starts, and SDL then hangs."""
            desktop.run("xdotool", "set_num_desktops", 1)
            return desktop.run("xdotool", "get_num_desktops").strip() == b"1"

        wait_for(is_answering, "the window manager")
        yield desktop


class Desktop:
    def __init__(self, display):
        self.display = display
        kept = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
        self.environment = kept | {
            "DISPLAY": display,
            "WAYLAND_DISPLAY": "",
            "LC_ALL": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.environment, capture_output=True, timeout=60).stdout

    def window(self, title="Left Right Center"):
        """The active window, if its title matches."""
        active = self.run("xdotool", "getactivewindow").decode().strip()
        name = active and self.run("xdotool", "getwindowname", active).decode(errors="replace")
        return active if re.search(title, name) else None

    def wait_for_title(self, title):
        wait_for(lambda: self.window(title), f"a window called {title}")
        time.sleep(0.8)  # as long as a person takes; sooner would be half of a double click

    @property
    def box(self):
        report = self.run("xwininfo", "-id", self.window()).decode()
        facts = dict(line.strip().partition(":")[::2] for line in report.splitlines())
        keys = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return pygame.Rect([int(facts[key]) for key in keys])

    def click(self, point, times=1):
        box = self.box
        stage = Stage(box.size)
        x, y = (pygame.Vector2(point) - stage.bounds.topleft) * stage.scale + box.topleft
        self.run(
            "xdotool", "mousemove", int(x), int(y), "click", "--repeat", times, "--delay", 120, 1
        )

    def fling_pointer(self, across):
        """Gives how far across the desktop it ends up."""
        self.run("xdotool", "mousemove_relative", "--", across, 0)
        return int(re.search(rb"x:(\d+)", self.run("xdotool", "getmouselocation"))[1])

    def type(self, text):
        self.run("xdotool", "type", "--delay", 60, text.replace("\n", "\r"))

    def key(self, key):
        self.run("xdotool", "key", key)

    def screenshot(self, name):
        """Kept in build/screenshots, to be looked at."""
        dump = self.run("xwd", "-root", "-silent")
        header = struct.unpack(">25I", dump[:100])
        width, height, bits, pitch = header[4], header[5], header[11], header[12]
        order = "BGRA" if bits == 32 else "BGR"
        picture = pygame.image.frombuffer(dump[-pitch * height :], (width, height), order, pitch)
        picture = pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), picture.size, "RGB")
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture, SCREENSHOTS / f"{name}.png")
        return picture

    def play_from_the_title(self, name, typed, rolls_saved):
        """Names, a double click, and then clicks until someone wins."""
        self.wait_for_title("^Left Right Center")
        self.screenshot(f"{name}-1-title")
        self.click(PLAY_BUTTON)
        self.wait_for_title("tonight")
        self.type(typed)
        time.sleep(1)
        self.screenshot(f"{name}-2-set-up")
        self.click(START_BUTTON)
        self.wait_for_title("turn")
        while not rolls_saved():
            self.click(FELT, times=2)
            time.sleep(1.2)
        self.screenshot(f"{name}-3-rolling")
        time.sleep(4)
        assert rolls_saved() == 1, "a double click must roll once"
        deadline = time.monotonic() + 500
        while not self.window("wins!"):
            assert time.monotonic() < deadline, "nobody won"
            self.run("xdotool", "click", 1)
            time.sleep(0.6)
        time.sleep(3.5)
        self.screenshot(f"{name}-4-winner")
