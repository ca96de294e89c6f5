"""The showdown's scene, read back from what it draws."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from lcr_game.base import language
from lcr_game.engine import Game, PipMapping, Rules, ThreeWilds
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import PhotoSet
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import Stage
from lcr_game.ui.render.theme import all_themes, pictures_for
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown.scene import draw_showdown
from lcr_game.ui.table.show.moment import TableMoment
from lcr_game.ui.table.show.script import Cast, Script
from lcr_game.ui.table.world import duel, places
from tests.sweeps import swept
from tests.tables import FAMILY
from tests.ui.seen import on_screen, things_in, words_on_screen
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
    ((3, 1, *[0] * 98), ALL_ON),
    ((1, 0, 0), Rules(final_roll=True, wild=True, pips=PipMapping())),
    ((3, 0, 0), Rules(final_roll=True, triples=True, pips=PipMapping())),
]


def table(chips, rules, names=FAMILY):
    ids, pictures = [str(seat) for seat in range(len(chips))], pictures_for(THEME)
    guests = {p: Guest(p, names[int(p) % len(names)], picture=pictures[int(p) % 4]) for p in ids}
    return replace(Game(ids, rules).state, chips=chips, pot=len(chips)), Cast(guests)


def drawn(script, state):
    painter = Painter(Stage((960, 540)), THEME, PhotoSet())
    draw_showdown(Frame(painter, TableMoment(script, 0)), state, 1)
    return painter


@pytest.fixture(params=swept(["en", "es", "fr", "de"], keep=(0, 3)))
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


@pytest.mark.parametrize(("chips", "rules"), POSITIONS)
def test_everyone_is_there_and_no_rival_hidden(chips, rules):
    state, cast = table(chips, rules)
    painter = drawn(Script.still(state, cast), state)
    figures = things_in(painter.sprites, Role.FIGURE)
    assert sorted(figure.about[0] for figure in figures) == sorted(state.players)
    assert min(figures, key=lambda figure: figure.ink.x).about[0] == state.holders[0]
    parts = things_in(painter.sprites, Role.FIGURE, Role.GESTURE)
    for part, other in product(parts, repeat=2):
        if part.about[0] in state.holders and other.about[0] != part.about[0]:
            assert not part.touches(other)


def at_anns_last_chip(start, **flags):
    """Ann and Cy hold one each, and it is Ann's roll."""
    names = ["Ann", "Bo", "Cy", "Di"]
    game = start(names, rules=Rules(starting_chips=1), real_dice=True, **flags)
    game.real_rolls(". C . C")
    game.until_ready()
    return game


def cards_lit(game):
    """By the side on each: 3 is L, 5 is R, 2 a dot and 4 is C."""
    sprites = game.app.display.picture.sprites
    return {
        s.about for s in sprites if s.role == Role.ICON and "side" in s.about and s.opacity == 1
    }


def mood_of(game, name):
    return next(s.about[1] for s in on_screen(game, Role.FIGURE) if s.about[0] == game.id_of(name))


@pytest.mark.parametrize("is_calm", swept([False, True], keep=(0,)))
@pytest.mark.parametrize(
    ("seed", "side", "verdict", "glad"),
    [(5, "side 3", "Bo is back in", "Bo"), (6, "side 4", "Cy wins!", "Cy")],
)
def test_the_cards_go_dark_and_the_one_that_came_up_is_acted(
    start, is_calm, seed, side, verdict, glad
):
    game = at_anns_last_chip(start, reduced_motion=is_calm, seed=seed)
    assert words_on_screen(game)[:4] == [
        "Game 1 of 3",
        "Ann's last chip",
        "Just for fun",
        "4 chips on this roll",
    ]
    game.app.context.change(real_dice=False)
    game.until_ready()
    game.key(pygame.K_SPACE)
    director, lit = game.screen.director, []
    script = director.script
    while director.now < script.throw.seconds:
        assert words_on_screen(game)[1] == "Ann's last chip"
        assert Mood.CHEERING not in [seen.about[1] for seen in on_screen(game, Role.FIGURE)]
        assert {side, "side 4"} <= cards_lit(game)
        lit.append(len(cards_lit(game)))
        game.step(0.02)
    assert lit == sorted(lit, reverse=True)
    assert (lit[len(lit) // 2], lit[-1]) == (4, 2)
    game.until(lambda: director.now > script.landed + 0.05, step=0.05)
    assert cards_lit(game) == {side}
    assert words_on_screen(game)[3] == verdict  # after the corner's two lines and the heading
    assert mood_of(game, glad) == Mood.CHEERING
    assert [die.about[0] for die in on_screen(game, Role.DIE)] == [int(side[-1])]


def across(game, name):
    torsos = (seen for seen in on_screen(game, Role.FIGURE) if seen.about[0] == game.id_of(name))
    return next(torsos).ink.centerx / game.app.display.stage.size[0]


def test_the_rivals_keep_their_sides_and_the_set_stays(start):
    game = at_anns_last_chip(start)

    def the_set():
        return max(on_screen(game, Role.SCENERY), key=lambda seen: seen.surface.width).surface

    before = the_set()
    # Ann's chip goes on round the end of the seats, which puts Cy first in their order.
    for roll, heading, left in ((".", "Cy's", "Ann"), (".", "Ann's", "Ann"), ("R", "Cy's", "Di")):
        game.real_rolls(roll)
        while game.screen.director.is_acting:
            assert the_set() is before
            assert across(game, "Cy") > 0.75
            game.step(0.1)
        assert words_on_screen(game)[1] == f"{heading} last chip"
        assert across(game, left) < 0.25
    game.app.navigation.show_table()  # The sides are worked out afresh, from the game so far.
    game.wait(0.4, 0.1)
    assert across(game, "Di") < 0.25 < 0.75 < across(game, "Cy")


def test_the_roller_of_a_duel_throws_from_their_own_side_and_no_move_pops(start):
    game = start(["Ann", "Bo"], rules=Rules(starting_chips=1), real_dice=True, seed=6)
    game.real_rolls(".")
    game.until_ready()
    game.app.context.change(real_dice=False)
    game.key(pygame.K_SPACE)
    game.step()
    assert "Bo's last chip" in words_on_screen(game)
    assert on_screen(game, Role.MOVING_DIE)[0].ink.centerx > 480
    director, moods, before = game.screen.director, set(), None
    while director.now < director.script.handover:
        game.step(1 / 30)
        torsos = [each for each in game.app.display.picture.sprites if each.role == Role.FIGURE]
        moods.add(torsos[-1].about[1])
        for was, torso in zip(before or torsos, torsos, strict=True):
            assert abs(torso.y - was.y) < 30
            assert abs(torso.angle - was.angle) < 12
        before = torsos
    assert Mood.THROWING in moods
