"""Reads the lists of words. names/README.md has their notation."""

import tomllib
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def read(file: Path) -> dict[str, dict[str, str]]:
    """Each of the file's lists, as spellings and how they are said, where that is given."""
    return {
        kind: {
            spelling: said.replace("_", " ")
            for spellings, _, said in (entry.partition("=") for entry in text.split())
            for spelling in spellings.split("/")
        }
        for kind, text in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }
