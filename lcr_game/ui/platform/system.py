"""What differs from one computer to the next, and SDL doesn't say."""

import ctypes
import os
import subprocess
import sys
import threading
from pathlib import Path

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake

IS_A_MAC = sys.platform == "darwin"


def double_click_seconds() -> float:
    """The longest that the system allows between the two clicks. People lengthen it."""
    if sys.platform == "win32":
        return int(ctypes.windll.user32.GetDoubleClickTime()) / 1000
    if sys.platform == "darwin":
        objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
        objc.objc_getClass.restype = objc.sel_registerName.restype = pointer
        send = ctypes.CFUNCTYPE(ctypes.c_double, pointer, pointer)(("objc_msgSend", objc))
        events = objc.objc_getClass(b"NSEvent")
        return float(send(events, objc.sel_registerName(b"doubleClickInterval")))
    return 0.5  # SDL's own figure, since each Linux desktop keeps the setting its own way


def environment_for_programs() -> dict[str, str]:
    """Without this, the system's programs would load the executable's libraries."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def show_folder(folder: Path) -> None:
    """It opens in the system's file manager, and the game doesn't wait for that."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            command = ["open" if IS_A_MAC else "xdg-open", str(folder.absolute())]
            opener = subprocess.Popen(command, env=environment_for_programs())
            threading.Thread(target=opener.wait, daemon=True).start()
    except OSError:
        refusal = _("This computer has no program that opens folders. Look in {folder}.")
        raise Mistake(refusal.format(folder=folder.absolute())) from None
