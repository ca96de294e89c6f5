"""A second ledger. It shares no code with the real one."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Entry:
    """A game, or heats with their final."""

    price: int
    is_cash: bool
    is_final: bool
    put_up: Counter = field(default_factory=Counter)
    picks: dict = field(default_factory=dict)  # Each is kept with the turn that it followed.
    places: list = field(default_factory=list)


class Notebook:
    """What a careful guest would write down. Of a game, it sees only who sat and who came where."""

    def __init__(self):
        self.games, self.payments, self.paid_for = [], [], {}
        self.arrived = {}
        self.planned, self.may_go_on = 0, False

    @property
    def won(self):
        return [game for game in self.games if game.places]

    def begin(self, seats, price, *, is_cash, is_final, in_heats):
        if in_heats or not self.won:
            self.may_go_on = in_heats or len(seats) > 14
            self.planned = len(self.won) + 1 if self.may_go_on else 3 if len(seats) > 3 else 5
        self.games.append(Entry(price, is_cash, is_final))
        self.arrived |= dict.fromkeys(seats)

    def sit_down(self, players):
        """In heats and their final, each pays once."""
        self.games[-1].put_up |= Counter(dict.fromkeys(players, self.games[-1].price))

    def may_have_a_final(self, seats):
        return bool(self.won) and len(seats) > 2 and not self.may_go_on

    def is_final_next(self, seats):
        if not self.may_have_a_final(seats):
            return False
        last = self.games[-1]
        return len(self.won) + 1 >= self.planned if last.places else last.is_final

    def is_over(self, seats):
        last, won = self.games[-1], self.won
        if not last.places or last.is_final or self.may_go_on:
            return bool(last.places and last.is_final)
        most = max(Counter(game.places[0] for game in won).values())
        is_a_match = len({*self.arrived, *seats}) == 2
        is_played_out = len(seats) == 2 and len(won) >= self.planned
        return is_played_out or (is_a_match and 2 * most > self.planned)

    def stars(self):
        earned = Counter()
        for game in self.won:
            for place, who in enumerate(game.places[:3]):
                if place == 0 or who != game.places[-1]:
                    earned[who] += (6, 4, 2)[place] if game.is_final else (3, 2, 1)[place]
            earned.update(who for who, (pick, _) in game.picks.items() if pick == game.places[0])
        return earned

    def ranking(self):
        def key(who):
            places = [g.places.index(who) if who in g.places else 999 for g in reversed(self.won)]
            return -earned[who], -places.count(0), places

        earned = self.stars()
        return sorted(self.arrived, key=key)

    def balances(self, *, with_cash):
        balances = Counter()
        for game in self.won:
            if with_cash or not game.is_cash:
                balances.subtract(game.put_up)
                balances[game.places[0]] += game.put_up.total()
        return balances

    def left_over(self, due):
        """Each household's balance, after the payments that are made and those that are due."""
        left = Counter()
        for who, amount in self.balances(with_cash=False).items():
            left[self.paid_for.get(who, who)] += amount
        for payment in (*self.payments, *due):
            left[self.paid_for.get(payment.payer, payment.payer)] += payment.amount
            left[self.paid_for.get(payment.payee, payment.payee)] -= payment.amount
        return left

    def rename(self, old, new):
        def now(who):
            return new if who == old else who

        for game in self.games:
            game.put_up = Counter({now(who): amount for who, amount in game.put_up.items()})
            game.picks = {now(who): (now(pick), turn) for who, (pick, turn) in game.picks.items()}
            game.places = list(map(now, game.places))
        self.payments = [type(p)(now(p.payer), now(p.payee), p.amount) for p in self.payments]
        self.paid_for = {now(who): now(payer) for who, payer in self.paid_for.items()}
        self.arrived = dict.fromkeys(map(now, self.arrived))
