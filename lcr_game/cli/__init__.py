"""The command line. See docs/command-line.md."""

import os
import sys
from collections.abc import Sequence

from lcr_game.base.mistake import Mistake
from lcr_game.cli import arguments, streams
from lcr_game.engine import GameError


def main(argv: Sequence[str] | None = None) -> int:
    streams.ensure_streams()
    try:
        status = _run(arguments.parse(argv))
        sys.stdout.flush()
    except (Mistake, GameError) as mistake:
        streams.tell(mistake)
        if not streams.has_console():
            from lcr_game.cli.crash import show_box

            show_box("Left Right Center can't start", streams.harmless(str(mistake)))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `lcr-game play | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(options: arguments.Options) -> int:
    # Each is imported only when asked for: `play` needs no pygame, and the window starts sooner.
    match options.command:
        case "play":
            from lcr_game.cli.play import run
        case "history":
            from lcr_game.cli.history import run
        case "odds":
            from lcr_game.cli.odds import run
        case _:
            from lcr_game.cli.window import run
    return run(options)
