"""Rules with a memory, events and draws of their own, among the game's rules."""

from dataclasses import dataclass, fields, replace
from functools import reduce
from itertools import product

import pytest

from lcr_game import odds
from lcr_game.cli import main
from lcr_game.engine import (
    Dice,
    Draw,
    Face,
    Game,
    IllegalCommandError,
    Leave,
    Roll,
    Rules,
    State,
    Status,
    automatic_command,
    events,
    house_rules,
    step,
)
from lcr_game.engine.history import Moment
from lcr_game.engine.places import finishing_order
from lcr_game.odds.simulation import play_out
from lcr_game.party.people.guests import Guest
from lcr_game.saving import codec
from lcr_game.words import narration
from tests.engine.trial_rules import Shield, Tax, Taxed, add_rules, event_kinds
from tests.tables import NAMES, after, position

ALL = {"shield": True, "wild": True, "triples": True, "final_roll": True}


@pytest.fixture(autouse=True, params=["first", "last"])
def registered(request, monkeypatch):
    add_rules(monkeypatch, Shield(), Tax())
    if request.param == "first":
        house_rules.REGISTRY.reverse()


def played(rules, seed, seats=4):
    game, dice = Game(NAMES[:seats], rules), Dice(seed)
    while game.state.winner is None:
        game.send(automatic_command(game.state, dice))
    return game


@pytest.mark.parametrize(
    ("chips", "script", "then", "pot", "spent"),
    [
        ((3, 3, 3), "LC.", (2, 3, 3), 5, "Ann"),
        ((3, 3, 3), "L.. ... ... L..", (2, 4, 3), 4, "Ann"),
        ((3, 3, 3), "LLL", (7, 3, 3), 0, ""),
        ((3, 3, 3), "WWW", (7, 3, 3), 0, ""),
        ((3, 3, 3), "WWC Bo Bo", (4, 2, 3), 4, "Ann Bo"),
        ((3, 3, 0), "WW.", (4, 2, 0), 4, "Bo"),  # nobody is asked
        ((1, 0, 0), "C", (1, 0, 0), 4, "Ann"),  # the final roll is neither won nor lost
        ((1, 0, 0), "C C", (3, 3, 3), 5, "Ann"),
    ],
)
def test_the_shield_blocks_a_first_loss_and_erases_no_other_rule(chips, script, then, pot, spent):
    state = after(position(*chips, pot=4, **ALL), script)
    assert (state.chips, state.pot, state.status) == (then, pot, Status.PLAYING)
    assert state.memory(Shield()) == set(spent.split())


def test_a_memory_is_part_of_the_state():
    fresh = position(3, 3, 3, **ALL)
    spent, kept = after(fresh, "C.."), after(fresh, "...")
    assert len({spent, kept, after(fresh, "C..")}) == 2
    assert replace(spent, memories=()) == kept
    assert after(position(1, 0, 0, **ALL), ".").winner == "Ann"


def test_a_draw_comes_after_the_wilds_and_before_the_next_turn():
    state = after(position(3, 1, 3, 3, tax=True, wild=True), "W..")
    assert state.status == Status.CHOOSING
    state = after(state, "Cy")
    assert (state.status, state.dice_due) == (Status.DRAWING, 0)
    for command in (Roll(()), Leave("Bo")):
        with pytest.raises(IllegalCommandError, match="The present must be opened first"):
            step(state, command)
    with pytest.raises(IllegalCommandError, match="can't be drawn"):
        step(state, Draw("3"))
    state, happened = step(state, Draw("2"))
    assert (state.chips, state.pot, state.roller) == ((3, 0, 2, 3), 2, "Cy")
    assert [(event, event.cause) for event in happened[:2]] == [
        (events.Drawn("Ann", "tax", "2"), "tax"),
        (Taxed(("Ann", "Bo")), "tax"),
    ]
    with pytest.raises(IllegalCommandError, match="nothing to draw"):
        step(state, Draw("1"))


def test_those_that_a_rules_event_empties_ran_out_in_its_order():
    game = Game(NAMES[:4], Rules(starting_chips=1, tax=True))
    for command in (Roll((Face.DOT,)), Draw("2"), Roll((Face.CENTER,))):
        game.send(command)
    assert finishing_order(game) == ["Di", "Cy", "Bo", "Ann"]


def test_every_mix_replays_and_conserves_its_chips():
    names, drawn = [*ALL, "tax"], set()
    for seed, switches in enumerate(product([False, True], repeat=len(names))):
        game = played(Rules(**dict(zip(names, switches, strict=True))), seed)
        restarts = sum(isinstance(event, events.PotCarriedOver) for event in game.events)
        assert game.state.total_chips == 12 * (1 + restarts)
        assert reduce(State.after, game.events, game.start) == game.state
        assert game.replay(game.commands).events == game.events
        assert codec.decode(Rules, codec.encode(game.state.rules)) == game.state.rules
        drawn.add(tuple(c.option for c in game.commands if isinstance(c, Draw)))
    assert {("1", "2"), ("2", "1")} <= drawn <= {(), ("1",), ("2",), ("1", "2"), ("2", "1")}


@pytest.mark.parametrize("promises", [False, True])
def test_the_odds_know_whose_shield_is_spent(promises, monkeypatch):
    monkeypatch.setattr(Shield, "goes_by_the_roll", promises)
    state = replace(position(1, 1, shield=True), memories=(("shield", frozenset(["Bo"])),))
    # Half of all rolls lose. Ann wins a level game a third of the time if she is to roll, so with
    # her shield p = (2/3)/2 + (1/2 + p/2)/2, which is 7/9.
    assert odds.simulate(state, 600, seed=1).win[0] == pytest.approx(7 / 9, abs=0.05)
    with pytest.raises(odds.OddsError):
        odds.solve(state)


def test_the_odds_of_everything_at_once_are_the_engines_own():
    state = after(position(3, 2, 2, 2, tax=True, **ALL), "...")
    assert state.status == Status.DRAWING
    assert play_out(state, 5, 1, odds.ways.on_engine) == odds.simulate(state, 5, seed=1)


def test_a_draw_keeps_the_odds_on_the_engine_even_with_no_memory(monkeypatch):
    class Toss(house_rules.HouseRule):
        name = "toss"

        def amend(self, state, event, following):
            if isinstance(event, events.Drawn):
                return [events.GameWon(event.option, state.total_chips)]
            is_due = isinstance(event, events.TurnEnded)
            return [events.DrawAsked(event.player, self.name, ("Bo",))] if is_due else following

    add_rules(monkeypatch, Toss())
    start = position(3, 3, 3, toss=True)
    for state in (start, after(start, "...")):
        assert play_out(state, 20).win == (0, 1, 0)


def test_the_shield_has_a_flag_and_is_told(capsys):
    flags = ["--shield", "--wild", "--players", "Ann,Bo,Cy", "--first", "Ann"]
    assert main(["play", *flags, "--rolls", "LCW:Cy"]) == 0
    told = capsys.readouterr().out
    assert "Ann's shield holds\n  C: a chip to the pot\n  Cy's shield holds" in told


def told(kind):
    samples = {
        "faces": (Face.DOT,),
        "pips": (),
        "players": ("Ann",),
        "cause": "wild",
        "card": "swap",
    }
    samples |= dict.fromkeys(("player", "to", "target"), "Ann")
    event = kind(**{field.name: samples.get(field.name, 1) for field in fields(kind)})
    state = position(3, 3)
    guests = {name: Guest(name, name.upper()) for name in state.players}
    return narration.line(Moment(state, event, state), guests)


def test_the_narration_knows_every_event():
    lines = {kind: told(kind) for kind in event_kinds()}
    assert lines[Taxed] == "  The tax falls on ANN"
    assert {Shield.Blocked, events.PlayerLeft, events.TurnBegan} <= lines.keys()


@pytest.mark.parametrize("base", [events.Event, events.RuleEvent])
def test_an_event_with_no_words_is_not_dropped(base):
    with pytest.raises(NotImplementedError, match="Unheard"):
        told(dataclass(frozen=True)(type("Unheard", (base,), {})))
