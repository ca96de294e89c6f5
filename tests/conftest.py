import os
import time
from types import SimpleNamespace

import pytest
from hypothesis import settings

# Before pygame is imported: only the tests that start Xvfb open a real window.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(LANG="C.UTF-8", LANGUAGE="en")  # whatever this system speaks
os.environ.update(LC_ALL="C.UTF-8")  # and wherever it is

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def sleepless(monkeypatch):
    """The window's real loop runs, but time passes without it having to sleep."""
    slept = [0.0]

    def sleep(seconds):
        slept[0] += seconds

    clock = SimpleNamespace(sleep=sleep, perf_counter=lambda: time.perf_counter() + slept[0])
    monkeypatch.setattr("lcr_game.ui.app.time", clock)
