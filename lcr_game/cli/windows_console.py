"""Joins the terminal that a windowed .exe was started from."""

import ctypes
import os
import sys
from pathlib import Path

assert sys.platform == "win32"

_QUERY_LIMITED_INFORMATION = 0x1000
_BASIC_INFORMATION = 0


def attach() -> None:
    """A one-file .exe unpacks itself and starts a second copy, so the terminal is two up."""
    is_one_file = Path(getattr(sys, "_MEIPASS", "")).name.startswith("_MEI")
    ctypes.windll.kernel32.AttachConsole(_parent_of(os.getppid()) if is_one_file else os.getppid())


def _parent_of(process_id: int) -> int:
    """0, which has no console, if it can't be found."""
    kernel, native = ctypes.WinDLL("kernel32"), ctypes.WinDLL("ntdll")
    kernel.OpenProcess.restype = ctypes.c_void_p
    process = ctypes.c_void_p(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process_id))
    details = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, which ends with the parent
    native.NtQueryInformationProcess(
        process, _BASIC_INFORMATION, details, ctypes.sizeof(details), None
    )
    kernel.CloseHandle(process)
    return int(details[-1])
