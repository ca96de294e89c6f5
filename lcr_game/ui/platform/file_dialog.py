"""The system's own dialog for a file or a folder. It runs beside the game, so frames go on."""

import atexit
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.ui.platform import system

_THREAD_NAME = "file dialog"


@dataclass(frozen=True)
class Request:
    title: str
    kind: str = ""  # what such files are called, as in "Photos"
    endings: Sequence[str] = ()  # Each has its dot. With none, a folder is chosen.
    save_as: Path | None = None  # the place suggested for a new file; with None, one is opened


class FileDialog:
    """A screen keeps one, and calls `poll` inside `attempt` on each update."""

    owner: ClassVar[int] = 0  # the handle of the window that Windows keeps dialogs in front of

    @staticmethod
    def is_any_showing() -> bool:
        return any(thread.name == _THREAD_NAME for thread in threading.enumerate())

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._chosen = ""
        self._then: Callable[[Path], object] | None = None

    @property
    def is_open(self) -> bool:
        return self._thread is not None

    def ask(self, request: Request, then: Callable[[Path], object]) -> None:
        """`poll` gives `then` the choice. The dialog itself asks before a file is replaced."""
        if self.is_open:
            raise Mistake(_("The file window is already open. It may be behind this one."))
        if sys.platform == "win32":
            from lcr_game.ui.platform import windows_file_dialog

            wait = windows_file_dialog.prepared(
                self.owner, request.title, request.kind, request.endings, request.save_as
            )
        else:
            wait = self._started(_command(request))
        self._chosen, self._then = "", then
        self._thread = threading.Thread(
            target=self._note, args=[wait], name=_THREAD_NAME, daemon=True
        )
        self._thread.start()

    def poll(self) -> None:
        if self._thread and not self._thread.is_alive():
            then = self._then
            self._thread = None
            self.close()
            if self._chosen and then:
                then(Path(self._chosen))

    def close(self) -> None:
        """Nothing comes of it after this. On Windows the game takes no input while it is open."""
        atexit.unregister(self.close)
        if self._process:
            self._process.terminate()
        self._process = self._then = None

    def _started(self, command: list[str]) -> Callable[[], str]:
        environment = system.environment_for_programs()
        try:
            process = self._process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
            )
        except OSError:
            raise Mistake(
                _("This computer has no file window. Drop the file on the game instead.")
            ) from None
        atexit.register(self.close)
        return lambda: os.fsdecode(process.communicate()[0]).removesuffix("\n")

    def _note(self, wait: Callable[[], str]) -> None:
        self._chosen = wait()


def _command(request: Request) -> list[str]:
    """A program that prints the path chosen, or nothing."""
    title, new = request.title, request.save_as
    if sys.platform == "darwin":
        if new:
            choose, details = "choose file name default name (item 2 of argv)", [new.name]
        elif not request.endings:
            choose, details = "choose folder", []
        else:
            choose = "choose file of type (rest of argv)"
            details = [ending.removeprefix(".") for ending in request.endings]
        script = (
            f"on run argv\nactivate\nPOSIX path of ({choose} with prompt (item 1 of argv))\nend"
        )
        return ["osascript", "-e", script, title, *details]
    if not request.endings and shutil.which("kdialog"):
        return ["kdialog", "--title", title, "--getexistingdirectory", str(Path.home())]
    if not request.endings:
        return ["zenity", "--file-selection", "--directory", f"--title={title}"]
    patterns = " ".join(f"*{ending} *{ending.upper()}" for ending in request.endings)
    if shutil.which("kdialog"):
        mode = "--getsavefilename" if new else "--getopenfilename"
        start = str(new or Path.home())
        return ["kdialog", "--title", title, mode, start, f"{request.kind} ({patterns})"]
    saving = ["--save", "--confirm-overwrite", f"--filename={new}"] if new else []
    only = f"--file-filter={request.kind} | {patterns}"
    return ["zenity", "--file-selection", f"--title={title}", only, *saving]
