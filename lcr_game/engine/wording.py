"""The engine speaks English, and marks what it says for the front end's catalogue."""

from collections.abc import Mapping
from typing import NamedTuple


def entry(message: str) -> str:
    return message


class Saying(NamedTuple):
    """A catalogue entry, and the values of its fields."""

    message: str
    fields: Mapping[str, object] = {}
