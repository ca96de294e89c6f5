"""The file that holds one guest's photo."""

import json
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from urllib.parse import quote

from lcr_game.party.people.photos import Photo
from lcr_game.saving import files, upgrades


def path_of(folder: Path, guest_id: str) -> Path:
    return folder / "photos" / f"{quote(guest_id, safe='', errors='replace')}.json"


def text(photo: Photo) -> str:
    data = {"crc32": zlib.crc32(photo.jpeg), "jpeg": b64encode(photo.jpeg).decode()}
    return files.one_line({"format": upgrades.FORMAT, **data}) + "\n"


def parse(saved: str) -> Photo:
    data = json.loads(saved)
    data = upgrades.upgraded(upgrades.Kind.PHOTO, data, upgrades.format_of(data))
    jpeg = b64decode(data["jpeg"])
    if zlib.crc32(jpeg) != data["crc32"]:  # damage would otherwise show as a smeared face
        raise ValueError("The photo is not the one that was saved.")
    return Photo(jpeg)
