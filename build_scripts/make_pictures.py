"""Remakes the README's picture and animation by playing the real game."""

import os

import pygame
from PIL import Image

from build_scripts.run import ROOT
from lcr_game.party.launch import Launch
from lcr_game.saving.store import Store
from lcr_game.ui.app import App
from lcr_game.ui.opening import open_app
from lcr_game.ui.screens.play.table import Table

FOLDER = ROOT / "docs" / "pictures"
PLAYERS = [
    *("Grandma", "Uncle Ray", "Zoë", "José", "Mia", "Бабушка", "Dad"),
    *("Nguyễn", "Aunt Carol", "Theo", "Mom", "Grandpa", "Lily", "Sam"),
]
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


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(parents=True, exist_ok=True)
    make_picture()
    make_animation()


if __name__ == "__main__":
    main()
