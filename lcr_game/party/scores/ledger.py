"""Who has won what tonight."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame, chips_put_up
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import stars


@dataclass(frozen=True, order=True)
class Prize:
    rank: int  # the winner's is 0
    name: str  # if the host gave it one


@dataclass(frozen=True)
class Standing:
    guest: Guest
    rank: int  # from 1. Only in an evening with no stars is it shared, by those with as many wins
    wins: int
    net: int
    prizes: tuple[Prize, ...] = ()  # the best first
    stars: int = 0
    is_champion: bool = False  # if the evening ended now


def standings(evening: Evening) -> list[Standing]:
    """In order of rank. Those who share one are in order of balance."""
    wins, won = evening.wins, [game for _result, game in evening.won_games]
    net = balances(won)
    prizes: defaultdict[str, list[Prize]] = defaultdict(list)
    for game in won:
        if game.start.stakes.kind == StakeKind.PRIZES:
            for rank, (player, name) in enumerate(
                zip(game.places, game.start.stakes.prizes, strict=False)
            ):
                prizes[player].append(Prize(rank, name))
    by_wins = sorted(evening.guests, key=lambda who: (-wins[who], -net[who]))
    if has_stars(evening):
        ranks = {who: rank for rank, who in enumerate(stars.ranking(evening.guests, won), 1)}
    else:
        counts = [wins[who] for who in by_wins]
        ranks = {who: counts.index(wins[who]) + 1 for who in by_wins}
    earned, champions = stars.of_games(won), _champions(evening, ranks)
    return [
        Standing(
            evening.guests[who],
            ranks[who],
            wins[who],
            net[who],
            tuple(sorted(prizes[who])),
            earned[who],
            who in champions,
        )
        for who in sorted(by_wins, key=ranks.__getitem__)
    ]


def balances(games: Iterable[PlayedGame]) -> Counter[str]:
    """What each guest has won in these games, less what they put up."""
    net: Counter[str] = Counter()
    for game in games:
        net.update(game.payouts)
        for player, chips in game.result.put_up.items() if game.result else ():
            net[player] -= game.start.stakes.worth(chips)
    return net


def has_stars(evening: Evening) -> bool:
    return any(game.start.gives_stars for _result, game in evening.won_games)


def _champions(evening: Evening, ranks: dict[str, int]) -> list[str]:
    if evening.play_off:
        return evening.play_off.places[:1]
    return [who for who, rank in ranks.items() if rank == 1 and evening.won_games]


def thrones(evening: Evening, seated: Collection[str], before: int = 0) -> list[str]:
    """The best first. With `before`, as they stood so many won games ago."""
    won = [game for _result, game in evening.won_games]
    return stars.thrones(evening.guests, won[: len(won) - before], seated)


def closing_order(evening: Evening) -> list[Standing]:
    """Everyone, with `rank` as their place on the podium: any play-off's, then the ranking.

    In an evening with no stars, only winners share a place. Those with prizes come next.
    """
    table, final = standings(evening), evening.play_off
    if final:
        places = final.places
        table.sort(
            key=lambda row: places.index(row.guest.id) if row.guest.id in places else len(places)
        )
    elif not has_stars(evening):
        winners = [row for row in table if row.wins]
        rest = sorted(table[len(winners) :], key=lambda row: (not row.prizes, row.prizes))
        return winners + [
            replace(row, rank=rank) for rank, row in enumerate(rest, len(winners) + 1)
        ]
    return [replace(row, rank=rank) for rank, row in enumerate(table, 1)]


def podium(evening: Evening) -> list[Standing]:
    """Nobody stands on it who won nothing at all."""
    final = evening.play_off
    finalists = final.places if final else []
    top = closing_order(evening)[:3]
    return [row for row in top if row.wins or row.stars or row.prizes or row.guest.id in finalists]


def at_stake(evening: Evening) -> Counter[str]:
    """What each has put into the game or the heats under way. It is owed once that is won."""
    if evening.bracket and evening.is_unfinished:
        stakes, put_up = evening.bracket.stakes, evening.bracket.put_up()
    elif evening.under_way:
        played = evening.games[-1]
        stakes, put_up = played.start.stakes, chips_put_up(played.replayed())
    else:
        return Counter()
    return Counter({player: stakes.worth(chips) for player, chips in put_up.items()})
