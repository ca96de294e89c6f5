"""Where a dropped file leads, if it is a photo or a folder of them."""

from collections.abc import Sequence
from pathlib import Path

from lcr_game.party.people.guests import Guest
from lcr_game.photos import files
from lcr_game.photos import owners as owners_
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.photos.group_photo import GroupPhoto
from lcr_game.ui.screens.photos.matched_photos import MatchedPhotos
from lcr_game.ui.screens.photos.own_photo import OwnPhoto


def route_for(path: Path, on: Guest | None, seated: Sequence[Guest]) -> routes.Route | None:
    if Path.is_dir(path):
        return routes.Open(MatchedPhotos, files.pictures_in(path))
    if not files.is_picture(path):
        return None
    named = owners_.matched([path], {guest.id: guest.name for guest in seated})
    owner = on.id if on else next(iter(named), None)
    return routes.Open(OwnPhoto, owner, path) if owner else routes.Open(GroupPhoto, path)
