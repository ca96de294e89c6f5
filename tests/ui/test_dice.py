import pygame
import pytest

from lcr_game.engine import Face, PipMapping, Rules
from lcr_game.ui.render import dice
from lcr_game.ui.render.dice.markings import INKS

WILD_DIE = dice.Die.for_rules(Rules(wild=True))


def inked(surface, face):
    return pygame.mask.from_threshold(surface, INKS[face], (24, 24, 24, 255))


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
