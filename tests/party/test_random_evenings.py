"""Random evenings, checked after every step against a ledger that is kept by hand."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from lcr_game.engine import Rules
from lcr_game.party import accounts
from lcr_game.party.games.records import Left
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger, tab
from tests.party.evenings import DOLLAR, home, sit
from tests.party.hosts import HOUR, play_next

__all__ = ["home"]

STEPS = 250
QUICK = (0, 13)  # Seeds 13, 23 and 42 mark a payment while a leaver's stake is held back.
NAMES = "Ann Bo Cy Di Ed Flo"


class Notebook:
    """What a careful guest would write down. Of the game, it sees only who sat and who won."""

    def __init__(self):
        self.games = []
        self.payments = []
        self.paid_for = {}

    def begin(self, players, chips, stakes):
        price = chips * stakes.cents * bool(stakes)
        put_up = Counter(dict.fromkeys(players, price))
        self.games.append(
            {"price": price, "put_up": put_up, "cash": stakes.is_cash, "winner": None}
        )

    def balances(self, *, with_cash):
        balances = Counter()
        for game in self.games:
            if game["winner"] and (with_cash or not game["cash"]):
                balances.subtract(game["put_up"])
                balances[game["winner"]] += game["put_up"].total()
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


class RandomEvening:
    def __init__(self, computer, seed):
        self.computer, self.source, self.notebook = computer, random.Random(seed), Notebook()
        self.host = sit(computer.open(seed=seed), NAMES)
        self.gone, self.done = set(), Counter()
        self.new_game()

    def step(self):
        weights = {self.roll: 30, self.undo: 6, self.mark: 5, self.take_back: 1, self.leave: 3}
        weights |= {self.arrive: 3, self.household: 2, self.new_game: 1, self.restart: 1}
        (action,) = self.source.choices(list(weights), list(weights.values()))
        self.done[action.__name__] += action() is not False
        self.notebook.games[-1]["winner"] = self.host.game.state.winner

    def check(self):
        evening, notebook = self.host.evening, self.notebook
        nets = Counter({row.guest.id: row.net for row in ledger.standings(evening)})
        assert nets == notebook.balances(with_cash=True)
        assert Counter(evening.payments) == Counter(notebook.payments)
        due = tab.owed(evening)
        assert not any(notebook.left_over(due).values())
        payers, payees = {each.payer for each in due}, {each.payee for each in due}
        assert not (payers & payees or (payers | payees) & notebook.paid_for.keys())
        assert all(each.amount > 0 for each in due)
        assert evening.under_way or tab.to_ask_for(evening) == due

    def new_game(self):
        host, cents = self.host, self.source.choice([5, 25, 100])
        if len(host.guests.seats) < 2:
            return False
        on_a_tab = replace(DOLLAR, cents=cents)
        stakes = self.source.choice([*[on_a_tab] * 4, replace(on_a_tab, is_cash=True), Stakes()])
        chips = self.source.choice([1, 2])
        host.party.preferences.change(rules=Rules(starting_chips=chips), stakes=stakes)
        if host.evening.games and self.source.random() < 0.2:
            self.restart()
        play_next(self.host) if self.host.evening.games else self.host.start_game()
        self.notebook.begin(self.host.guests.seats, chips, stakes)
        return True

    def roll(self):
        return self.host.play() if self.host.evening.under_way else self.new_game()

    def undo(self):
        if self.host.evening.undo_keeps is None:
            return False
        if isinstance(last := self.host.played.moves[-1], Left):
            self.gone.discard(last.player)
        return self.host.undo()

    def mark(self):
        evening = self.host.evening
        if not (listed := tab.to_ask_for(evening)):
            return False
        payment = listed.pop(self.source.randrange(len(listed)))
        self.host.party.accounts.mark(evening, payment, is_paid=True)
        self.notebook.payments.append(payment)
        assert tab.to_ask_for(evening) == listed
        return True

    def take_back(self):
        if not (made := self.notebook.payments):
            return False
        payment = made.pop(self.source.randrange(len(made)))
        return self.host.party.accounts.mark(self.host.evening, payment, is_paid=False)

    def leave(self):
        host, notebook = self.host, self.notebook
        present = [who for who in host.guests.seats if who in host.evening.guests]
        if len(present) < 3:
            return False
        leaver, stayer = self.source.sample(present, 2)
        is_alone = leaver not in {*notebook.paid_for, *notebook.paid_for.values()}
        is_playing = host.evening.under_way and leaver in host.game.state.players
        if is_alone and self.source.random() < 0.7:
            game, before = notebook.games[-1], len(host.evening.payments)
            staked = game["put_up"][leaver] * (host.evening.under_way and not game["cash"])
            host.party.accounts.settle_with(leaver, stayer)
            notebook.payments += host.evening.payments[before:]
            assert notebook.left_over([])[leaver] == staked
            self.done["settle"] += 1
        self.gone.add(leaver)
        return host.leave(leaver) if is_playing else host.party.unseat(leaver)

    def arrive(self):
        host = self.host
        away = sorted(host.guests[who].name for who in self.gone)
        if not away:
            return False
        guest = host.party.arrive(self.source.choice(away), "")
        self.gone.remove(guest.id)
        if host.evening.under_way:
            host.join(guest.id)
            self.notebook.games[-1]["put_up"][guest.id] += self.notebook.games[-1]["price"]
        return True

    def household(self):
        evening = self.host.evening
        who = self.source.choice(list(evening.guests))
        payer = self.source.choice(["", "", "", *accounts.possible_payers(evening, who)])
        self.host.party.accounts.set_payer(evening, who, payer)
        self.notebook.paid_for.pop(who, None)
        self.notebook.paid_for |= {who: payer} if payer else {}

    def restart(self):
        before = (tab.to_ask_for(self.host.evening), self.host.guests.seats)
        pause, seed = self.source.choice([60, 7 * HOUR]), self.source.randrange(1000)
        self.host = self.computer.open(after=pause, seed=seed)
        self.host.party.continue_evening()
        assert (tab.to_ask_for(self.host.evening), self.host.guests.seats) == before


@pytest.mark.parametrize(
    "seed",
    [pytest.param(seed, marks=[] if seed in QUICK else pytest.mark.sweep) for seed in range(60)],
)
def test_what_is_asked_for_always_squares_the_notebook(home, seed):
    playing = RandomEvening(home, seed)
    for _step in range(STEPS):
        playing.step()
        playing.check()
    assert all(playing.done[action] for action in ("roll", "undo", "leave", "household"))
    playing.host.party.end_evening()
    host = home.open()
    for payment in tab.to_ask_for(evening := host.party.last_evening):
        host.party.accounts.mark(evening, payment, is_paid=True)
        playing.notebook.payments.append(payment)
    assert not any(playing.notebook.left_over([]).values())
    assert tab.owed(home.open().party.last_evening) == []
