"""An office of 40 with three prizes, on the game's own clock. Nothing is drawn."""

import os
import random
import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame

from lcr_game.party.launch import Launch
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from tests.tables import OFFICE
from tests.ui.driver import Driver
from tests.ui.lazy_pixels import draw_nothing

LIMIT, STEP, MOST_ERROR = 45, 0.1, 0.2
PASSING_THE_MOUSE, CHANGING_TABLES = (2, 8), 60  # seconds


@contextmanager
def office(seed):
    flags = {"fullscreen": False, "muted": True}
    with tempfile.TemporaryDirectory() as folder:
        launch = Launch(seed=seed, flags=flags, folder=Path(folder), window_size=(320, 180))
        with open_app(launch, Store) as app:
            draw_nothing(app)
            game = Driver(app)
            game.press("Play")
            game.post(pygame.DROPTEXT, text="\n".join(OFFICE))
            game.step()
            game.press("main", "tonight", "Big party", "Prizes", "3", "Done")
            yield game


def take_the_suggestion(game):
    game.press("tonight", "time", f"{LIMIT} minutes")
    assert game.app.context.forecast().may_not_fit
    game.press("our rules", "Quick dice", "Done", "Done")


def minutes_estimated(game):
    return game.app.context.forecast().minutes


def minutes_taken(game, source):
    """Until the final is won. A warning about the time is answered with Keep going."""
    game.press("Start")
    seconds, heats = 0.0, game.host.evening.bracket
    while game.showing != "Places":
        wait = CHANGING_TABLES if game.showing == "Heats" else 2
        if game.showing == "Table":
            game.look_away()
            wait = source.uniform(*PASSING_THE_MOUSE) * game.screen.director.is_ready
        game.wait(wait or STEP, STEP)
        seconds += wait or STEP
        if wait:
            game.key(pygame.K_RETURN)
    assert heats.is_over
    return seconds / 60


def main(runs="10", runs_with_a_limit="3"):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    unhurried, limited = [], []
    for seed in range(int(runs)):
        with office(seed) as game:
            estimate = minutes_estimated(game)
            unhurried.append(minutes_taken(game, random.Random(seed)))
        print(f"No limit: {unhurried[-1]:.1f} minutes", flush=True)
    median = statistics.median(unhurried)
    error = abs(estimate / median - 1)
    print(f"Set-up said {estimate}, and the median is {median:.1f}: {error:.0%} out (target 20%)")
    for seed in range(int(runs_with_a_limit)):
        with office(seed) as game:
            take_the_suggestion(game)
            estimate = minutes_estimated(game)
            limited.append(minutes_taken(game, random.Random(seed)))
        print(f"Quick dice: {limited[-1]:.1f} minutes (said {estimate}, limit {LIMIT})", flush=True)
    return error > MOST_ERROR or max(limited, default=0) > LIMIT
