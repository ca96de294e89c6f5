import math
import random
import sys
from contextlib import ExitStack, closing
from itertools import count
from types import SimpleNamespace

import pytest

from lcr_game.base import chore
from lcr_game.party import first_game
from lcr_game.party.launch import Launch
from lcr_game.party.settings import Picking
from lcr_game.saving.store import Store
from lcr_game.ui import look_ahead
from lcr_game.ui.opening import open_app
from lcr_game.ui.platform import system
from lcr_game.ui.platform.devices import Devices
from lcr_game.ui.render.effects_quality import EffectsQuality
from lcr_game.ui.sound import announcer, device
from lcr_game.ui.table.show import thrower
from tests.ui.decoded_once import decode_once
from tests.ui.driver import Driver
from tests.ui.lazy_frames import paint_lazily
from tests.ui.lazy_pixels import composite_lazily, draw_art_once, draw_nothing_ahead
from tests.ui.mix import Recorder

PAINT_EVERY_FRAME = ("every_frame", "sweep", "art_worker", "window_pixels")


@pytest.fixture(autouse=True)
def lazy_pixels(request, monkeypatch):
    if not request.node.get_closest_marker("art_worker"):
        draw_nothing_ahead(monkeypatch)
        draw_art_once(monkeypatch)
    if not request.node.get_closest_marker("window_pixels"):
        composite_lazily(monkeypatch)
    if not any(map(request.node.get_closest_marker, PAINT_EVERY_FRAME)):
        paint_lazily(monkeypatch)


@pytest.fixture(autouse=True)
def no_speakers_unless_wanted(request, monkeypatch):
    """Opening a device and decoding the music would take longer than most tests do."""
    if not request.node.get_closest_marker("speakers"):
        monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    elif not request.node.get_closest_marker("sound_trial"):
        # The game first tries a device, and SDL sleeps for some buffers as it closes it again.
        monkeypatch.setattr(device, "_error_on_opening", lambda: "")
    decode_once(monkeypatch)


@pytest.fixture(autouse=True)
def no_pads_unless_wanted(request, monkeypatch):
    """Posted events stand in for a pad, so most tests need not have SDL look for one."""
    if not request.node.get_closest_marker("pads"):
        monkeypatch.setattr(Devices, "start_pads", lambda _: None)


@pytest.fixture(autouse=True)
def no_lessons_unless_wanted(request, monkeypatch):
    """Every test has an empty folder, but most are about a table that has played before."""
    if not request.node.get_closest_marker("beginners"):
        monkeypatch.setattr(first_game, "_are_most_new", lambda _: False)


@pytest.fixture(autouse=True)
def same_show_every_run(monkeypatch):
    """The announcer's lines and the dice's paths are left to chance, whatever the game's seed."""
    for module in (announcer, thrower):
        monkeypatch.setattr(module, "random", SimpleNamespace(Random=lambda: random.Random(0)))


@pytest.fixture(autouse=True)
def same_system_everywhere(monkeypatch):
    monkeypatch.setattr(system, "IS_A_MAC", False)
    monkeypatch.setattr(system, "double_click_seconds", lambda: 0.5)


@pytest.fixture(autouse=True)
def no_copied_picture(monkeypatch):
    """SDL's dummy driver has a clipboard of its own, but Pillow would read the desktop's."""
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: None)


@pytest.fixture(autouse=True)
def same_speed_everywhere(monkeypatch):
    """Each step of a chore takes a tenth of a millisecond, and no frame is ever slow."""
    monkeypatch.setattr(chore, "time", SimpleNamespace(perf_counter=count(step=0.0001).__next__))
    monkeypatch.setattr(EffectsQuality, "note", lambda *_: None)
    monkeypatch.setattr(look_ahead, "_BUSY", math.inf)


@pytest.fixture
def start(tmp_path):
    """Opens the game, closing any that is open. With players, the first is ready to roll."""
    with ExitStack() as stack:

        def open_game(
            players=None,
            size=(960, 540),
            seed=1,
            opening=False,
            guest_list=None,
            photos=(),
            **flags,
        ):
            stack.close()
            launch = Launch(
                players=players,
                first=None if players is None else "1",
                seed=seed,
                guest_list=guest_list,
                photos=list(photos),
                folder=tmp_path,
                window_size=size,
                flags={"fullscreen": False, "theme": "classic", "picks": Picking.OFF, **flags},
            )
            app = stack.enter_context(open_app(launch, Store))
            if players and not opening:
                app.navigation.show_table()
            return Driver(app)

        yield open_game


@pytest.fixture
def record(start, tmp_path_factory, monkeypatch):
    """Starts to record an `Audio`. It names `start` so that it ends before the game closes."""
    if sys.platform != "linux":
        pytest.skip("Only Linux lets a pipe be made small enough.")
    with ExitStack() as stack:
        yield lambda audio: stack.enter_context(
            closing(Recorder(audio, tmp_path_factory.mktemp("mix") / "pipe", monkeypatch))
        )
