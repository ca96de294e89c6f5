import math
from itertools import product

import pytest

from lcr_game.engine import (
    Dice,
    Face,
    Game,
    IllegalCommandError,
    InvalidInputError,
    Join,
    Leave,
    Roll,
    Rules,
    Status,
    events,
    step,
)
from tests.tables import EXACT, NAMES, after, position


@pytest.mark.parametrize("held", [1, 2, 3, 7])
def test_every_possible_roll(held):
    for faces in product("LCR.", repeat=min(held, 3)):
        state = after(position(held, 2, 2, 2), "".join(faces))
        kept = held - len(faces) + faces.count(".")
        assert state.chips == (kept, 2 + faces.count("L"), 2, 2 + faces.count("R"))
        assert (state.pot, state.roller, state.turns) == (faces.count("C"), "Bo", 1)


def test_a_die_has_three_dots():
    assert sorted(Rules().sides) == sorted("LCR...")


def test_empty_seats_are_skipped_and_come_back():
    state, happened = step(position(2, 0, 0, 1), Roll.parse("..", Rules()))
    assert happened[-2:] == (events.SeatsSkipped(("Bo", "Cy")), events.TurnBegan("Di"))
    assert state.turns == 1
    state, happened = step(state, Roll.parse("R", Rules()))
    assert events.CameBack("Cy") in happened
    assert after(state, "..").roller == "Cy"


def test_the_end_is_checked_after_the_whole_turn():
    assert after(position(2, 0, 1), "CL").status == Status.PLAYING
    state = after(position(2, 0, 1, pot=6), "CR")
    assert (state.winner, state.roller, state.chips, state.pot) == ("Cy", None, (0, 0, 2), 7)


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (Roll((Face.LEFT,)), IllegalCommandError),
        (Roll((Face.WILD,) * 3), InvalidInputError),
        (Roll((Face.LEFT,) * 3, (1, 1, 1)), InvalidInputError),
        (Join("Bo", 0), IllegalCommandError),
        (Join("Di", 9), IllegalCommandError),
        (Leave("Di"), IllegalCommandError),
    ],
)
def test_a_refusal_changes_nothing(command, error):
    game = Game(NAMES[:3])
    with pytest.raises(error):
        game.send(command)
    assert (game.state, game.commands, game.events) == (game.start, (), ())


@pytest.mark.parametrize("players", [["Ann"], ["Ann", "Bo", "Ann"], map(str, range(1001))])
def test_impossible_tables(players):
    with pytest.raises(InvalidInputError):
        Game(players)


def test_nothing_follows_the_end():
    with pytest.raises(IllegalCommandError, match="over"):
        after(position(1, 1, 0), "C .")


def test_one_seed_always_gives_the_same_dice():
    dice = Dice(1)
    assert [dice.number() for _ in range(8)] == [1, 6, 5, 2, 3, 3, 4, 5]


@pytest.mark.sweep
@pytest.mark.parametrize("players", EXACT)
def test_seeded_games_match_the_exact_figures(players):
    games, dice = 2500, Dice(players)
    ends = []
    for _ in range(games):
        state = Game(NAMES[:players]).state
        while state.winner is None:
            state, _ = step(state, dice.roll(state))
        ends.append(state)
    turns, chances = EXACT[players]
    assert sum(end.turns for end in ends) / games == pytest.approx(turns, abs=0.8)
    for name, chance in zip(NAMES, chances, strict=False):
        margin = 3.5 * math.sqrt(chance * (1 - chance) / games)
        assert sum(end.winner == name for end in ends) / games == pytest.approx(chance, abs=margin)
