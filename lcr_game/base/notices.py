"""The credits, and the licence of everything that the game is made with.

A Python package carries its own. Those of the libraries inside packages are in assets/licences.
"""

import json
import re
import sys
import sysconfig
import tomllib
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib import metadata
from pathlib import Path

from lcr_game.base import assets
from lcr_game.base.language import entry

CREDITS = (
    entry("This game is free software, under the MIT licence. It never uses the internet."),
    entry("It is made with Python, pygame-ce and SDL, and lettered in Nunito."),
    entry("The music was played on the Fluid soundfont, by Frank Wen and Toby Smithe."),
    entry(
        "The announcer's voice is synthetic. It was made with hexgrad's Kokoro model (Apache 2.0), "
        "whose French voice learnt from the SIWIS recordings (Honnet, Lazaridis, Garner and "
        "Yamagishi, CC BY 4.0)."
    ),
)
FROZEN = "notices.json"  # an executable has no packages to ask, so its build writes this

_GAME = "Left Right Center"
_PACKAGE = Path(__file__).resolve().parent.parent
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|lgpl|ofl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)


def names() -> list[str]:
    return sorted(_readers(), key=lambda name: (name != _GAME, name.casefold()))


def licence(name: str) -> str:
    return _readers()[name]()


def of_package(package: metadata.Distribution) -> str:
    files = (file for file in package.files or [] if _LICENCE_FILE.match(file.name))
    texts = dict.fromkeys(_read(Path(str(file.locate()))) for file in files)
    return "\n".join(texts) or _as_declared(package.metadata)


def _as_declared(details: metadata.PackageMetadata) -> str:
    """For a package that names its licence, but ships no text."""
    kinds = (kind for kind in details.get_all("Classifier", []) if kind.startswith("License"))
    named = [*details.get_all("License-Expression", []), *details.get_all("License", []), *kinds]
    authors = [*details.get_all("Author", []), *details.get_all("Author-email", [])]
    return "\n\n".join([*(name.split(" :: ")[-1] for name in named), *authors])


@cache
def _readers() -> dict[str, Callable[[], str]]:
    """Each is read only when asked for: all at once would hold up the screen."""
    if (_PACKAGE / FROZEN).exists():
        texts = json.loads(_read(_PACKAGE / FROZEN))
        return {name: partial(str, text) for name, text in texts.items()}
    readers: dict[str, Callable[[], str]] = {"Python": _python_licence}
    if (project := _PACKAGE.parent / "pyproject.toml").exists():  # a checkout, installed or not
        readers[_GAME] = partial(_read, project.with_name("LICENSE"))
        requirements = tomllib.loads(_read(project))["project"]["dependencies"]
    else:
        game = metadata.distribution("lcr-game")
        readers[_GAME], requirements = partial(of_package, game), game.requires
    for name, package in _with_dependencies(requirements):
        readers[name] = partial(of_package, package)
    for file in assets.matching("licences/*.txt"):
        readers[file.stem] = partial(_of_asset, str(file))
    return readers


def _with_dependencies(requirements: list[str]) -> Iterator[tuple[str, metadata.Distribution]]:
    for requirement in requirements:
        if "extra" in requirement.partition(";")[2]:
            continue
        name = re.split(r"[^\w.-]", requirement)[0]
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue  # it is for another system
        yield name, package
        yield from _with_dependencies(package.requires or [])


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [file for folder in folders for file in folder.glob("LICENSE*")]
    return _read(found[0]) if found else "The Python Software Foundation License, version 2."


def _of_asset(name: str) -> str:
    return assets.read(name).decode()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
