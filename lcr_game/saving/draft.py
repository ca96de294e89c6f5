"""A change to many files of the data folder, which is made wholly or not at all.

The new files are written first, and the old ones are only moved aside, so `tidy` can go back.
"""

import shutil
from functools import partial
from pathlib import Path, PurePosixPath

from lcr_game.base.chore import Steps
from lcr_game.saving import files

# Renaming the first to the second is the moment at which the change stands.
_CHANGING, _CHANGED = "changing", "changed"


class Draft:
    """The folder as it would be. Files go by names such as "photos/7496e353.json"."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.changes: dict[str, bytes | None] = {}  # None for a file that goes

    def names(self, *patterns: str) -> list[str]:
        paths = (path for pattern in patterns for path in self.folder.glob(pattern))
        there = {path.relative_to(self.folder).as_posix() for path in paths}
        there.update(name for name in self.changes if any(map(PurePosixPath(name).match, patterns)))
        return sorted(name for name in there if self.changes.get(name, b"") is not None)

    def read(self, name: str) -> bytes | None:
        return self.changes[name] if name in self.changes else self._on_disk(name)

    def text(self, name: str) -> str:
        return files.decoded(self.read(name) or b"")

    def put(self, name: str, data: bytes | str | None) -> None:
        self.changes[name] = data.encode(errors="replace") if isinstance(data, str) else data
        if self.changes[name] == self._on_disk(name):
            del self.changes[name]

    def stage(self) -> Steps[None]:
        """Takes the disk space that is needed, and touches nothing that the game reads."""
        for name, data in self.changes.items():
            if data is not None:
                files.patiently(partial(files.replace, self._kept("new", name), data))
            yield

    def commit(self) -> None:
        """Follow it with `tidy`, whether it raises or not."""
        for name, data in self.changes.items():
            path = self.folder / name
            if path.exists():
                _move(path, self._kept("old", name))
            else:
                files.replace(self._kept("added", name), b"")
            if data is not None:
                _move(self._kept("new", name), path)
        if self.changes:
            _move(self.folder / _CHANGING, self.folder / _CHANGED)

    def _kept(self, kind: str, name: str) -> Path:
        return self.folder / _CHANGING / kind / name

    def _on_disk(self, name: str) -> bytes | None:
        path = self.folder / name
        return files.patiently(path.read_bytes) if path.exists() else None


def tidy(folder: Path) -> None:
    """Takes back a change that was cut short, and deletes what any change left over."""
    added, old = folder / _CHANGING / "added", folder / _CHANGING / "old"
    for mark in list(added.rglob("*.*")):
        files.patiently(partial((folder / mark.relative_to(added)).unlink, missing_ok=True))
        files.patiently(mark.unlink)
    for path in list(old.rglob("*.*")):
        _move(path, folder / path.relative_to(old))
    for leftovers in (_CHANGING, _CHANGED):
        shutil.rmtree(folder / leftovers, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    files.patiently(partial(source.replace, target))
    files.sync_folder(target.parent)
