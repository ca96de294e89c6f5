"""Who has won what tonight, and who pays whom."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import chips_put_up
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.people.guests import Guest


@dataclass(frozen=True, order=True)
class Prize:
    rank: int  # the winner's is 0
    name: str  # if the host gave it one


@dataclass(frozen=True)
class Standing:
    guest: Guest
    place: int  # shared by those with as many wins
    wins: int
    net: int
    prizes: tuple[Prize, ...] = ()  # the best first

    @property
    def is_champion(self) -> bool:
        """If the evening ended now."""
        return self.wins > 0 and self.place == 1


@dataclass(frozen=True)
class Payment:
    payer: Guest
    payee: Guest
    amount: int


def standings(evening: Evening) -> list[Standing]:
    wins = evening.wins
    net: Counter[str] = Counter()
    prizes: defaultdict[str, list[Prize]] = defaultdict(list)
    for result, game in evening.won_games:
        net.update(game.payouts)
        for player, chips in result.put_up.items():
            net[player] -= game.start.stakes.worth(chips)
        if game.start.stakes.kind == StakeKind.PRIZES:
            for rank, (player, name) in enumerate(
                zip(game.places, game.start.stakes.prizes, strict=False)
            ):
                prizes[player].append(Prize(rank, name))
    ranked = sorted(evening.guests.values(), key=lambda guest: (-wins[guest.id], -net[guest.id]))
    counts = [wins[guest.id] for guest in ranked]
    return [
        Standing(
            guest,
            counts.index(wins[guest.id]) + 1,
            wins[guest.id],
            net[guest.id],
            tuple(sorted(prizes[guest.id])),
        )
        for guest in ranked
    ]


def podium(table: Sequence[Standing]) -> list[Standing]:
    """Those who won a game, then those who won a prize, each in a place of their own."""
    winners = [row for row in table if row.wins]
    placed = sorted((row for row in table if row.prizes and not row.wins), key=lambda r: r.prizes)
    below = (replace(row, place=place) for place, row in enumerate(placed, len(winners) + 1))
    return [*winners, *below][:3]


def at_stake(evening: Evening) -> Counter[str]:
    """What each has put into the game or the heats under way. It is owed once that is won."""
    if evening.bracket and not evening.bracket.is_over:
        stakes, put_up = evening.bracket.stakes, evening.bracket.put_up()
    elif evening.games and not evening.games[-1].result:
        played = evening.games[-1]
        stakes, put_up = played.start.stakes, chips_put_up(played.replayed())
    else:
        return Counter()
    return Counter({player: stakes.worth(chips) for player, chips in put_up.items()})


def payments(table: Sequence[Standing]) -> list[Payment]:
    """Each payment settles at least one person, so there are fewer payments than people."""
    balance = {standing.guest: standing.net for standing in table if standing.net}
    settled = []
    while balance:
        payer = min(balance, key=balance.__getitem__)
        exact = (guest for guest, due in balance.items() if due == -balance[payer])
        payee = next(exact, max(balance, key=balance.__getitem__))
        amount = min(-balance[payer], balance[payee])
        settled.append(Payment(payer, payee, amount))
        balance[payer] += amount
        balance[payee] -= amount
        balance = {guest: due for guest, due in balance.items() if due}
    return settled
