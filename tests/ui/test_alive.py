"""Figures answer a click, throw from their own hand, and are never drawn more than a frame late."""

import pygame
import pytest

from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.sprites import Role
from tests.sweeps import swept
from tests.tables import NAMES
from tests.ui.seen import on_screen


def torso(game, guest_id):
    return next(seen for seen in on_screen(game, Role.FIGURE) if seen.about[0] == guest_id)


def stage_point(game, pixel):
    return pygame.Vector2(pixel) / game.app.display.stage.scale


def click(game, point):
    game.down(point)
    game.up(point)


def test_a_figure_giggles_when_clicked_in_a_roll_and_a_click_at_the_cue_only_rolls(start):
    game = start(NAMES[:5])
    game.until_ready()
    bystander = game.state.players[2]
    at = stage_point(game, torso(game, bystander).ink.center)
    click(game, at)
    game.wait(0.2)
    assert (game.state.turns, torso(game, bystander).about[1]) == (1, Mood.IDLE)
    click(game, at)
    game.wait(0.2)
    assert (game.state.turns, torso(game, bystander).about[1]) == (1, Mood.PLEASED)
    game.wait(1.1)
    assert torso(game, bystander).about[1] == Mood.IDLE


def test_a_figure_on_the_title_answers_too(start):
    game = start()
    game.wait(4)
    guest = next(seen for seen in on_screen(game, Role.FIGURE) if seen.about[1] == Mood.IDLE)
    click(game, stage_point(game, guest.ink.midtop))
    assert torso(game, guest.about[0]).about[1] == Mood.PLEASED


@pytest.mark.parametrize("seats", swept([5, 12, 26]))
def test_with_a_plain_click_the_dice_start_in_the_roller_s_hand(start, seats):
    game = start(seats)
    for _ in range(3):
        game.until_ready()
        game.down()
        game.wait(0.1)
        parts = [s.ink for s in on_screen(game, Role.GESTURE) if s.about[0] == game.state.roller]
        dice = [seen.ink for seen in on_screen(game, Role.MOVING_DIE)]
        assert dice[0].unionall(dice).collidelist(parts) >= 0
        game.up()


def test_no_die_comes_to_rest_on_the_face_of_a_crowd_s_roller(start):
    game = start(26)
    for _ in range(6):
        game.until_ready()
        roller, director = game.state.roller, game.screen.director
        click(game, (960, 700))
        game.until(lambda: director.now > director.script.throw.seconds - 0.06, 0.03)  # noqa: B023
        parts = (seen.ink for seen in on_screen(game, Role.GESTURE) if seen.about[0] == roller)
        face = max(parts, key=lambda ink: ink.w * ink.h).scale_by(0.7)
        assert face.collidelist([seen.ink for seen in on_screen(game, Role.MOVING_DIE)]) < 0


def test_the_cast_moves_on_every_other_frame_and_the_dice_on_every_one(start):
    game = start(NAMES[:5])
    game.until_ready()
    roller = game.state.roller
    click(game, (960, 700))
    game.wait(0.05)
    bodies, dice = [], []
    for _ in range(12):
        game.step()
        bodies.append(torso(game, roller).sprites[0][1:6])
        dice.append(on_screen(game, Role.MOVING_DIE)[0].sprites[0][1:3])
    assert (len(set(bodies)), len(set(dice))) in ((6, 12), (7, 12))
