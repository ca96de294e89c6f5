"""A one-file program unpacks itself into Temp, and leaves it all there if it is killed.

Other programs unpack under the same names, so each copy marks its own folder, and locks it for as
long as it runs. Only a folder with the mark and a free lock is removed.
"""

import atexit
import shutil
import sys
import threading
from contextlib import suppress
from pathlib import Path

import filelock

_PREFIX = "_MEI"  # PyInstaller's
_MARK, _LOCK = "left-right-center.unpacked", "left-right-center.lock"


def clear_in_the_background() -> None:
    own = Path(getattr(sys, "_MEIPASS", ""))
    if own.name.startswith(_PREFIX):
        threading.Thread(target=clear_beside, args=[own], daemon=True).start()


def clear_beside(own: Path) -> None:
    with suppress(OSError):
        lock = filelock.FileLock(own / _LOCK, timeout=0, thread_local=False)
        lock.acquire()
        atexit.register(lock.release)
        (own / _MARK).touch()
        for folder in set(own.parent.glob(f"{_PREFIX}*")) - {own}:
            with suppress(OSError):  # which includes a lock that is held
                is_this_user_s = folder.lstat().st_uid == own.stat().st_uid
                if is_this_user_s and not folder.is_symlink() and (folder / _MARK).exists():
                    _remove(folder)


def _remove(folder: Path) -> None:
    """The mark goes last, so that a removal that is cut short is finished at the next start."""
    with filelock.FileLock(folder / _LOCK, timeout=0):
        pass
    for path in sorted(folder.iterdir(), key=lambda path: path.name == _MARK):
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    folder.rmdir()
