"""The log, and what the host is told when the game can't go on."""

import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lcr_game import __version__
from lcr_game.base.mistake import Mistake
from lcr_game.cli.streams import harmless
from lcr_game.engine import InvalidInputError

LOG_NAME = "left-right-center.log"
LOG_LIMIT_BYTES = 256 * 1024
_ENTRY_LIMIT_CHARACTERS = 32 * 1024
_UNSEEN_DRIVERS = ("dummy", "offscreen")

_log = logging.getLogger("lcr_game")


class _LogFile(logging.Handler):
    """Opens the file for each entry, so that two copies of the game can share it."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self.last_written: Path | None = None
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        entry = self.format(record)[-_ENTRY_LIMIT_CHARACTERS:]
        self.last_written = None
        for folder in (self._folder, None):
            with suppress(OSError):
                self.last_written = _append((folder or _temp_folder()) / LOG_NAME, entry)
                return


def _temp_folder() -> Path:
    import tempfile

    return Path(tempfile.gettempdir())


def _append(path: Path, entry: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > LOG_LIMIT_BYTES:
        path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(entry + "\n")
    return path.absolute()


def guarded(run: Callable[[], int], log_folder: Path) -> int:
    """The exit status of `run`, or 1 after an unexpected error. A mistake passes through."""
    log_file = _LogFile(log_folder)
    _log.addHandler(log_file)
    _log.setLevel(logging.INFO)
    thread_hook, threading.excepthook = threading.excepthook, _log_thread_error
    try:
        return run()
    except (Mistake, InvalidInputError):
        raise
    except Exception as error:
        _log.exception(
            "Version %s stopped, on %s, Python %s", __version__, sys.platform, sys.version
        )
        apology = _apology(error, log_file.last_written)
        with suppress(OSError, ValueError):
            print(apology, file=sys.stderr)
        show_box("Left Right Center has stopped", apology)
        return 1
    finally:
        threading.excepthook = thread_hook
        _log.removeHandler(log_file)


def _log_thread_error(failure: threading.ExceptHookArgs) -> None:
    _log.error("A background task stopped", exc_info=failure.exc_value)


def _apology(error: Exception, log: Path | None) -> str:
    details = (
        f"The details are in this file:\n{harmless(str(log))}"
        if log
        else f"No log could be written. The error was:\n{error!r:.200}"
    )
    return f"Sorry, something went wrong and the game has to close.\n\n{details}"


def show_box(title: str, message: str) -> None:
    """A box waits for a click, so it is left out where nobody is there to give one."""
    self_test = any(argument.startswith("--self-test") for argument in sys.argv)
    if self_test or os.environ.get("SDL_VIDEODRIVER") in _UNSEEN_DRIVERS:
        return
    try:
        from lcr_game.ui.platform.message_box import show_message

        show_message(title, message)
    except Exception as error:  # pygame itself may be what is broken
        _log.warning("No message box: %s", error)
