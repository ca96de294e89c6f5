"""When each part of the finale appears: third, second, first, then the awards."""

import math
from dataclasses import dataclass

_LEAD_IN = 0.8
_PER_PLACE = 1.7  # long enough to say it
_CHAMPION_HOLD = 1.6
_AWARDS_SECONDS = 1.1
_CHEERING_SECONDS = 8


@dataclass
class Reveal:
    places: int
    moves: bool = True  # otherwise things only fade
    now: float = 0

    @staticmethod
    def finished() -> "Reveal":
        return Reveal(0, False, math.inf)

    def since_named(self, rank: int) -> float:
        """Negative until then. The champion's rank is 0."""
        return self.now - _LEAD_IN - _PER_PLACE * (self.places - 1 - rank)

    def seconds_for(self, rank: int) -> float:
        """Until the next is named."""
        return _PER_PLACE if rank else math.inf

    @property
    def named(self) -> int:
        return sum(self.since_named(rank) >= 0 for rank in range(self.places))

    @property
    def since_awards(self) -> float:
        return self.since_named(0) - _CHAMPION_HOLD

    @property
    def is_over(self) -> bool:
        return self.since_awards >= _AWARDS_SECONDS

    @property
    def is_lively(self) -> bool:
        return self.moves and self.since_named(0) < _CHEERING_SECONDS

    @property
    def beat(self) -> int:
        return int(self.now * 4) % 2 if self.is_lively else 0

    @property
    def hop(self) -> float:
        return self.since_named(0) * 2 % 1 if self.is_lively else 0

    def skip(self) -> None:
        self.now += max(0, _AWARDS_SECONDS - self.since_awards + 0.001)
