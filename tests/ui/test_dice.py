import random
from itertools import pairwise

import pygame
import pytest

from lcr_game.engine import Face, PipMapping, Rules
from lcr_game.ui.render import dice
from lcr_game.ui.render.dice.markings import INKS
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.table import felt, layout, seating
from tests.ui.seen import things_in

WILD_DIE = dice.Die.for_rules(Rules(wild=True))


def inked(surface, face):
    return pygame.mask.from_threshold(surface, INKS[face], (24, 24, 24, 255))


@pytest.mark.parametrize("slow_last", [False, True])
def test_a_tumble_runs_smoothly_onto_the_rolled_face(slow_last):
    source = random.Random(1)
    for _ in range(40):
        sides = [source.randrange(6) for _ in range(source.randint(1, 3))]
        hand = layout.on_table(source.uniform(0, 360), layout.HAND_REACH)
        throw = dice.Throw(
            sides, hand, layout.CENTRE, layout.DICE_REACH, source, slow_last=slow_last
        )
        for side, tumble in zip(sides, throw.tumbles, strict=True):
            poses = [tumble.pose(tumble.seconds * n / 200) for n in range(201)]
            assert len({dice.top_side(pose.orientation) for pose in poses}) > 1
            assert {dice.top_side(pose.orientation) for pose in poses[-20:]} == {side}
            assert (poses[-1].at, poses[-1].height) == (tumble.spot, pytest.approx(0, abs=1e-9))
            for before, pose in pairwise(poses):
                assert all(
                    a.dot(b) > 0.9
                    for a, b in zip(before.orientation, pose.orientation, strict=True)
                )


@pytest.mark.parametrize("side", range(6))
def test_a_settled_die_is_inked_with_its_face_alone(side):
    drawn = dice.draw_die(WILD_DIE, dice.resting(side, 5), 108, fine=True)
    assert [face for face in Face if inked(drawn, face).count() > 20] == [WILD_DIE.faces[side]]


@pytest.mark.parametrize("side", range(6))
def test_an_ordinary_die_shows_its_number(side):
    die = dice.Die.for_rules(Rules(pips=PipMapping()))
    drawn = dice.draw_die(die, dice.resting(side), 108, fine=True)
    assert len(inked(drawn, die.faces[side]).connected_components(20)) == side + 1


def test_the_l_is_upright_and_not_mirrored():
    ink = inked(dice.draw_die(WILD_DIE, dice.resting(3), 108, fine=True), Face.LEFT)
    (box,), (x, y) = ink.get_bounding_rects(), ink.centroid()
    assert x < box.centerx
    assert y > box.centery


@pytest.mark.parametrize("players", [3, 7, 10, 11, 16])
def test_dice_settle_clear_of_each_other_the_pot_and_the_tallest_stacks(start, players):
    game, source = start(size=(1920, 1080)), random.Random(players)
    table = Painter(game.app.display.stage, game.app.context.theme)
    felt.draw_pot(table, 60, 0)
    felt.draw_pot_label(table, "42 treats")
    for seat in layout.seats_around(players, 0):
        seating.draw_stack(table, seat.stack, 20)
    fixed = things_in(table.sprites, Role.POT, Role.STACK, Role.CARD)
    for _ in range(200):
        hand = layout.on_table(360 * source.randrange(players) / players, layout.HAND_REACH)
        sides, painter = [0] * source.randint(1, 3), Painter(table.stage, table.theme)
        for tumble in dice.Throw(sides, hand, layout.CENTRE, layout.DICE_REACH, source).tumbles:
            felt.draw_resting_die(painter, WILD_DIE, tumble, 1, 0)
        settled = things_in(painter.sprites, Role.DIE)
        assert len(settled) == len(sides)
        for index, die in enumerate(settled):
            assert [thing.kind for thing in fixed + settled[:index] if die.touches(thing)] == []
