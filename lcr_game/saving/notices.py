"""What the host is told when saving or loading goes wrong. Each trouble is told once."""

import errno
from pathlib import Path

from lcr_game.base.language import Sentence, entry
from lcr_game.saving.upgrades import FileKind

_OUTAGE = "cannot save"
_MENDED = {
    FileKind.SETTINGS: entry(
        "The saved settings were damaged. All that could be read is back, "
        "and the damaged file is kept as {copy}."
    ),
    FileKind.GUESTS: entry(
        "The saved guests were damaged. All that could be read is back, "
        "and the damaged file is kept as {copy}."
    ),
    FileKind.RECORD: entry(
        "The saved games were damaged. All that could be read is back, "
        "and the damaged file is kept as {copy}."
    ),
}


class Notices:
    def __init__(self) -> None:
        self.untold: list[str] = []
        self._subjects: set[str] = set()

    def mended(self, kind: FileKind, copy: Path) -> None:
        self._add(Sentence(_MENDED[kind], copy=copy))

    def left_alone(self, path: Path, error: Exception) -> None:
        if isinstance(error, OSError):
            notice = entry("{file} can't be opened ({reason}), so it is left as it is.")
            self._add(Sentence(notice, file=path.name, reason=error.strerror))
        else:
            notice = entry("{file} is from a newer version of the game, so it is left as it is.")
            self._add(Sentence(notice, file=path.name))

    def cannot_save(self, error: OSError) -> None:
        notice = (
            entry("The game can't save, because the disk is full. You can still play.")
            if error.errno == errno.ENOSPC
            else entry(
                "The game can't save, because its folder can't be written. You can still play."
            )
        )
        self._add(Sentence(notice), subject=_OUTAGE)

    def can_save(self) -> None:
        """The next outage is news again."""
        self._subjects.discard(_OUTAGE)

    def _add(self, notice: str, subject: str = "") -> None:
        if (subject or notice) not in self._subjects:
            self._subjects.add(subject or notice)
            self.untold.append(notice)
