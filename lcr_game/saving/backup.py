"""Everything in one file, and back out of it."""

import json
import re
import zipfile
import zlib
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest
from lcr_game.saving import codec, documents, files, journal, removed_guests, upgrades

MAX_BYTES, MAX_FILES = 500_000_000, 30_000

_MANIFEST = "left-right-center-backup.json"
_EVENING = re.compile(r"evenings/[0-9]{4}-[\w-]+\.jsonl")
_KEPT = re.compile(
    rf"(settings|guests|former-guests)\.json|{_EVENING.pattern}|(recordings|photos)/[\w%-]+\.\w+"
)
# A damaged offset makes zipfile seek to before the start, which is an OSError.
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)
_END_RECORD, _END_RECORD_REACH = b"PK\5\6", 22 + 0xFFFF


@dataclass
class Backup:
    contents: dict[str, bytes]
    evenings: dict[str, str]  # the text of each, oldest first
    guests: tuple[Guest, ...]
    seats: tuple[str, ...]
    removed: removed_guests.RemovedGuests


def pack(folder: Path) -> Steps[bytes]:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_MANIFEST, journal.header())
        for path in sorted([*folder.glob("*.json"), *folder.glob("*/*.*")]):
            if _KEPT.fullmatch(name := path.relative_to(folder).as_posix()):
                archive.writestr(name, files.patiently(path.read_bytes))
                yield
    return packed.getvalue()


def unpack(path: Path) -> Steps[Backup]:
    """All of it, or a Mistake."""
    with path.open("rb") as file:
        try:
            return _understood((yield from _members(file, path.name)))
        except Mistake:
            raise
        except files.NewerFormatError:
            refusal = _("“{file}” is from a newer version of the game.")
        except (*_BROKEN_ZIP, *codec.UNREADABLE):
            refusal = _("“{file}” is damaged, so nothing was restored.")
    raise Mistake(refusal.format(file=path.name))


def _members(file: BinaryIO, name: str) -> Steps[dict[str, bytes]]:
    foreign = Mistake(_("“{file}” is not a backup of this game.").format(file=name))
    if file.read(2) != b"PK":
        raise foreign
    contents = {}
    with zipfile.ZipFile(file) as archive:
        members = archive.infolist()
        if _MANIFEST not in archive.namelist():
            raise foreign
        sizes = [member.file_size for member in members]
        if len(sizes) > MAX_FILES or sum(sizes) > MAX_BYTES or max(sizes) > files.MAX_FILE_BYTES:
            too_large = _("“{file}” holds more than a backup can: {most} MB.")
            raise Mistake(too_large.format(file=name, most=MAX_BYTES // 1_000_000))
        if len(members) != _stated_count(file):
            raise zipfile.BadZipFile
        upgrades.format_of(json.loads(archive.read(_MANIFEST)))
        for member in members:
            data = archive.read(member)  # a stranger's too, in case its name is what is damaged
            if _KEPT.fullmatch(member.filename):
                contents[member.filename] = data
            yield
    return contents


def _stated_count(file: BinaryIO) -> int:
    """zipfile never checks it, and a damaged length in the index hides the entries after it."""
    file.seek(max(0, file.seek(0, 2) - _END_RECORD_REACH))
    return int.from_bytes(file.read().rpartition(_END_RECORD)[2][6:8], "little")


def _understood(contents: dict[str, bytes]) -> Backup:
    def text(name: str) -> str:
        return files.decoded(contents.get(name, b""))

    book = documents.parse(upgrades.FileKind.GUESTS, text("guests.json")).entries
    guests = codec.decode(tuple[Guest, ...], book.get("guests", []))
    return Backup(
        contents,
        {name: text(name) for name in sorted(contents) if _EVENING.fullmatch(name)},
        guests,
        codec.decode(tuple[str, ...], book.get("seats", [])),
        removed_guests.parse(text(removed_guests.FILE), guests),
    )
