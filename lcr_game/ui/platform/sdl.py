"""pygame's own SDL, for the calls that must let go of Python's lock, as ctypes does."""

import ctypes
import sys
from functools import cache
from pathlib import Path

import pygame


@cache
def library() -> ctypes.CDLL:
    if sys.platform == "win32":
        # Never by its bare name: in the .exe, PyInstaller turns that into a second copy's path.
        return ctypes.CDLL(str(Path(pygame.__file__).with_name("SDL2.dll")))
    return ctypes.CDLL(pygame.base.__file__)  # which leads to the SDL that pygame is linked to
