"""Through restores in either direction, a payment is never lost and never counted twice."""

from contextlib import closing

import pytest

from lcr_game.base.chore import finished
from lcr_game.party import keeping
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.storage import Restored
from tests.party.evenings import Computer, asked, home, pay, sit, win
from tests.party.hosts import DAY, HOUR, all_time_wins, id_of, seated
from tests.party.test_restoring import backed_up, restore, send

__all__ = ["home"]


@pytest.fixture
def away(home, tmp_path):
    with closing(Computer(tmp_path / "away", home.clock)) as computer:
        yield computer


@pytest.fixture
def pair(home, away):
    """On both, Di has won a game from Ann, Bo and Cy."""
    a, b = sit(home.open(), "Ann Bo Cy Di"), away.open()
    win(a, "Di")
    send(a, b)
    home.clock.now += 60
    return a, b


def latest(host):
    return host.party.last_evening or host.evening


def exchange(a, b):
    """What both ask for, once neither has anything more to tell the other."""
    send(a, b)
    send(b, a)
    assert send(a, b) == send(b, a) == Restored()
    assert asked(latest(a)) == asked(latest(b))
    return asked(latest(a))


def every_payment(host):
    all_time_wins(host)
    past = [finished(host.party.past_evening(recap.number)) for recap in host.party.past.evenings]
    return [(e.currency.sign, p.amount) for e in (*past, host.evening) for p in e.payments]


@pytest.mark.parametrize("ended", ["", "a", "b", "ab"])
def test_payments_marked_on_either_computer_or_on_both_count_once(pair, ended):
    for letter, host, payer in zip("ab", pair, ("Bo", "Cy"), strict=True):
        if letter in ended:
            host.party.end_evening()
        pay(host, "Ann", "Di", latest(host))
        pay(host, payer, "Di", latest(host))
    assert exchange(*pair) == []
    assert [len(latest(host).payments) for host in pair] == [3, 3]


def test_two_equal_payments_are_two(pair):
    a, b = pair
    pay(a, "Ann", "Di")
    send(a, b)
    win(b, "Di")
    pay(b, "Ann", "Di")
    assert exchange(a, b) == [("Bo", "Di", 200), ("Cy", "Di", 200)]


def test_a_payment_here_outlasts_a_game_from_there(pair):
    a, b = pair
    pay(a, "Ann", "Di")
    win(b, "Di")
    assert exchange(b, a) == [("Ann", "Di", 100), ("Bo", "Di", 200), ("Cy", "Di", 200)]


def test_an_old_backup_neither_unmarks_a_payment_nor_marks_one_that_was_taken_back(pair):
    host, _other = pair
    mistaken = pay(host, "Ann", "Di")
    old = backed_up(host)
    host.party.accounts.mark(host.evening, mistaken, is_paid=False)
    pay(host, "Bo", "Di")
    assert restore(host, old) == Restored()
    assert asked(host.evening) == [("Ann", "Di", 100), ("Cy", "Di", 100)]


def test_a_payment_that_was_taken_back_and_then_really_made_arrives(home, away):
    a, b = sit(home.open(), "Ann Bo"), away.open()
    win(a, "Bo")
    a.party.accounts.mark(a.evening, pay(a, "Ann", "Bo"), is_paid=False)
    send(a, b)
    pay(a, "Ann", "Bo")
    assert exchange(a, b) == []


def test_a_household_arrives_with_its_payment(pair):
    a, b = pair
    a.party.accounts.set_payer(a.evening, id_of(a, "Bo"), id_of(a, "Ann"))
    pay(a, "Ann", "Di")
    assert exchange(a, b) == [("Cy", "Di", 100)]


def test_a_leavers_payment_arrives_before_any_game_is_won(home, away):
    a, b = sit(home.open(), "Ann Bo Cy"), away.open()
    a.start_game()
    send(a, b)
    a.party.accounts.settle_with(id_of(a, "Ann"), id_of(a, "Bo"))
    a.leave(id_of(a, "Ann"))
    send(a, b)
    win(b, "Cy")
    assert exchange(b, a) == [("Bo", "Cy", 200)]


@pytest.mark.parametrize("euros", ["won", "under way", "paid for and given up"])
def test_a_payment_stays_with_the_games_of_its_own_currency(home, away, euros):
    a, b = sit(home.open(), "Ann Bo Cy", stakes=Stakes()), away.open()
    win(a, "Cy")
    send(a, b)
    home.clock.now += 60
    win(sit(a, "Ann Bo Cy"), "Cy")
    pay(a, "Ann", "Cy")
    home.clock.now += 60
    sit(b, "Ann Bo Cy", stakes=parse_money("€2")).start_game()
    if euros == "won":
        win(b, "Cy")
    elif euros == "paid for and given up":
        b.party.accounts.settle_with(id_of(b, "Ann"), id_of(b, "Bo"))
        home.clock.now += 60
        sit(b, "Bo Cy", stakes=Stakes()).start_game()
    own = every_payment(b)
    for _time in range(2):
        send(a, b)
        assert sorted(every_payment(b)) == [("$", 100), *own]


def test_stakes_and_seats_end_when_a_restore_ends_the_evening(pair):
    a, b = pair
    b.party.end_evening()
    send(b, a)
    assert (a.evening.has_begun, bool(a.settings.stakes), seated(a)) == (False, False, [])


def test_tonights_evening_can_be_carried_to_a_computer_that_has_been_off_for_weeks(home, away):
    win(sit(away.open(), "Xi Yu"), "Yu")
    a = sit(home.open(after=30 * DAY), "Ann Bo Cy")
    a.start_game()
    send(a, b := away.open(after=HOUR))
    assert (b.evening.under_way, seated(b)) == (True, ["Ann", "Bo", "Cy"])


def test_an_evening_that_is_over_does_not_hold_up_forgetting(pair, away):
    a, b = pair
    b.start_game()
    a.party.end_evening()
    finished(keeping.forget(a.party, id_of(a, "Ann")))
    assert len(send(a, away.open(after=30 * DAY)).forgotten) == 1
