"""Honours for what really happened in the evening's games."""

from dataclasses import dataclass, replace

from lcr_game.base.chore import Steps
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import feats, ledger

_PLACINGS = ("wins", "runner-up", "third")
# The most telling first.
FEATS = (
    *_PLACINGS,
    *("jackpots", "picks", "wait", "tower", "perfect", "taken"),
    *("comebacks", "received", "one-chip", "generous", "kept", "pot", "rolls"),
)
_LEAST_WORTH_TELLING = {"wait": 3, "one-chip": 3}
MOST_ANNOUNCED, ANNOUNCED_IN_A_CROWD = 16, 10


@dataclass(frozen=True)
class Award:
    feat: str
    holder: Guest
    score: int
    prizes: tuple[ledger.Prize, ...] = ()


def awards(evening: Evening) -> Steps[dict[str, Award]]:
    """One for every guest, by id, the most telling first.

    Round after round, each feat goes to the best of those who are still waiting. Those whom the
    podium may yet honour get none for a placing, which would give it away.
    """
    scores = yield from feats.of_games(evening.games)
    scores["wins"] = evening.wins
    for who in _contenders(evening):
        for feat in _PLACINGS:
            del scores[feat][who]
    waiting, given = dict(evening.guests), {}
    while waiting:
        before = len(waiting)
        for feat in FEATS:
            best = max(waiting, key=scores[feat].__getitem__, default="")
            if scores[feat][best] >= _LEAST_WORTH_TELLING.get(feat, 1):
                given[best] = Award(feat, waiting.pop(best), scores[feat][best])
        if len(waiting) == before:
            break
    given |= {who: Award("company", guest, 0) for who, guest in waiting.items()}
    prizes = {row.guest.id: row.prizes for row in ledger.standings(evening)}
    return {who: replace(award, prizes=prizes[who]) for who, award in given.items()}


def to_announce(given: dict[str, Award], evening: Evening) -> list[Award]:
    """In order of arrival, which tells nothing. The podium's prizes are kept for the podium."""
    podium = {row.guest.id for row in ledger.podium(evening)}
    told = {who: replace(a, prizes=()) if who in podium else a for who, a in given.items()}
    chosen = sorted(told, key=lambda who: not told[who].prizes)
    if len(chosen) > MOST_ANNOUNCED:
        with_prizes = sum(bool(award.prizes) for award in told.values())
        chosen = chosen[: min(MOST_ANNOUNCED, max(ANNOUNCED_IN_A_CROWD, with_prizes))]
    return [told[who] for who in evening.guests if who in chosen]


def _contenders(evening: Evening) -> set[str]:
    finalists = evening.grand_final.places if evening.grand_final else []
    return {*finalists, *(row.guest.id for row in ledger.podium(evening))}
