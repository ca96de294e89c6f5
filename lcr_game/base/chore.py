"""Long work, done a little each frame. A thread would starve the frames of Python's lock."""

import time
from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar, cast

_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[None, None, _Result]  # it yields wherever it can be put down

WAITED_FOR = 0.03  # seconds of each frame for a chore that a still screen is waiting on


class Chore(Generic[_Result]):
    def __init__(self, steps: Steps[_Result]) -> None:
        self._steps: Steps[_Result] | None = steps
        self.result: _Result | None = None

    @property
    def is_done(self) -> bool:
        return self._steps is None

    def work(self, seconds: float) -> bool:
        """True if that finished it."""
        deadline = time.perf_counter() + seconds
        while self._steps and time.perf_counter() < deadline:
            try:
                next(self._steps)
            except StopIteration as end:
                self.result, self._steps = end.value, None
                return True
        return False


def finished(steps: Steps[_Result]) -> _Result:
    """All at once, where no frame is waiting."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(_Result, end.value)
