"""Makes the virtual environment, installs what a task needs, and runs it.

python build_scripts/run.py play [OPTIONS]     the game; options are lcr-game's
python build_scripts/run.py test [OPTIONS]     the tests; options are pytest's
python build_scripts/run.py test --windows     the same on Windows' Python, through Wine
python build_scripts/run.py lint               ruff, mypy and import-linter
python build_scripts/run.py build [--windows]  the executable, into dist/
python build_scripts/run.py bench NAME         a benchmark; with no name, lists them
python build_scripts/run.py listen             the benchmark of the voice
python build_scripts/run.py pictures           docs/pictures
python build_scripts/run.py sounds             assets/sounds
python build_scripts/run.py crowd              assets/sounds/crowd
python build_scripts/run.py lengths            assets/lengths.json
python build_scripts/run.py music [THEME]      assets/music
python build_scripts/run.py voice [OPTIONS]    assets/voice; docs/voice.md has the options
python build_scripts/run.py words              updates and compiles assets/languages
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
OLDEST_PYTHON = (3, 11)
PYTEST = ["-m", "pytest", "--numprocesses=auto", "--dist=worksteal"]

# Each task's extras in pyproject.toml, and its commands. Further arguments go to the last.
TASKS = {
    "play": ("", [[PYTHON, "-m", "lcr_game"]]),
    "test": ("test", [[PYTHON, *PYTEST]]),
    "test --windows": ("", [[PYTHON, "-m", "build_scripts.wine", *PYTEST]]),
    "lint": (
        "lint,build",
        [
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [PYTHON, "-m", "mypy"],
            [str(PROGRAMS / "lint-imports")],
        ],
    ),
    "build": ("build", [[PYTHON, "-m", "build_scripts.build"]]),
    "bench": ("test,build", [[PYTHON, "-m", "tests.benchmarks"]]),
    "listen": ("test,voice", [[PYTHON, "-m", "tests.benchmarks", "speech"]]),
    "pictures": ("build", [[PYTHON, "-m", "build_scripts.make_pictures"]]),
    "sounds": ("", [[PYTHON, "-m", "build_scripts.make_sounds"]]),
    "crowd": ("voice", [[PYTHON, "-m", "build_scripts.music.crowd"]]),
    "lengths": ("", [[PYTHON, "-m", "build_scripts.make_lengths"]]),
    "music": ("", [[PYTHON, "-m", "build_scripts.music"]]),
    "voice": ("voice", [[PYTHON, "-m", "build_scripts.voice"]]),
    "words": ("", [[PYTHON, "-m", "build_scripts.catalogue"]]),
}


def install(extras: str) -> None:
    """Does nothing if it was done for this pyproject.toml, so playing needs no network."""
    stamp = VENV / f"installed {extras or 'game'}.txt"
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    if not any(PROGRAMS.glob("pip*")) and subprocess.call(
        [sys.executable, "-m", "venv", str(VENV)]
    ):
        sys.exit("Can't make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--prefer-binary", "--editable"]  # an older wheel, rather than ask for a compiler
    if subprocess.call([*pip, f".[{extras}]" if extras else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Installing failed; pip says why above.")
    stamp.write_text(wanted, encoding="utf-8")


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or newer, not {sys.version.split()[0]}.")
    task, *arguments = sys.argv[1:] or [""]
    if task not in TASKS:
        print(__doc__, file=sys.stderr)
        return 0 if task in ("-h", "--help") else 2
    if task == "test" and "--windows" in arguments:
        arguments.remove("--windows")
        task = "test" if os.name == "nt" else "test --windows"
    extras, (*earlier, last) = TASKS[task]
    if task == "bench" and arguments[:1] in (["mix"], ["speech"]):  # They need numpy.
        extras = TASKS["listen"][0]
    install(extras)
    folder = None if task == "play" else ROOT  # a guest list's path is relative to the user
    for command in (*earlier, [*last, *arguments]):
        if status := subprocess.call(command, cwd=folder):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
