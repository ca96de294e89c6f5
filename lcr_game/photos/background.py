"""Photos are opened on a thread: the decoders let go of Python's lock, so frames go on."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from lcr_game.photos.oval import Oval

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture

_Result = TypeVar("_Result")


def picture_in(path: Path) -> "Future[Picture]":
    return _started(path, lambda picture: picture)


def face_in(path: Path) -> Future[bytes]:
    """Where it usually is."""
    return _started(path, lambda picture: picture.face(Oval.first_guess(picture.size)))


def _started(path: Path, then: Callable[["Picture"], _Result]) -> Future[_Result]:
    future = Future[_Result]()

    def work() -> None:
        try:
            from lcr_game.photos import pictures

            future.set_result(then(pictures.read(path)))
        except Exception as error:  # it is raised again for whoever asks for the result
            future.set_exception(error)

    threading.Thread(target=work, name="photo", daemon=True).start()
    return future
