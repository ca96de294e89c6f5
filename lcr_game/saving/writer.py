"""Writes files on a thread of its own, so that a slow disk never stalls a frame."""

import logging
import queue
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from lcr_game.saving import files

_MOST_UNPACKED = 64_000


@dataclass
class _File:
    data: bytearray | None  # all that it should hold; None if it should be gone
    on_disk: int | None = None  # how much of that is there, unless it must be written whole
    is_finished: bool = False
    earlier: list[bytes] = field(default_factory=list)  # It comes before `data`, compressed.


class Writer:
    """It knows all that each file should hold, so one that fails or vanishes is written again."""

    def __init__(
        self, on_failure: Callable[[OSError], None], on_success: Callable[[], None]
    ) -> None:
        self._on_failure, self._on_success = on_failure, on_success
        self._jobs: queue.Queue[Callable[[], object] | None] = queue.Queue()
        self._files: dict[Path, _File] = {}
        self.is_caught_up = True
        self._thread = threading.Thread(target=self._work, name="saving", daemon=True)
        self._thread.start()

    @property
    def is_idle(self) -> bool:
        return not self._jobs.unfinished_tasks

    def adopt(self, path: Path, text: str) -> None:
        """A file that is on the disk already, and means the same as `text`."""
        data = _encoded(text)
        self._jobs.put(partial(self._files.setdefault, path, _File(data, len(data))))

    def replace(self, path: Path, text: str) -> None:
        self._jobs.put(partial(self._files.__setitem__, path, _File(_encoded(text))))

    def append(self, path: Path, text: str, *, is_last: bool = False) -> None:
        def add() -> None:
            file = self._files[path]
            assert file.data is not None
            if file.on_disk == len(file.data) > _MOST_UNPACKED:
                file.earlier.append(zlib.compress(file.data))
                file.data, file.on_disk = bytearray(), 0
            file.data += _encoded(text)
            file.is_finished = is_last

        self._jobs.put(add)

    def remove(self, path: Path) -> None:
        self._jobs.put(partial(self._files.__setitem__, path, _File(None, is_finished=True)))

    def let_go(self) -> None:
        """Of every file, since something else is about to change them."""
        self._jobs.put(self._files.clear)
        self.wait()

    def catch_up(self) -> bool:
        """Try once more to write everything. True if it is all on the disk."""
        self._jobs.put(lambda: None)
        self.wait()
        return self.is_caught_up

    def wait(self) -> None:
        self._jobs.join()

    def close(self) -> None:
        self.catch_up()
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
                if self._jobs.empty():
                    self._write_all()
            finally:
                self._jobs.task_done()
        self._jobs.task_done()

    def _write_all(self) -> None:
        failure = None
        for path, file in list(self._files.items()):
            write = partial(_write, path, file)
            try:
                # In an outage, patience would hold up every roll.
                files.patiently(write) if self.is_caught_up and not failure else write()
            except OSError as error:
                logging.getLogger(__name__).info("Could not write %s: %s", path, error)
                failure = error
            else:
                if file.is_finished:
                    del self._files[path]
        self.is_caught_up = failure is None
        self._on_failure(failure) if failure else self._on_success()


def _write(path: Path, file: _File) -> None:
    if file.data is None:
        path.unlink(missing_ok=True)
        return
    if file.on_disk is None or not path.exists():
        files.replace(path, b"".join([*map(zlib.decompress, file.earlier), file.data]))
    elif file.on_disk < len(file.data):
        files.append(path, bytes(file.data[file.on_disk :]))
    file.on_disk = len(file.data)


def _encoded(text: str) -> bytearray:
    return bytearray(text.encode(errors="replace"))
