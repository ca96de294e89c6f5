"""`lcr-game --self-test`: proves that an installation or an executable is whole."""

import io
import os
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from datetime import date
from pathlib import Path
from zipfile import ZipFile

from lcr_game import __version__
from lcr_game.base import assets, formats, language, notices
from lcr_game.base.mistake import Mistake
from lcr_game.saving.store import Store

_NAMES = ["Zoë", "Бабушка", "奶奶", "סבתא", "Theo 🎄"]
_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def self_test(report: Path) -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    lines, failures = [f"Left Right Center {__version__} on {sys.platform}"], 0
    checks: list[Callable[[Path], Iterator[str]]] = [
        _window,
        _lettering,
        _languages,
        _licences,
        _guest_lists,
        _photos,
        _colour_profiles,
        _commands,
    ]
    with tempfile.TemporaryDirectory() as folder:
        for check in checks:
            try:
                for passed in check(Path(folder)):
                    lines.append(f"ok: {passed}")
            except Exception:
                failures += 1
                lines.append(f"FAILED: {traceback.format_exc()}")
    lines.append("FAILED" if failures else "All is well.")
    try:
        report.write_text("\n".join(lines) + "\n", encoding="utf-8")
    except OSError as error:
        raise Mistake(f"Can't write the report to {report}: {error.strerror}.") from None
    return 1 if failures else 0


def _window(folder: Path) -> Iterator[str]:
    from lcr_game.ui.self_check import check_window

    yield from check_window(folder, _NAMES, Store)


def _lettering(folder: Path) -> Iterator[str]:
    from lcr_game.ui.render.text import breaks, directions

    _expect(breaks.clusters("น้ำชา"), ["น้ำ", "ช", "า"])
    _expect(breaks.unbreakable("勝ち。"), ["勝", "ち。"])
    yield "letters and line breaks"
    _expect([place.from_left for place in directions.places(list("aאב"))], [0, 2, 1])
    yield "mixed directions"


def _languages(folder: Path) -> Iterator[str]:
    day = date(2026, 12, 25)
    for code in language.NAMES:
        with language.speaking(code):
            samples = [formats.long_date(day), formats.listed(_NAMES[:3]), formats.money(250, "$")]
            samples += [language._("Play"), formats.percent(25)]
        yield f"language {code}: {'; '.join(samples)}"
    _expect(formats.long_date(day), "25 December 2026")


def _licences(folder: Path) -> Iterator[str]:
    _expect([name for name in notices.names() if not notices.licence(name)], [])
    _expect("LESSER GENERAL PUBLIC" in notices.licence("pygame-ce"), True)
    yield f"{len(notices.names())} licences"


def _expect(found: object, expected: object) -> None:
    if found != expected:
        raise RuntimeError(f"Expected {expected!r}, but found {found!r}.")


def _guest_lists(folder: Path) -> Iterator[str]:
    import openpyxl

    from lcr_game import guest_lists

    book = openpyxl.Workbook()
    for name in ["Name", *_NAMES]:
        book.worksheets[0].append([name])
    book.save(folder / "guests.xlsx")
    russian = ["Бабушка", "Дедушка", "Наташа", "Владимир"]
    (folder / "guests.txt").write_text("\n".join(russian), encoding="cp1251")
    cards = (f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nEND:VCARD\n" for name in _NAMES)
    (folder / "guests.vcf").write_text("".join(cards), encoding="utf-8")
    paragraphs = "".join(f"<p><r><t>{name}</t></r></p>" for name in _NAMES)
    with ZipFile(folder / "guests.docx", "w") as document:
        body = f'<document xmlns="{_WORD}"><body>{paragraphs}</body></document>'
        document.writestr("word/document.xml", body)
    for file in ("guests.xlsx", "guests.txt", "guests.vcf", "guests.docx"):
        names = russian if file == "guests.txt" else _NAMES
        if (found := guest_lists.read_file(folder / file)[0].names) != names:
            raise RuntimeError(f"{file} was read as {found}.")
        yield f"guest list {file}"


def _photos(folder: Path) -> Iterator[str]:
    """Each sample is stored on its side. Upright, it is red above and blue below."""
    from lcr_game.photos import pictures

    # The notices know what was installed, so an executable that has lost pi-heif still fails.
    has_heic = "pi-heif" in notices.names()
    for ending in ["jpg", "png", "webp", *(["heic"] if has_heic else [])]:
        path = folder / f"sideways.{ending}"
        path.write_bytes(assets.read(f"samples/{path.name}"))
        picture = pictures.read(path)
        _expect(picture.size, (32, 64))
        _expect([level > 128 for level in picture.pixels((1, 2))], [1, 0, 0, 0, 0, 1])
        yield f"photo {path.name}"
    if not has_heic:
        yield "no HEIC photos, since pi-heif isn't installed"


def _colour_profiles(folder: Path) -> Iterator[str]:
    from PIL import Image

    from lcr_game.photos import coded_colours, pictures

    display_p3 = coded_colours.icc_profile(primaries=12, transfer=13)
    Image.new("RGB", (8, 8), (200, 100, 100)).save(folder / "wide.png", icc_profile=display_p3)
    red, green, _ = pictures.read(folder / "wide.png").pixels((1, 1))
    _expect(red - green > 110, True)  # the same colour takes a stronger red in sRGB
    yield "colour profiles"


def _commands(folder: Path) -> Iterator[str]:
    from lcr_game.cli import history, odds, play
    from lcr_game.cli.arguments import parse

    commands = {"play": play, "history": history, "odds": odds}
    for command, expected in (
        (["play", "--wild", "--final-roll"], " wins "),
        (["history", "--data-dir", str(folder)], " won "),
        (["odds", "--players", "3", "--games", "1000"], "1,000 games"),
        (["odds", "--players", "3", "--exact"], "17.5159"),
    ):
        with redirect_stdout(io.StringIO()) as printed:
            commands[command[0]].run(parse(command))
        if expected not in printed.getvalue():
            raise RuntimeError(f"{command} printed {printed.getvalue()!r}.")
        yield f"command {command[0]}"
