import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from lcr_game.party.games.amounts import parse_money
from tests.cli.commands import PROGRAM, as_json, run
from tests.party.hosts import enter, play_next, started
from tests.tables import EXACT

TABLE = ("play", "--players", "Ann,Bo,Cy", "--first", "Ann")


def test_the_game_object():
    game = as_json(*TABLE, "--rolls", "LC.")
    assert game.pop("events")[:2] == [
        {"type": "dice_rolled", "player": "Ann", "faces": "LC.", "pips": []},
        {"type": "chip_passed", "player": "Ann", "to": "Bo", "face": "L"},
    ]
    assert game.pop("rules")["starting_chips"] == 3
    assert game == {
        "players": ["Ann", "Bo", "Cy"],
        "chips": [1, 4, 3],
        "pot": 1,
        "turns": 1,
        "status": "playing",
        "to_roll": "Bo",
        "winner": None,
        "rolls": [{"player": "Ann", "faces": "LC."}],
    }


@pytest.mark.parametrize(
    ("options", "chips"),
    [
        ("--rolls ''", [3, 3, 3]),
        ("--chips 5 --rolls lr.", [3, 6, 6]),
        ("--dice pips --rolls 441", [1, 5, 3]),
        ("--dice pips --wild --mapping L=1,C=2,R=3,W=6 --rolls 166:3,3", [4, 4, 1]),
        ("--wild --rolls W.L:Cy", [3, 4, 2]),
        ("--wild --rolls WW.", [5, 2, 2]),
        ("--wild --rolls 'CCC W..:Cy'", [0, 4, 2]),
        ("--wild --players 'Ann,Uncle Ray,Cy' --rolls 'WW.:Uncle Ray,Cy L.'", [5, 1, 3]),
        ("--final-roll --rolls 'CCC CCC CCC'", [3, 3, 3]),
    ],
)
def test_scripted_rolls(options, chips):
    assert as_json(*TABLE, *shlex.split(options))["chips"] == chips


def test_a_game_is_told_in_words():
    told = run(*TABLE, "--rolls", "LCC CCC CCC", "--stake", "0,25")[1]
    assert "Turn 1: Ann rolls L C C\n  L: a chip to Bo\n" in told
    assert told.endswith("Bo wins 9 chips ($2.25) after 3 turns!\n")


def test_one_seed_gives_one_game():
    games = [as_json("play", "--players", 5, "--seed", seed) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]
    assert (games[0]["status"], games[0]["to_roll"]) == ("won", None)


@pytest.mark.sweep
def test_a_thousand_may_play_without_a_window():
    assert len(as_json("play", "--players", 1000, "--rolls", "LLL")["players"]) == 1000


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play --players Ann", "from 2"),
        ("play --players 1001", "1,000"),
        ("--players 101", "100 players"),
        ("play --players Ann,,Cy", "at least one letter"),
        ("play --players Ann,Bo,ann", "already at the table"),
        ("play --players Ann,Bo," + "y" * 31, "too long"),
        ("play --first Zed", "Zed"),
        ("--first Ann", "needs --players"),
        ("play --chips 0", "1 to 20"),
        ("play --chips many", "--chips"),
        ("play --colour", "--colour"),
        ("dance", "dance"),
        ("play --three-wilds win", "needs --wild"),
        ("play --dice pips --mapping W=1", "needs --wild"),
        ("play --dice pips --mapping L=4,C=4,R=6", "both be 4"),
        ("play --dice pips --mapping left", "mapping"),
        ("play --stake free", "amount"),
        ("play --roster nowhere.txt", "nowhere.txt"),
        ("TABLE --rolls LC", "Ann rolls 3 dice, not 2"),
        ("TABLE --rolls W..", "no face 'W'"),
        ("TABLE --rolls 456", "no face '4'"),
        ("TABLE --rolls 'CCC CCC ...'", "Cy has won"),
        ("TABLE --rolls L..:Bo", "no wild"),
        ("TABLE --wild --rolls W..:Ann", "another player"),
        ("TABLE --wild --rolls 'CCC W..:Ann'", "Ann has no chip"),
        ("TABLE --wild --rolls W..:Bo,Cy", "more targets"),
        ("--windowed big", "1280x720"),
        ("--theme easter", "christmas"),
        ("--resume", "no saved game"),
        ("odds --players 7 --exact", "too many positions"),
        ("odds --players 3 --exact --wild", "classic"),
        ("odds --games 0", "from 1"),
        ("odds --games 1000000000000", "to 1,000,000,000, not 1,000,000,000,000"),
        ("odds --games " + "1" * 30, "to 1,000,000,000, not 111,111"),
        ("--games " + "1" * 30, "to 1,000,000,000"),
        ("--display " + "1" * 30, "from 0 to 999"),
        ("--games 1.5", "not a whole number"),
        ("docs README.md", "one guest list at a time"),
        ("README.md --players 3", "can't go with"),
        ("--resume README.md", "can't go with"),
        ("x" * 300, "is no file"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(command, cause, tmp_path):
    arguments = shlex.split(command.replace("TABLE", " ".join(TABLE)))
    status, out, err = run("--data-dir", tmp_path, *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--chips 21", "1 to 20, not 21"),
        ("--chips " + "1" * 30, "1 to 20, not 111"),
        ("--mapping L=4,C=4,R=6", "both be 4"),
        ("--mapping L=7", "1 to 6, not 7"),
        ("--mapping L=-1", "1 to 6, not -1"),
        ("--mapping L=" + "1" * 30, "1 to 6, not 111"),
        ("--players " + "1" * 30, "players, not 111,111"),
        pytest.param("--players " + "1" * 5000, "too many digits", id="endless players"),
        pytest.param("--seed " + "1" * 5000, "too many digits", id="endless seed"),
    ],
)
@pytest.mark.parametrize("command", ["", "play", "odds"])
def test_every_command_treats_a_mistake_alike(command, flags, cause, tmp_path):
    status, out, err = run("--data-dir", tmp_path, *command.split(), *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not list(tmp_path.iterdir()), "nothing is logged, or saved"


ESCAPES = "\x1b[2J\x9b\a\n\u202e"


@pytest.mark.parametrize(
    "command",
    [
        *("play --stake {}", "play --mapping {}", "play --roster {}", "play --rolls {}"),
        *("--theme {}", "--speed {}", "--chips {}", "--{}", "{}", "history {}"),
    ],
)
def test_a_message_spells_out_what_a_terminal_would_obey(command, tmp_path):
    status, _, err = run("--data-dir", tmp_path, *(w.format(ESCAPES) for w in command.split()))
    assert status == 2
    assert err.removesuffix("\n").isprintable()
    assert "[" in err, "the flag is quoted"


@pytest.mark.parametrize("form", [[], ["--csv"], ["--json"]])
def test_history_spells_out_escapes_in_an_edited_save(tmp_path, form):
    host = started(tmp_path, stakes=parse_money("0.25"))
    enter(host, "CCC CCC")
    host.party.store.close()
    (save,) = tmp_path.glob("evenings/*.jsonl")
    save.write_text(save.read_text().replace('"Cy"', json.dumps("Cy" + ESCAPES)) + "\x1b[2J\n")
    status, out, err = run("history", "--data-dir", tmp_path, *form)
    assert (status, "Cy\\" in out) == (0, True)
    assert all(line.isprintable() for line in re.split("\r?\n", out + err))


def test_play_imports_no_pygame_and_survives_an_ascii_console():
    check = "import sys, lcr_game.cli; lcr_game.cli.main(); sys.exit('pygame' in sys.modules)"
    command = [sys.executable, "-c", check, "play", "--players", "Zoë,奶奶,Cy"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b" wins " in done.stdout


def test_version():
    assert subprocess.check_output([*PROGRAM, "--version"], text=True).startswith("lcr-game 2.")


def test_history_beside_a_running_game(tmp_path):
    assert as_json("history", "--data-dir", tmp_path) == {
        "games": [],
        "standings": [],
        "payments": [],
    }
    host = started(tmp_path, stakes=parse_money("0.25"))
    enter(host, "CCC CCC")
    play_next(host)
    play_next(host)
    host.party.store.wait()
    evening = as_json("history", "--data-dir", tmp_path)
    assert [game["status"] for game in evening["games"]] == ["won", "abandoned", "playing"]
    assert evening["standings"][0] == {
        "id": host.guests.seats[2],
        "name": "Cy",
        "wins": 1,
        "net": 150,
        "stars": 3,
        "rank": 1,
    }
    assert evening["payments"] == [{"from": who, "to": "Cy", "amount": 75} for who in ("Ann", "Bo")]
    assert "Bo pays Cy $0.75" in run("history", "--data-dir", tmp_path)[1]
    assert "Cy,1,1.50," in run("history", "--data-dir", tmp_path, "--csv")[1]
    host.party.store.close()


def test_history_calls_a_game_abandoned_once_its_evening_has_ended(tmp_path):
    host = started(tmp_path)
    enter(host, "L..")
    host.party.end_evening()
    host.party.store.close()
    assert "Game 1: abandoned after 1 turn" in run("history", "--data-dir", tmp_path)[1]


def test_the_odds_summary_shows_the_first_seat_and_the_last():
    rows = [line.split() for line in run("odds", "--games", 2000, "--seed", 1)[1].splitlines()]
    tables = as_json("odds", "--games", 2000, "--seed", 1)
    assert [(row[1], row[4]) for row in rows[1:-1]] == [
        (f"{table['win'][0]:.2%}", f"{table['win'][-1]:.2%}") for table in tables
    ]


def test_odds_say_when_games_ran_too_long_to_finish():
    endless = ("odds", "--players", 60, "--chips", 9, "--wild", "--triples", "--games", 2)
    assert as_json(*endless)["stopped"] == 2
    assert "2 of the games ran too long" in run(*endless)[1]


def test_odds():
    exact = as_json("odds", "--players", 4, "--exact")
    assert (exact["method"], exact["win"]) == ("exact", pytest.approx(EXACT[4][1], abs=1e-6))
    tables = as_json("odds", "--games", 2000, "--seed", 1)
    assert [(t["players"], t["games"]) for t in tables] == [(n, 2000) for n in (3, 4, 5, 6, 8, 10)]
    assert "±" in run("odds", "--players", 3, "--wild", "--games", 50)[1]
