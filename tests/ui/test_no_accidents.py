"""Slow double clicks, drumming and swipes."""

import pygame
import pytest

from lcr_game.ui.platform import system
from lcr_game.ui.screens.routes import Answer, Ask, To
from tests.tables import NAMES
from tests.ui.test_about import open_licence

SMALL = (480, 270)


@pytest.fixture(params=[0.5, 0.9])
def gap(request, monkeypatch):
    """Just inside the system's double-click time, as it comes and at Windows' slowest."""
    monkeypatch.setattr(system, "double_click_seconds", lambda: request.param)
    return request.param - 0.1


def asked(game):
    """The list holds the answer, once the harmful one is given."""
    given = []
    answers = [Answer("Keep them"), Answer("Forget for good", lambda: given.append(True))]
    game.app.navigation.go(Ask("Forget?", "", answers))
    game.step()
    return given


def double_click(game, control, gap):
    game.hesitate()
    at = game.control(control).box.center
    game.click(at)
    game.wait(gap, 0.1)
    game.click((at[0] + 6, at[1]))


def pad(game, button):
    game.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
    game.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)
    game.step()


DRUMS = {
    "mouse": lambda game: game.click(game.control("Forget for good").box.center),
    "space": lambda game: game.key(pygame.K_SPACE),
    "escape": lambda game: game.key(pygame.K_ESCAPE),
    "clicker": lambda game: game.key(pygame.K_PAGEDOWN),
    "pad": lambda game: pad(game, pygame.CONTROLLER_BUTTON_A),
}


@pytest.mark.parametrize("drum", DRUMS)
def test_drumming_never_answers_a_question_and_a_pause_does(start, gap, drum):
    game = start(size=SMALL)
    given = asked(game)
    for _ in range(6):
        game.wait(max(0.5, gap), 0.1)
        DRUMS[drum](game)
        assert (game.showing, given) == ("Question", [])
    game.hesitate()
    DRUMS[drum](game)
    assert (game.showing, given) == ("Title", [True] * (drum == "mouse"))


def test_the_wait_runs_from_when_the_button_is_let_go(start):
    game = start(size=SMALL)
    given = asked(game)
    at = game.control("Forget for good").box.center
    game.down(at)
    game.wait(1, 0.1)
    game.up(at)
    game.click(at)
    assert (game.showing, given) == ("Question", [])


def test_one_slow_frame_is_no_pause_in_the_drumming(start):
    game = start(size=SMALL)
    asked(game)
    for _ in range(3):
        game.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode="")
        game.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
        game.step(2)
    assert game.showing == "Question"


def test_a_slow_double_click_undoes_one_turn(start, gap):
    game = start(NAMES[:3], SMALL, real_dice=True)
    game.real_rolls("L.. L.. L..")
    game.until_ready()
    game.step()
    double_click(game, "Undo", gap)
    assert game.state.turns == 2


def test_a_slow_double_click_misses_a_button_that_has_turned_into_undo(start, gap):
    game = start(NAMES[:3], SMALL, real_dice=True)
    game.real_rolls("L.. L")
    double_click(game, "Take one back", gap)
    assert (game.state.turns, "Undo" in game.labels) == (1, True)


def test_a_slow_double_click_on_carry_on_does_not_roll(start, gap):
    game = start(NAMES[:3], SMALL)
    game.key(pygame.K_ESCAPE)
    double_click(game, "Carry on", gap)
    assert (game.showing, game.state.turns) == ("Table", 0)


def test_quick_clicks_count_on_one_arrow_and_in_another_place(start, gap):
    game = start(size=SMALL, volume=2)
    game.press("gear", "Volume")
    game.wait(0.4)
    at = game.control("plus").box.center
    for _ in range(3):
        game.click(at)
    assert game.host.settings.volume == 5


def test_one_request_to_close_counts_once(start, monkeypatch):
    game, taken = start(size=SMALL), []
    monkeypatch.setattr(game.app.navigation, "go", taken.append)
    game.post(pygame.WINDOWCLOSE)
    game.post(pygame.QUIT)
    game.step()
    assert taken == [To.CLOSE_WINDOW]
    game.hesitate()
    game.post(pygame.QUIT)
    game.step()
    assert taken == [To.CLOSE_WINDOW] * 2


@pytest.mark.sweep
def test_a_swipe_turns_one_page(start):
    game = start(size=SMALL)
    open_licence(game, "Parts of Python")
    game.wait(0.5)
    for page in (1, 2):
        for step in [-1, -3, -5, -2, -1, *[0] * 8, -1]:  # it ends in parts of a step
            game.post(pygame.MOUSEWHEEL, x=0, y=step)
            game.step(0.05)
        assert game.screen.pages.page == page < game.screen.pages.count - 1
        game.step(0.3)
