"""Replaces a guest in every file that names them. Each file is wholly old or wholly new."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest
from lcr_game.saving import codec, files, journal, recaps


def replace_guest(folder: Path, old: Guest, new: Guest) -> Steps[None]:
    """It works on the text, so it needs no upgrade, and changes nothing else."""
    old_id, new_id = json.dumps(old.id), json.dumps(new.id)
    record = re.compile(rf'\{{\s*"id":\s*{re.escape(old_id)}(?:"(?:[^"\\]|\\.)*"|[^"{{}}])*\}}')
    evenings = journal.evening_files(folder)
    for path in evenings if old.id != new.id else ():
        if any(old_id in line and new_id in line for line in files.read_text(path).split("\n")):
            rivals = _("{name} and {other} have played each other, so they are two people.")
            raise Mistake(rivals.format(name=old.name, other=new.name))
        yield

    def change(text: str) -> str:
        return record.sub(lambda _: files.one_line(codec.encode(new)), text).replace(old_id, new_id)

    (folder / recaps.FILE).unlink(missing_ok=True)
    copies = [*folder.glob("backups/*/*.json*"), *folder.glob("damaged/*.json*")]
    for path in (*evenings, *(copies if old.id == new.id else ())):
        _rewrite(path, change)
        yield


def _rewrite(path: Path, change: Callable[[str], str]) -> None:
    before = files.read_text(path)
    if (after := change(before)) != before:
        files.patiently(lambda: files.replace(path, after.encode(errors="replace")))
