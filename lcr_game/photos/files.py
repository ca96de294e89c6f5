"""Which files are photos: by themselves, in a folder or in a zip, which is never unpacked."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath, PureWindowsPath
from typing import BinaryIO, NamedTuple, TypeAlias

from lcr_game.base import names
from lcr_game.base.language import _, number
from lcr_game.base.mistake import Mistake

MAX_PHOTOS = 5000
MAX_MEGABYTES = 100
ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".hif")
ZIP = ".zip"
# These can't be read, but whoever drops one means it as a photo, and must be told so.
_OTHER_PICTURES = (".avif", ".bmp", ".dng", ".gif", ".jxl", ".tif", ".tiff")
# A phone keeps a Live Photo's film and its edits beside the picture.
_COMPANIONS = (".mov", ".mp4", ".aae")
# It is room for the most photos, each with its companions and a Mac's twins of them all.
_MAX_INDEX_BYTES = 5_000_000
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Others can swell without limit.
_HAS_A_PASSWORD = 0x1
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError)


class Zipped(NamedTuple):
    """A photo in a zip."""

    archive: Path
    member: str
    name: str
    stem: str


File: TypeAlias = Path | Zipped


def is_picture(path: PurePath) -> bool:
    return path.suffix.lower() in (*ENDINGS, *_OTHER_PICTURES)


def is_meant_as_photos(path: Path) -> bool:
    """Whoever dropped this wants faces from it, and not a list of names."""
    return is_picture(path) or path.suffix.lower() in (ZIP, *_COMPANIONS) or _is_folder(path)


def pictures_in(path: Path) -> list[File]:
    """Those in a folder or a zip, or else the file itself, unless it is one to pass over."""
    found: list[File]
    try:
        if _is_folder(path):
            found = [file for file in sorted(path.iterdir()) if _is_on_view(PurePath(file.name))]
        elif path.suffix.lower() == ZIP:
            found = [*_packed_in(path)]
        elif path.suffix.lower() in _COMPANIONS or path.name.startswith("._"):
            return []
        else:
            path.stat()
            return [path]
    except OSError as error:
        raise unreadable(path, error) from None
    if not found:
        raise no_photos_in(path)
    if len(found) > MAX_PHOTOS:
        raise _too_many(path)
    return found


@contextmanager
def opened(file: File) -> Iterator[BinaryIO]:
    """A refusal is a Mistake."""
    try:
        if isinstance(file, Zipped):
            with _zip(file.archive, file) as archive:
                _require_small(file, size := archive.getinfo(file.member).file_size)
                with archive.open(file.member) as member:
                    data = member.read(size)
            yield io.BytesIO(data)
            return
        details = file.stat()
        if not stat.S_ISREG(details.st_mode):
            raise not_a_photo(file)
        _require_small(file, details.st_size)
        with file.open("rb") as contents:
            yield contents
    except OSError as error:
        raise unreadable(file, error) from None


def label(file: File) -> str:
    name = names.tidy(file.name or str(file))
    return name if len(name) <= 40 else f"{name[:28]}…{name[-10:]}"


def unreadable(file: File, error: OSError) -> Mistake:
    refusal = _("Can't open “{file}”: {reason}.")
    return Mistake(refusal.format(file=label(file), reason=error.strerror))


def not_a_photo(file: File) -> Mistake:
    refusal = _("“{file}” is damaged, or is not a JPEG, PNG, WebP or HEIC photo.")
    return Mistake(refusal.format(file=label(file)))


def damaged(file: File) -> Mistake:
    return Mistake(_("“{file}” is damaged. Try another copy of it.").format(file=label(file)))


def no_photos_in(path: Path) -> Mistake:
    return Mistake(_("There are no photos in “{file}”.").format(file=label(path)))


def _too_many(path: Path) -> Mistake:
    refusal = _("“{file}” holds too much: the limit is {limit} photos.")
    return Mistake(refusal.format(file=label(path), limit=number(MAX_PHOTOS)))


def _require_small(file: File, size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        refusal = _("“{file}” is too big: photos stop at {limit} MB.")
        raise Mistake(refusal.format(file=label(file), limit=MAX_MEGABYTES))


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path's raises on a long name)


def _is_on_view(path: PurePath) -> bool:
    """A Mac leaves a hidden twin of each file on a memory stick, and in a zip."""
    return is_picture(path) and not path.name.startswith(".") and "__MACOSX" not in path.parts


def _packed_in(path: Path) -> Iterator[Zipped]:
    with _zip(path, path) as archive:
        members = {member.filename: member for member in archive.infolist()}
    for name, member in sorted(members.items()):
        inside = PureWindowsPath(name)  # It takes either kind of slash.
        if member.is_dir() or not _is_on_view(inside):
            continue
        if member.flag_bits & _HAS_A_PASSWORD or member.compress_type not in _PACKINGS:
            refusal = _("“{file}” has a password or unusual packing. Unzip it, and use the folder.")
            raise Mistake(refusal.format(file=label(path)))
        yield Zipped(path, name, inside.name, inside.stem)


class _IndexGuard(io.FileIO):
    """`zipfile` reads a zip's whole index at one go, so a vast one is refused before it is read."""

    is_on = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.is_on and (size or 0) > _MAX_INDEX_BYTES:
            raise _too_many(Path(str(self.name)))
        return super().read(size)


@contextmanager
def _zip(path: Path, wanted: File) -> Iterator[zipfile.ZipFile]:
    """Any damage is put down to what was `wanted`, which is the zip or one photo in it."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise damaged(path)
    try:
        with _IndexGuard(path) as file:
            try:  # A Mac writes names in UTF-8, and doesn't say so.
                archive = zipfile.ZipFile(file, metadata_encoding="utf-8")
            except UnicodeDecodeError:
                archive = zipfile.ZipFile(file, metadata_encoding="cp850")  # Windows uses this.
            file.is_on = False
            yield archive
    except Mistake:
        raise
    except _ZIP_DAMAGE:
        raise damaged(wanted) from None
