"""What version 1.0.0 offered to programs. `printed-1.0.0.json` was made by that release."""

import hashlib
import json
import pickle
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from lcr_game import engine, odds
from lcr_game.cli.arguments import parse
from lcr_game.engine import Face, Game, GameError, PipMapping, Roll, Rules, ThreeWilds, events
from tests.cli.commands import run

PRINTED = json.loads(Path(__file__).with_name("printed-1.0.0.json").read_text(encoding="utf-8"))
EVENTS = {
    "TurnBegan": ("player",),
    "DiceRolled": ("player", "faces", "pips"),
    "ChipPassed": ("player", "to", "face"),
    "ChipPotted": ("player",),
    "ChipKept": ("player",),
    "CameBack": ("player",),
    "TurnEnded": ("player",),
    "SeatsSkipped": ("players",),
    "GameWon": ("player", "prize"),
    "WildsCameUp": ("player", "count"),
    "ChoiceAsked": ("player", "candidates"),
    "ChipTaken": ("player", "target"),
    "WildLapsed": ("player",),
    "PotTaken": ("player", "chips"),
    "PotCarriedOver": ("chips_each",),
    "PlayerJoined": ("player", "seat", "chips"),
    "PlayerLeft": ("player", "forfeited"),
}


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


@pytest.mark.parametrize(("name", "fields"), EVENTS.items())
def test_events_construct_match_and_print_by_their_released_fields(name, fields):
    kind, values = getattr(events, name), range(len(fields))
    assert kind.__match_args__ == fields
    assert kind(*values) == kind(**dict(zip(fields, values, strict=True)))
    assert repr(kind(*values)) == f"{name}({', '.join(map('{}={}'.format, fields, values))})"


def test_events_from_a_game_equal_those_made_by_hand():
    game = Game(["Ann", "Bo", "Cy"], Rules(wild=True))
    for word in ("...", "CCC", "..."):
        game.send(Roll.parse(word, game.state.rules))
    happened = game.send(Roll.parse("WWW", game.state.rules))
    assert events.PotTaken("Ann", 3) in happened
    assert events.PotTaken("Ann", 3) in set(happened)


def test_rules_construct_and_compare():
    assert Rules(wild=True) == replace(Rules(), wild=True) != Rules()
    every = Rules(
        starting_chips=5, pips=PipMapping(), wild=True, three_wilds=ThreeWilds.WIN, final_roll=True
    )
    assert {every: 1}[pickle.loads(pickle.dumps(every))] == 1
    assert every.sides == tuple(map(Face, "W..LCR"))
    assert repr(Rules()).startswith("Rules(starting_chips=3, pips=None, wild=False,")


def test_errors_construct_from_their_text():
    error = GameError("text")
    assert (str(error), error.args, isinstance(error, ValueError)) == ("text", ("text",), True)
    with pytest.raises(engine.IllegalCommandError) as refusal:
        Game(["Ann", "Bo", "Cy"]).send(Roll((Face.DOT,)))
    assert pickle.loads(pickle.dumps(refusal.value)).args == ("Ann rolls 3 dice, not 1.",)
