"""Updates every catalogue from the source, compiles it, and lists what is left to translate."""

import json
import re
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from lcr_game.base import language

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets/languages"
_MARKS = {"_": None, "entry": None, "counted": (1, 2)}
_HAS_A_MARK = re.compile(rf"\b({'|'.join(_MARKS)})\(")


@cache
def template() -> Catalog:
    """Everything that the window can say."""
    catalogue = Catalog(project="Left Right Center")
    for file in sorted(
        ROOT.glob("lcr_game/**/*.py"), key=lambda file: (file.parent.parts, file.name)
    ):
        if _HAS_A_MARK.search(file.read_text("utf-8")):  # Most files have none, and Babel is slow.
            for line, message, *_ in extract.extract_from_file("python", file, keywords=_MARKS):
                catalogue.add(message, locations=[(file.relative_to(ROOT).as_posix(), line)])
    for theme in sorted(ROOT.glob("assets/themes/*/theme.json")):
        catalogue.add(json.loads(theme.read_bytes())["title"])
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def forms(words: object) -> list[str]:
    """Of a message or its translation: one, or one for each plural."""
    return list(words) if isinstance(words, tuple | list) else [str(words or "")]


def update(path: Path) -> list[str]:
    """Keeps what is translated, writes the .mo beside it, and returns the messages that aren't."""
    is_new = not path.exists()
    catalogue = (
        Catalog(path.stem, project="Left Right Center", fuzzy=False) if is_new else read(path)
    )
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)
    catalogue = read(path)
    path.with_suffix(".mo").write_bytes(compiled(catalogue))
    return [forms(m.id)[0] for m in catalogue if m.fuzzy or not all(forms(m.string))]


if __name__ == "__main__":
    for code in sorted(language.NAMES.keys() - {language.ENGLISH}):
        left = update(FOLDER / f"{code}.po")
        print(f"{code}.po: {len(left)} to translate", *left, sep="\n  ")
