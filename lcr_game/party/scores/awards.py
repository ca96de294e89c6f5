"""Honours for what really happened in the evening's games. Each is given once."""

from collections.abc import Collection
from dataclasses import dataclass

from lcr_game.base.chore import Steps
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import Feats, PlayedGame
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import feats

# The most telling come first, each with the least score that makes a story.
STORIES = {
    **{"jackpots": 1, "wait": 5, "tower": 5, "picks": 1, "comebacks": 2, "one-chip": 5},
    **{"runner-up": 1, "perfect": 1, "taken": 2, "generous": 4, "received": 4, "pot": 4},
}
MOST_AWARDS = 10  # More would keep the room too long from the crown.
_MOST_WINNERS_APART = 5


@dataclass(frozen=True)
class Award:
    feat: str  # It is one of `STORIES`, or "wins", "winners", "heats" or "company".
    holders: tuple[Guest, ...]
    score: int = 0
    games: tuple[PlayedGame, ...] = ()  # These were won by the holder of "wins".


def is_a_match(evening: Evening) -> bool:
    won = [game for _result, game in evening.won_games]
    return len(evening.guests) == 2 and len(won) > 1 and all(g.start.gives_stars for g in won)


def is_one_game(evening: Evening) -> bool:
    """Heats with their final are one."""
    return len(evening.won_games) == 1 and not evening.grand_final


def awards(evening: Evening) -> Steps[list[Award]]:
    """They climb from the shared one to the latest win, and none depends on the ranking.

    Everyone has one, except the winner of an evening of one game, who has the crown.
    """
    scores = yield from feats.of_games(evening.games)
    won, crowned = _for_winning(evening), evening.wins if is_one_game(evening) else ()
    if is_one_game(evening):  # The podium tells of second place.
        scores.pop("runner-up", None)
    honoured = {*crowned, *(guest.id for award in won for guest in award.holders)}
    waiting = [guest for guest in evening.guests.values() if guest.id not in honoured]
    room = MOST_AWARDS - len(won)
    stories = _stories(scores, waiting)
    if len(waiting) > min(room, len(stories)):
        # Two at least share it, so that nobody is the only one without a story.
        stories = stories[: min(room - 1, max(1, len(waiting) - 2))]
    rest = tuple(guest for guest in waiting if all(guest not in a.holders for a in stories))
    return [*[Award("company", rest)] * bool(rest), *reversed(stories), *won]


def _for_winning(evening: Evening) -> list[Award]:
    """The ending of a match, or of a single game, tells of its wins itself."""
    games: dict[str, tuple[PlayedGame, ...]] = {}
    through: dict[str, Guest] = {}
    for played in evening.games:
        if played.result and played.start.heat:
            through[played.result.winner] = evening.guests[played.result.winner]
        elif played.result:
            games[played.result.winner] = (*games.pop(played.result.winner, ()), played)
    of_heats = tuple(guest for who, guest in through.items() if who not in games)
    given = [Award("heats", of_heats)] if of_heats else []
    if is_a_match(evening) or is_one_game(evening):
        return given
    if len(games) > _MOST_WINNERS_APART:
        return [*given, Award("winners", tuple(evening.guests[who] for who in games))]
    return given + [Award("wins", (evening.guests[w],), len(g), g) for w, g in games.items()]


def _stories(scores: Feats, guests: Collection[Guest]) -> list[Award]:
    """Those who come nearest to the evening's best at a feat have the first claim to it."""
    best = {feat: max(scores[feat].values(), default=0) for feat in STORIES}
    claims = [
        Award(feat, (guest,), score)
        for feat, least in STORIES.items()
        for guest in guests
        if (score := scores[feat][guest.id]) >= least
    ]
    given: list[Award] = []
    for claim in sorted(claims, key=lambda claim: -claim.score / best[claim.feat]):
        if not any(claim.feat == a.feat or claim.holders == a.holders for a in given):
            given.append(claim)
    return given
