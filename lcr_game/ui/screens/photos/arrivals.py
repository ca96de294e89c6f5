"""Photos on their way in: dropped, pasted, or chosen in the system's dialog."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from lcr_game.base.language import _
from lcr_game.photos import background, files
from lcr_game.ui.platform.file_dialog import FileDialog, Request

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture


class Arrivals:
    def __init__(self, brought: Sequence[Path | Picture]) -> None:
        self._brought = list(brought)
        self._listing: Future[background.Listing] | None = None
        self._dialog = FileDialog()

    @property
    def is_busy(self) -> bool:
        return bool(self._brought or self._listing or self._dialog.is_open)

    def add(self, *brought: Path | Picture) -> None:
        self._brought += brought

    def ask_for_a_file(self) -> None:
        endings = (*files.ENDINGS, files.ZIP)
        self._dialog.ask(Request(_("Choose a photo or a zip"), _("Photos"), endings), self.add)

    def ask_for_a_folder(self) -> None:
        self._dialog.ask(Request(_("Choose a folder of photos")), self.add)

    def poll(self) -> background.Listing | None:
        """Files that were dropped together come one by one, but all within a frame."""
        self._dialog.poll()
        if self._listing and self._listing.done():
            listing, self._listing = self._listing, None
            return listing.result()
        if self._brought and not self._listing:
            self._listing, self._brought = background.photos_in(self._brought), []
        return None

    def close(self) -> None:
        self._dialog.close()
