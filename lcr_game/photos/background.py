"""Photos are opened on a thread: the decoders let go of Python's lock, so frames go on."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from lcr_game.base.mistake import Mistake
from lcr_game.photos import files
from lcr_game.photos.files import File, Zipped
from lcr_game.photos.oval import Oval

if TYPE_CHECKING:  # Pillow is slow to import, so that too is left to the thread.
    from lcr_game.photos.pictures import Picture

Source: TypeAlias = "File | Picture"  # A picture that was pasted or just taken has no file.
_Result = TypeVar("_Result")


class Listing(NamedTuple):
    photos: "list[Source]"
    refusal: str


def files_among(sources: "Sequence[Source]") -> list[File]:
    return [source for source in sources if isinstance(source, Path | Zipped)]


def started(work: Callable[[], _Result]) -> Future[_Result]:
    """Unlike an executor's thread, this one never keeps the game from closing."""
    future = Future[_Result]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # it is raised again for whoever asks for the result
            future.set_exception(error)

    threading.Thread(target=run, name="photo", daemon=True).start()
    return future


def photos_in(brought: "Sequence[Path | Picture]") -> Future[Listing]:
    """One bad file costs none of the others."""

    def work() -> Listing:
        found: list[Source] = []
        refusal = ""
        for each in brought:
            try:
                found += files.pictures_in(each) if isinstance(each, Path) else [each]
            except Mistake as mistake:
                refusal = str(mistake)
        if not (found or refusal) and isinstance(brought[0], Path):
            refusal = str(files.no_photos_in(brought[0]))
        return Listing(list(dict.fromkeys(found)), refusal)

    return started(work)


def picture_in(source: Source) -> "Future[Picture]":
    return started(lambda: _read(source))


def thumbnail_of(source: Source) -> Future[bytes]:
    return started(lambda: _read(source, is_small=True).thumbnail())


def face_in(file: File) -> Future[bytes]:
    """Where it usually is."""

    def work() -> bytes:
        picture = _read(file)
        return picture.face(Oval.first_guess(picture.size))

    return started(work)


def _read(source: Source, *, is_small: bool = False) -> "Picture":
    from lcr_game.photos import pictures

    if not isinstance(source, Path | Zipped):
        return source
    return pictures.read(source, pictures.THUMBNAIL_SIDE) if is_small else pictures.read(source)
