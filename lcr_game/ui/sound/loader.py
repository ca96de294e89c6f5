"""Decodes sound files off the frame loop."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

_Result = TypeVar("_Result")


class Loader:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "sound loader")

    def start(self, job: Callable[[], _Result]) -> Future[_Result]:
        return self._worker.submit(job)

    def wait(self) -> None:
        self.start(lambda: None).result()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
