"""What the latest game changed in the evening, and in the family's records."""

import copy
from dataclasses import dataclass

from lcr_game.base.chore import finished
from lcr_game.party.games.evening import Evening
from lcr_game.party.scores.past import Past
from lcr_game.party.scores.recap import Best, recap_of


@dataclass(frozen=True)
class FallenRecord:
    best: Best
    was: int


def before_latest(evening: Evening) -> Evening:
    """To be read, not played on. A final and its heats are one game."""
    earlier = copy.copy(evening)
    earlier.games = evening.games[:-1]
    while evening.games[-1].start.is_final and earlier.games and earlier.games[-1].start.heat:
        earlier.games.pop()
    return earlier


def fallen_records(evening: Evening, past: Past) -> list[FallenRecord]:
    """None where there was no record to beat, or while some of the past is still unread."""
    if not past.is_known:
        return []
    tonight = finished(recap_of(before_latest(evening))).bests
    records = past.party_of(evening.guests.values()).records
    held: dict[str, int] = {}
    for best in (*tonight, *(best for best, _recap in records.values())):
        held[best.kind] = max(best.score, held.get(best.kind, 0))
    return [
        FallenRecord(best, held[best.kind])
        for best in (finished(recap_of(evening)).bests if held else ())
        if best.score > held.get(best.kind, best.score)
    ]
