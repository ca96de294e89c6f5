"""The title, the pause menu and its Hurry up, the gear, and the bubbles that they open."""

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.settings import Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from tests.party.hosts import enter, finish
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_devices import PRESSES
from tests.ui.test_layout import assert_legible

SMALL = (320, 180)


def hurried(start, players=NAMES, **flags):
    game = start(players, SMALL, **flags)
    game.press("menu", "Hurry up")
    return game


def test_the_title_has_four_buttons_and_the_pause_menu_eight(start):
    assert start(size=SMALL).labels == ["Play", "How to play", "Album", "Quit", "gear"]
    game = start(NAMES, SMALL)
    enter(game.host, "LC.")
    game.press("menu")
    assert ", ".join(game.labels) == "Carry on, Undo, People, Hurry up, Scores, Finish, Quit, gear"


@pytest.mark.parametrize(
    ("players", "flags"),
    swept(
        [
            (6, {}),
            (3, {"real_dice": True}),
            (40, {"speed": Speed.RELAXED}),
            (8, {"rules": Rules(wild=True, surprises=True)}),
        ]
    ),
)
def test_hurry_up_hands_back_the_showdown_and_the_next_game(start, players, flags):
    game = hurried(start, players, **flags)
    game.until(lambda: game.screen.director.is_ready, limit=900)
    assert len(game.state.holders) == 2
    assert "Showdown! Over to you!" in words_on_screen(game)
    turns = game.state.turns
    game.wait(5, 0.1)
    assert game.state.turns == turns
    finish(game.host)
    game.app.navigation.go(To.NEXT)
    game.until_ready()
    assert game.state.turns == 0


@pytest.mark.parametrize("device", swept([*PRESSES], keep=(0, 1)))
def test_one_press_stops_it_and_rolls_nothing(start, device):
    game = hurried(start, 30)
    game.until(lambda: game.state.turns > 5)
    assert "Hurrying up! Click to stop" in words_on_screen(game)
    game.host.party.store.wait()
    PRESSES[device](game)
    turns = game.state.turns
    game.wait(3, 0.1)
    assert (game.state.turns, game.screen.director.is_ready) == (turns, True)
    assert len(game.state.holders) > 20


@pytest.mark.parametrize("flags", [{}, {"autoplay": True}])
def test_its_card_stops_it_too_and_even_the_command_line_s_autoplay(start, flags):
    game = start(30, SMALL, **flags) if flags else hurried(start, 30)
    game.press("menu", "Hurry up")
    game.until(lambda: game.screen.director.is_ready, limit=60)
    assert len(game.state.holders) > 20


def test_two_players_are_told_why_they_cannot_hurry(start):
    game = start(2, SMALL)
    game.press("menu", "The last two with chips always roll their own.")
    assert "The last two with chips always roll their own." in words_on_screen(game)


@pytest.mark.parametrize("way_out", ["close", "Esc", "beside"])
def test_a_bubble_holds_the_focus_until_it_is_closed(start, way_out):
    game = start(size=SMALL)
    game.press("gear")
    beside = game.control("Large print").box.bottomleft + pygame.Vector2(300, -20)
    game.press("Speed")
    assert game.labels == ["Relaxed", "Normal", "Fast", "close"]
    game.wait(0.6)
    ways = {"Esc": lambda: game.key(pygame.K_ESCAPE), "beside": lambda: game.click(beside)}
    ways.get(way_out, lambda: game.press("close"))()
    assert (game.showing, game.focused, game.host.settings.large_print) == ("Gear", "Speed", False)


def test_each_card_of_the_gear_changes_its_own_setting_alone(start):
    game = start(size=SMALL)
    game.press("gear")
    for clicks, name, value in (
        (["Room", "New Year"], "theme", "new-year"),
        (["Speed", "Fast"], "speed", Speed.FAST),
        (["Reduced motion"], "reduced_motion", True),
        (["Large print"], "large_print", True),
        (["Language", "Deutsch"], "language", "de"),
    ):
        before = vars(game.host.settings)
        game.press(*clicks)
        assert vars(game.host.settings) == before | {name: value}


@pytest.mark.parametrize(
    ("count", "flags"),
    swept(
        [
            (7, {"language": "de", "large_print": True}),
            *((count, {}) for count in (2, 4, 12, 40, 100)),
            *((12, {"language": code}) for code in ("de", "es", "fr")),
            *((16, {"language": code, "large_print": True}) for code in ("en", "es", "fr")),
        ]
    ),
)
def test_any_party_can_read_the_menus_and_the_results(start, count, flags):
    names = [*FAMILY, *(f"Bo {n}" for n in range(90))][:count]
    game = start(names, rules=Rules(starting_chips=1), stakes=parse_money("1.25"), **flags)
    finish(game.host)
    for route in (To.PAUSE, To.GEAR, To.RULES, To.SCORES, To.PLACES):
        game.app.navigation.go(route)
        game.wait(0.3, 0.1)
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, route)
