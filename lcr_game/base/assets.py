"""Finds the art, sounds and catalogues, wherever the game was installed or unpacked."""

import zipfile
from functools import cache
from pathlib import Path, PurePosixPath

_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def _source() -> Path | zipfile.ZipFile:
    # An executable has one archive, which unpacks far sooner than two hundred files would.
    if (archive := _PACKAGE / "assets.zip").exists():
        return zipfile.ZipFile(archive)
    # A wheel has the folder inside the package, and a checkout has it beside it.
    return _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def _everything() -> list[PurePosixPath]:
    source = _source()
    if isinstance(source, Path):
        names = [file.relative_to(source).as_posix() for file in source.rglob("*.*")]
    else:
        names = source.namelist()
    return sorted(map(PurePosixPath, names))


def matching(pattern: str) -> list[PurePosixPath]:
    """Those whose paths end like this, as in "avatars/*.svg"."""
    ending = pattern.rpartition(".")[2]  # a cheap test first: `match` is slow, and runs at start-up
    return [name for name in _everything() if name.name.endswith(ending) and name.match(pattern)]


def read(name: str | PurePosixPath) -> bytes:
    source = _source()
    return (source / name).read_bytes() if isinstance(source, Path) else source.read(str(name))
