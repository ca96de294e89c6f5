"""Windows on Linux: a Wine prefix that cleans up after itself, and a Windows Python.

`python -m build_scripts.wine ARGUMENTS` runs that Python.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from build_scripts.run import ROOT

_INSTALL_WITH = {
    "wine": "sudo apt install wine wine64",
    "wineserver": "sudo apt install wine wine64",
    "micromamba": "see mamba.readthedocs.io; it fetches a Windows Python from conda-forge",
}
# pip judges a requirement's marker by the Python that it runs on. So these must be named, and the
# game's own markers dropped: the .exe has everything, whichever Python builds it.
_WINDOWS_ONLY = ["pefile", "pywin32-ctypes", "colorama"]
_PYTHON_VERSION = "3.11"
_OVERRIDES = [
    "mscoree,mshtml=",
    "winemenubuilder.exe,winedbg.exe=d",
    "ucrtbase=n,b",
    # Wine 8's XInput has a thread that outlives it, and crashes once SDL has quit and unloaded it.
    "xinput1_4,xinput1_3,xinput9_1_0=d",
]
# Each of a test run's windows would search for real pads in all these ways.
_PAD_SEARCHES = ["DIRECTINPUT_ENABLED", "JOYSTICK_HIDAPI", "JOYSTICK_RAWINPUT", "JOYSTICK_WGI"]


def require_tools() -> None:
    missing = [f"{tool} ({how})" for tool, how in _INSTALL_WITH.items() if not shutil.which(tool)]
    if missing:
        sys.exit(f"Running Windows' Python here needs {' and '.join(missing)}.")


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def command(*words: str | Path) -> list[str]:
    """Runs a Windows program. Start every one this way."""
    return [*_fixed_addresses(), "wine", *map(str, words)]


@cache
def _fixed_addresses() -> tuple[str, ...]:
    # Linux puts a process's heap at random, and now and then over 0x7ffe0000, which Windows
    # needs. Debian's Wine has no preloader to reserve it, so that process dies as it starts.
    setarch = ("setarch", "--addr-no-randomize")
    try:
        subprocess.run([*setarch, "true"], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ()  # some containers don't allow it
    return setarch


@contextmanager
def fresh_prefix(display: str | None = None) -> Iterator[dict[str, str]]:
    """The environment of a new, empty Windows. Whatever runs in it is ended afterwards."""
    with tempfile.TemporaryDirectory(prefix="lcr-wine-") as folder:
        silence = Path(folder, "asound.conf")
        silence.write_text("pcm.!default { type null }\n")
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "PYTHON"))}
        environment = kept | {
            "WINEPREFIX": str(Path(folder, "prefix")),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
            "ALSA_CONFIG_PATH": str(silence),
            "DISPLAY": display or "",
            "LC_ALL": "C.UTF-8",
        }
        try:
            run_quietly(command("wineboot", "-i"), environment)
            run_quietly(command("winecfg", "-v", "win10"), environment)
            run_quietly(["wineserver", "-w"], environment)
            yield environment
        finally:
            end_programs(environment)


def end_programs(environment: dict[str, str]) -> None:
    """Those of this prefix only. Killing a one-file program itself would leave its child."""
    for option in ("-k", "-w"):
        subprocess.run(["wineserver", option], env=environment, timeout=60, check=False)


def run_quietly(words: list[str], environment: dict[str, str], seconds: int = 300) -> None:
    nowhere = subprocess.DEVNULL
    subprocess.run(
        words, env=environment, stdout=nowhere, stderr=nowhere, timeout=seconds, check=True
    )


def windows_python() -> Path:
    """The folder of a Windows Python that can test and build the game. It is kept in build/."""
    folder = ROOT / "build" / "windows-python"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["build"], *extras["test"], *_WINDOWS_ONLY]
    packages = [requirement.partition(";")[0] for requirement in wanted]
    stamp = folder / "installed.txt"
    if stamp.exists() and stamp.read_text().splitlines() == packages:
        return folder
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "-p", str(folder)]
    subprocess.run([*create, "-c", "conda-forge", f"python={_PYTHON_VERSION}"], check=True)
    for stray in ("lib", "bin"):  # Windows would confuse these with Lib
        shutil.rmtree(folder / stray, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    platform = [
        "--platform",
        "win_amd64",
        "--python-version",
        _PYTHON_VERSION,
        "--only-binary=:all:",
    ]
    subprocess.run(
        [*pip, "--target", str(folder / "Lib/site-packages"), *platform, *packages], check=True
    )
    stamp.write_text("\n".join(packages))
    return folder


@contextmanager
def python_in_fresh_prefix() -> Iterator[tuple[list[str], dict[str, str]]]:
    """The command that starts Windows' Python, and its environment."""
    require_tools()
    folder = windows_python()
    libraries = ";".join(map(windows_path, (folder, folder / "Library" / "bin")))
    with fresh_prefix() as prefix:
        yield command(folder / "python.exe"), prefix | {"WINEPATH": libraries}


def run_python(arguments: list[str]) -> int:
    with (
        python_in_fresh_prefix() as (python, environment),
        # Wine's Python dies if its output goes straight to a file, so it goes through a pipe.
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay,
    ):
        # Bytecode holds its source's path, so Windows' can't be shared with Linux's.
        environment["PYTHONPYCACHEPREFIX"] = windows_path(ROOT / "build" / "windows-bytecode")
        # Asking the drives' driver doubles the time of every stat. The other brings real pads.
        environment["WINEDLLOVERRIDES"] += ";mountmgr.sys,winebus.sys=d"
        environment.update({f"SDL_{hint}": "0" for hint in _PAD_SEARCHES})
        try:
            return subprocess.run(
                [*python, *arguments],
                env=environment,
                input=b"",
                stdout=relay.stdin,
                stderr=relay.stdin,
            ).returncode
        finally:
            end_programs(environment)  # or one that lingers would hold the pipe open


if __name__ == "__main__":
    sys.exit(run_python(sys.argv[1:]))
