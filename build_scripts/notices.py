"""The licence notices of everything in an executable. Runs in the Python that is being frozen."""

import re
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from build_scripts.run import ROOT

_FOREWORD = """\
Left Right Center is built with the software below.

pygame-ce is under the GNU LGPL, version 2.1; its source is at
github.com/pygame-community/pygame-ce. You may replace it: in the zipped folder build its
libraries are ordinary files in _internal/pygame, and the game's own source rebuilds the whole.

python-bidi is under the GNU LGPL, version 3; its source is at github.com/MeirKriheli/python-bidi.
You may replace it likewise: its library is in _internal/bidi.

pygame-ce and Python bring these libraries, each under its own licence:
SDL, SDL_image, SDL_mixer, SDL_ttf, NanoSVG and zlib (zlib licence); libpng (libpng licence);
FreeType (FreeType Licence; portions are copyright The FreeType Project, freetype.org);
HarfBuzz, PortMidi, libxmp, Brotli, Expat and libffi (MIT); libjpeg (this software is based in
part on the work of the Independent JPEG Group); libtiff, libwebp, Ogg, Vorbis, Opus, FLAC,
WavPack, mpdecimal and bzip2 (BSD-style); liblzma (0BSD); on Windows, Microsoft's redistributable
C runtime; and on Linux and macOS, audio libraries such as FluidSynth, libsndfile and mpg123 (LGPL).

The music and the crowd were played on the Fluid (R3) soundfont, copyright Frank Wen and
Toby Smithe (MIT licence).
The announcer's voice is synthetic. It was made with Piper's en_US-ljspeech-medium model, which
Bryce Beattie trained on the public-domain LJ Speech recordings (Keith Ito and Linda Johnson).
"""
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|lgpl|ofl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)


def licence_notices() -> str:
    sections = {"Left Right Center": _read(ROOT / "LICENSE"), "Python": _python_licence()}
    project = tomllib.loads(_read(ROOT / "pyproject.toml"))["project"]
    for package in [
        *_with_dependencies(project["dependencies"]),
        metadata.distribution("pyinstaller"),
    ]:
        files = (file for file in package.files or [] if _LICENCE_FILE.match(file.name))
        texts = dict.fromkeys(_read(Path(str(file.locate()))) for file in files)
        named = package.metadata["License-Expression"] or package.metadata["License"]
        kinds = package.metadata.get_all("Classifier", [])  # cobble's is named only there
        named = named or ", ".join(k.split(" :: ")[-1] for k in kinds if k.startswith("License"))
        sections[f"{package.name} {package.version}"] = "\n".join(texts) or f"Licence: {named}"
    return _FOREWORD + "".join(f"\n\n==== {name} ====\n\n{text}" for name, text in sections.items())


def _with_dependencies(requirements: list[str]) -> list[metadata.Distribution]:
    packages = []
    for requirement in requirements:
        if "extra" in requirement.partition(";")[2]:
            continue
        try:
            package = metadata.distribution(re.split(r"[^\w.-]", requirement)[0])
        except metadata.PackageNotFoundError:
            continue  # it is for another system
        packages += [package, *_with_dependencies(package.requires or [])]
    return packages


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [file for folder in folders for file in folder.glob("LICENSE*")]
    return _read(found[0]) if found else "The Python Software Foundation License, version 2."


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
