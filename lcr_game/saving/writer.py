"""Writes files on a thread of its own, so that a slow disk never stalls a frame."""

import logging
import queue
import threading
from collections.abc import Callable
from pathlib import Path

from lcr_game.saving import files


class Writer:
    """What can't be written is kept, and tried again with the next write."""

    def __init__(self, on_failure: Callable[[OSError], None]) -> None:
        self._on_failure = on_failure
        self._jobs: queue.Queue[tuple[Path, str | None, bool] | None] = queue.Queue()
        self._unwritten: dict[Path, tuple[str | None, bool]] = {}  # None removes the file
        self._thread = threading.Thread(target=self._work, name="saving", daemon=True)
        self._thread.start()

    @property
    def is_idle(self) -> bool:
        return not self._jobs.unfinished_tasks

    @property
    def is_caught_up(self) -> bool:
        return not (self.is_idle and self._unwritten)

    def replace(self, path: Path, text: str) -> None:
        self._jobs.put((path, text, True))

    def append(self, path: Path, text: str) -> None:
        self._jobs.put((path, text, False))

    def remove(self, path: Path) -> None:
        self._jobs.put((path, None, True))

    def wait(self) -> None:
        self._jobs.join()

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            path, text, is_whole = job
            earlier, was_whole = self._unwritten.get(path, ("", False))
            self._unwritten[path] = (text, True) if is_whole else (f"{earlier}{text}", was_whole)
            try:
                if self._jobs.empty():
                    self._write_all()
            finally:
                self._jobs.task_done()
        self._write_all()
        self._jobs.task_done()

    def _write_all(self) -> None:
        for path, (text, is_whole) in list(self._unwritten.items()):
            try:
                if text is None:
                    path.unlink(missing_ok=True)
                else:
                    write = files.replace if is_whole else files.append
                    write(path, text.encode(errors="replace"))
                del self._unwritten[path]
            except OSError as error:
                logging.getLogger(__name__).info("Could not write %s: %s", path, error)
                self._on_failure(error)
