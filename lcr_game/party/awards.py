"""Honours for what really happened in the evening's games."""

from collections import Counter
from dataclasses import dataclass

from lcr_game.engine import Game, events
from lcr_game.party.evening import Evening
from lcr_game.party.guests import Guest

MAX_SHARING = 3

# Each feat's title, and its unit in the singular and the plural.
_FEATS = {
    "comebacks": ("Most comebacks", "comeback", "comebacks"),
    "generous": ("Most generous neighbour", "chip passed on", "chips passed on"),
    "one-chip": ("Longest on one chip", "turn went by", "turns went by"),
    "pot": ("Best friend of the pot", "chip put in", "chips put in"),
}


@dataclass(frozen=True)
class Award:
    feat: str
    title: str
    holders: tuple[Guest, ...]
    detail: str


def awards(evening: Evening) -> list[Award]:
    scores: dict[str, Counter[str]] = {feat: Counter() for feat in _FEATS}
    for played in evening.games:
        _count_feats(played.replayed(), scores)
    given = []
    for feat, (title, one, many) in _FEATS.items():
        best = max(scores[feat].values(), default=0)
        holders = [evening.guests[who] for who, score in scores[feat].items() if score == best]
        if best and len(holders) <= MAX_SHARING:
            given.append(Award(feat, title, tuple(holders), f"{best} {one if best == 1 else many}"))
    return given


def _count_feats(game: Game, scores: dict[str, Counter[str]]) -> None:
    state = game.start
    on_one_chip: Counter[str] = Counter()
    for event in game.events:
        state = state.after(event)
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
