"""Stars, the ranking that they make, and who sits on a throne."""

from collections import Counter
from collections.abc import Collection, Sequence

from lcr_game.party.games.played import PlayedGame

_BY_PLACE = (3, 2, 1)
_THRONES = ((7, 4), (5, 3), (1, 1))  # from so many seated


def for_places(played: PlayedGame) -> dict[str, int]:
    """Last place gets none."""
    if not (played.start.gives_stars and played.counts):
        return {}
    return dict(zip(played.places[:-1] or played.places, _BY_PLACE, strict=False))


def for_picks(played: PlayedGame) -> list[str]:
    return played.right_pickers if played.start.gives_stars else []


def of_games(games: Sequence[PlayedGame]) -> Counter[str]:
    stars: Counter[str] = Counter()
    for played in games:
        stars.update(for_places(played))
        stars.update(for_picks(played))
    return stars


def ranking(guests: Collection[str], won: Sequence[PlayedGame]) -> list[str]:
    """By stars, wins, places from the latest game back, and then `guests`' order of arrival."""
    stars, wins = of_games(won), Counter(game.result.winner for game in won if game.result)
    places = [{who: place for place, who in enumerate(game.places)} for game in reversed(won)]
    return sorted(
        guests, key=lambda who: (-stars[who], -wins[who], [p.get(who, len(guests)) for p in places])
    )


def thrones(ranked: Sequence[str], seated: Collection[str]) -> list[str]:
    count = next((thrones for least, thrones in _THRONES if len(seated) >= least), 0)
    return [who for who in ranked if who in seated][:count]
