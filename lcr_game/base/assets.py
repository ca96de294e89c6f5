"""Finds the art, sounds and catalogues, wherever the game was installed or unpacked."""

import re
import struct
import zipfile
from functools import cache
from pathlib import Path, PurePosixPath
from typing import IO

_PACKAGE = Path(__file__).resolve().parent.parent
_ZIP_HEADER = struct.Struct("<26xHH")  # ends with the lengths of the two fields before the data


@cache
def _source() -> Path | zipfile.ZipFile:
    # An executable has one archive, which unpacks far sooner than two hundred files would.
    if (archive := _PACKAGE / "assets.zip").exists():
        return zipfile.ZipFile(archive)
    # A wheel has the folder inside the package, and a checkout has it beside it.
    return _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def _everything() -> list[str]:
    source = _source()
    if isinstance(source, Path):
        names = [file.relative_to(source).as_posix() for file in source.rglob("*.*")]
    else:
        names = source.namelist()
    return sorted(names, key=lambda name: name.split("/"))


def matching(pattern: str) -> list[PurePosixPath]:
    """Those whose paths end like this, as in "avatars/*.svg"."""
    ending = re.compile("(^|/)" + re.escape(pattern).replace(r"\*", "[^/]*") + "$")
    return [PurePosixPath(name) for name in _everything() if ending.search(name)]


def read(name: str | PurePosixPath) -> bytes:
    source = _source()
    return (source / name).read_bytes() if isinstance(source, Path) else source.read(str(name))


def open_file(name: str) -> IO[bytes]:
    source = _source()
    return (source / name).open("rb") if isinstance(source, Path) else source.open(name)


def read_part(name: str, offset: int, size: int) -> bytes:
    """Of a big file, which an executable's archive must hold uncompressed."""
    source = _source()
    with (source / name if isinstance(source, Path) else Path(str(source.filename))).open(
        "rb"
    ) as file:
        if isinstance(source, zipfile.ZipFile):
            # Before Python 3.12, zipfile seeks by reading all that lies between.
            file.seek(source.getinfo(name).header_offset)
            offset += sum(_ZIP_HEADER.unpack(file.read(_ZIP_HEADER.size)))
        file.seek(file.tell() + offset)
        return file.read(size)
