"""Builds the executable and its zip into dist/, and runs the self-test of each."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from build_scripts import wine
from build_scripts.run import ROOT

NAME = "LeftRightCenter"
DIST = ROOT / "dist"
MAX_EXE_BYTES = 70_000_000
_SPEC = ROOT / "build_scripts" / "game.spec"
_GAME = ROOT / "lcr_game" / "__main__.py"
_SYSTEMS = {"Windows": "windows", "Darwin": "macos", "Linux": "linux"}
_MAC_CHIPS = {"arm64": "apple-silicon", "x86_64": "intel"}  # an app is built for only one


@dataclass(frozen=True)
class Target:
    """A system to build for, and how to run things on it."""

    system: str
    python: list[str]
    environment: dict[str, str]
    through_wine: bool = False

    def path(self, path: Path) -> str:
        return wine.windows_path(path) if self.through_wine else str(path)

    def program(self, folder: Path) -> Path:
        return folder / (f"{NAME}.exe" if self.system == "windows" else NAME)


@contextmanager
def open_target(*, windows: bool) -> Iterator[Target]:
    if not windows or sys.platform == "win32":
        yield Target(_SYSTEMS[platform.system()], [sys.executable], dict(os.environ))
        return
    with wine.python_in_fresh_prefix() as (python, environment):
        yield Target("windows", python, environment, through_wine=True)


def freeze(target: Target, script: Path, work: Path) -> None:
    """Leaves the one-file program in `work`/dist, and the folder build beside it."""
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    _write_icons(work)
    folders = ["--workpath", target.path(work / "temp"), "--distpath", target.path(work / "dist")]
    spec = [target.path(_SPEC), "--", target.path(script), target.path(work)]
    print(f"Running PyInstaller for {target.system}...", flush=True)
    # Wine's Python dies if its output goes straight to a file, so it goes through a pipe.
    done = subprocess.run(
        [*target.python, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *folders, *spec],
        env=target.environment,
        input="",
        capture_output=True,
        text=True,
        errors="replace",
        timeout=1200,
    )
    lacks_a_dll = target.through_wine and "Library not found" in done.stderr
    if done.returncode or lacks_a_dll:
        sys.exit(f"{done.stdout}{done.stderr}\nPyInstaller failed.")


def _write_icons(folder: Path) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame
    from PIL import Image

    drawn = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "icon.svg", (1024, 1024))
    icon = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
    icon.save(folder / "icon.ico")
    icon.save(folder / "icon.icns")


def _self_test(target: Target, program: Path) -> None:
    # Without WINEPATH, a DLL that was left out can't be borrowed from the Python that built it.
    environment = {key: value for key, value in target.environment.items() if key != "WINEPATH"}
    with tempfile.TemporaryDirectory() as empty:
        start = wine.command(program) if target.through_wine else [str(program)]
        command = [*start, "--self-test", "report.txt"]
        done = subprocess.run(
            command, cwd=empty, env=environment, input=b"", capture_output=True, timeout=600
        )
        report = Path(empty, "report.txt")
        found = report.read_text(encoding="utf-8") if report.exists() else "No report was written."
    if done.returncode or not found.endswith("All is well.\n"):
        sys.exit(
            f"{found}\n{done.stderr.decode(errors='replace')}\n{program.name} failed its self-test."
        )


def _deliver(target: Target, work: Path) -> list[Path]:
    """Tests both builds, and only then puts them in dist/."""
    built, folder = work / "dist", work / "zip" / NAME
    if target.system == "macos":
        program = built / f"{NAME}.app"
        _self_test(target, target.program(program / "Contents" / "MacOS"))
        shutil.copytree(program, folder / program.name, symlinks=True)
    else:
        program = target.program(built)
        shutil.copytree(built / "folder", folder)
        _self_test(target, program)
        _self_test(target, target.program(folder))
    if target.system == "windows" and program.stat().st_size > MAX_EXE_BYTES:
        sys.exit(f"{program.name} is {program.stat().st_size:,} bytes, over {MAX_EXE_BYTES:,}.")
    shutil.copy(ROOT / "build_scripts" / "Read me.txt", folder)
    shutil.copy(work / "Licences.txt", folder)
    DIST.mkdir(exist_ok=True)
    chip = f"-{_MAC_CHIPS[platform.machine()]}" if target.system == "macos" else ""
    archive = DIST / f"{NAME}-{target.system}{chip}.zip"
    if target.system == "macos":  # unlike zipfile, ditto keeps an app's links
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
        shutil.rmtree(DIST / program.name, ignore_errors=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, NAME)
    shutil.move(program, DIST / program.name)
    return [DIST / program.name, archive]


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build the .exe, through Wine")
    try:
        with open_target(windows=parser.parse_args().windows) as target:
            work = ROOT / "build" / target.system
            freeze(target, _GAME, work)
            for path in _deliver(target, work):
                size = f" ({path.stat().st_size / 1e6:.1f} MB)" if path.is_file() else ""
                print(f"Built and self-tested {path.relative_to(ROOT)}{size}")
    except subprocess.SubprocessError as error:
        sys.exit(f"The build stopped: {error}")


if __name__ == "__main__":
    main()
