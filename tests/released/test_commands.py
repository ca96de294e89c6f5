"""The commands and exports that programs rely on. Version 1.0.0 made `printed-1.0.0.json`."""

import hashlib
import json
import shlex
from pathlib import Path

import pytest

from lcr_game import engine, odds
from lcr_game.cli.arguments import parse
from tests.cli.commands import run

PRINTED = json.loads(Path(__file__).with_name("printed-1.0.0.json").read_text(encoding="utf-8"))


def fingerprint(command):
    status, out, err = run(*shlex.split(command))
    if '"payouts"' in out:  # keys may be added
        game = json.loads(out)
        del game["places"], game["payouts"]
        out = json.dumps(game) + "\n"
    return [status, hashlib.sha256(out.encode()).hexdigest()[:16], err]


@pytest.mark.parametrize("command", PRINTED)
def test_each_command_prints_what_it_did(command):
    assert fingerprint(command) == PRINTED[command]


def test_the_exports_are_all_there():
    released = """Command Dice Event Face Game GameError IllegalCommandError InvalidInputError Join
        Leave PipMapping Roll Rules State Status Take ThreeWilds automatic_command events step"""
    assert set(released.split()) <= set(engine.__all__) & set(vars(engine))
    assert {"Odds", "OddsError", "simulate", "solve"} <= set(odds.__all__) & set(vars(odds))


def test_the_window_takes_every_flag():
    flags = """--players 4 --first 1 --stake 1 --seed 1 --chips 2 --dice pips --mapping L=1 --wild
        --three-wilds win --final-roll --windowed 640x360 --display 0 --autoplay --speed fast
        --games 1 --resume --theme classic --mute --self-test x --data-dir y"""
    assert parse(flags.split()).command is None
    assert parse(["--roster", "x", "--fullscreen"]).fullscreen
