import gc
import os
import time
from types import SimpleNamespace

import pytest

# Before pygame is imported: only the tests that start Xvfb open a real window.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(LANG="C.UTF-8", LANGUAGE="en")  # whatever this system speaks
os.environ.update(LC_ALL="C.UTF-8")  # and wherever it is

# At Python's usual threshold, the collector would spend seconds on objects that are still in use.
gc.set_threshold(300_000, 10, 10)


def pytest_collection():
    """The workers would start a second later if their parent imported Hypothesis too."""
    from hypothesis import settings

    settings.register_profile(
        "seeded", derandomize=True, deadline=None, max_examples=60, database=None
    )
    settings.load_profile("seeded")


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so the collector need not look at them."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def no_slow_housekeeping():
    with pytest.MonkeyPatch.context() as patch:
        # Only a power cut could tell that a file wasn't synced. A closed one is still refused.
        patch.setattr(os, "fsync", os.fstat)
        # These would slow every later allocation in the process, whichever test made it.
        patch.setattr("lcr_game.ui.opening.return_big_blocks", lambda: None)
        patch.setattr("lcr_game.ui.platform.heap.exempt_what_is_loaded", lambda: None)
        patch.setattr("lcr_game.ui.platform.heap.return_free_pages", lambda: None)
        yield


@pytest.fixture
def sleepless(monkeypatch):
    """The window's real loop runs, but time passes without it having to sleep."""
    slept = [0.0]

    def sleep(seconds):
        slept[0] += seconds

    clock = SimpleNamespace(sleep=sleep, perf_counter=lambda: time.perf_counter() + slept[0])
    monkeypatch.setattr("lcr_game.ui.app.time", clock)


@pytest.fixture
def unseen(monkeypatch):
    """The window's real loop paints every frame, but makes no pixels of them."""
    from tests.ui.lazy_pixels import composite_lazily, draw_nothing_ahead

    composite_lazily(monkeypatch)
    draw_nothing_ahead(monkeypatch)
