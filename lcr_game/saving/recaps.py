"""A cache of the earlier evenings' recaps. Whatever it lacks is read from the evening itself."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lcr_game.base.chore import Steps
from lcr_game.party.scores.recap import Recap, recap_of
from lcr_game.saving import codec, files, journal

FILE = "recaps.jsonl"
_KEPT_EVERY = 50


def read(
    folder: Path,
    evenings: list[Path],
    keep: Callable[[str], object],
    note: Callable[[Recap], object],
) -> Steps[None]:
    """The latest first. `keep` is given the cache's new text, now and then while it grows."""
    cached, unkept = _cached(folder) if evenings else {}, 0
    lines = {path.name: cached.get(path.name, "") for path in evenings}
    for path in reversed(evenings):
        with suppress(files.NewerFormatError, OSError):
            about = {"file": path.name, "bytes": path.stat().st_size}
            recap = _decoded(lines[path.name], about)
            if recap is None:
                found = yield from journal.reading(path)
                recap = yield from recap_of(found.evening)
                lines[path.name] = files.one_line({**about, "recap": codec.encode(recap)})
                unkept += 1
            note(recap)
        if unkept >= _KEPT_EVERY or (unkept and path is evenings[0]):
            keep(journal.header() + "".join(f"{line}\n" for line in lines.values() if line))
            unkept = 0
        yield


def _cached(folder: Path) -> dict[str, str]:
    """Lines by the name of their evening's file, which is the first value in each."""
    with suppress(OSError):
        header, *lines = files.read_text(folder / FILE).split("\n")
        if f"{header}\n" == journal.header():
            return {line.removeprefix('{"file": "').partition('"')[0]: line for line in lines}
    return {}


def _decoded(line: str, about: codec.Json) -> Recap | None:
    with suppress(*codec.UNREADABLE):
        data = json.loads(line)
        return codec.decode(Recap, data["recap"]) if about.items() <= data.items() else None
    return None
