"""Keeps the C heap from holding on to the room that big pictures once took."""

import ctypes
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def return_big_blocks() -> None:
    """Left alone, glibc raises its threshold past a screenful, and keeps 50 MB more."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, 400_000)
        libc.mallopt(_TRIM_THRESHOLD, 4_000_000)
        libc.mallopt(_ARENA_MAX, 1)  # Or each thread would keep a heap of its own.
