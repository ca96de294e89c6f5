"""Dice with arrows and a pot in place of letters."""

import pygame
import pytest
from pygame import Vector2

from lcr_game.engine import Rules
from lcr_game.ui.render.dice import Die
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.drawing import row
from tests.sweeps import swept
from tests.ui.seen import words_on_screen
from tests.ui.test_announcer import Ear


@pytest.mark.parametrize(
    ("flags", "has_arrows"),
    [
        ({}, False),
        ({"language": "es"}, True),
        ({"for_little_ones": True}, True),
        ({"language": "de", "arrow_dice": False}, False),
    ],
)
def test_they_are_the_default_where_letters_mean_nothing(start, flags, has_arrows):
    assert start(3, **flags).screen.director.script.guests.has_arrows == has_arrows


@pytest.mark.parametrize("count", swept([8, 3, 12, 20]))
def test_an_arrow_points_the_way_that_its_chip_goes_from_every_seat(start, count):
    game = start(
        count, size=(320, 180), real_dice=True, arrow_dice=True, rules=Rules(starting_chips=9)
    )
    for seat in range(count):
        game.real_rolls("LR.")
        script = game.screen.director.script
        feet = [script.seated_before.camera.pick(s.foot) for s in script.seated_before.seats]
        left, right, dot = sorted(row.lying(script, Die.for_rules(game.state.rules, True)))
        for tumble, head, step in ((left, Vector2(-1, 0), 1), (right, Vector2(1, 0), -1)):
            way = (feet[(seat + step) % count] - feet[seat]).normalize()
            assert head.rotate(tumble.twist).dot(way) > 0
        assert abs(dot.twist) <= 10


def test_the_table_s_words_follow_a_change_during_play(start):
    game = start(["Ann", "Bo", "Cy"], real_dice=True)
    game.real_rolls("LC.")
    game.app.navigation.go(To.TONIGHT)
    game.press("On the TV", "markings", "Arrows on the dice", "Done")
    assert game.screen.director.script.guests.has_arrows
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.step()
    assert "Took back Ann's left, pot, dot" in " ".join(words_on_screen(game))


@pytest.mark.speakers
def test_the_demonstration_names_no_letter(start):
    game = start(size=(320, 180), arrow_dice=True, rules=Rules(wild=True))
    ear = Ear(game)
    game.press("How to play")
    ear.until(lambda: game.showing == "Title")
    words = " ".join(saying.said.words for saying in ear.sayings).replace(".", "").split()
    assert {"arrow", "bowl", "star"} <= set(words)
    assert not {"L", "C", "R", "W"} & set(words)
