import json
from contextlib import closing

import pytest

from lcr_game.cli import main
from lcr_game.cli.arguments import parse
from lcr_game.cli.table_options import game_flags
from lcr_game.party import launch
from lcr_game.saving.store import Store
from tests.cli.commands import as_json
from tests.party.hosts import finish, hosting


def played(capsys, *arguments):
    assert main(["play", "--json", "--seed", "3", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def test_places_and_payouts(capsys):
    table = ("--players", "Ann,Bo,Cy", "--first", "Ann", "--stake", "0.25")
    game = played(capsys, *table, "--shares", "60,30,10", "--rolls", "CCC CCC")
    assert game["places"] == ["Cy", "Bo", "Ann"]
    assert [tuple(paid.values()) for paid in game["payouts"]] == [
        ("Cy", 136),
        ("Bo", 67),
        ("Ann", 22),
    ]
    assert "places" not in played(capsys, *table, "--rolls", "CCC")


def test_heats(capsys):
    final = played(
        capsys, "--players", "45", "--heats", "auto", "--quick", "--triples", "--stake", "1"
    )
    assert [(heat["heat"], len(heat["players"])) for heat in final["heats"]] == [
        (n, 9) for n in range(1, 6)
    ]
    assert final["players"] == [heat["winner"] for heat in final["heats"]]
    assert (len(set(final["places"])), "heat" in final) == (45, False)
    assert final["payouts"] == [{"player": final["winner"], "amount": 13500}]
    assert final["rules"]["quick"] is final["rules"]["triples"] is True


def test_heats_and_shares_as_text(capsys):
    assert (
        main(["play", "--players", "6", "--heats", "2", "--shares", "70,30", "--stake", "1"]) == 0
    )
    told = capsys.readouterr().out
    assert told.index("Heat 1: ") < told.index("Heat 2: ") < told.index("The final: ")
    assert [line[-6:] for line in told.splitlines()[-2:]] == ["$12.60", " $5.40"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 2 --shares 60,30,10", "more prizes than players"),
        ("--shares 60,30", "add up to 90"),
        ("--shares 30,70", "larger than the one before"),
        ("--shares 100,0", "above 0"),
        ("--shares 40,30,20,10", "three places"),
        ("--shares half", "whole percentages"),
        ("--players 5 --heats 3", "a heat takes two"),
        ("--players 3 --heats auto", "a heat takes two"),
        ("--players 8 --heats 1", "at least two heats"),
        ("--players 8 --heats 2 --first 1", "--first"),
        ("--players 8 --heats 2 --rolls ...", "--rolls"),
    ],
)
def test_an_impossible_choice_names_its_cause(capsys, arguments, cause):
    assert main(["play", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_a_game_is_stopped_at_the_longest_that_it_may_be(capsys, monkeypatch):
    monkeypatch.setattr("lcr_game.cli.play.longest_game", lambda _: 50)
    assert main(["play", "--players", "20", "--wild", "--triples", "--seed", "1"]) == 2
    assert "Nobody has won after 51 turns" in capsys.readouterr().err


@pytest.mark.sweep
def test_a_game_that_would_never_end_is_stopped(capsys):
    assert (
        main(["play", "--players", "60", "--chips", "5", "--wild", "--triples", "--seed", "1"]) == 2
    )
    assert "Nobody has won after 11,001 turns" in capsys.readouterr().err


def test_cash_changes_no_payout_and_needs_a_stake(capsys):
    table = ("--players", "3", "--stake", "0.25")
    assert played(capsys, *table, "--cash") == played(capsys, *table)
    assert main(["play", "--players", "3", "--cash"]) == 2
    assert "--cash needs --stake." in capsys.readouterr().err


@pytest.mark.parametrize(("flags", "payments"), [([], 2), (["--cash"], 0)])
def test_history_asks_for_a_tab_and_never_for_cash(tmp_path, flags, payments):
    options = parse(["--players", "3", "--stake", "0.25", *flags])
    with closing(Store(tmp_path)) as store:
        host = hosting(store, seed=1, flags=game_flags(options))
        launch.begin(host, launch.Launch(players=3))
        finish(host)
    printed = as_json("history", "--data-dir", tmp_path)
    assert [row["net"] for row in printed["standings"]] == [150, -75, -75]
    assert [payment["amount"] for payment in printed["payments"]] == [75] * payments
