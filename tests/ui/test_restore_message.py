import pygame

from lcr_game.base.chore import finished
from lcr_game.party import keeping
from lcr_game.ui.screens.routes import To
from tests.party.hosts import finish, play_next, started
from tests.ui.test_album import words_on_screen


def test_the_window_says_that_games_were_added_to_an_evening(start, tmp_path):
    host, game, told = started(tmp_path / "elsewhere"), start(), []
    game.app.navigation.go(To.ALBUM)
    for _visit in range(2):
        finish(host)
        game.post(pygame.DROPFILE, file=str(finished(keeping.back_up(host.party))))
        game.press("Restore")
        game.until(lambda: game.showing == "Question")
        told.append(" ".join(words_on_screen(game)))
        game.press("OK")
        play_next(host)
    host.party.store.close()
    assert "New evenings: 1. New games: 1. New guests: 3." in told[0]
    assert "Evenings brought up to date: 1. New games: 1." in told[1]
