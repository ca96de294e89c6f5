"""Tonight's faces against what fair dice would give."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from lcr_game.base.chore import Steps
from lcr_game.engine import Face
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening

ENOUGH_DICE = 30  # the usual five expected of the rarest face
UNUSUAL = 0.01


@dataclass(frozen=True)
class Tally:
    seen: Counter[Face]
    expected: dict[Face, float]
    by_player: dict[str, Counter[Face]]

    @property
    def dice(self) -> int:
        return self.seen.total()

    @property
    def chance(self) -> float:
        """How often fair dice stray at least this far: Pearson's test, for four or five faces."""
        x = sum((self.seen[face] - due) ** 2 / due for face, due in self.expected.items())
        if len(self.expected) == len(Face):
            return math.exp(-x / 2) * (1 + x / 2)
        return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2)


def tally(evening: Evening) -> Steps[Tally]:
    expected: defaultdict[Face, float] = defaultdict(float)
    by_player: dict[str, Counter[Face]] = {player: Counter() for player in evening.guests}
    for game in evening.games:
        rolls = [move for move in game.moves if isinstance(move, rec.Rolled)]
        for roll in rolls:
            by_player.setdefault(roll.player, Counter()).update(map(Face, roll.faces))
        dice = sum(len(roll.faces) for roll in rolls)
        for side in game.start.rules.sides:
            expected[side] += dice / 6
        yield
    in_order = {face: expected[face] for face in Face if expected[face]}
    return Tally(sum(by_player.values(), Counter()), in_order, by_player)
