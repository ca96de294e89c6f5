"""Stars, the ranking that they make, and who sits on a throne."""

from collections import Counter
from collections.abc import Collection, Sequence

from lcr_game.party.games.played import PlayedGame

_BY_PLACE = (3, 2, 1)
IN_THE_FINAL = 2  # Its stars count so many times.
_THRONES, _MOST_FOR_ONE_THRONE = 3, 4


def by_place(players: int, *, is_final: bool = False) -> tuple[int, ...]:
    """Last place gets none."""
    return tuple(stars * (IN_THE_FINAL if is_final else 1) for stars in _BY_PLACE)[
        : max(1, players - 1)
    ]


def for_places(played: PlayedGame) -> dict[str, int]:
    if not (played.start.gives_stars and played.counts):
        return {}
    places = played.places
    return dict(
        zip(places, by_place(len(places), is_final=played.start.is_grand_final), strict=False)
    )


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


def thrones(
    guests: Collection[str], won: Sequence[PlayedGame], seated: Collection[str]
) -> list[str]:
    earned = of_games(won)
    worthy = [who for who in ranking(guests, won) if who in seated and earned[who]]
    return worthy[: _THRONES if len(seated) > _MOST_FOR_ONE_THRONE else 1]
