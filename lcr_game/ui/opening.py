"""Opens the window on the first screen, and closes it afterwards."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pygame

from lcr_game.base import language, region
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.host import Host
from lcr_game.party.launch import Launch, begin
from lcr_game.party.party import Party
from lcr_game.party.storage import Storage
from lcr_game.ui.app import App
from lcr_game.ui.platform.display import Display, start_video
from lcr_game.ui.platform.heap import return_big_blocks
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.theme import BY_DATE, all_themes
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context

OpenStore = Callable[[Path | None], Storage]


@contextmanager
def open_app(launch: Launch, open_store: OpenStore) -> Iterator[App]:
    """The store is opened only once there is a display, and is the Host's alone."""
    theme = launch.flags.get("theme", BY_DATE)
    if theme not in (BY_DATE, *all_themes()):
        raise Mistake(f"There is no theme “{theme[:30]}”, only {', '.join(all_themes())}.")
    with ExitStack() as stack:
        stack.callback(pygame.quit)
        return_big_blocks()
        start_video()
        store = stack.enter_context(closing(open_store(launch.folder)))
        host = Host(Party(store, flags=launch.flags), launch.seed, launch.games, launch.grand_final)
        settings = host.settings
        display = Display(
            fullscreen=settings.fullscreen, screen=settings.display, size=launch.window_size
        )
        stack.callback(display.close)
        context = Context(host, display)
        stack.callback(context.audio.close)
        stack.callback(context.microphone.close)
        stack.callback(context.camera.close)
        app = App(context)
        fixture = begin(host, launch, context.language)
        is_resumed = launch.resume and fixture is None
        # Not before, since all that can refuse the command line does so in English.
        stack.enter_context(language.speaking(context.language))
        stack.enter_context(region.following(region.of_the_system()))
        if is_resumed:
            app.navigation.carry_on()
        elif fixture is None:
            app.navigation.show_title()
        else:
            if isinstance(launch.players, int) and host.settings.stakes.kind == StakeKind.MONEY:
                host.party.files.notices.append(
                    _("These are ready-made players, and they will owe or be owed real money.")
                )
            app.navigation.open_game(fixture, shows_plan=False)
        if launch.photos:
            _take_photos(context, launch)
        if launch.guest_list:
            app.navigation.go(routes.OpenList(Intent(Input.DROP_FILE, text=str(launch.guest_list))))
        yield app


def _take_photos(context: Context, launch: Launch) -> None:
    from lcr_game.party.photo_batch import PhotoBatch
    from lcr_game.photos import owners

    context.photo_batches.append(PhotoBatch(context.party, launch.photos, is_on_show=False))
    seated = {guest.id: guest.name for guest in context.party.guests.seated}
    if launch.players is not None and not owners.matched(launch.photos, seated):
        context.party.files.notices.append(
            _("None of those photos is named after anyone at the table.")
        )
