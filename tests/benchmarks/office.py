"""An office of 45 with three prizes and 25 minutes, on the game's own clock."""

import os
import random
import tempfile
from pathlib import Path

import pygame

from lcr_game.party.launch import Launch
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from tests.ui.driver import Driver

MINUTES, GUESTS, STEP = 25, 45, 0.1
PASSING_THE_MOUSE, CHANGING_SEATS = (1, 4), 20  # seconds; slower than set-up assumes


def set_up(game):
    game.press("Play")
    game.post(
        pygame.DROPTEXT, text="\n".join(f"Colleague {chr(65 + n % 26)}{n}" for n in range(GUESTS))
    )
    game.step()
    game.press("main", "rules", "Big party", "Time limit")
    game.type(str(MINUTES))
    game.until(lambda: "Autoplay" in game.labels or "Quick dice and autoplay" in game.labels)
    suggested = next(label for label in game.labels if "dice" in label or "speed" in label)
    game.press(suggested, "Done", "Done", "stakes", "For prizes", "3", "Done", "Start")
    return suggested


def minutes_taken(game, source):
    seconds = 0.0
    game.app.display.draw = lambda sprites: None
    while game.showing != "Places":
        is_due = game.showing == "Heats" or game.screen.director.is_ready
        wait = CHANGING_SEATS if game.showing == "Heats" else source.uniform(*PASSING_THE_MOUSE)
        game.wait(wait if is_due else STEP, STEP)
        seconds += wait if is_due else STEP
        if is_due:
            game.key(pygame.K_RETURN)
    return seconds / 60


def main(runs="3"):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    taken = []
    for seed in range(int(runs)):
        with tempfile.TemporaryDirectory() as folder:
            flags = {"fullscreen": False, "muted": True, "show_chances": False}
            launch = Launch(seed=seed, flags=flags, folder=Path(folder), window_size=(320, 180))
            with open_app(launch, Store) as app:
                game = Driver(app)
                suggested = set_up(game)
                taken.append(minutes_taken(game, random.Random(seed)))
        print(f"{suggested}: {taken[-1]:.1f} minutes (limit {MINUTES})", flush=True)
    return max(taken) > MINUTES
