import json
from dataclasses import replace
from statistics import fmean

import pytest

from lcr_game.cli import main
from lcr_game.engine import Dice, Draw, Game, Join, Roll, Rules, automatic_command, step
from lcr_game.engine.house_rules.surprises import DECK, SurpriseDrawn, Surprises
from lcr_game.engine.places import finishing_order
from tests.party.hosts import enter, restarted, started
from tests.sweeps import swept
from tests.tables import EVERY_RULES, NAMES, SURPRISES, position


def card_due(*chips, pot=0, roller=0):
    """The sixth turn has just kept every chip."""
    state = replace(position(*chips, pot=pot, roller=roller, surprises=True), turns=5)
    return step(state, Roll.parse("." * state.dice_due, state.rules))[0]


@pytest.mark.parametrize(
    ("card", "roller", "before", "after", "next_roller"),
    [
        ("whirlwind", 0, (1, 4, 0, 2, 0, 5), (0, 1, 4, 0, 2, 5), "Bo"),
        ("hungry_pot", 0, (1, 4, 0, 2, 0, 5), (1, 3, 0, 1, 0, 7), "Bo"),
        ("swap", 0, (4, 4, 0, 2, 0, 5), (4, 0, 4, 2, 0, 5), "Cy"),
        ("swap", 3, (4, 4, 0, 2, 0, 5), (0, 4, 0, 2, 4, 5), "Ed"),
        ("swap", 0, (1, 4, 2, 1, 3, 5), (1, 1, 2, 4, 3, 5), "Bo"),
        ("robin_hood", 0, (1, 0, 2, 0, 1, 5), (1, 0, 1, 1, 1, 5), "Cy"),
        ("robin_hood", 0, (1, 0, 6, 0, 1, 5), (1, 1, 4, 1, 1, 5), "Bo"),
        ("second_wind", 2, (1, 0, 6, 0, 1, 1), (1, 0, 6, 1, 1, 0), "Di"),
    ],
)
def test_each_card(card, roller, before, after, next_roller):
    """The last number is the pot."""
    state, _ = step(card_due(*before[:-1], pot=before[-1], roller=roller), Draw(card))
    assert ((*state.chips, state.pot), state.roller, state.turns) == (after, next_roller, 6)


@pytest.mark.parametrize(
    ("chips", "pot", "cards"),
    [
        ((3, 3, 3), 0, {"hungry_pot"}),
        ((1, 1, 1), 6, None),
        ((1, 1, 1, 0), 0, {"whirlwind", "swap"}),
        ((1, 1, 1, 0), 1, {"whirlwind", "swap", "second_wind"}),
        ((4, 3, 0, 0), 5, None),
    ],
)
def test_only_a_card_that_changes_a_count_is_drawn_and_only_among_three(chips, pot, cards):
    due = card_due(*chips, pot=pot).draw_due
    assert (due and set(due.options)) == cards


def test_cards_are_due_by_the_seats_there_were_at_the_start():
    game = Game([*NAMES, "Gus"], SURPRISES)
    game.send(Join("Late", 3))
    while not game.state.draw_due:
        assert Surprises().turns_to_go(game.state) == 7 - game.state.turns
        game.send(Roll.parse("...", SURPRISES))
    assert game.state.turns == 7


def test_seats_that_one_card_empties_ran_out_in_order():
    game = Game(NAMES, Rules(surprises=True, starting_chips=1))
    for faces in ".C.C..":
        game.send(Roll.parse(faces, game.state.rules))
    game.send(Draw("whirlwind"))  # which empties Cy, and then Ed
    while game.state.winner is None:
        game.send(Roll.parse("C", game.state.rules))
    assert finishing_order(game)[-2:] == ["Ed", "Cy"]


def play(players, rules, seed):
    game, dice = Game(map(str, range(players)), rules), Dice(seed)
    while game.state.winner is None and game.state.turns < 2000:
        before = game.state
        game.send(automatic_command(before, dice))
        if before.draw_due:
            assert (game.state.total_chips, game.state.winner) == (before.total_chips, None)
            assert game.state.chips != before.chips
            assert min(game.state.pot, *game.state.chips) >= 0
    cards = [event.card for event in game.events if isinstance(event, SurpriseDrawn)]
    assert len(set(cards)) == len(cards)
    return game.state.turns, len(cards)


@pytest.mark.parametrize("rules", swept(EVERY_RULES[:-2], keep=(0, 5, 14, 21)))
def test_with_every_rule_chips_are_kept_and_no_card_ends_a_game_or_comes_twice(rules):
    assert sum(play(3 + seed % 4, replace(rules, surprises=True), seed)[1] for seed in range(8))


@pytest.mark.sweep
@pytest.mark.parametrize(("players", "turns", "cards"), [(5, 38, 4), (12, 107, len(DECK))])
def test_the_figures(players, turns, cards):
    games = [play(players, SURPRISES, seed) for seed in range(400)]
    assert fmean(game[0] for game in games) == pytest.approx(turns, rel=0.04)
    assert fmean(game[1] for game in games) == pytest.approx(cards, abs=0.35)


def test_undo_takes_back_a_turn_with_its_card_and_the_same_card_comes_again(tmp_path):
    host = started(tmp_path, 5, SURPRISES, seed=None)
    enter(host, "CCC ... ... ... ... ...")
    host = restarted(host)
    drawn = host.play()
    for _ in range(8):
        host.undo()
        host = restarted(host)
        assert host.game.state.turns == 5
        enter(host, "...")
        assert host.play() == drawn
    host.party.store.close()


def test_the_command_line_draws_from_the_seed_with_given_rolls_too(capsys):
    flags = [
        "play",
        "--players",
        "3",
        "--surprises",
        "--seed",
        "1",
        "--json",
        "--rolls",
        "... " * 6,
    ]
    assert main(flags) == 0
    told = json.loads(capsys.readouterr().out)
    at = told["events"].index({"type": "surprise_drawn", "card": "hungry_pot"})
    assert [event["type"] for event in told["events"][at + 1 :]] == [*["pot_fed"] * 3, "turn_began"]
    assert (told["chips"], told["pot"], told["rules"]["surprises"]) == ([2, 2, 2], 3, True)


@pytest.mark.sweep
def test_the_odds_simulate_it(capsys):
    assert (
        main(["odds", "--surprises", "--players", "5", "--games", "300", "--seed", "1", "--json"])
        == 0
    )
    assert json.loads(capsys.readouterr().out)["mean_turns"] == pytest.approx(38, abs=2)
