"""The file that holds one recorded name."""

import json
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from urllib.parse import quote

from lcr_game.party.people.recordings import Recording
from lcr_game.saving import files, upgrades


def path_of(folder: Path, guest_id: str) -> Path:
    return folder / "recordings" / f"{quote(guest_id, safe='', errors='replace')}.json"


def text(recording: Recording) -> str:
    samples = recording.samples
    data = {"crc32": zlib.crc32(samples), "samples": b64encode(samples).decode()}
    return files.one_line({"format": upgrades.FORMAT, **data}) + "\n"


def parse(saved: str) -> Recording:
    data = json.loads(saved)
    data = upgrades.upgraded(upgrades.Kind.RECORDING, data, upgrades.format_of(data))
    samples = b64decode(data["samples"])
    if zlib.crc32(samples) != data["crc32"]:  # damage would otherwise play as loud noise
        raise ValueError("The samples are not those that were saved.")
    return Recording(samples)
