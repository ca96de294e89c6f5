"""Reading and writing single files so that no crash or full disk loses what was there."""

import json
import os
import sys
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

from lcr_game.saving.codec import UNREADABLE, Json

FORMAT = 1
MAX_FILE_BYTES = 64 * 1024 * 1024  # some 5,000 games of fourteen players in one evening


class NewerFormatError(Exception):
    """A later version of the game wrote this file."""


def check_format(header: Json) -> None:
    version = header["format"]
    if version > FORMAT:
        raise NewerFormatError
    if version != FORMAT:
        raise ValueError(f"There is no format {version}.")


def read_text(path: Path) -> str:
    """Whatever can't be text, or is past the limit, is left for the parser to stumble on."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES)
    utf16 = data[:2] in (b"\xff\xfe", b"\xfe\xff")  # as Notepad may save it
    return data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")


def one_line(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False)


def document_text(data: Json) -> str:
    """One entry to a line, which reads well and lets `parse_document` rescue part of a file."""

    def spread(value: Any) -> str:
        if value and isinstance(value, list) and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {one_line(item)}" for item in value) + "\n  ]"
        return one_line(value)

    entries = {"format": FORMAT, **data}.items()
    return "{\n" + ",\n".join(f'  "{key}": {spread(value)}' for key, value in entries) + "\n}\n"


def parse_document(text: str) -> tuple[Json, bool]:
    """The entries, and whether that is all of them."""
    lines = text.splitlines()
    last_tries = range(len(lines), max(0, len(lines) - 1000), -1)
    cut = ("\n".join(lines[:keep]).rstrip(",\0") for keep in last_tries)
    for attempt in chain([text], (start + ending for start in cut for ending in ("}", "]}"))):
        with suppress(*UNREADABLE):
            data = json.loads(attempt)
            check_format(data)
            return data, attempt is text
    return {}, False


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
    _sync_folder(path.parent)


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


def keep_copy(path: Path, folder: Path) -> Path:
    copy = unused_path(folder / path.name)
    replace(copy, path.read_bytes())
    return copy


def unused_path(wanted: Path) -> Path:
    paths = (wanted.with_stem(f"{wanted.stem} ({n})") if n > 1 else wanted for n in count(1))
    return next(path for path in paths if not path.exists())


def _sync_folder(folder: Path) -> None:
    """Without this, a power cut can undo a rename. Windows has no such call."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
