"""Honours for what really happened in the evening's games."""

from collections import Counter
from dataclasses import dataclass

from lcr_game.engine import Game, events
from lcr_game.engine.history import moments
from lcr_game.party.evening import Evening
from lcr_game.party.guests import Guest

MAX_SHARING = 3
FEATS = ("comebacks", "generous", "one-chip", "pot")


@dataclass(frozen=True)
class Award:
    feat: str
    holders: tuple[Guest, ...]
    score: int


def awards(evening: Evening) -> list[Award]:
    scores: dict[str, Counter[str]] = {feat: Counter() for feat in FEATS}
    for played in evening.games:
        _count_feats(played.replayed(), scores)
    given = []
    for feat in FEATS:
        best = max(scores[feat].values(), default=0)
        holders = [evening.guests[who] for who, score in scores[feat].items() if score == best]
        if best and len(holders) <= MAX_SHARING:
            given.append(Award(feat, tuple(holders), best))
    return given


def _count_feats(game: Game, scores: dict[str, Counter[str]]) -> None:
    on_one_chip: Counter[str] = Counter()
    for _before, event, state in moments(game.start, game.events):
        match event:
            case events.CameBack(player):
                scores["comebacks"][player] += 1
            case events.ChipPassed(player):
                scores["generous"][player] += 1
            case events.ChipPotted(player):
                scores["pot"][player] += 1
            case events.TurnEnded():
                seats = zip(state.players, state.chips, strict=True)
                on_one_chip = Counter({who: on_one_chip[who] + 1 for who, n in seats if n == 1})
                scores["one-chip"] |= on_one_chip
