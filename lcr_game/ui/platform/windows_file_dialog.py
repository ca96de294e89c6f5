"""Windows' own dialogs: Open and Save As, from comdlg32, and Browse for Folder, from shell32."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from ctypes import wintypes
from functools import partial
from pathlib import Path

assert sys.platform == "win32"

_LONGEST_PATH = 32_768
_OVERWRITE_PROMPT, _HIDE_READ_ONLY, _NO_CHANGE_DIR = 0x2, 0x4, 0x8
_PATH_MUST_EXIST, _FILE_MUST_EXIST = 0x800, 0x1000
_ONLY_REAL_FOLDERS, _RESIZABLE, _NO_NEW_FOLDER = 0x1, 0x40, 0x200


class _OpenFileName(ctypes.Structure):
    _fields_ = (
        ("lStructSize", wintypes.DWORD),
        ("hwndOwner", wintypes.HWND),
        ("hInstance", wintypes.HINSTANCE),
        ("lpstrFilter", wintypes.LPCWSTR),
        ("lpstrCustomFilter", wintypes.LPWSTR),
        ("nMaxCustFilter", wintypes.DWORD),
        ("nFilterIndex", wintypes.DWORD),
        ("lpstrFile", wintypes.LPWSTR),
        ("nMaxFile", wintypes.DWORD),
        ("lpstrFileTitle", wintypes.LPWSTR),
        ("nMaxFileTitle", wintypes.DWORD),
        ("lpstrInitialDir", wintypes.LPCWSTR),
        ("lpstrTitle", wintypes.LPCWSTR),
        ("Flags", wintypes.DWORD),
        ("nFileOffset", wintypes.WORD),
        ("nFileExtension", wintypes.WORD),
        ("lpstrDefExt", wintypes.LPCWSTR),
        ("lCustData", wintypes.LPARAM),
        ("lpfnHook", wintypes.LPVOID),
        ("lpTemplateName", wintypes.LPCWSTR),
        ("pvReserved", wintypes.LPVOID),
        ("dwReserved", wintypes.DWORD),
        ("FlagsEx", wintypes.DWORD),
    )


class _BrowseInfo(ctypes.Structure):
    _fields_ = (
        ("hwndOwner", wintypes.HWND),
        ("pidlRoot", wintypes.LPVOID),
        ("pszDisplayName", wintypes.LPWSTR),
        ("lpszTitle", wintypes.LPCWSTR),
        ("ulFlags", wintypes.UINT),
        ("lpfn", wintypes.LPVOID),
        ("lParam", wintypes.LPARAM),
        ("iImage", ctypes.c_int),
    )


def prepared(
    owner: int, title: str, kind: str, endings: Sequence[str], save_as: Path | None
) -> Callable[[], str]:
    """What it returns shows the dialog and gives the path, so call that on another thread."""
    if not endings:
        return partial(_browse_for_folder, owner, title)
    path = ctypes.create_unicode_buffer(save_as.name if save_as else "", _LONGEST_PATH)
    patterns = ";".join(f"*{ending}" for ending in endings)
    filters = ctypes.create_unicode_buffer(f"{kind}\0{patterns}\0")
    check = _OVERWRITE_PROMPT if save_as else _FILE_MUST_EXIST
    details = _OpenFileName(
        lStructSize=ctypes.sizeof(_OpenFileName),
        hwndOwner=owner,  # keeps the dialog in front of a full screen
        lpstrFilter=ctypes.cast(filters, wintypes.LPCWSTR),
        lpstrFile=ctypes.cast(path, wintypes.LPWSTR),
        nMaxFile=_LONGEST_PATH,
        lpstrInitialDir=str(save_as.parent) if save_as else None,
        lpstrTitle=title,
        Flags=check | _HIDE_READ_ONLY | _NO_CHANGE_DIR | _PATH_MUST_EXIST,
        lpstrDefExt=endings[0].removeprefix("."),
    )

    def wait() -> str:
        dialogs, com = ctypes.windll.comdlg32, ctypes.windll.ole32
        show = dialogs.GetSaveFileNameW if save_as else dialogs.GetOpenFileNameW
        com.CoInitialize(None)  # the shell's folders need it on this thread
        try:
            return str(path.value) if show(ctypes.byref(details)) else ""
        finally:
            com.CoUninitialize()

    return wait


def _browse_for_folder(owner: int, title: str) -> str:
    shell, com = ctypes.windll.shell32, ctypes.windll.ole32
    path = ctypes.create_unicode_buffer(_LONGEST_PATH)
    details = _BrowseInfo(
        hwndOwner=owner,
        pszDisplayName=ctypes.cast(path, wintypes.LPWSTR),
        lpszTitle=title,
        ulFlags=_ONLY_REAL_FOLDERS | _RESIZABLE | _NO_NEW_FOLDER,
    )
    shell.SHBrowseForFolderW.restype = ctypes.c_void_p
    com.CoInitialize(None)
    try:
        chosen = ctypes.c_void_p(shell.SHBrowseForFolderW(ctypes.byref(details)))
        is_found = bool(chosen) and shell.SHGetPathFromIDListW(chosen, path)
        com.CoTaskMemFree(chosen)
        return str(path.value) if is_found else ""
    finally:
        com.CoUninitialize()
