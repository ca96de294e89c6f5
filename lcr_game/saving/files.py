"""Reading and writing single files so that no crash or full disk loses what was there."""

import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

MAX_FILE_BYTES = 64 * 1024 * 1024  # some 5,000 games of fourteen players in one evening

_Result = TypeVar("_Result")
_ENCODER = json.JSONEncoder(ensure_ascii=False)  # `json.dumps` would make one for each line.


class NewerFormatError(Exception):
    """A later version of the game wrote this file."""


def read_text(path: Path) -> str:
    """Whatever can't be text, or is past the limit, is left for the parser to stumble on."""

    def read() -> bytes:
        with path.open("rb") as file:
            # Python sets aside as much as is asked for, which is slow on Windows.
            return file.read(min(path.stat().st_size, MAX_FILE_BYTES))

    return decoded(patiently(read))


def decoded(data: bytes) -> str:
    utf16 = data[:2] in (b"\xff\xfe", b"\xfe\xff")  # as Notepad may save it
    return data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")


def one_line(data: Any) -> str:
    return _ENCODER.encode(data)


def replace(path: Path, data: bytes) -> None:
    """Afterwards the file is wholly old or wholly new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def append(path: Path, data: bytes) -> None:
    """Afterwards the file has all of `data` or, if the disk is full, none of it."""
    with path.open("r+b", buffering=0) as file:
        length = file.seek(0, os.SEEK_END)
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(length)
            raise


def patiently(attempt: Callable[[], _Result]) -> _Result:
    """Antivirus holds a new file for a moment, and Windows then refuses to rename or open it."""
    for pause in (0.02, 0.05, 0.1, 0.3, 0.5):
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


def keep_copy(path: Path, folder: Path) -> Path:
    copy = unused_path(folder / path.name)
    patiently(lambda: replace(copy, path.read_bytes()))
    return copy


def unused_path(wanted: Path) -> Path:
    paths = (wanted.with_stem(f"{wanted.stem} ({n})") if n > 1 else wanted for n in count(1))
    return next(path for path in paths if not path.exists())


def sync_folder(folder: Path) -> None:
    """Without this, a power cut can undo a rename. Windows has no such call."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
