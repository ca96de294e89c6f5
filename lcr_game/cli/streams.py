"""A windowed Windows executable starts with None for stdout and stderr. This supplies them."""

import io
import sys
from pathlib import Path
from typing import TextIO

_PARENT_PROCESS = -1


class _Nowhere(io.TextIOWrapper):
    """Takes whatever is printed when nobody can read it."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8", errors="replace")

    def write(self, text: str) -> int:
        return len(text)


def ensure_streams() -> None:
    if sys.stdout is None:
        sys.stdout = _parent_console() or _Nowhere()
    if sys.stderr is None:
        sys.stderr = _parent_console() or _Nowhere()


def has_console() -> bool:
    """Whether a message on stderr goes anywhere."""
    return sys.stderr is not None and not isinstance(sys.stderr, _Nowhere)


def _parent_console() -> TextIO | None:
    """The console that the game was started from, if it was."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS)
        try:
            return Path("CONOUT$").open("w", encoding="utf-8", errors="replace", buffering=1)
        except OSError:
            pass
    return None
