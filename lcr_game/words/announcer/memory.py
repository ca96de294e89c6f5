"""What a party has heard the announcer say. Each evening's journal has its own lines."""

import zlib
from functools import cache

from lcr_game.party.scores.parties import PartyHistory

_EVENINGS_REMEMBERED = 12
_SECONDS_LIKE_AN_EVENING = 90 * 24 * 60 * 60


@cache
def mark_of(line: str) -> str:
    """What the journal knows a line by. It is of the unfilled line, so tells of no guest."""
    return f"{zlib.crc32(line.encode()):08x}"


def evenings_since_heard(history: PartyHistory, now: float) -> dict[str, int]:
    """By mark, from 1. Time counts too, so last Christmas's lines are as good as new."""
    latest = list(enumerate(history.evenings[:_EVENINGS_REMEMBERED], 1))
    return {
        mark: evenings + int(max(0, now - recap.at) // _SECONDS_LIKE_AN_EVENING)
        for evenings, recap in reversed(latest)
        for mark in recap.heard.split()
    }
