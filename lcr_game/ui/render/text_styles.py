"""The sizes of text, each with its size in large print, so that no scene has to ask about that."""

from typing import NamedTuple


class TextStyle(NamedTuple):
    usual: int
    large: int


NOTE = TextStyle(32, 44)
NAME = TextStyle(44, 64)
CUE = TextStyle(52, 68)
HEADING = TextStyle(60, 80)
TITLE = TextStyle(72, 100)
