"""Stars, picks and the ranking."""

import json

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.cli import main
from lcr_game.engine import Rules
from lcr_game.party.scores import ledger
from lcr_game.party.settings import Picking
from lcr_game.saving.store import Store
from tests.party.hosts import enter, finish, hosting, id_of, play_next, restarted, started
from tests.sweeps import swept

ONE_CHIP = Rules(starting_chips=1)


def stars(host):
    return {row.guest.name: row.stars for row in ledger.standings(host.evening) if row.stars}


def champions(host):
    return [row.guest.name for row in ledger.standings(host.evening) if row.is_champion]


@pytest.mark.parametrize(
    ("players", "earned"),
    [(2, {"Bo": 3}), (3, {"Cy": 3, "Bo": 2}), (5, {"Ed": 3, "Di": 2, "Cy": 1})],
)
def test_three_two_one_but_none_for_last_place(players, earned):
    host = started(players=players, rules=ONE_CHIP)
    enter(host, "C " * (players - 1))
    assert stars(host) == earned
    host.undo()
    assert (stars(host), champions(host)) == ({}, [])


def test_wins_break_a_tie_in_stars_before_the_latest_game_does():
    host = started(players=4, rules=ONE_CHIP)
    enter(host, "C C C")
    host.start_game(id_of(host, "Di"))
    enter(host, "C . . C C")  # Di comes last, and Cy third.
    assert list(stars(host).items()) == [("Bo", 4), ("Di", 3), ("Cy", 3), ("Ann", 2)]
    assert [row.rank for row in ledger.standings(host.evening)] == [1, 2, 3, 4]


def test_a_pick_is_asked_for_once_stands_and_goes_with_its_turn():
    host = started(players=5, rules=ONE_CHIP)
    enter(host, "C")
    with pytest.raises(Mistake, match="still has chips"):
        host.back(id_of(host, "Ann"))
    host.back(id_of(host, "Di"))
    host.undo()
    enter(host, "C")
    host.back(id_of(host, "Ed"))
    enter(host, "R")  # Ann is back in
    host.back()
    enter(host, "C")
    host.back(id_of(host, "Ann"))
    enter(host, "C")
    host.back()
    enter(host, ". C")
    assert host.backer_to_ask() is None
    assert stars(host) == {"Ed": 3, "Ann": 3, "Di": 1}


@pytest.mark.parametrize(
    ("players", "settings", "is_asked"),
    [
        (4, {"picks": Picking.ON}, False),
        (5, {}, True),
        (16, {}, True),
        (17, {}, False),
        (17, {"picks": Picking.ON}, True),
        (5, {"picks": Picking.OFF}, False),
        (5, {"real_dice": True}, False),
        (5, {"for_little_ones": True}, False),
        (5, {"autoplay": True, "picks": Picking.ON}, False),
        (10, {"heats": 2}, False),
    ],
)
def test_who_is_asked(players, settings, is_asked):
    host = hosting(Store(None), flags={"rules": ONE_CHIP, **settings})
    host.guests.add_ready_made(players)
    host.start_game()
    if host.evening.is_between_heats:
        play_next(host)
    enter(host, "C")
    assert (host.backer_to_ask() is not None) == is_asked


@pytest.mark.parametrize(("stored", "now"), [(False, Picking.AUTO), (True, Picking.ON)])
def test_a_stored_off_becomes_auto(tmp_path, stored, now):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 2, "picks": stored}))
    host = hosting(Store(tmp_path))
    host.party.store.close()
    assert (host.settings.picks, host.party.store.notices) == (now, [])


def test_an_evening_closed_in_its_ceremony_comes_back_to_it_and_ends_by_itself_next_day(tmp_path):
    host = started(tmp_path, clock=lambda: 0)
    finish(host)
    host.party.finish_evening()
    host = restarted(host, clock=lambda: 60)
    assert host.evening.is_finished
    host = restarted(host, clock=lambda: 86400)
    assert (host.evening.has_begun, host.party.last_evening.ended) == (False, True)
    host.party.store.close()


@pytest.mark.parametrize(
    ("flags", "cause"), [("--players 5", "--games"), ("--players 2 --games 2", "3 players")]
)
def test_the_flag_needs_three_players_and_a_count_of_games(tmp_path, capsys, flags, cause):
    assert main([*flags.split(), "--grand-final", "--data-dir", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "finals", "earned"),
    swept(
        [
            ("--players 3 --games 1 --grand-final", [None, True], 15),
            ("--players 5 --games 3", [None] * 3, 18),
            ("--players 2 --games 7", [None] * 7, 21),
            ("--players 5 --games 3 --grand-final", [None, None, None, True], 30),
            ("--players 6 --heats 2 --games 1 --grand-final", [None, None, None, True], 18),
        ],
        keep=(0,),
    ),
)
def test_the_flags_replace_the_plan_and_history_tells_it(
    tmp_path, capsys, sleepless, unseen, flags, finals, earned
):
    folder = ["--data-dir", str(tmp_path)]
    flags += " --autoplay --speed instant --windowed 320x180 --chips 1 --stake 1"
    assert main([*flags.split(), *folder]) == 0
    assert main(["history", "--json", *folder]) == 0
    told = json.loads(capsys.readouterr().out)
    games, table = told["games"], told["standings"]
    assert [game.get("grand_final") for game in games] == finals
    assert [row["rank"] for row in table] == list(range(1, len(table) + 1))
    assert sum(row["stars"] for row in table) == earned
    assert games[-1]["payouts"] == [{"player": games[-1]["winner"], "amount": 100 * len(table)}]
    assert main(["history", "--list", "--json", *folder]) == 0
    assert json.loads(capsys.readouterr().out)[0]["champions"] == [table[0]["name"]]
