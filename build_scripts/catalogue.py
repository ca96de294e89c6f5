"""Starts or updates a language's catalogue from the source: `run.py words es`."""

import json
import sys
from pathlib import Path

from babel.messages import Catalog, extract, pofile

from lcr_game.words import lines

ROOT = Path(__file__).resolve().parent.parent
_MARKS = {"_": None, "entry": None, "counted": (1, 2)}


def template() -> Catalog:
    """Everything that the window can say."""
    catalogue = Catalog(project="Left Right Center")
    for file, line, message, *_ in extract.extract_from_dir(ROOT / "lcr_game", keywords=_MARKS):
        catalogue.add(message, locations=[(f"lcr_game/{file}", line)])
    for theme in sorted(ROOT.glob("assets/themes/*/theme.json")):
        catalogue.add(json.loads(theme.read_bytes())["title"])
    for group in lines.groups():
        for said in group.say:
            catalogue.add(said, locations=[("assets/lines.toml", 0)])
    return catalogue


def update(path: Path) -> int:
    """Keeps what is translated, and returns the count of messages that aren't."""
    catalogue = Catalog(path.stem, project="Left Right Center", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = pofile.read_po(file)
    catalogue.update(template(), no_fuzzy_matching=True)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    forms = (m.string if isinstance(m.string, tuple | list) else [m.string] for m in catalogue)
    return sum(not all(strings) for strings in forms)


if __name__ == "__main__":
    for language in sys.argv[1:]:
        print(f"{language}: {update(ROOT / 'assets/languages' / f'{language}.po')} to translate")
