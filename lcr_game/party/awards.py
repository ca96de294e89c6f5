"""Honours for what really happened in the evening's games."""

from dataclasses import dataclass

from lcr_game.base.chore import Steps
from lcr_game.party import feats
from lcr_game.party.evening import Evening
from lcr_game.party.guests import Guest

MAX_SHARING = 3
FEATS = ("picks", "comebacks", "generous", "one-chip", "pot")


@dataclass(frozen=True)
class Award:
    feat: str
    holders: tuple[Guest, ...]
    score: int


def awards(evening: Evening) -> Steps[list[Award]]:
    scores = yield from feats.of_games(evening.games)
    given = []
    for feat in FEATS:
        best = max(scores[feat].values(), default=0)
        holders = [evening.guests[who] for who, score in scores[feat].items() if score == best]
        if best and (len(holders) <= MAX_SHARING or feat == "picks"):
            given.append(Award(feat, tuple(holders), best))
    return given
