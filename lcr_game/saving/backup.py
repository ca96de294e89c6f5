"""Everything in one file, and from such a file into a data folder that may be in use."""

import json
import re
import zipfile
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest
from lcr_game.party.storage import Restored
from lcr_game.saving import codec, documents, files, journal, upgrades

MAX_BYTES, MAX_FILES = 500_000_000, 30_000

_MANIFEST = "left-right-center-backup.json"
_EVENING = re.compile(r"evenings/[0-9]{4}-[\w-]+\.jsonl")
_KEPT = re.compile(
    rf"settings\.json|guests\.json|{_EVENING.pattern}|(recordings|photos)/[\w%-]+\.\w+"
)
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


def pack(folder: Path) -> Steps[bytes]:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_MANIFEST, journal.header())
        for path in sorted([*folder.glob("*.json"), *folder.glob("*/*.*")]):
            if _KEPT.fullmatch(name := path.relative_to(folder).as_posix()):
                archive.writestr(name, path.read_bytes())
                yield
    return packed.getvalue()


def restore(backup: Path, folder: Path) -> Steps[Restored]:
    """Adds what the folder lacks, once the whole backup has been read and found sound."""
    contents, guests, seats = yield from _unpack(backup)
    here = {}
    for path in journal.evening_files(folder):
        with path.open("rb") as file:
            here[_identity(file.readline() + file.readline())] = path
        yield
    evenings = sorted(name for name in contents if _EVENING.fullmatch(name))
    new = [name for name in evenings if _identity(contents[name]) not in here]
    first_number = _make_room(folder, [contents[name] for name in new])
    for number, name in enumerate(new, first_number):
        _write(folder / "evenings" / f"{number:04}{Path(name).name[4:]}", contents[name])
        yield
    for name, data in contents.items():
        if name in evenings and name not in new:
            path = here[_identity(data)]
            path = path if path.exists() else journal.evening_files(folder)[-1]
            if len(data) > path.stat().st_size and data.startswith(
                path.read_bytes()
            ):  # it went on there
                _write(path, data)
        elif name not in evenings and name != "guests.json" and not (folder / name).exists():
            _write(folder / name, data)
        yield
    return Restored(len(new), guests, seats)


def _unpack(backup: Path) -> Steps[tuple[dict[str, bytes], list[Guest], list[str]]]:
    foreign = Mistake(_("“{file}” is not a backup of this game.").format(file=backup.name))
    contents: dict[str, bytes] = {}
    with backup.open("rb") as file:
        if file.read(2) != b"PK":
            raise foreign
    try:
        with zipfile.ZipFile(backup) as archive:
            members = archive.infolist()
            if _MANIFEST not in archive.namelist():
                raise foreign
            sizes = [member.file_size for member in members]
            if (
                len(sizes) > MAX_FILES
                or sum(sizes) > MAX_BYTES
                or max(sizes) > files.MAX_FILE_BYTES
            ):
                too_large = _("“{file}” holds more than a backup can: {most} MB.")
                raise Mistake(too_large.format(file=backup.name, most=MAX_BYTES // 1_000_000))
            upgrades.format_of(json.loads(archive.read(_MANIFEST)))
            for member in members:
                if _KEPT.fullmatch(member.filename):
                    contents[member.filename] = archive.read(member)
                    yield
        text = contents.get("guests.json", b"").decode("utf-8-sig", errors="replace")
        book = documents.parse(upgrades.Kind.GUESTS, text).entries
        guests = codec.decode(tuple[Guest, ...], book.get("guests", []))
        return contents, list(guests), list(codec.decode(tuple[str, ...], book.get("seats", [])))
    except Mistake:
        raise
    except files.NewerFormatError:
        raise Mistake(
            _("“{file}” is from a newer version of the game.").format(file=backup.name)
        ) from None
    except (*_BROKEN_ZIP, *codec.UNREADABLE):
        raise Mistake(
            _("“{file}” is damaged, so nothing was restored.").format(file=backup.name)
        ) from None


def _identity(evening: bytes) -> object:
    """The second at which it began and the size of its table, which outlast any rewriting."""
    first_lines = evening.split(b"\n", 2)[:2]
    with suppress(*codec.UNREADABLE):
        record = json.loads(first_lines[1])
        seated = record.get("guests") or record["tables"][0]
        return record["at"], len(seated)
    return tuple(first_lines)


def _make_room(folder: Path, newcomers: list[bytes]) -> int:
    """The highest number is the latest evening, so the one here may have to move up."""
    paths = journal.evening_files(folder)
    last = journal.number_of(paths[-1]) if paths else 0
    if last + len(newcomers) > journal.MAX_NUMBER:
        raise Mistake(_("There is no room for so many evenings."))
    if paths and newcomers:
        ours = paths[-1].read_bytes()
        if _last_record(ours).get("type") != "end" or _last_record(ours).get(
            "at", 0
        ) > _last_record(newcomers[-1]).get("at", 0):
            paths[-1].rename(paths[-1].with_name(f"{last + len(newcomers):04}{paths[-1].name[4:]}"))
            return last
    return last + 1


def _last_record(evening: bytes) -> codec.Json:
    with suppress(*codec.UNREADABLE):
        return dict(json.loads(evening.rstrip().rpartition(b"\n")[2]))
    return {}


def _write(path: Path, data: bytes) -> None:
    files.patiently(lambda: files.replace(path, data))
