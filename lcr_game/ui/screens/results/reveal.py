"""When each part of a podium appears: third, second, first, then what stands beside it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre.timeline import Flourish, Music, Sound, Speech, Timeline
from lcr_game.words.announcer.facts import Facts

_LEAD_IN = 0.8
_PER_PLACE = 1.7  # long enough to say it
_CHAMPION_HOLD = 1.6
_ASIDE_SECONDS = 1.1
_CHEERING_SECONDS = 8


@dataclass(frozen=True)
class Reveal:
    """By default it is long over."""

    places: int = 0
    moves: bool = False  # otherwise things only fade
    now: float = math.inf

    def timeline(self, facts_of: Callable[[int], Facts]) -> Timeline:
        first = self._named_at(0)
        complete = first + _CHAMPION_HOLD + _ASIDE_SECONDS
        timeline = Timeline(
            seconds=first + _CHEERING_SECONDS if self.moves else complete,
            music=[Music(0, Piece.SUSPENSE), Music(first, Piece.FANFARE)],
            flourishes=[Flourish(0, complete)],
        )
        for rank in reversed(range(self.places)):
            at = self._named_at(rank)
            timeline.sounds.append(Sound(at, "comeback" if rank else "applause"))
            timeline.hushes.append(at)
            timeline.speeches.append(
                Speech(at, facts_of(rank), at + _PER_PLACE if rank else math.inf)
            )
        return timeline

    def _named_at(self, rank: int) -> float:
        return _LEAD_IN + _PER_PLACE * (self.places - 1 - rank)

    def since_named(self, rank: int) -> float:
        """Negative until then. The champion's rank is 0."""
        return self.now - self._named_at(rank)

    @property
    def since_aside(self) -> float:
        return self.since_named(0) - _CHAMPION_HOLD

    @property
    def is_lively(self) -> bool:
        return self.moves and self.since_named(0) < _CHEERING_SECONDS

    @property
    def beat(self) -> int:
        return int(self.now * 4) % 2 if self.is_lively else 0

    @property
    def hop(self) -> float:
        return self.since_named(0) * 2 % 1 if self.is_lively else 0
