"""Tab and Shift+Tab, in forms with fields."""

import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.ui.screens.routes import To
from lcr_game.ui.tour import tour
from lcr_game.ui.widgets.field import FIELD


def tab(game, way=1):
    game.key(pygame.K_TAB, pygame.KMOD_SHIFT if way < 0 else 0)


def test_enter_goes_from_prize_to_prize(start):
    game = start(stakes=Stakes(StakeKind.PRIZES, prizes=("", "", "")))
    game.app.navigation.go(To.TONIGHT)
    game.press("First prize")
    game.type("Box\nHat\nPen\n")
    assert (game.host.settings.stakes.prizes, game.screen.bubble) == (("Box", "Hat", "Pen"), None)


def test_tab_reaches_the_shares(start):
    game = start(stakes=parse_money("1"))
    game.app.navigation.go(To.TONIGHT)
    game.wait(0.5)
    for _control in range(6):
        tab(game, -1)
    game.type("\n80/20\n")
    stakes = game.host.settings.stakes
    assert (stakes.cents, stakes.shares) == (100, (80, 20))


@pytest.mark.sweep
def test_in_every_form_tab_comes_back_to_the_field_and_selects_it(start):
    game, forms = start(stakes=parse_money("1")), set()
    game.host.guests.add_all(["Ann", "Bo", "Cy"], instead=True)
    for scene in tour(game.app):
        is_a_form = scene != "Keepsake" and FIELD in game.screen.controls.all  # Its field closes.
        if is_a_form and (field := game.screen.field):
            forms.add(field)
            before = field.value
            field.set("")
            game.type("12")
            tab(game)
            assert game.screen.controls.focus != FIELD, scene
            tab(game, -1)
            game.type("3")
            assert field.value == "3", scene
            field.set(before)
    assert len(forms) >= 5
