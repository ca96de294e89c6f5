import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.ui.platform import presence
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.platform.presence import LONG_GONE_SECONDS
from lcr_game.ui.tour import tour
from tests.sweeps import swept


def pad(game, button=pygame.CONTROLLER_BUTTON_A):
    game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
    game.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
    game.step()


PRESSES = {
    "space": lambda game: game.key(pygame.K_SPACE),
    "enter": lambda game: game.key(pygame.K_RETURN),
    "clicker": lambda game: game.key(pygame.K_PAGEDOWN),
    "gamepad": pad,
}


@pytest.mark.parametrize("device", swept(PRESSES, keep=(0,)))
def test_one_button_plays_from_the_title_to_a_rematch(start, device):
    game, press = start(size=(320, 180), rules=Rules(starting_chips=1)), PRESSES[device]
    press(game)
    if device == "space":  # which belongs to the name field
        game.key(pygame.K_TAB, pygame.KMOD_SHIFT)
        while game.focused != "Start":
            game.key(pygame.K_TAB)
    press(game)
    game.past_the_plan()
    while game.showing == "Table":
        game.until_ready()
        press(game)
    seen = []
    while game.showing != "Table":
        seen.append(game.showing)
        game.wait(1, 0.1)
        press(game)
    assert (seen[-1], len(game.host.evening.games), game.host.played.start.twist) == (
        "Cards",
        2,
        "",
    )


@pytest.mark.sweep
def test_arrows_reach_every_control_of_every_scene(start):
    game = start()
    for scene in tour(game.app):
        controls = game.screen.controls
        if scene == "Table" or not controls.all:  # a scene has none until it comes to rest
            continue
        first = controls.focus
        reached, frontier = {first}, [first]
        while frontier:
            here = frontier.pop()
            for way in (Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT):
                controls.focus = here
                controls.handle(Intent(way))
                if controls.focus not in reached:
                    reached.add(controls.focus)
                    frontier.append(controls.focus)
        assert reached == set(controls.all), scene


def test_a_gamepad_works_the_menus_and_may_be_pulled_out(start):
    game = start(3)
    pad(game, pygame.CONTROLLER_BUTTON_START)
    game.post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=-1.0)
    pad(game, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert (game.showing, game.focused) == ("Pause", "Hurry up")
    pad(game, pygame.CONTROLLER_BUTTON_B)
    game.until_ready()
    game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
    game.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    game.post(pygame.JOYDEVICEADDED, device_index=5)
    game.step()
    assert game.screen.director.grip is None
    game.roll()
    assert game.state.turns == 1


def test_a_clicker_can_open_the_menu(start):
    game = start(3)
    game.key(pygame.K_PAGEUP)
    assert game.showing == "Pause"


def test_one_touch_counts_once(start):
    game = start(3, real_dice=True)
    game.until_ready()
    at = game.pixel(game.screen.controls.all["side", 3].box.center)
    finger = {"touch_id": 1, "finger_id": 1, "x": at[0] / 960, "y": at[1] / 540, "dx": 0, "dy": 0}
    game.post(pygame.FINGERDOWN, **finger)
    game.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1, touch=True)
    game.post(pygame.FINGERUP, **finger)
    game.post(pygame.MOUSEBUTTONUP, pos=at, button=1, touch=True)
    game.type("..")
    assert game.state.chips == (2, 4, 3)


def test_a_held_key_does_not_repeat_the_roll(start):
    game = start(3)
    for _ in range(100):
        game.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" ")
        game.step(0.1)
    game.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    game.step()
    assert game.state.turns == 1


def test_the_pointer_hides_and_the_screen_may_sleep_when_all_is_still(start, monkeypatch):
    monkeypatch.setattr(presence, "SCREENSAVER_SECONDS", 10)
    game = start(3, autoplay=True)
    game.wait(12, 0.1)
    assert (pygame.mouse.get_visible(), pygame.display.get_allow_screensaver()) == (False, False)
    game.key(pygame.K_ESCAPE)
    game.wait(12, 0.1)
    assert pygame.display.get_allow_screensaver()
    game.move((100, 100))
    assert (pygame.mouse.get_visible(), pygame.display.get_allow_screensaver()) == (True, False)


def test_nothing_is_drawn_or_played_while_minimised(start):
    game = start(3, autoplay=True)
    game.post(pygame.WINDOWMINIMIZED)
    turns = game.state.turns
    assert not any(game.step(0.1) for _ in range(100))
    assert game.state.turns == turns


def test_a_remembered_screen_that_is_gone_falls_back_to_the_first(start):
    assert start(display=7).app.display.screen == 0


def test_the_music_stops_at_a_deserted_table_and_comes_back_with_a_touch(start):
    game, resting = start(4), []
    for seconds in (LONG_GONE_SECONDS - 2, 3):
        game.wait(seconds, 0.1)
        resting.append(game.app.context.audio.is_resting)
    game.move((900, 500))
    game.step()
    assert [*resting, game.app.context.audio.is_resting] == [False, True, False]
