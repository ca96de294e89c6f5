"""Money is asked for once. Every game here is for one chip each, at a dollar a chip."""

import random
import shutil
from dataclasses import replace

import pytest

from lcr_game.base.chore import finished
from lcr_game.base.mistake import Mistake
from lcr_game.party import keeping
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.records import Paid, Reminded
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores import ledger, tab
from lcr_game.words import paying
from tests.cli.commands import as_json, run
from tests.party.evenings import DOLLAR, asked, home, pay, sit, win
from tests.party.hosts import (
    DAY,
    HOUR,
    all_time_wins,
    finish,
    id_of,
    owed,
    play_next,
    put_off_the_final,
    started,
)
from tests.party.test_keeping import FIRST_RELEASE
from tests.sweeps import swept

__all__ = ["home"]

CASH = replace(DOLLAR, is_cash=True)


def nets(evening):
    return {row.guest.name: row.net for row in ledger.standings(evening)}


def paid_for(host, name, payer):
    host.party.accounts.set_payer(host.evening, id_of(host, name), payer and id_of(host, payer))


def settle_and_leave(host, name, stayer):
    host.party.accounts.settle_with(id_of(host, name), id_of(host, stayer))
    host.leave(id_of(host, name))


def unpaid_evenings(host):
    all_time_wins(host)
    return sorted(recap.number for recap in host.party.past.evenings if recap.is_unpaid)


def test_a_payment_is_asked_for_once_over_a_restart_and_later_games(home):
    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    pay(host, "Ann", "Cy")
    host = home.open()
    assert asked(host.evening) == [("Bo", "Cy", 100)]
    win(host, "Cy")
    assert asked(host.evening) == [("Ann", "Cy", 100), ("Bo", "Cy", 200)]
    assert nets(host.evening) == {"Ann": -200, "Bo": -200, "Cy": 400}


def test_a_payment_can_be_taken_back(home):
    host = sit(home.open(), "Ann Bo")
    win(host, "Bo")
    host.party.accounts.mark(host.evening, pay(host, "Ann", "Bo"), is_paid=False)
    assert asked(home.open().evening) == [("Ann", "Bo", 100)]


@pytest.mark.parametrize("seed", swept(range(10), keep=(0, 1, 2)))
def test_marking_one_payment_never_changes_the_others(seed):
    source = random.Random(seed)
    host = started(players=6, stakes=replace(DOLLAR, shares=(60, 30, 10)), seed=seed)
    put_off_the_final(host)
    for _round in range(3):
        for _game in range(2):
            finish(host)
            play_next(host)
        listed, marked = tab.to_ask_for(host.evening), set()
        for payment in source.choices(listed, k=7):
            marked ^= {payment}
            host.party.accounts.mark(host.evening, payment, is_paid=payment in marked)
            assert tab.to_ask_for(host.evening) == [each for each in listed if each not in marked]


def test_a_leaver_who_has_settled_is_not_billed_again(home):
    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    host.start_game()
    settle_and_leave(host, "Ann", "Bo")
    assert asked(host.evening) == [("Bo", "Cy", 200)]
    host = home.open()
    win(host, "Cy")
    assert asked(host.evening) == [("Bo", "Cy", 400)]


def test_a_leaver_who_is_ahead_collects_from_someone_who_stays(home):
    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    host.party.accounts.settle_with(id_of(host, "Cy"), id_of(host, "Ann"))
    assert host.evening.payments == [Paid(id_of(host, "Ann"), id_of(host, "Cy"), 200)]
    assert asked(host.evening) == [("Bo", "Ann", 100)]


GIVING_UP = {
    "a new game": lambda host: host.start_game(),
    "the ceremony": lambda host: host.party.finish_evening(),
    "the end": lambda host: host.party.end_evening(),
}


@pytest.mark.parametrize("way", GIVING_UP)
def test_a_leaver_is_owed_their_stake_back_if_that_game_is_given_up(home, way):
    host = sit(home.open(), "Ann Bo Cy")
    evening = host.evening
    host.start_game()
    settle_and_leave(host, "Ann", "Bo")
    assert asked(evening) == []
    GIVING_UP[way](host)
    assert asked(evening) == [("Bo", "Ann", 100)]


def test_a_payment_fixes_the_currency_though_no_game_has_been_won(home):
    host = sit(home.open(), "Ann Bo Cy")
    host.start_game()
    settle_and_leave(host, "Ann", "Bo")
    host.party.preferences.change(stakes=Stakes(StakeKind.TREATS))
    with pytest.raises(Mistake, match="played for money"):
        host.start_game()
    host.party.preferences.change(stakes=Stakes())
    host.start_game()
    host.party.store.wait()
    assert run("history", "--data-dir", home.folder)[1].endswith("Bo pays Ann $1.00\n")
    host.party.preferences.change(stakes=parse_money("€1"))
    host.start_game()
    assert host.played.start.stakes.sign == "$"


def test_a_leaver_pays_for_heats_only_once_theirs_has_begun(home):
    host = sit(home.open(), "Ann Bo Cy Di Ed Flo", heats=2)
    host.start_game()
    play_next(host)
    assert tab.on_leaving(host.evening, id_of(host, "Flo")) == (0, 0)
    host.party.unseat(id_of(host, "Flo"))
    settle_and_leave(host, "Ann", "Bo")
    for name in ("Cy", "Di", "Cy"):
        win(host, name)
    assert asked(host.evening) == [("Bo", "Cy", 200), ("Di", "Cy", 100), ("Ed", "Cy", 100)]


@pytest.mark.parametrize(("stakes", "worth"), [(CASH, 100), (Stakes(StakeKind.TREATS), 1)])
@pytest.mark.parametrize("heats", [None, 2])
def test_cash_and_treats_are_counted_and_never_owed(home, stakes, worth, heats):
    host = sit(home.open(), "Ann Bo Cy Di", stakes=stakes, heats=heats)
    if heats:
        host.start_game()
        win(host, "Ann")
        win(host, "Cy")
    win(host, "Cy")
    evening = home.open().evening
    assert nets(evening) == {"Ann": -worth, "Bo": -worth, "Cy": 3 * worth, "Di": -worth}
    assert (owed(evening), tab.on_leaving(evening, id_of(host, "Ann"))) == ([], (0, 0))


def test_only_the_games_on_a_tab_are_owed(home):
    host = sit(home.open(), "Ann Bo")
    win(host, "Ann")
    host.party.preferences.change(stakes=CASH)
    win(host, "Bo")
    assert (nets(host.evening), owed(host.evening)) == ({"Ann": 0, "Bo": 0}, [("Bo", "Ann", 100)])


def test_a_cash_game_that_is_given_up_says_what_to_hand_back(home):
    host = sit(home.open(), "Ann Bo Cy")
    host.start_game()
    assert paying.giving_up(host.evening) == "Nobody wins it, and it costs nobody anything."
    host.party.preferences.change(stakes=CASH)
    host.start_game()
    host.leave(id_of(host, "Ann"))
    host.join(host.party.arrive("Ann", "").id)
    assert paying.giving_up(host.evening) == (
        "Nobody wins it. Hand $1.00 back to each player. For Ann, that is $2.00."
    )


@pytest.fixture
def household(home):
    """Ann pays for Bo and Cy, and Di has won a game."""
    host = sit(home.open(), "Ann Bo Cy Di Ed")
    win(host, "Di")
    paid_for(host, "Bo", "Ann")
    paid_for(host, "Cy", "Ann")
    return host


def test_a_household_settles_as_one_and_keeps_its_own_scores(household, home):
    evening = home.open().evening
    assert asked(evening) == [("Ann", "Di", 300), ("Ed", "Di", 100)]
    assert nets(evening) == {"Ann": -100, "Bo": -100, "Cy": -100, "Di": 400, "Ed": -100}


def test_a_household_is_remembered_until_it_is_changed(household, home):
    paid_for(household, "Cy", "")
    household.party.end_evening()
    host = sit(home.open(), "Ann Bo Cy Di")
    win(host, "Bo")
    assert asked(host.evening) == [("Cy", "Ann", 100), ("Di", "Ann", 100)]


def test_a_household_counts_only_once_its_payer_is_playing(household):
    household.party.end_evening()
    host = sit(household, "Bo Cy Di")
    win(host, "Di")
    assert asked(host.evening) == [("Bo", "Di", 100), ("Cy", "Di", 100)]
    host.start_game()
    host.join(host.party.arrive("Ann", "").id)
    assert asked(host.evening) == [("Ann", "Di", 200)]


@pytest.mark.parametrize(("name", "payer"), [("Ann", "Di"), ("Ed", "Bo"), ("Ed", "Ed")])
def test_nobody_both_pays_and_is_paid_for(household, name, payer):
    before = asked(household.evening)
    with pytest.raises(Mistake, match="can't be paid for"):
        paid_for(household, name, payer)
    assert asked(household.evening) == before


def test_households_from_different_evenings_make_no_chain(household):
    household.party.end_evening()
    host = sit(household, "Ann Di Ed")
    win(host, "Di")
    paid_for(host, "Ann", "Ed")
    host.party.end_evening()
    win(sit(host, "Bo Ann Di Ed"), "Di")
    assert asked(host.evening) == [("Ann", "Di", 200), ("Ed", "Di", 100)]


def test_marked_payments_stand_when_a_household_is_made_or_parted(home):
    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    pay(host, "Bo", "Cy")
    paid_for(host, "Bo", "Ann")
    assert asked(host.evening) == [("Ann", "Cy", 100)]
    pay(host, "Ann", "Cy")
    paid_for(host, "Bo", "")
    assert (asked(host.evening), len(host.evening.payments)) == ([], 2)


def test_forgetting_a_payer_leaves_the_evenings_payments_as_they_were(household, home):
    pay(household, "Ed", "Di")
    household.party.end_evening()
    finished(keeping.forget(household.party, id_of(household, "Ann")))
    host = home.open()
    assert asked(host.party.last_evening) == [("Guest", "Di", 300)]
    win(sit(host, "Ann Bo Di"), "Di")
    assert asked(host.evening) == [("Ann", "Di", 100), ("Bo", "Di", 100)]


@pytest.mark.parametrize(
    ("duplicate", "kept", "table", "payer"),
    [("Ann", "Annie", "Annie Bo Di", "Annie"), ("Bo", "Bobby", "Ann Bobby Di", "Ann")],
)
def test_a_household_outlasts_a_merge(household, home, duplicate, kept, table, payer):
    household.party.end_evening()
    win(sit(household, f"{kept} Di"), "Di")
    household.party.end_evening()
    finished(keeping.merge(household.party, id_of(household, duplicate), id_of(household, kept)))
    host = home.open()
    assert asked(finished(host.party.past_evening(1))) == [(payer, "Di", 300), ("Ed", "Di", 100)]
    win(sit(host, table), "Di")
    assert asked(host.evening) == [(payer, "Di", 200)]


def test_merging_a_payer_with_someone_they_pay_for_keeps_the_rest_of_the_household(household):
    win(sit(household, "Annie Di"), "Di")
    paid_for(household, "Annie", "Ann")
    finished(keeping.merge(household.party, id_of(household, "Annie"), id_of(household, "Ann")))
    assert asked(household.evening) == [("Ann", "Di", 400), ("Ed", "Di", 100)]
    assert household.guests[id_of(household, "Ann")].paid_by == ""


@pytest.mark.parametrize("state", ["cleared", "ended", "followed by another"])
def test_what_is_unpaid_stays_in_the_album_and_can_be_marked_there(home, state):
    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    host = home.open(after=7 * HOUR if state == "cleared" else 2 * DAY)
    if state == "followed by another":
        sit(host, "Di Ed").start_game()
    assert unpaid_evenings(host) == [1]
    pay(host, "Ann", "Cy", finished(host.party.past_evening(1)))
    host = home.open()
    evening = finished(host.party.past_evening(1))
    assert (asked(evening), unpaid_evenings(host)) == ([("Bo", "Cy", 100)], [1])
    pay(host, "Bo", "Cy", evening)
    assert unpaid_evenings(host) == []
    host = home.open()
    assert unpaid_evenings(host) == []
    assert (host.evening.has_begun, host.evening.payments) == (state == "followed by another", [])
    assert finished(host.party.past_evening(1)).ended == (state != "cleared")


def test_a_reminder_is_remembered_until_play_goes_on(home):
    def was_reminded(host):
        all_time_wins(host)
        return [recap.was_reminded for recap in host.party.past.evenings]

    win(sit(home.open(), "Ann Bo"), "Bo")
    host = home.open(after=7 * HOUR)
    assert was_reminded(host) == [False]
    host.party.record_in(host.party.last_evening, Reminded())
    assert was_reminded(host) == [True]
    host = home.open()
    assert was_reminded(host) == [True]
    host.party.continue_evening()
    win(host, "Bo")
    assert was_reminded(home.open(after=2 * DAY)) == [False]


def test_evenings_that_version_1_ended_are_settled_but_history_lists_their_payments(home):
    shutil.copytree(FIRST_RELEASE.with_name("format-3"), home.folder)
    host = home.open()
    host.party.end_evening()
    ended_then, ended_now = finished(host.party.past_evening(1)), host.party.last_evening
    listed = as_json("history", "--evening", 1, "--data-dir", home.folder)["payments"]
    assert [tuple(payment.values()) for payment in listed] == owed(ended_then) != []
    assert (asked(ended_then), unpaid_evenings(host)) == ([], [2])
    assert asked(ended_now) == sorted(owed(ended_now)) != []


def test_history_lists_what_is_still_to_be_paid(household, home):
    pay(household, "Ed", "Di")
    household.party.store.wait()
    printed = as_json("history", "--data-dir", home.folder)
    assert printed["payments"] == [{"from": "Ann", "to": "Di", "amount": 300}]
    assert sorted(row["net"] for row in printed["standings"]) == [-100, -100, -100, -100, 400]
