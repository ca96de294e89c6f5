import json

import pytest

from lcr_game.cli import main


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
