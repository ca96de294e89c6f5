"""pygame's own SDL, for calls that pygame lacks, or that must let go of Python's lock."""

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


def screen_names() -> list[bytes | None]:
    """None is a screen that is switched off. On X11 SDL still lists it, with no room on it."""
    name_of, room = library().SDL_GetDisplayName, (ctypes.c_int * 4)()
    name_of.restype = ctypes.c_char_p
    names = []
    for number in range(pygame.display.get_num_displays()):
        library().SDL_GetDisplayUsableBounds(number, room)
        names.append(name_of(number) if any(room) else None)
    return names


def screen_of(window: pygame.Window) -> int:
    """The first, if the window is on none."""
    return max(0, int(library().SDL_GetWindowDisplayIndex(_pointer_to(window))))


def present(window: pygame.Window) -> None:
    """pygame would hold Python's lock while it waits for the display, and stall other threads."""
    renderer_of = library().SDL_GetRenderer
    renderer_of.restype = ctypes.c_void_p
    library().SDL_RenderPresent(ctypes.c_void_p(renderer_of(_pointer_to(window))))


def _pointer_to(window: pygame.Window) -> ctypes.c_void_p:
    find = library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window.id))
