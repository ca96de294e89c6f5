"""The figures on the title and the podium."""

import pygame
import pytest

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from tests.party.hosts import enter
from tests.tables import NAMES
from tests.ui.seen import on_screen, things_in, words_on_screen


def evening(start, **flags):
    """Cy has won three games, Ann two and the second guest one."""
    game = start(NAMES[:3], real_dice=True, **flags)
    for first in (0, 0, 0, 1, 1, 2):
        game.host.start_game(game.id_of(NAMES[first]))
        enter(game.host, "CCC CCC")
    return game


def finale(start, **flags):
    game = evening(start, **flags)
    game.app.navigation.go(To.END_EVENING)
    game.step()
    return game


def standing(game):
    ids = {figure.about[0] for figure in on_screen(game, Role.FIGURE)}
    return {name for name in NAMES[:3] if game.id_of(name) in ids}


@pytest.mark.speakers
def test_third_then_second_then_first_each_with_a_sound(start, monkeypatch):
    game, heard = finale(start), []
    monkeypatch.setattr(game.app.context.audio, "play", lambda sound, *_: heard.append(sound))
    order = [NAMES[1], "Ann", "Cy"]
    for count in range(4):
        game.wait(1.7 if count else 0.3)
        assert standing(game) == set(order[:count]) == set(order) & set(words_on_screen(game))
        assert (len(heard), game.labels) == (count, [])
    assert heard[-1] == "applause"
    game.wait(2.5)
    assert "Awards" in game.labels


def test_a_click_skips_the_reveal_but_half_a_double_click_does_nothing(start):
    game = finale(start)
    game.click()
    assert standing(game) == set()
    game.wait(0.4)
    game.click()
    assert len(standing(game)) == 3
    game.click(game.control("Awards").box.center)
    assert game.showing == "Ceremony"
    game.press("Awards", "Done")
    assert game.showing == "Title"


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_a])
def test_a_key_skips_the_reveal_and_presses_nothing(start, key):
    game = finale(start)
    game.key(key)
    game.step()
    assert (game.showing, len(standing(game))) == ("Ceremony", 3)


def test_confetti_is_behind_all_text(start, monkeypatch):
    game = finale(start)
    game.wait(6.2)
    monkeypatch.setattr(
        "lcr_game.ui.theatre.confetti.draw_confetti",
        lambda painter, *_: painter.picture("art/trophy", (0, 0), 10),
    )
    painter = Painter(
        game.app.display.stage, game.app.context.theme, game.host.party.likenesses.album
    )
    game.screen.paint(painter)
    drawn = things_in(painter.sprites, Role.TEXT, Role.PICTURE)
    assert drawn[0].about == "art/trophy"


def test_with_reduced_motion_the_podium_only_fades_in(start):
    game, places = finale(start, reduced_motion=True), set()
    for _ in range(70):
        game.step(0.1)
        places |= {(figure.about[0], figure.at) for figure in on_screen(game, Role.FIGURE)}
    assert len(places) == 3
    assert not game.step()


def test_the_finale_comes_to_rest(start):
    game = finale(start)
    game.wait(13, 0.1)
    assert not game.step()


def test_the_title_s_figures_arrive_then_only_blink_in_a_stirring_room_then_stop(start):
    game = start()
    game.wait(3)
    assert len(on_screen(game, Role.FIGURE)) == 6
    assert 40 < sum(game.step(0.05) for _ in range(200)) <= 50  # 40 are the room's ticks
    game.wait(50, 0.1)
    assert not any(game.step(0.05) for _ in range(200))


def test_with_reduced_motion_the_title_is_still(start):
    game = start(reduced_motion=True)
    assert len(on_screen(game, Role.FIGURE)) == 6
    assert not any(game.step(0.05) for _ in range(200))
