"""The whole program, whose clock leaps over the seconds before autoplay's first roll."""

import runpy
import time
from types import SimpleNamespace

from lcr_game.ui import app

_LEAPS = 20
_leaps = []


def _sleep(seconds):
    if len(_leaps) < _LEAPS:
        _leaps.append(app.MAX_STEP_SECONDS)
    else:
        time.sleep(seconds)


if __name__ == "__main__":
    app.time = SimpleNamespace(sleep=_sleep, perf_counter=lambda: time.perf_counter() + sum(_leaps))
    runpy.run_module("lcr_game", run_name="__main__")
