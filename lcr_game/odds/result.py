"""What a simulation or a solution finds."""

import math
import statistics
from dataclasses import dataclass, field

from lcr_game.engine import Rules, house_rules

_Z_95 = 1.96
_LENGTHS_KEPT = 2000


class OddsError(ValueError):
    """The odds asked for can't be worked out; the message says why."""


@dataclass(frozen=True, kw_only=True)
class Odds:
    """`win` is in the order of the state's players. `games` is None for an exact solution.

    `stopped` of the games ran too long to finish. They count for nobody, with the turns played.
    """

    win: tuple[float, ...]
    mean_turns: float
    games: int | None = None
    turns_margin: float = 0.0
    stopped: int = 0

    @property
    def win_margins(self) -> tuple[float, ...]:
        """Half of each 95% interval (Agresti and Coull's, which stays honest near 0 and 1)."""
        if self.games is None:
            return (0.0,) * len(self.win)
        padded = self.games + 4
        shares = ((chance * self.games + 2) / padded for chance in self.win)
        return tuple(_Z_95 * math.sqrt(share * (1 - share) / padded) for share in shares)


@dataclass
class Sample:
    """The running totals of a simulation. `lengths` are those of a fair selection of its games."""

    wins: list[int]
    turns: int = 0
    finished: int = 0
    lengths: list[int] = field(default_factory=list)

    def add(self, winning_seat: int | None, turns: int) -> None:
        if winning_seat is not None:
            self.wins[winning_seat] += 1
        self.finished += 1
        self.turns += turns
        if len(self.lengths) < _LENGTHS_KEPT:
            self.lengths.append(turns)

    def odds(self) -> Odds:
        spread = statistics.stdev(self.lengths) if self.lengths[1:] else self.turns
        return Odds(
            win=tuple(wins / self.finished for wins in self.wins),
            mean_turns=self.turns / self.finished,
            games=self.finished,
            turns_margin=_Z_95 * spread / math.sqrt(self.finished),
            stopped=self.finished - sum(self.wins),
        )


def plays_as_classic(rules: Rules) -> bool:
    return all(rule.keeps_classic_odds for rule in house_rules.in_force(rules))
