"""Remakes the pictures of the README and the host's guide by playing the real game."""

import os
import tempfile
import time
from pathlib import Path

import pygame
from PIL import Image

from build_scripts.run import ROOT
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.records import Reminded
from lcr_game.party.launch import Launch
from lcr_game.saving.store import Store
from lcr_game.ui.app import App
from lcr_game.ui.opening import open_app
from lcr_game.ui.screens.closing.settle_up import SettleUp
from lcr_game.ui.screens.play.table import Table
from lcr_game.ui.screens.routes import Open, To

FOLDER = ROOT / "docs" / "pictures"
PLAYERS = [
    *("Grandma", "Uncle Ray", "Zoë", "José", "Mia", "Бабушка", "Dad"),
    *("Nguyễn", "Aunt Carol", "Theo", "Mom", "Grandpa", "Lily", "Sam"),
]
_FAMILY = ["Grandma", "Uncle Ray", "Zoë", "José", "Mia", "Dad"]
_GIF_SIZE, _GIF_STEP, _GIF_TURNS = (800, 450), 0.05, 3


def _frame(app: App) -> Image.Image:
    canvas = app.display.back_end.snapshot()
    return Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))


def _launch(theme: str, players: int, seed: int) -> Launch:
    flags = {"theme": theme, "fullscreen": False}
    return Launch(
        players=PLAYERS[:players], first="1", seed=seed, flags=flags, window_size=(1920, 1080)
    )


def _table_after(app: App, turns: int) -> Table:
    for _ in range(turns):
        app.context.host.play()
    app.navigation.show_table()
    for _ in range(15):
        app.step(0.1)
    assert isinstance(app.screen, Table)
    return app.screen


def make_picture() -> None:
    with open_app(_launch("christmas", 14, seed=3), Store) as app:
        table = _table_after(app, 42)
        director = table.director
        table.moves.roll()
        while len(director.script.flights) < 2 or len(director.script.fates) < 3:
            table = _table_after(app, 0)
            director = table.director
            table.moves.roll()
        while director.now < director.script.flights[-1].start + 0.3:
            app.step(1 / 60)
        _frame(app).resize((1440, 810), Image.Resampling.LANCZOS).save(
            FOLDER / "table.jpg", quality=88
        )


def make_animation() -> None:
    frames = []
    with open_app(_launch("classic", 7, seed=11), Store) as app:
        table = _table_after(app, 9)
        for _ in range(_GIF_TURNS):
            table.moves.roll()
            while table.director.guard.ready_for < 0.6:
                app.step(_GIF_STEP)
                frames.append(_frame(app).resize(_GIF_SIZE, Image.Resampling.LANCZOS))
    # One palette for all, so that only what moves is stored from frame to frame.
    samples = frames[::12]
    sheet = Image.new("RGB", (_GIF_SIZE[0], _GIF_SIZE[1] * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * _GIF_SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        FOLDER / "turns.gif", save_all=True, append_images=rest, duration=1000 * _GIF_STEP, loop=0
    )


def _save_after(app: App, seconds: float, name: str) -> None:
    for _ in range(round(seconds * 10)):
        time.sleep(0.02)  # The worker draws the figures meanwhile.
        app.step(0.1)
    picture = _frame(app).resize((960, 540), Image.Resampling.LANCZOS)
    picture.save(FOLDER / f"{name}.jpg", quality=85)


def make_guide() -> None:
    """One family's evening has every screen that the guide shows."""
    flags = {"theme": "classic", "fullscreen": False, "stakes": parse_money("$1")}
    with tempfile.TemporaryDirectory() as folder:
        launch = Launch(seed=5, flags=flags, window_size=(1920, 1080), folder=Path(folder))
        with open_app(launch, Store) as app:
            host, go = app.context.host, app.navigation.go
            host.guests.add_all(_FAMILY, instead=True)
            for route, name in ((To.SET_UP, "guests"), (To.TONIGHT, "tonight")):
                go(route)
                _save_after(app, 4, name)
            host.start_game()
            _table_after(app, 9)
            go(To.PAUSE)
            _save_after(app, 2, "pause")
            while host.evening.under_way:
                host.play()
            app.context.audience.catch_up()
            go(To.TABLE)
            _save_after(app, 8, "standings")
            go(Open(SettleUp, host.evening))
            _save_after(app, 2, "paying")
            host.party.record(Reminded())  # Or the title would show the payments again.
            host.party.end_evening()
            go(To.TITLE)
            go(To.ALBUM)
            _save_after(app, 3, "album")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(parents=True, exist_ok=True)
    make_picture()
    make_animation()
    make_guide()


if __name__ == "__main__":
    main()
