"""An evening's file: one record to a line, only ever added to."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from lcr_game.base.chore import Steps, finished
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.saving import codec, files, upgrades
from lcr_game.saving.codec import UNREADABLE

MAX_NUMBER = 9999
FILES = "evenings/[0-9][0-9][0-9][0-9]-*.jsonl"
RECORD_TYPES: dict[str, type[rec.Record]] = {
    "game": rec.Started,
    "roll": rec.Rolled,
    "take": rec.Took,
    "draw": rec.Drew,
    "join": rec.Joined,
    "leave": rec.Left,
    "heats": rec.Dealt,
    "enter": rec.Entered,
    "withdraw": rec.Withdrew,
    "picks": rec.Backed,
    "undo": rec.Undone,
    "taught": rec.Taught,
    "heard": rec.Heard,
    "result": rec.Won,
    "guest": rec.Changed,
    "paid": rec.Paid,
    "unpaid": rec.Unpaid,
    "households": rec.Households,
    "name": rec.Named,
    "reminded": rec.Reminded,
    "set-up": rec.Arranged,
    "plan": rec.Planned,
    "clear": rec.Cleared,
    "continue": rec.Continued,
    "finish": rec.Finished,
    "end": rec.Ended,
}
_NAMES = {kind: name for name, kind in RECORD_TYPES.items()}


@dataclass
class Journal:
    evening: Evening
    sound_text: str  # the file as it should be: in today's format, without whatever was damaged
    written_in: int
    damaged: bool


def header() -> str:
    return files.one_line({"format": upgrades.FORMAT}) + "\n"


def to_json(record: rec.Record, at: float) -> codec.Json:
    return {"type": _NAMES[type(record)], "at": int(at), **codec.encode(record)}


def from_json(data: codec.Json) -> tuple[rec.Record, float]:
    return codec.decode(RECORD_TYPES[data["type"]], data), codec.decode(int, data["at"])


def line(record: rec.Record, at: float) -> str:
    return files.one_line(to_json(record, at)) + "\n"


def evening_files(folder: Path) -> list[Path]:
    """Oldest first. They are numbered, because a laptop's clock can be wrong."""
    return sorted(folder.glob(FILES))


def number_of(path: Path) -> int:
    return int(path.name[:4])


def read(path: Path) -> Journal:
    """Everything in the file that still makes sense. Raises NewerFormatError or OSError."""
    return finished(reading(path))


def reading(path: Path) -> Steps[Journal]:
    found = yield from parsing(files.read_text(path))
    found.evening.number = number_of(path)
    return found


def parsing(text: str) -> Steps[Journal]:
    lines = [text_line for text_line in text.split("\n") if text_line.strip()]
    try:
        version = upgrades.format_of(json.loads(lines[0]))
    except UNREADABLE:  # the header is lost, so take the latest format that reads the most lines
        readings = []
        for version in range(upgrades.FORMAT, 0, -1):
            readings.append((yield from _replay(lines, version)))
        return replace(max(readings, key=lambda found: found.sound_text.count("\n")), damaged=True)
    found = yield from _replay(lines[1:], version)
    found.damaged |= not text.endswith("\n") or "\0" in text
    return found


def _replay(lines: list[str], version: int) -> Steps[Journal]:
    evening, kept, damaged, moves_lost = Evening(), [header()], False, False
    for text_line in lines:
        yield
        try:
            written = text_line.rpartition("\0")[2]
            data = upgrades.upgraded(upgrades.FileKind.RECORD, json.loads(written), version)
            record, at = from_json(data)
            moves_lost = (moves_lost or "\0" in text_line) and not isinstance(
                record, rec.Started | rec.Dealt
            )
            if moves_lost and isinstance(record, rec.MoveRecord | rec.Undone | rec.Backed):
                damaged = True
                continue  # after a gap, a move would be played from the wrong position
            evening.apply(record, at)
            kept.append((written if version == upgrades.FORMAT else files.one_line(data)) + "\n")
        except UNREADABLE:
            damaged = moves_lost = True
    if undone := _illegal_moves(evening):
        evening.apply(undone, evening.last_active)
        kept.append(line(undone, evening.last_active))
    return Journal(evening, "".join(kept), version, damaged or bool(undone))


def _illegal_moves(evening: Evening) -> rec.Undone | None:
    if not evening.games or evening.games[-1].result:
        return None
    played = evening.games[-1]
    legal = len(played.replayed().commands)
    return rec.Undone(legal) if legal < len(played.moves) else None
