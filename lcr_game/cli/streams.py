"""The standard streams. A windowed Windows executable starts with None for both."""

import io
import sys
import unicodedata
from pathlib import Path
from typing import TextIO

# Besides the control characters, these break a line or turn the rest of it round.
_UNSAFE_CATEGORIES = ("Cc", "Zl", "Zp")
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class _Nowhere(io.TextIOWrapper):
    """Takes whatever is printed when nobody can read it."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8", errors="replace")

    def write(self, text: str) -> int:
        return len(text)


def ensure_streams() -> None:
    if sys.stdout is None:
        sys.stdout = _console() or _Nowhere()
    if sys.stderr is None:
        sys.stderr = _console() or _Nowhere()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack a name's letters


def has_console() -> bool:
    """Whether a message on stderr goes anywhere."""
    return sys.stderr is not None and not isinstance(sys.stderr, _Nowhere)


def tell(message: object) -> None:
    """One line on stderr. Every message goes this way, since any may quote a flag or a file."""
    print(f"lcr-game: {harmless(str(message))}", file=sys.stderr)


def harmless(line: str) -> str:
    """With whatever a terminal would obey spelt out instead, as in \\x1b."""
    return "".join(ascii(c)[1:-1] if _is_obeyed(c) else c for c in line)


def _is_obeyed(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _UNSAFE_DIRECTIONS
    )


def _console() -> TextIO | None:
    """The console that the game was started from, if it was."""
    if sys.platform == "win32":
        from lcr_game.cli import windows_console

        windows_console.attach()
        try:
            return Path("CONOUT$").open("w", encoding="utf-8", errors="replace", buffering=1)
        except OSError:
            pass
    return None
