"""pygame's own SDL, for calls that pygame lacks, or that must let go of Python's lock."""

import ctypes
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

import pygame


@cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL(_path("SDL2.dll", pygame.base))


@cache
def mixer_library() -> ctypes.CDLL:
    return ctypes.CDLL(_path("SDL2_mixer.dll", pygame.mixer))


@cache
def opus_library() -> ctypes.PyDLL:
    """Its calls keep Python's lock. They take 0.1 ms, and getting the lock back can take 5."""
    return ctypes.PyDLL("libopusfile-0.dll" if sys.platform == "win32" else pygame.mixer.__file__)


def _path(on_windows: str, linked_to_it: ModuleType) -> str:
    """Never a bare name: in the .exe, PyInstaller turns that into a second copy's path."""
    module = Path(str(linked_to_it.__file__))
    return str(module.with_name(on_windows) if sys.platform == "win32" else module)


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


def present_parts(window: pygame.Window, parts: list[pygame.Rect]) -> None:
    """pygame can only show all of a window's own pixels, which is a copy of 8 MB."""
    boxes = (ctypes.c_int * (4 * len(parts)))(*(number for part in parts for number in part))
    library().SDL_UpdateWindowSurfaceRects(_pointer_to(window), boxes, len(parts))


def _pointer_to(window: pygame.Window) -> ctypes.c_void_p:
    find = library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window.id))
