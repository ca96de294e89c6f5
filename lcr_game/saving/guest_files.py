"""The files that belong to one guest: their photo, and their recorded name."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar
from urllib.parse import quote

from lcr_game.party.people.photos import Photo
from lcr_game.party.people.recordings import Recording
from lcr_game.saving import files, upgrades

Held = TypeVar("Held")


@dataclass(frozen=True)
class GuestFile(Generic[Held]):
    subfolder: str
    kind: upgrades.FileKind
    key: str
    to_bytes: Callable[[Held], bytes]
    from_bytes: Callable[[bytes], Held]

    def path_of(self, folder: Path, guest_id: str) -> Path:
        return folder / self.subfolder / f"{quote(guest_id, safe='', errors='replace')}.json"

    def text(self, held: Held) -> str:
        content = self.to_bytes(held)
        data = {"crc32": zlib.crc32(content), self.key: b64encode(content).decode()}
        return files.one_line({"format": upgrades.FORMAT, **data}) + "\n"

    def parse(self, saved: str) -> Held:
        data = json.loads(saved)
        data = upgrades.upgraded(self.kind, data, upgrades.format_of(data))
        content = b64decode(data[self.key])
        if zlib.crc32(content) != data["crc32"]:  # damage would be a smeared face, or loud noise
            raise ValueError("The file does not hold what was saved.")
        return self.from_bytes(content)


PHOTO = GuestFile[Photo]("photos", upgrades.FileKind.PHOTO, "jpeg", lambda photo: photo.jpeg, Photo)
RECORDING = GuestFile[Recording](
    "recordings", upgrades.FileKind.RECORDING, "samples", lambda said: said.samples, Recording
)
