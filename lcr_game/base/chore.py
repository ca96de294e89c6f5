"""Long work, done a little each frame. A thread would starve the frames of Python's lock."""

import time
from collections.abc import Callable, Generator
from typing import Any, Generic, TypeAlias, TypeVar, cast

_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[None, None, _Result]  # it yields wherever it can be put down

WAITED_FOR = 0.014  # seconds of each frame for a chore that a still screen is waiting on


class Chore(Generic[_Result]):
    def __init__(self, steps: Steps[_Result], owner: object, when: Callable[[], bool]) -> None:
        self.owner, self.is_due = owner, when
        self._steps = steps
        self.is_done = False
        self.result: _Result | None = None

    def step(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            self.result, self.is_done = end.value, True


class Chores:
    """The one queue. The newest chore goes first, since it is for what is on show now."""

    def __init__(self) -> None:
        self._queue: list[Chore[Any]] = []

    @property
    def is_waited_for(self) -> bool:
        return any(chore.owner for chore in self._queue)

    def add(
        self, steps: Steps[_Result], owner: object = None, when: Callable[[], bool] = lambda: True
    ) -> Chore[_Result]:
        """Its `owner`, if it has one, is waiting for it. It is passed over unless `when` holds."""
        self._queue.insert(0, chore := Chore(steps, owner, when))
        return chore

    def drop(self, owner: object) -> None:
        self._queue = [chore for chore in self._queue if chore.owner is not owner]

    def work(self, seconds: float) -> bool:
        """True if a chore that was waited for has ended. No other is begun after that."""
        deadline = time.perf_counter() + seconds
        while time.perf_counter() < deadline:
            if (chore := next((each for each in self._queue if each.is_due()), None)) is None:
                break
            chore.step()
            if chore.is_done:
                self._queue.remove(chore)
                if chore.owner:
                    return True
        return False


def finished(steps: Steps[_Result]) -> _Result:
    """All at once, where no frame is waiting."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(_Result, end.value)
