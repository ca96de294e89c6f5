"""The showdown's scene, read back from what it draws."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from lcr_game.base import language
from lcr_game.engine import Game, PipMapping, Rules, ThreeWilds
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import Album
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import Stage
from lcr_game.ui.render.theme import all_themes, pictures_for
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown import draw_showdown
from lcr_game.ui.table.show.moment import Moment
from lcr_game.ui.table.show.script import Cast, Script
from lcr_game.ui.table.world import duel, places
from tests.tables import FAMILY
from tests.ui.seen import things_in
from tests.ui.test_layout import assert_legible

THEME = all_themes()["classic"]
ALL_ON = Rules(wild=True, three_wilds=ThreeWilds.WIN, triples=True, pips=PipMapping())
POSITIONS = [
    ((1, 3), Rules()),
    ((1, 0, 12, 0), Rules(pips=PipMapping())),
    ((1, 0, 1, *[0] * 11), Rules(wild=True)),
    ((2, 0, 1, 0), ALL_ON),
    ((3, 0, 1, 0), ALL_ON),
    ((3, 1, 0, 0, 0), Rules(triples=True)),
    ((3, 0, 1, 1, *[0] * 96), ALL_ON),
    ((1, 0, 0), Rules(final_roll=True, wild=True, pips=PipMapping())),
    ((3, 0, 0), Rules(final_roll=True, triples=True, pips=PipMapping())),
]


def table(chips, rules, names=FAMILY):
    ids, pictures = [str(seat) for seat in range(len(chips))], pictures_for(THEME)
    guests = {p: Guest(p, names[int(p) % len(names)], picture=pictures[int(p) % 4]) for p in ids}
    return replace(Game(ids, rules).state, chips=chips, pot=len(chips)), Cast(guests)


def drawn(script, state, now=0, size=(960, 540), arrival=1, **moment):
    painter = Painter(Stage(size), THEME, Album())
    draw_showdown(Frame(painter, Moment(script, now, **moment)), state, arrival)
    return painter


@pytest.fixture(params=["en", "es", "fr", "de"])
def spoken(request):
    with language.speaking(request.param):
        yield


@pytest.mark.usefixtures("spoken")
def test_it_is_legible_and_leaves_room_for_the_controls():
    for (chips, rules), names in product(POSITIONS, (FAMILY, FAMILY[:-5:-1])):
        state, cast = table(chips, rules, names)
        painter = drawn(Script.still(state, cast), state)
        assert_legible(things_in(painter.sprites, Role.TEXT), painter.stage, (chips, names[0]))
        seen = things_in(painter.sprites, Role.TEXT, Role.CARD, Role.FIGURE, Role.AVATAR, Role.POT)
        for box in (duel.CUE, duel.KEYS, places.MENU_BUTTON, places.LIST_BUTTON):
            room = pygame.Rect(painter.pixel_at(box.topleft), [*map(painter.pixels, box.size)])
            assert not [thing.about for thing in seen if thing.ink.colliderect(room)], chips
