import pytest

from lcr_game.engine import (
    Dice,
    IllegalCommandError,
    InvalidInputError,
    Join,
    Leave,
    PipMapping,
    Rules,
    Status,
    Take,
    ThreeWilds,
    automatic_command,
    house_rules,
    step,
)
from tests.tables import after, position

WILD, FINAL = {"wild": True}, {"final_roll": True}
WINNING_WILDS = {"wild": True, "three_wilds": ThreeWilds.WIN}


@pytest.mark.parametrize(
    ("chips", "rules", "script", "expected"),
    [
        # Expected: chips, pot, roller, winner. The pot starts at 4.
        ((3, 3, 3), {"pips": PipMapping()}, "456", ((0, 4, 4), 5, "Bo", None)),
        ((3, 3, 3), {"pips": PipMapping()}, "123", ((3, 3, 3), 4, "Bo", None)),
        ((3, 3, 3), {"pips": PipMapping(left=1)}, "144", ((2, 4, 3), 4, "Bo", None)),
        ((3, 3, 3), {"pips": PipMapping(), **WILD}, "123 Cy", ((4, 3, 2), 4, "Bo", None)),
        ((3, 3, 3), WILD, "WW. Bo Bo", ((5, 1, 3), 4, "Bo", None)),
        ((3, 3, 3), WILD, "WW. Bo Cy", ((5, 2, 2), 4, "Bo", None)),
        ((2, 0, 2), WILD, "WL Bo", ((2, 0, 2), 4, "Cy", None)),  # L is carried out first
        ((2, 0, 3), WILD, "W.", ((3, 0, 2), 4, "Cy", None)),  # one candidate: not asked
        ((2, 0, 1), WILD, "WW", ((3, 0, 0), 4, None, "Ann")),  # the second wild lapses
        ((2, 1, 1), WILD, "WW Bo", ((4, 0, 0), 4, None, "Ann")),
        ((3, 3, 3), WILD, "WWW", ((7, 3, 3), 0, "Bo", None)),
        ((3, 3, 3), WINNING_WILDS | FINAL, "WWW", ((3, 3, 3), 4, None, "Ann")),
        ((1, 0, 2), FINAL, "C", ((0, 0, 2), 5, "Cy", None)),
        ((1, 0, 2), FINAL, "C ..", ((0, 0, 2), 5, None, "Cy")),
        ((2, 0, 0), FINAL | WILD, "W.", ((2, 0, 0), 4, None, "Ann")),
        ((3, 0, 0), FINAL | WILD, "WWW", ((3, 0, 0), 4, None, "Ann")),
        ((2, 0, 0), FINAL | WILD, "WL", ((2, 0, 0), 4, "Ann", None)),  # takes it back, rolls again
        ((2, 0, 0), FINAL, "L.", ((1, 1, 0), 4, "Bo", None)),
        ((2, 0, 0), FINAL, "C.", ((1, 0, 0), 5, "Ann", None)),
        ((1, 0, 0), FINAL, "R", ((0, 0, 1), 4, "Cy", None)),
        ((1, 0, 0), FINAL, "C", ((3, 3, 3), 5, "Bo", None)),  # the pot carries over
    ],
)
def test_scripted_turns(chips, rules, script, expected):
    state = after(position(*chips, pot=4, **rules), script)
    assert (state.chips, state.pot, state.roller, state.winner) == expected


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Take("Ann"), "another player"),
        (Take("Cy"), "no chip"),
        (Take("Flo"), "not at the table"),
        (Join("Ed", 0), "first choose"),
        (Leave("Bo"), "first choose"),
    ],
)
def test_refusals_during_a_choice(command, reason):
    choosing = after(position(3, 1, 0, 1, **WILD), "W..")
    assert (choosing.status, choosing.candidates) == (Status.CHOOSING, ("Bo", "Di"))
    with pytest.raises(IllegalCommandError, match=reason):
        step(choosing, command)


def test_a_seat_that_plays_itself_takes_from_the_first_of_the_richest():
    state = after(position(4, 1, 3, 4, roller=2, **WILD), "WW.")
    assert automatic_command(state, Dice()) == Take("Di")
    assert automatic_command(after(state, "Di"), Dice()) == Take("Ann")


@pytest.mark.parametrize(
    "rules",
    [
        {"pips": PipMapping(left=5)},
        {"pips": PipMapping(left=7)},
        {"pips": PipMapping(left=1), "wild": True},
        {"starting_chips": 0},
        {"starting_chips": 21},
    ],
)
def test_impossible_rules(rules):
    with pytest.raises(InvalidInputError):
        Rules(**rules)


def test_switching_wild_on_keeps_the_number_chosen_for_it():
    rules = Rules(pips=PipMapping(left=1, center=2, right=3, wild=6))
    assert house_rules.named("wild").switched(rules, True).pips == rules.pips
