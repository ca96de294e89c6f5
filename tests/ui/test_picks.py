"""Who will you cheer for?"""

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.settings import Picking
from lcr_game.ui.render.sprites import Role
from lcr_game.words.devices import Device
from tests.party.hosts import enter
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_table import seat_of

FLAGS = {"rules": Rules(starting_chips=1), "picks": Picking.AUTO}


def asking(start):
    game = start(NAMES, **FLAGS)
    enter(game.host, "C")
    game.app.navigation.show_table()
    game.until_ready()
    assert "Ann, who will you cheer for?" in words_on_screen(game)
    return game


def test_a_click_on_a_figure_raises_a_pennant_and_then_play_goes_on(start):
    game = asking(start)
    game.click(seat_of(game, "Di"))
    game.until_ready()
    assert [flag.about for flag in on_screen(game, Role.PENNANT)] == [game.id_of("Di")]
    assert (game.state.turns, game.screen.title) == (1, "Bo's turn")


def test_a_click_on_the_felt_passes_and_the_question_survives_a_restart(start):
    asking(start)
    game = start(**FLAGS)
    game.press("Continue")
    game.until_ready()
    game.click((960, 820))
    assert game.host.played.picks == {game.id_of("Ann"): ""}


def test_by_keys(start):
    game = asking(start)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        game.key(key)
    assert game.host.played.picks == {game.id_of("Ann"): game.id_of("Cy")}


@pytest.mark.parametrize("why", [("is_locked", True), ("device", Device.CLICKER)])
def test_nobody_is_kept_waiting_under_the_lock_or_with_a_clicker(start, why):
    game = asking(start)
    setattr(game.app.context, *why)
    game.wait(2)
    assert (game.screen.title, game.screen.director.is_ready) == ("Bo's turn", True)


def test_autoplay_switched_on_at_the_question_goes_on(start):
    game = asking(start)
    game.key(pygame.K_ESCAPE)
    game.app.context.change(autoplay=True)
    game.key(pygame.K_ESCAPE)
    game.until(lambda: game.state.turns == 2, limit=100)
