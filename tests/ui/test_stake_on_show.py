"""Every game shows its stake as it opens, and keeps it in the corner."""

from dataclasses import replace

import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.settings import Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.world.places import RULES_CORNER
from tests.party.hosts import enter
from tests.sweeps import swept
from tests.tables import NAMES
from tests.ui.seen import on_screen
from tests.ui.test_layout import assert_legible

SMALL = (480, 270)
DOLLAR, A_DOLLAR = parse_money("1"), "$1.00 a chip, on a tab"
ONE_CHIP = Rules(starting_chips=1)


def places_of(game, stake):
    """Where it can be read: in the corner, on a sign, or both."""
    scale = game.app.display.stage.scale
    lines = sorted(on_screen(game, Role.TEXT), key=lambda line: line.at[1])
    corner = [s for s in lines if RULES_CORNER.collidepoint([n / scale for n in s.ink.center])]
    places = {"corner": corner, "sign": [line for line in lines if line not in corner]}
    return {
        place for place, there in places.items() if stake in " ".join(s.about[0] for s in there)
    }


def assert_shown_before_any_roll(game, stake):
    turns = game.state.turns
    for _ in range(12):
        game.step(0.1)
        assert (places_of(game, stake), game.state.turns) == ({"sign", "corner"}, turns)


@pytest.mark.parametrize(
    ("stakes", "words"),
    [
        (Stakes(), "Just for fun"),
        (DOLLAR, A_DOLLAR),
        (replace(DOLLAR, is_cash=True), "$1.00 a chip, cash"),
        (Stakes(StakeKind.TREATS), "For treats"),
        (Stakes(StakeKind.PRIZES, prizes=("A hat", "")), "For 2 prizes"),
        (Stakes(StakeKind.GIFTS), "Gift exchange"),
    ],
)
def test_every_kind_of_stake_is_shown(start, stakes, words):
    assert_shown_before_any_roll(start(3, SMALL, opening=True, stakes=stakes), words)


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
@pytest.mark.parametrize("autoplay", [False, True])
def test_a_rematch_shows_it(start, speed, autoplay):
    game = start(3, SMALL, stakes=DOLLAR, speed=speed)
    enter(game.host, "CCC CCC")
    game.app.context.change(autoplay=autoplay)
    game.app.navigation.go(To.NEXT)
    assert_shown_before_any_roll(game, A_DOLLAR)


def test_a_heat_shows_what_the_final_is_for(start):
    game = start(size=SMALL, heats=2, stakes=DOLLAR)
    game.host.guests.add_all(NAMES[:4], instead=True)
    game.host.start_game()
    game.app.navigation.go(To.NEXT)
    assert game.host.played.start.heat == 1
    assert_shown_before_any_roll(game, A_DOLLAR)


@pytest.mark.parametrize("rolls", ["L", "C"])  # the second leaves a showdown
def test_a_resumed_game_shows_its_own_stake_whatever_set_up_now_says(start, rolls):
    enter(start(3, SMALL, stakes=DOLLAR, rules=ONE_CHIP).host, rolls)
    game = start(size=SMALL, stakes=Stakes(), speed=Speed.INSTANT, autoplay=True)
    game.press("Continue")
    assert_shown_before_any_roll(game, A_DOLLAR)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("seats", swept([2, 12, 40], keep=(1,)))
def test_it_is_legible_at_every_table_and_then_keeps_to_the_corner(start, seats, large_print):
    names = [f"Bo {number}" for number in range(seats)]
    game = start(names, stakes=DOLLAR, large_print=large_print, real_dice=True)
    assert places_of(game, A_DOLLAR) == {"sign", "corner"}
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, seats, smallest=26)
    game.real_rolls("...")
    assert places_of(game, A_DOLLAR) == {"corner"}


def test_the_sign_makes_way_by_itself_and_an_undo_does_not_bring_it_back(start):
    game = start(3, SMALL, stakes=DOLLAR)
    game.wait(4, 0.1)
    assert places_of(game, A_DOLLAR) == {"corner"}
    game.roll()
    game.app.navigation.go(To.UNDO)
    game.step()
    assert places_of(game, A_DOLLAR) == {"corner"}
