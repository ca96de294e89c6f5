"""A cache of the earlier evenings' recaps. Whatever it lacks is read from the evening itself."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lcr_game.base.chore import Steps
from lcr_game.party.past import Recap, recap_of
from lcr_game.saving import codec, files, journal

FILE = "recaps.jsonl"


def read(folder: Path, evenings: list[Path], keep: Callable[[str], object]) -> Steps[list[Recap]]:
    """`keep` is given the cache's new text, now and then while it grows."""
    if not evenings:
        return []
    lines = {}
    with suppress(OSError):
        header, *cached = files.read_text(folder / FILE).split("\n")
        if f"{header}\n" == journal.header():
            lines = {line.partition(', "recap"')[0]: line for line in cached}
    recaps, kept, unkept = [], [journal.header()], 0
    for path in evenings:
        with suppress(files.NewerFormatError, OSError):
            about = {"file": path.name, "bytes": path.stat().st_size}
            line = lines.get(files.one_line(about)[:-1], "")
            try:
                recap = codec.decode(Recap, json.loads(line)["recap"])
            except codec.UNREADABLE:
                found = yield from journal.reading(path)
                recap = yield from recap_of(found.evening, journal.number_of(path))
                line = files.one_line({**about, "recap": codec.encode(recap)})
                unkept += 1
            recaps.append(recap)
            kept.append(f"{line}\n")
        if unkept >= 100 or (unkept and path is evenings[-1]):
            keep("".join(kept))
            unkept = 0
        yield
    return recaps
