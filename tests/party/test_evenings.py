"""When an evening is over, what ends with it, and that what set-up shows is what is played."""

import shutil
from dataclasses import replace
from datetime import date, datetime

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.engine import Rules
from lcr_game.party import launch
from lcr_game.party.games import currencies
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.launch import Launch
from lcr_game.party.programme import Round
from lcr_game.saving.store import Store
from lcr_game.ui.screens.family import occasion
from tests.party.evenings import DOLLAR, ONE_CHIP, asked, home, sit, win
from tests.party.hosts import (
    DAY,
    HOUR,
    all_time_wins,
    enter,
    finish,
    hosting,
    id_of,
    play_next,
    seat_again,
    seated,
)
from tests.party.test_keeping import FIRST_RELEASE

__all__ = ["home"]

WILD = Rules(wild=True)
PRIZES = Stakes(StakeKind.PRIZES, prizes=("A ham", "Socks", "A mug"))


def champions(host):
    all_time_wins(host)
    return [[guest.name for guest in recap.champions] for recap in host.party.past.evenings]


def of_the_evening(host):
    settings = host.settings
    return (seated(host), settings.stakes.kind, settings.real_dice, settings.heats, settings.games)


@pytest.mark.parametrize("pause", [None, 0, 7 * HOUR], ids=["at once", "restarted", "continued"])
@pytest.mark.parametrize(
    "change", [{"stakes": Stakes()}, {"stakes": replace(DOLLAR, is_cash=True)}, {"rules": WILD}]
)
def test_the_next_game_is_what_set_up_was_left_showing(home, change, pause):
    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    host.party.preferences.change(**change)
    if pause is not None:
        host = home.open(after=pause)
        host.party.continue_evening()
    play_next(host)
    wanted = {"rules": ONE_CHIP, "stakes": DOLLAR} | change
    for holder in (host.settings, host.played.start):
        assert {"rules": holder.rules, "stakes": holder.stakes} == wanted


def test_heats_are_played_next_only_if_set_up_shows_them(home):
    host = sit(home.open(), "Ann Bo Cy Di")
    win(host, "Cy")
    host.party.preferences.change(heats=2)
    play_next(host)
    host.party.preferences.change(heats=None, stakes=Stakes())
    for name in ("Ann", "Cy", "Cy"):
        win(host, name)
    assert (host.played.start.is_final, host.played.start.stakes) == (True, DOLLAR)
    fixture = host.programme.next_up()
    assert (fixture.round, fixture.stakes) == (Round.GAME, Stakes())


def test_flags_last_for_their_evening_and_are_never_remembered(home):
    host = home.open(flags={"rules": WILD, "stakes": DOLLAR})
    launch.begin(host, Launch(players=["Ann", "Bo", "Cy"]))
    win(host, "Cy")
    play_next(host := home.open())
    for holder in (host.settings, host.played.start):
        assert (holder.rules, holder.stakes) == (WILD, DOLLAR)
    host = home.open(after=2 * DAY)
    seat_again(host)
    host.party.whose_table.follow(host.party.recognition)
    assert host.settings.rules == Rules()


def test_a_game_by_flags_is_played_as_they_say_whatever_came_before(home):
    win(sit(home.open(), "Ann Bo Cy"), "Cy")
    host = home.open(flags={"rules": Rules(), "stakes": Stakes()})
    launch.begin(host, Launch(players=["Ann", "Bo", "Cy"]))
    win(host, "Cy")
    play_next(host := home.open())
    assert [bool(game.start.stakes) for game in host.evening.games] == [True, False, False]


@pytest.mark.parametrize("is_restarted", [False, True])
def test_six_idle_hours_end_an_evening_and_crown_its_champion(home, is_restarted):
    def wait(host, seconds):
        home.clock.now += seconds
        host = home.open() if is_restarted else host
        host.party.follow_the_clock()
        return host

    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    host = wait(host, 6 * HOUR - 1)
    host.party.likenesses.rename(id_of(host, "Bo"), "Bob")  # This is no sign of play.
    assert (host.evening.has_begun, champions(host)) == (True, [])
    host = wait(host, 1)
    assert (host.evening.has_begun, champions(host)) == (False, [["Cy"]])
    win(sit(host, "Ann Bob Cy"), "Ann")
    assert asked(host.evening) == [("Bob", "Ann", 100), ("Cy", "Ann", 100)]
    host = home.open()
    assert (len(host.evening.games), host.party.to_continue) == (1, host.evening)
    assert all_time_wins(host) == {id_of(host, "Cy"): 1, id_of(host, "Ann"): 1}


@pytest.mark.parametrize(
    ("is_under_way", "pause", "is_offered"),
    [(False, DAY - 1, True), (False, DAY, False), (True, 365 * DAY, True)],
)
def test_continue_is_offered_for_a_day_or_while_a_game_is_under_way(
    home, is_under_way, pause, is_offered
):
    host = sit(home.open(), "Ann Bo Cy")
    win(host, "Cy")
    if is_under_way:
        play_next(host)
    home.open(after=7 * HOUR)
    host = home.open(after=pause - 7 * HOUR)
    assert (host.party.to_continue is not None) == is_offered
    host.party.continue_evening()
    assert host.evening.has_begun == is_offered


def test_continue_reopens_the_evening_as_it_was_and_counts_it_once(home):
    host = sit(home.open(), "Ann Bo Cy", real_dice=True)
    win(host, "Cy")
    play_next(host)
    enter(host, "L")
    host.guests.set_plays_itself(id_of(host, "Bo"), True)
    before = (host.game.state, host.guests.seated, host.settings, asked(host.evening))
    host = sit(home.open(after=3 * DAY), "Di Bo Ann", stakes=Stakes(), rules=WILD)
    host.party.recognition.guess()
    host.party.continue_evening()
    for _run in range(2):
        assert (host.game.state, host.guests.seated, host.settings, asked(host.evening)) == before
        assert (champions(host), all_time_wins(host).total()) == ([], 1)
        assert not host.party.follow_the_clock()
        host = home.open()


def test_resume_goes_on_with_a_game_that_was_left_long_ago(home):
    sit(home.open(), "Ann Bo Cy").start_game()
    host = home.open(after=30 * DAY)
    assert launch.begin(host, Launch(resume=True)) is None
    assert (host.evening.under_way, seated(host)) == (True, ["Ann", "Bo", "Cy"])


def test_nothing_is_added_to_a_finished_evening(home):
    host = sit(home.open(), "Ann Bo")
    win(host, "Bo")
    host.party.finish_evening()
    with pytest.raises(Mistake, match="finished"):
        host.start_game()
    launch.begin(host, Launch(players=["Ann", "Bo"]))
    assert (len(host.evening.games), champions(host)) == (1, [["Bo"]])


@pytest.mark.parametrize("stakes", [DOLLAR, PRIZES])
@pytest.mark.parametrize("is_finished", [False, True])
def test_what_ends_with_the_evening_comes_back_with_all_from_last_time(home, is_finished, stakes):
    host = sit(home.open(), "Ann Bo Cy Di Ed Flo", stakes=stakes, heats=0, real_dice=True, games=5)
    host.party.preferences.change(finish_minutes=10, finish_by=home.clock.now + 600, autoplay=True)
    host.start_game()
    before = of_the_evening(host)
    if is_finished:
        host.party.end_evening()
    host = home.open(after=0 if is_finished else 365 * DAY)
    assert of_the_evening(host) == ([], StakeKind.NONE, False, None, None)
    seat_again(host)
    settings = host.settings
    assert (of_the_evening(host), settings.stakes.places) == (before, stakes.places)
    assert (settings.finish_minutes, settings.finish_by, settings.autoplay) == (0, 0, False)


def test_an_offices_heats_and_prizes_do_not_stop_the_next_family(home):
    sit(home.open(), "A B C D E F", stakes=PRIZES, heats=3).start_game()
    host = home.open(after=DAY)
    host.guests.add_all(["Ann", "Bo"], instead=True)
    host.start_game()
    assert (host.evening.under_way, host.played.start.stakes) == (True, Stakes())


def test_an_evening_that_version_1_left_open_has_its_champion_and_no_stake_a_year_on(home):
    shutil.copytree(FIRST_RELEASE, home.folder)
    host = home.open()
    assert champions(host) == [["奶奶"], ["奶奶"]]
    assert of_the_evening(host) == ([], StakeKind.NONE, False, None, None)
    host.party.continue_evening()
    assert (host.settings.stakes.kind, host.settings.stakes.sign) == (StakeKind.MONEY, "€")


@pytest.mark.parametrize(
    ("began", "year"),
    [((2026, 12, 31, 23), 2027), ((2027, 1, 1, 0), 2027), ((2026, 12, 25, 20), 2026)],
)
def test_a_new_years_party_belongs_to_the_year_that_it_sees_in(home, began, year):
    home.clock.now = datetime(*began).timestamp()
    host = sit(home.open(), "Ann Bo")
    win(host, "Bo")
    home.clock.now += 2 * HOUR
    win(host, "Bo")
    all_time_wins(host := home.open(after=2 * DAY))
    history = host.party.whose_table.history
    assert [occasion.year_of(recap.day) for recap in history.evenings] == [year]
    assert occasion.defending_champions(history, date(2027, 12, 31)) == {id_of(host, "Bo")}


def test_one_party_s_stake_is_not_offered_to_the_next():
    host = hosting(Store(None))
    host.party.preferences.change(stakes=parse_money("€5"))
    host.guests.add_all(["Ann", "Bo", "Cy"], instead=True)
    host.start_game()
    finish(host)
    host.party.end_evening()
    stakes = host.settings.stakes
    assert (bool(stakes), stakes.sign, stakes.cents) == (False, "€", currencies.first_value("€"))
    assert stakes.cents < 500
