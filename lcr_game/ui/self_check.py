"""The window's part of the self-test."""

from collections.abc import Iterator
from pathlib import Path

from lcr_game.base import assets
from lcr_game.engine import Rules
from lcr_game.party.launch import Launch
from lcr_game.party.stakes import parse_money
from lcr_game.ui.opening import open_app
from lcr_game.ui.render.art import svg
from lcr_game.ui.render.theme import all_themes
from lcr_game.ui.screens.results import keepsakes
from lcr_game.ui.tour import tour


def check_window(folder: Path, names: list[str]) -> Iterator[str]:
    flags = {"fullscreen": False, "volume": 0, "rules": Rules(), "stakes": parse_money("1")}
    with open_app(Launch(folder=folder, flags=flags, window_size=(960, 540))) as app:
        pictures = assets.matching("*.svg")
        for file in pictures:
            if not svg.rasterise(assets.read(file), 64, 64).get_bounding_rect():
                raise RuntimeError(f"{file.name} is blank.")
        yield f"{len(pictures)} pictures in {len(all_themes())} themes"
        app.host.guests.add_all(names, instead=True)
        evening = app.host.evening
        yield from (f"scene {name}" for name in tour(app))
        if not app.audio.sounds_loaded:
            raise RuntimeError("No sound could be loaded.")
        yield f"{app.audio.sounds_loaded} sounds"
        yield f"picture {keepsakes.save_picture(evening, app.theme, folder).name}"
        if app.host.store.notices or not app.host.store.is_saving:
            raise RuntimeError(f"Saving failed: {app.host.store.notices}")
