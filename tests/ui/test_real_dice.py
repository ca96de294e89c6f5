"""No key or tap too many counts for the next guest, and none is dropped unseen."""

import pygame
import pytest

from lcr_game.engine import Face, Rules
from lcr_game.party.settings import Speed
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.sprites import Role
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen

TOO_SOON = "Too soon! That die was not counted."
AGAIN = "That was not counted. Enter {}'s roll now."
ONE_DIE = Rules(starting_chips=1)
DOT = ("side", 2)
SPEEDS = [Speed.NORMAL, Speed.INSTANT]


@pytest.fixture
def table(start):
    def ready(**flags):
        game = start(NAMES[:4], (320, 180), real_dice=True, **flags)
        game.until_ready()
        return game

    return ready


def rolled(game):
    return [move.faces for move in game.host.played.moves]


def test_a_fourth_key_is_no_part_of_the_next_roll(table):
    game = table()
    game.type("lc.c")
    game.real_rolls("rr.")
    assert rolled(game) == ["LC.", "RR."]


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("pause", [0, 0.5, 1.2])
def test_three_keys_on_a_turn_of_one_die_play_one_turn(table, speed, pause):
    game = table(rules=ONE_DIE, speed=speed)
    for _ in range(3):
        game.type(".")
        game.wait(pause, 0.1)
    game.wait(3, 0.1)
    assert rolled(game) == ["."]


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("is_mouse", [True, False])
def test_slow_clicks_on_one_face_play_one_turn(table, speed, is_mouse):
    game = table(rules=ONE_DIE, speed=speed)
    face, game.screen.controls.focus = game.control(DOT).box.center, DOT
    for _ in range(4):
        game.click(face) if is_mouse else game.key(pygame.K_RETURN)
        game.wait(0.9, 0.1)
    game.until_ready()
    assert rolled(game) == ["."]
    assert AGAIN.format("Bo") in words_on_screen(game)
    game.click(face)
    assert rolled(game) == [".", "."]


def test_a_roll_begun_too_soon_is_refused_whole_and_asked_for_until_it_comes(table):
    game = table()
    game.type("lc.")
    game.wait(1, 0.1)
    for key in "rr.":
        game.type(key)
        assert TOO_SOON in words_on_screen(game)
        game.wait(0.6, 0.1)
    game.wait(10, 0.1)
    assert AGAIN.format("Bo") in words_on_screen(game)
    game.type("r")
    assert AGAIN.format("Bo") not in words_on_screen(game)
    game.type("c.")
    assert rolled(game) == ["LC.", "RC."]


@pytest.mark.parametrize("is_mouse", [True, False])
def test_a_roll_begun_while_the_chips_still_move_counts_whole(table, is_mouse):
    game = table()
    dot = game.control(DOT).box.center
    game.type("lcr")
    game.wait(1.6, 0.1)
    assert game.screen.director.is_acting
    for _ in range(3):
        game.click(dot) if is_mouse else game.type(".")
        game.wait(0.1)
    assert rolled(game) == ["LCR", "..."]


def test_the_cue_always_says_how_many_and_a_pause_loses_none(table):
    game = table()
    for roll, cue in (("cc.", "Tap 3 dice"), ("... ... ...", "Tap 1 die"), (". l", "Tap 2 more")):
        game.real_rolls(roll)
        game.until_ready()
        assert cue in " ".join(line.about[0] for line in on_screen(game, Role.TEXT))
    game.press("menu", "Carry on")
    game.real_rolls("r.")
    assert rolled(game)[-1] == "LR."


def test_the_keys_have_letters_where_the_screen_s_dice_would_have_arrows(table):
    game = table(language="es", arrow_dice=True)
    game.real_rolls("lc.")
    game.until_ready()
    dice = [seen.sprites[0].art.arguments[0] for seen in on_screen(game, Role.DIE)]
    assert len(dice) == 7
    assert not any(die.has_arrows for die in dice)


def test_a_key_while_a_wild_is_aimed_is_not_kept_for_the_next_guest(table):
    game = table(rules=Rules(wild=True))
    game.type("w..")
    game.until_ready()
    game.type("ccc")
    assert TOO_SOON in words_on_screen(game)
    game.key(pygame.K_RETURN)
    game.wait(4, 0.1)
    assert game.state.turns == 1


def test_a_slow_second_press_on_a_wild_s_choice_is_no_die(table):
    game = table(rules=Rules(wild=True), speed=Speed.INSTANT)
    game.press(DOT, DOT, ("side", Die.for_rules(game.state.rules).faces.index(Face.WILD)))
    game.until_ready()
    for _ in range(2):
        game.key(pygame.K_RETURN)
        game.wait(0.9, 0.1)
    game.real_rolls("lc")
    assert game.host.played.moves[-1].faces == "LC"


def test_backspace_takes_back_a_die_of_this_roll(table):
    game = table()
    game.type("lc")
    game.key(pygame.K_BACKSPACE)
    game.type("r.")
    assert rolled(game) == ["LR."]


@pytest.mark.parametrize("gap", [0.1, 0.35, 0.45])
def test_a_slow_double_click_on_undo_takes_back_one_turn(start, gap):
    game = start(3, real_dice=True, speed=Speed.INSTANT)
    game.real_rolls("... ... ...")
    game.until_ready()
    place = game.control("Undo").box.center
    game.press("Undo")
    game.wait(gap)
    game.click(place)
    assert game.state.turns == 2
    game.until_ready()
    game.press("Undo")
    assert game.state.turns == 1
