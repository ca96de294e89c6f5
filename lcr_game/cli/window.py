"""`lcr-game`: opens the window."""

import os
import signal
import sys
from functools import partial
from pathlib import Path
from typing import Any

from lcr_game.base.mistake import Mistake
from lcr_game.cli import crash, one_copy
from lcr_game.cli.arguments import Options
from lcr_game.cli.table_options import game_flags, players_from
from lcr_game.party.launch import Launch
from lcr_game.party.people.guests import MAX_SEATS
from lcr_game.party.settings import Picking, Settings, Speed, Talk
from lcr_game.photos.files import File, is_meant_as_photos, no_photos_in, pictures_in
from lcr_game.saving.store import AlreadyOpenError, default_folder


def run(options: Options) -> int:
    folder = options.data_dir or default_folder()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

    def open_window() -> int:
        if options.self_test:
            from lcr_game.cli.self_test import self_test

            return self_test(options.self_test)
        players = players_from(options, MAX_SEATS)
        if options.first is not None and players is None:
            raise Mistake("--first needs --players or --roster.")
        if options.guest_list and (players is not None or options.resume):
            raise Mistake("A list to open in set-up can't go with --players, --roster or --resume.")
        launch = Launch(
            guest_list=options.guest_list,
            photos=_photos_in(options.photos) if options.photos else [],
            players=players,
            first=options.first,
            seed=options.seed,
            flags=_flags(options, skips_set_up=players is not None),
            folder=folder,
            window_size=options.windowed,
            games=options.games,
            grand_final=options.grand_final,
            resume=options.resume,
        )
        try:
            _play(launch, folder)
        except AlreadyOpenError:
            print("lcr-game: The game is already open, and has come forward.", file=sys.stderr)
        return 0

    return crash.guarded(open_window, folder)


def _play(launch: Launch, folder: Path) -> None:
    from lcr_game.cli import leftovers
    from lcr_game.ui.opening import open_app

    with open_app(launch, partial(one_copy.open_store, guest_list=launch.guest_list)) as app:
        leftovers.clear_in_the_background()
        # SDL would report it as it does Cmd+Q, which the lock or a question can hold up.
        usual = signal.signal(signal.SIGTERM, lambda *_: app.stop())
        try:
            app.run(partial(one_copy.take_call, folder))
        finally:
            signal.signal(signal.SIGTERM, usual or signal.SIG_DFL)
        if launch.games and app.context.party.store.would_lose_anything():  # it closed unasked
            print("lcr-game: These games could not be saved.", file=sys.stderr)


def _flags(options: Options, skips_set_up: bool) -> dict[str, Any]:
    usual = Settings()
    given = {
        "fullscreen": False if options.windowed else options.fullscreen or None,
        "display": options.display,
        "autoplay": options.autoplay or None,
        "speed": options.speed and Speed(options.speed),
        "finish_minutes": 0 if options.speed else None,
        "real_dice": False if skips_set_up else None,
        "picks": Picking.ON if options.picks else Picking.AUTO if skips_set_up else None,
        "theme": options.theme,
        "language": options.language,
        "muted": options.mute or None,
        "talk": options.voice and Talk(options.voice),
        "music_volume": 0 if options.no_music else None,
    }
    of_the_game = game_flags(options).items()
    return {name: value for name, value in given.items() if value is not None} | {
        name: value for name, value in of_the_game if skips_set_up or value != getattr(usual, name)
    }


def _photos_in(path: Path) -> list[File]:
    if (photos := pictures_in(path)) and is_meant_as_photos(path):
        return photos
    raise no_photos_in(path)
