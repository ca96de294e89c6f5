"""Opens the window on the first scene, and closes everything afterwards."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pygame

from lcr_game.base.mistake import Mistake
from lcr_game.party.host import Host
from lcr_game.party.launch import Launch, begin
from lcr_game.saving.store import Store
from lcr_game.ui.app import App
from lcr_game.ui.platform.display import Display, start_video
from lcr_game.ui.render.theme import BY_DATE, all_themes


@contextmanager
def open_app(launch: Launch) -> Iterator[App]:
    theme = launch.flags.get("theme", BY_DATE)
    if theme not in (BY_DATE, *all_themes()):
        raise Mistake(f"There is no theme “{theme[:30]}”, only {', '.join(all_themes())}.")
    with ExitStack() as closing:
        closing.callback(pygame.quit)
        start_video()
        store = Store(launch.folder)
        closing.callback(store.close)
        host = Host(store, seed=launch.seed, flags=launch.flags)
        settings = host.settings
        display = Display(
            fullscreen=settings.fullscreen, screen=settings.display, size=launch.window_size
        )
        closing.callback(display.close)
        app = App(host, display, launch.games)
        closing.callback(app.audio.close)
        is_resumed = launch.resume and host.under_way
        if begin(host, launch):
            app.flow.show_table(spin=launch.first is None and not is_resumed)
        else:
            app.flow.show_title()
        yield app
