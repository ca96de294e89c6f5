"""Set-up tells the host which new names the announcer can't say."""

import pygame
import pytest

from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.screens.routes import To
from lcr_game.ui.widgets.controls import MAIN
from tests.ui.test_spoken_names import adding, words_on

pytestmark = pytest.mark.speakers

LISTED = "Xolqiwe\nSarah\nMr. Qzxv\nOmar\n"


def test_after_a_typed_name(start):
    game = adding(start(), "Sarrahq")
    assert "can't say “Sarrahq”" in words_on(game)
    game.press("unsaid", "Sarah", "Done")
    assert "unsaid" not in game.screen.controls.all


@pytest.mark.parametrize("is_file", [False, True])
def test_after_a_list_each_is_offered_once(start, tmp_path, is_file):
    game, file = start(), tmp_path / "guests.txt"
    game.app.context.audio.wait_until_ready()
    game.app.navigation.go(To.SET_UP)
    game.step()
    if is_file:
        file.write_text(LISTED)
        game.screen.handle(Intent(Input.DROP_FILE, text=str(file)))
    else:
        pygame.scrap.put_text(LISTED)
        game.key(pygame.K_v, pygame.KMOD_CTRL)
    game.step()
    game.press(MAIN)
    assert "can't say “Mr. Qzxv”" in words_on(game)
    assert "1 other name" in words_on(game)
    game.press("unsaid", "Done")
    assert "can't say “Xolqiwe”" in words_on(game)
    game.press("unsaid", "Done")
    assert "unsaid" not in game.screen.controls.all
