"""The characters, the camera and the photos, and the guests to give them to."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.group_photo import GroupPhoto

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture


class Looks(GroupPhoto):
    def __init__(
        self,
        context: Context,
        guest: str | None = None,
        files: "Sequence[Path | Picture]" = (),
        passes_round: bool = False,
    ) -> None:
        """`guest` is an id. `files` are what `clipboard.photos()` gives, or a dropped path for
        which `photos.files.is_meant_as_photos` is true. Further drops come here by themselves.
        """
        super().__init__(context, files[0] if files else None)
