"""Two players, quick dice, triples and the finishing order."""

from dataclasses import replace

import pytest

from lcr_game.engine import Game, Leave, PipMapping, Roll, Rules, Take, ThreeWilds
from lcr_game.engine.places import finishing_order
from tests.tables import NAMES, QUICK, after, position


def test_with_two_players_left_and_right_are_the_other():
    assert after(position(3, 3), "LR.").chips == (1, 5)
    assert after(position(3, 3), "LRC").winner == "Bo"


@pytest.mark.parametrize(
    ("changes", "sides"),
    [
        ({}, "..CLCR"),
        ({"wild": True}, "W.CLCR"),
        ({"pips": PipMapping(left=1, center=2, right=3)}, "LCR..C"),
        ({"pips": PipMapping(left=1, center=2, right=3, wild=6), "wild": True}, "LCR.CW"),
    ],
)
def test_the_second_c_is_the_highest_number_that_would_keep(changes, sides):
    assert "".join(replace(QUICK, **changes).sides) == sides


@pytest.mark.parametrize("roll", ["LLL", "CCC", "RRR"])
def test_a_triple_takes_the_pot_and_play_goes_on(roll):
    state = after(position(3, 1, 1, pot=4, triples=True), roll)
    assert (state.chips, state.pot, state.turns, state.roller) == ((7, 1, 1), 0, 1, "Bo")


@pytest.mark.parametrize(("chips", "roll", "pot"), [(3, "...", 4), (2, "CC", 6), (3, "CCL", 6)])
def test_nothing_else_is_a_triple(chips, roll, pot):
    assert after(position(chips, 1, 1, pot=4, triples=True), roll).pot == pot


def test_a_triple_does_not_win_a_final_roll():
    state = after(position(3, 0, 0, pot=6, final_roll=True, triples=True), "LLL")
    assert (state.chips, state.winner, state.is_final_roll) == ((9, 0, 0), None, True)


@pytest.mark.parametrize(
    ("rules", "script", "order"),
    [
        ({"starting_chips": 1}, "C C C", "Di Cy Bo Ann"),
        ({"starting_chips": 1}, "C R C C", "Ann Di Cy Bo"),
        ({"starting_chips": 1}, "C R C . C", "Di Ann Cy Bo"),  # Ann runs out twice
        ({"starting_chips": 1}, "C -Bo C", "Di Cy Ann"),
        ({"starting_chips": 1, "wild": True}, "W Di C C", "Ann Cy Bo Di"),
        ({"wild": True, "three_wilds": ThreeWilds.WIN}, "... WWW", "Bo Cy Di Ann"),
        ({"wild": True, "three_wilds": ThreeWilds.WIN}, "RCC WWW", "Bo Di Cy Ann"),
    ],
)
def test_the_finishing_order(rules, script, order):
    game = Game(NAMES[:4], Rules(**rules))
    for word in script.split():
        named = Leave(word[1:]) if word[0] == "-" else Take(word) if word in NAMES else None
        game.send(named or Roll.parse(word, game.state.rules))
    assert finishing_order(game) == order.split()
