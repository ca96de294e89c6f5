"""Keeps the C heap from holding on to the room that big pictures once took."""

import ctypes
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_MEGABYTE = 1 << 20


def return_big_blocks() -> None:
    """Left alone, glibc raises its threshold past a screenful, and keeps 50 MB more."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, 7 * _MEGABYTE)
        libc.mallopt(_TRIM_THRESHOLD, 16 * _MEGABYTE)
