"""A second copy of the game asks the first to come forward, by leaving a file in its folder."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from lcr_game.base.mistake import Mistake
from lcr_game.saving import files
from lcr_game.saving.store import AlreadyOpenError, Store

CALL = "come-forward"  # it holds the path of the guest list to open, or nothing
PATIENCE_SECONDS = 20  # the first may still be starting
_PAUSE_SECONDS = 0.1
_ANY_PROCESS = -1


def open_store(folder: Path | None, guest_list: Path | None) -> Store:
    """Raises `AlreadyOpenError` once the first has answered. If it closes instead, this goes on."""
    with suppress(AlreadyOpenError):
        return Store(folder)
    assert folder
    if sys.platform == "win32":  # only the program that was just started may give the focus away
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    call, deadline = folder / CALL, time.monotonic() + PATIENCE_SECONDS
    with suppress(OSError):  # two copies may call at once, and one call is enough
        files.replace(call, os.fsencode(guest_list.absolute() if guest_list else ""))
    try:
        while time.monotonic() < deadline:
            time.sleep(_PAUSE_SECONDS)
            if not call.exists():
                raise AlreadyOpenError
            with suppress(AlreadyOpenError):
                return Store(folder)
    finally:
        with suppress(OSError):
            call.unlink()
    raise Mistake("The game is already open, but isn't answering. Close it, and try again.")


def take_call(folder: Path) -> str | None:
    """What a second copy has left since the last look, if one has."""
    try:
        guest_list = (folder / CALL).read_bytes()
        (folder / CALL).unlink()
    except OSError:
        return None
    return os.fsdecode(guest_list)
