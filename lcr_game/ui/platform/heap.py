"""Keeps the heap small, and quick to collect."""

import ctypes
import gc
import sys
from functools import cache

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def return_big_blocks() -> None:
    """Left alone, glibc raises its threshold past a screenful, and keeps 50 MB more."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, 400_000)
        libc.mallopt(_TRIM_THRESHOLD, 4_000_000)
        libc.mallopt(_ARENA_MAX, 1)  # Or each thread would keep a heap of its own.


def return_free_pages() -> None:
    """Small pictures leave holes of about 25 MB in all, which glibc would keep."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)


@cache
def exempt_what_is_loaded() -> None:
    """Python's collector stops a frame while it looks, and the modules are half of what it sees."""
    gc.freeze()
    gc.set_threshold(60_000, 3)  # Sprites are many and short-lived, and none is in a cycle.
