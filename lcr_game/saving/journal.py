"""An evening's file: one record to a line, only ever added to."""

import json
from dataclasses import dataclass
from pathlib import Path

from lcr_game.party import records as rec
from lcr_game.party.evening import Evening
from lcr_game.saving import files
from lcr_game.saving.codec import UNREADABLE

HEADER = files.one_line({"format": files.FORMAT}) + "\n"


@dataclass
class Journal:
    evening: Evening
    sound_text: str  # the file as it should be, without whatever was damaged
    damaged: bool


def line(record: rec.Record, at: float) -> str:
    return files.one_line(rec.to_json(record, at)) + "\n"


def evening_files(folder: Path) -> list[Path]:
    """Oldest first. They are numbered, because a laptop's clock can be wrong."""
    return sorted(folder.glob("evenings/[0-9][0-9][0-9][0-9]-*.jsonl"))


def read(path: Path) -> Journal:
    """Everything in the file that still makes sense. Raises NewerFormatError or OSError."""
    text = files.read_text(path)
    lines = [text_line for text_line in text.split("\n") if text_line.strip()]
    damaged = False
    try:
        files.check_format(json.loads(lines[0]))
        del lines[0]
    except UNREADABLE:
        damaged = True
    evening, kept, moves_lost = Evening(), [HEADER], False
    for text_line in lines:
        try:
            record, at = rec.from_json(json.loads(text_line.rpartition("\0")[2]))
            moves_lost = (moves_lost or "\0" in text_line) and not isinstance(record, rec.Started)
            if moves_lost and isinstance(record, rec.MoveRecord | rec.Undone):
                damaged = True
                continue  # after a gap, a move would be played from the wrong position
            evening.apply(record, at)
            kept.append(line(record, at) if "\0" in text_line else text_line + "\n")
        except UNREADABLE:
            damaged = moves_lost = True
    if undone := _illegal_moves(evening):
        evening.apply(undone, evening.last_active)
        kept.append(line(undone, evening.last_active))
    is_whole = text.endswith("\n") and "\0" not in text and not undone
    return Journal(evening, "".join(kept), damaged or not is_whole)


def _illegal_moves(evening: Evening) -> rec.Undone | None:
    if not evening.games or evening.games[-1].result:
        return None
    played = evening.games[-1]
    legal = len(played.replayed().commands)
    return rec.Undone(legal) if legal < len(played.moves) else None
