"""The pause menu, and guests who come and go by it."""

import pytest

from lcr_game.base.language import _
from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from tests.party.hosts import enter, finish, play_next
from tests.sweeps import swept
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible

SMALL = (320, 180)


def in_a_game(start):
    return start(NAMES, SMALL)


def between_games(start):
    game = start(NAMES, SMALL, stakes=parse_money("1"))
    finish(game.host)
    game.app.navigation.go(To.TABLE)
    return game


def between_heats(start):
    return start(NAMES, SMALL, opening=True, heats=2)


def after_the_menu(game, *clicks):
    """Opening the menu is the first click. Returns the screen that it lay over."""
    behind = game.screen
    game.app.navigation.go(To.PAUSE)
    game.press(*clicks)
    return behind


@pytest.mark.parametrize("when", [in_a_game, between_games, between_heats])
def test_arriving_and_leaving_take_one_screen(start, when):
    game = when(start)
    behind = after_the_menu(game, "People")
    game.type("Maria\n")
    maria = game.id_of("Maria")
    assert words_on_screen(game)[0].startswith("Welcome, Maria! You")
    assert maria in [seen.about[0] for seen in on_screen(game, Role.FIGURE)]
    game.press("Carry on")
    assert game.screen is behind
    heats = game.host.evening.bracket
    assert maria in (heats.table(2) if heats else game.host.guests.seats)
    assert when != in_a_game or maria in game.state.players

    after_the_menu(game, "People", game.id_of("Bo"), "Leaves")
    assert "Goodbye, Bo!" in words_on_screen(game)
    assert any("You " in words for words in words_on_screen(game)) == (when == between_games)
    game.press("Goodbye", "Carry on")
    assert game.screen is behind
    assert game.id_of("Bo") not in game.app.context.audience.knows.present


def test_the_wrong_face_costs_nothing(start):
    game = in_a_game(start)
    before = game.state
    game.press("menu", "People", "Bo", "Leaves")
    assert game.focused == "They stay"
    game.press("They stay", "Bo", "Plays itself")
    assert (game.state, game.names) == (before, NAMES)
    assert game.host.guests[game.id_of("Bo")].plays_itself


def test_nobody_is_waved_off_while_a_wild_is_due(start):
    game = start(NAMES[:3], SMALL, rules=Rules(wild=True))
    enter(game.host, "W..")
    game.app.navigation.show_table()
    game.press("menu", "People", game.id_of("Bo"), "Leaves")
    assert ("Goodbye" in game.labels, bool(game.screen.complaint)) == (False, True)
    game.type("Di\n")
    assert "Ann must first choose" in game.screen.complaint
    game.press("Carry on")
    assert (game.showing, len(game.state.players), len(game.names)) == ("Table", 3, 4)


def test_a_heat_s_winner_can_leave_during_the_cheering(start):
    game = between_heats(start)
    game.press("Play heat 1")
    finish(game.host)
    game.app.navigation.show_table()
    after_the_menu(game, "People", game.state.winner, "Leaves", "Goodbye")
    game.wait(0.5)
    assert game.showing == "Heats"


def test_nobody_joins_the_grand_final(start):
    game = start(NAMES, SMALL)
    finish(game.host)
    play_next(game.host)
    finish(game.host)
    game.host.start(game.host.programme.grand_final())
    game.app.navigation.show_table()
    finalists = game.state.players
    game.press("menu", "People")
    game.type("Maria\n")
    assert "Just in time to cheer!" in words_on_screen(game)[0]
    game.press("Carry on")
    assert (game.state.players, game.screen.complaint) == (finalists, "")
    assert "Maria" in game.names


@pytest.mark.parametrize("language", swept(["en", "es", "fr", "de"], keep=(0, 3)))
def test_every_step_is_legible(start, language):
    game = start(NAMES, language=language, stakes=parse_money("1.25"), reduced_motion=True)
    finish(game.host)
    play_next(game.host)
    game.app.navigation.show_table()
    game.app.navigation.go(To.PAUSE)
    for step in (_("People"), "Bo", _("Leaves"), _("Goodbye"), None):
        game.press(step) if step else game.type("Great-Aunt Wilhelmina\n")
        game.wait(0.2)
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, step)
