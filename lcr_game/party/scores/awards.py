"""Honours for what really happened in the evening's games."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from lcr_game.base.chore import Steps
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import Feats
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import feats, ledger

MAX_SHARING = 3
HEADLINE_FEATS = ("picks", "comebacks", "generous", "one-chip", "pot")
# The most telling first.
PERSONAL_FEATS = (
    *("wins", "runner-up", "third", "jackpots", "picks", "wait", "tower", "perfect", "taken"),
    *("comebacks", "received", "one-chip", "generous", "kept", "pot", "rolls"),
)
_LEAST_WORTH_TELLING = {"wait": 3, "one-chip": 3}


@dataclass(frozen=True)
class Award:
    feat: str
    holders: tuple[Guest, ...]
    score: int
    prizes: tuple[ledger.Prize, ...] = ()


class Awards(NamedTuple):
    headlines: list[Award]  # to the best at each
    personal: dict[str, Award]  # one for every guest, by id


def awards(evening: Evening) -> Steps[Awards]:
    scores = yield from feats.of_games(evening.games)
    scores["wins"] = evening.wins
    return Awards(_headlines(scores, evening), _personal(scores, evening))


def _headlines(scores: Feats, evening: Evening) -> list[Award]:
    given = []
    for feat in HEADLINE_FEATS:
        best = max(scores[feat].values(), default=0)
        holders = [evening.guests[who] for who, score in scores[feat].items() if score == best]
        if best and (len(holders) <= MAX_SHARING or feat == "picks"):
            given.append(Award(feat, tuple(holders), best))
    return given


def _personal(scores: Feats, evening: Evening) -> dict[str, Award]:
    """Round after round, each feat goes to the best of those who are still waiting."""
    waiting, given = dict(evening.guests), {}
    while waiting:
        before = len(waiting)
        for feat in PERSONAL_FEATS:
            best = max(waiting, key=scores[feat].__getitem__, default="")
            if scores[feat][best] >= _LEAST_WORTH_TELLING.get(feat, 1):
                given[best] = Award(feat, (waiting.pop(best),), scores[feat][best])
        if len(waiting) == before:
            break
    given |= {who: Award("company", (guest,), 0) for who, guest in waiting.items()}
    table = ledger.standings(evening)
    return {row.guest.id: replace(given[row.guest.id], prizes=row.prizes) for row in table}
