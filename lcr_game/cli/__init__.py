"""The command line. See docs/command-line.md."""

import io
import os
import sys
from collections.abc import Sequence

from lcr_game.base.mistake import Mistake
from lcr_game.cli import arguments
from lcr_game.cli.streams import ensure_streams
from lcr_game.engine import GameError


def main(argv: Sequence[str] | None = None) -> int:
    ensure_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                errors="backslashreplace"
            )  # an old console may lack a name's letters
    try:
        status = _run(arguments.parser().parse_args(argv))
        sys.stdout.flush()
    except (Mistake, GameError) as mistake:
        print(f"lcr-game: {mistake}", file=sys.stderr)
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
