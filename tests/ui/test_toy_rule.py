"""A rule with only a field and a place in the registry is played, offered, saved and given odds."""

import pytest

from lcr_game import odds
from lcr_game.cli import main
from lcr_game.engine import Dice, Face, Game, Rules, automatic_command, events, house_rules
from tests.engine.trial_rules import add_rules
from tests.ui.seen import words_on_screen


class ThreeDots(house_rules.HouseRule):
    name = "three_dots"
    title = "Lucky dots"
    summary = "Three dots take the pot."
    upset = "Three dots!"

    def amend(self, state, event, following):
        if isinstance(event, events.DiceRolled) and event.faces == (Face.DOT,) * 3:
            return [events.PotTaken(event.player, state.pot), events.TurnEnded(event.player)]
        return following


@pytest.fixture
def rules(monkeypatch):
    add_rules(monkeypatch, ThreeDots())
    return ThreeDots().switched(Rules(), True)


def said(game):
    return " ".join(words_on_screen(game))


def test_it_is_offered_named_played_and_saved(rules, start):
    game = start(real_dice=True)
    game.press("Play", "tonight", "our rules")
    game.press("Lucky dots", "Done", "Done", "Start")
    assert game.state.rules == rules
    game.real_rolls("CC. ...")
    assert (game.state.pot, max(game.state.chips)) == (0, 5)
    game.until(lambda: "Three dots!" in words_on_screen(game))
    assert "Lucky dots" in words_on_screen(game)
    assert "wild" not in said(game).lower()
    game.press("menu", "gear", "The rules")
    assert "Three dots take the pot." in said(game)
    state = game.state
    assert start().state == state


def test_it_has_a_flag_and_is_told(rules, capsys):
    assert main(["play", "--three-dots", "--players", "8", "--seed", "1"]) == 0
    told = capsys.readouterr().out
    assert told.startswith("Left Right Center: Lucky dots\n")
    assert "Lucky dots: takes the pot" in told


@pytest.mark.sweep
def test_its_odds_are_right_or_refused(rules):
    def turns(seed):
        game, dice = Game("abcd", rules), Dice(seed)
        while game.state.winner is None:
            game.send(automatic_command(game.state, dice))
        return game.state.turns

    start = Game("abcd", rules).state
    played = sum(map(turns, range(400))) / 400
    classic = odds.simulate(Game("abcd").state, 400, seed=1).mean_turns
    assert odds.simulate(start, 400, seed=1).mean_turns == pytest.approx(played, rel=0.1)
    assert classic != pytest.approx(played, rel=0.1)
    with pytest.raises(odds.OddsError):
        odds.solve(start)
