"""Random evenings, checked after every step against a second ledger."""

import random
import shutil
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from lcr_game.base.chore import finished
from lcr_game.engine import Rules
from lcr_game.party import accounts, keeping
from lcr_game.party.games.records import Left
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger, tab
from lcr_game.saving import journal
from tests.party.evenings import DOLLAR, Computer, home, sit
from tests.party.hosts import HOUR, play_next
from tests.party.notebook import Notebook
from tests.sweeps import swept
from tests.tables import OFFICE

__all__ = ["home"]

STEPS = 250
TABLES = (6, 2, 5, 3, 8, 4, 15)


class RandomEvening:
    def __init__(self, computer, seed):
        self.computer, self.source, self.notebook = computer, random.Random(seed), Notebook()
        self.host = sit(computer.open(seed=seed), "")
        self.host.guests.add_all(OFFICE[: TABLES[seed % len(TABLES)]], instead=True)
        self.elsewhere = Computer(computer.folder.with_name("elsewhere"), computer.clock)
        self.gone, self.done, self.old_backup = set(), Counter(), None
        self.new_game()

    def step(self):
        weights = {self.roll: 60, self.undo: 6, self.mark: 5, self.take_back: 1, self.leave: 3}
        weights |= {self.arrive: 3, self.household: 2, self.new_game: 1, self.add_a_game: 12}
        weights |= dict.fromkeys([self.restart, self.merge, self.restore, self.send], 0.6)
        (action,) = self.source.choices(list(weights), list(weights.values()))
        self.computer.clock.now += 7
        self.done[action.__name__] += action() is not False
        position = self.host.position
        is_won = position and position.winner and not self.host.played.start.heat
        self.notebook.games[-1].places = self.host.played.places if is_won else []
        if is_won and action == self.roll and self.source.random() < 0.15:
            self.kill()

    def check(self):
        evening, notebook, seats = self.host.evening, self.notebook, self.host.guests.seats
        self.check_the_scores(evening)
        earned = notebook.stars()
        worthy = [who for who in notebook.ranking() if who in seats and earned[who]]
        assert ledger.thrones(evening, seats) == worthy[: 3 if len(seats) > 4 else 1]
        progress = self.host.programme.progress
        assert progress.is_over == notebook.is_over(seats)
        if evening.is_unfinished:
            assert progress.is_final == notebook.games[-1].is_final
            assert progress.number == len(notebook.won) + 1
        elif not progress.is_over:
            assert progress.is_final == notebook.is_final_next(seats)
        assert Counter(evening.payments) == Counter(notebook.payments)
        due = tab.owed(evening)
        assert not any(notebook.left_over(due).values())
        payers, payees = {each.payer for each in due}, {each.payee for each in due}
        assert not (payers & payees or (payers | payees) & notebook.paid_for.keys())
        assert all(each.amount > 0 for each in due)
        assert evening.is_unfinished or tab.to_ask_for(evening) == due

    def check_the_scores(self, evening):
        notebook, table = self.notebook, ledger.standings(evening)
        assert Counter({r.guest.id: r.net for r in table}) == notebook.balances(with_cash=True)
        assert Counter({row.guest.id: row.stars for row in table}) == notebook.stars()
        if notebook.won:
            assert [row.guest.id for row in table] == notebook.ranking()
            assert [row for row in table if row.is_champion] == ledger.podium(evening)[:1]

    def new_game(self):
        source, seats = self.source, self.host.guests.seats
        if self.notebook.games and self.notebook.is_over(seats):
            self.play_again()
        on_a_tab = replace(DOLLAR, cents=source.choice([5, 25, 100]))
        stakes = source.choice([*[on_a_tab] * 4, replace(on_a_tab, is_cash=True), Stakes()])
        chips, in_heats = source.choice([1, 1, 2]), len(seats) > 4 and source.random() < 0.1
        self.host.party.preferences.change(
            rules=Rules(starting_chips=chips), stakes=stakes, heats=2 if in_heats else None
        )
        if self.host.evening.games and source.random() < 0.1:
            self.restart()
        host, notebook = self.host, self.notebook
        is_early = not in_heats and notebook.may_have_a_final(seats) and source.random() < 0.1
        is_final = is_early or (not in_heats and notebook.is_final_next(seats))
        if is_early:
            host.start(host.programme.grand_final())
        elif host.evening.has_begun and not host.evening.is_unfinished:
            play_next(host)
        else:
            host.start_game()
        price = chips * stakes.cents * bool(stakes)
        notebook.begin(seats, price, is_cash=stakes.is_cash, is_final=is_final, in_heats=in_heats)
        notebook.sit_down(() if in_heats else seats)
        self.done["final"] += is_final

    def play_again(self):
        seats = self.host.guests.seats
        self.host.party.play_again()
        self.settle_the_last_evening()
        assert self.host.guests.seats == seats
        self.notebook, self.old_backup, self.gone = Notebook(), None, set()
        for guest in self.host.guests.seated:
            self.notebook.paid_for |= {guest.id: guest.paid_by} if guest.paid_by in seats else {}
        self.done["play_again"] += 1

    def settle_the_last_evening(self):
        party = self.host.party
        self.check_the_scores(evening := party.last_evening)
        for payment in tab.to_ask_for(evening):
            party.accounts.mark(evening, payment, is_paid=True)
            self.notebook.payments.append(payment)
        assert not any(self.notebook.left_over([]).values())

    def add_a_game(self):
        host, notebook = self.host, self.notebook
        if host.evening.is_unfinished or not notebook.is_final_next(host.guests.seats):
            return False
        if not notebook.is_over(host.guests.seats):
            host.programme.plan_for(host.programme.progress.number + 1)
            notebook.planned = len(notebook.won) + 2
        return True

    def roll(self):
        host, notebook = self.host, self.notebook
        if host.evening.is_between_heats:
            play_next(host)
            return notebook.sit_down(host.game.state.players)
        if not host.evening.under_way:
            return self.new_game()
        host.play()
        if backer := host.backer_to_ask():
            assert not (notebook.games[-1].is_final or host.evening.bracket)
            host.back(pick := self.source.choice(["", *host.game.state.holders]))
            notebook.games[-1].picks[backer] = (pick, host.game.state.turns)
        return True

    def undo(self):
        host, game = self.host, self.notebook.games[-1]
        if host.position is None or host.evening.undo_keeps is None:
            return False
        if isinstance(last := host.played.moves[-1], Left):
            self.gone.discard(last.player)
        if host.played.result:  # A restore never withdraws a win, so that copy would keep it.
            shutil.rmtree(self.elsewhere.folder, ignore_errors=True)
        host.undo()
        game.picks = {who: p for who, p in game.picks.items() if p[1] <= host.game.state.turns}
        return True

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
        host, notebook, evening = self.host, self.notebook, self.host.evening
        present = [who for who in host.guests.seats if who in evening.guests]
        if evening.bracket and evening.is_unfinished:
            present = evening.bracket.entered
        if len(present) < 3 or not evening.games:
            return False
        leaver, stayer = self.source.sample(present, 2)
        is_alone = leaver not in {*notebook.paid_for, *notebook.paid_for.values()}
        is_playing = evening.under_way and leaver in host.game.state.players
        if is_alone and self.source.random() < 0.7:
            game, before = notebook.games[-1], len(evening.payments)
            staked = game.put_up[leaver] * (evening.is_unfinished and not game.is_cash)
            host.party.accounts.settle_with(leaver, stayer)
            notebook.payments += evening.payments[before:]
            assert notebook.left_over([])[leaver] == staked
            self.done["settle"] += 1
        self.gone.add(leaver)
        return host.leave(leaver) if is_playing else host.party.unseat(leaver)

    def arrive(self):
        host, game = self.host, self.notebook.games[-1]
        away = sorted(host.guests[who].name for who in self.gone)
        if not away and self.source.random() < 0.8:
            return False
        name = self.source.choice(away or [f"Late {len(host.guests.everyone)}"])
        guest_id = host.party.recognised(host.party.arrive(name, "").id)
        self.gone.discard(guest_id)
        if host.evening.under_way and not (host.evening.bracket or game.is_final):
            host.join(guest_id)
            game.put_up[guest_id] += game.price
            self.notebook.arrived[guest_id] = None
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

    def kill(self):
        """The power goes between the winning roll and its result."""
        self.computer.close()
        path = journal.evening_files(self.computer.folder)[-1]
        *kept, result = path.read_bytes().splitlines(keepends=True)
        assert b'"result"' in result
        path.write_bytes(b"".join(kept))
        self.host = self.computer.open(seed=self.source.randrange(1000))
        self.done["kill"] += 1

    def merge(self):
        """A guest turns out to be someone who was typed in before."""
        guests = self.host.guests
        again, known = self.source.choice(guests.seats), guests.add(f"Twin {self.done['merge']}").id
        guests.remove(known)
        finished(keeping.merge(self.host.party, again, known))
        self.notebook.rename(again, known)

    def backup(self):
        return finished(keeping.back_up(self.host.party))

    def restore(self):
        """An older backup of the same evening changes nothing."""
        if self.old_backup:
            finished(keeping.restore(self.host.party, self.old_backup))
        self.old_backup = self.backup()

    def send(self):
        """Another computer, which may have an earlier copy, comes to the same scores and plan."""
        with closing(self.elsewhere):
            party = self.elsewhere.open().party
            finished(keeping.restore(party, self.backup()))
            evening = journal.read(journal.evening_files(self.elsewhere.folder)[-1]).evening
        self.check_the_scores(evening)
        assert evening.plan == self.host.evening.plan
        assert evening.is_finished == self.host.evening.is_finished


@pytest.mark.parametrize("seed", swept(range(140), keep=(0,)))
def test_the_scores_the_plan_and_what_is_asked_for_square_with_the_notebook(home, seed):
    playing = RandomEvening(home, seed)
    for _step in range(STEPS):
        playing.step()
        playing.check()
    assert all(playing.done[action] for action in ("roll", "undo"))
    playing.host.party.end_evening()
    playing.host = home.open()
    playing.settle_the_last_evening()
    assert tab.owed(home.open().party.last_evening) == []
