"""Until the dice land, nothing that can be seen or heard depends on what was rolled."""

import pygame
import pytest

from lcr_game.engine import Roll
from lcr_game.party.games.amounts import parse_money
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.reading.fair_dice import FairDice
from lcr_game.ui.screens.reading.reading import Reading
from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.music import Piece
from tests.party.hosts import all_time_wins, enter, finish, play_next
from tests.tables import NAMES
from tests.ui.seen import on_screen

MENUS = [
    *(To.SCORES, To.PEOPLE, To.RULES, routes.Open(Reading, FairDice), To.GEAR),
    *(To.FINISH, To.ASK_TO_QUIT),
]


def in_mid_roll(start, faces, **flags):
    """Ann is out of chips, so with CCC Bo leaves Cy the winner."""
    game = start(NAMES[:3], (480, 270), stakes=parse_money("1"), **flags)
    enter(game.host, "CCC")
    game.app.navigation.show_table()
    game.until_ready()
    rolled = Roll.parse(faces, game.state.rules)
    game.host.play = lambda: game.host.enter_roll(rolled)
    game.click()
    game.wait(0.3)
    return game


def picture(game):
    """Its words, its buttons, and how its figures feel."""
    game.wait(0.3)
    seen = on_screen(game, Role.TEXT, Role.FIGURE, Role.AVATAR, Role.PICTURE)
    return game.showing, game.labels, sorted(str((each.at, each.about)) for each in seen)


def every_menu(game):
    game.key(pygame.K_ESCAPE)
    yield picture(game)
    for route in MENUS:
        game.app.navigation.go(route)
        all_time_wins(game.host)
        yield picture(game)
        if route == To.PEOPLE:
            game.press("Cy")
            yield picture(game)
        game.app.navigation.go(To.BACK)
    for route in (To.SET_UP, To.TONIGHT, To.TITLE, To.ALBUM):
        game.app.navigation.go(route)
        yield picture(game)[:2]


@pytest.mark.beginners
def test_no_menu_gives_the_roll_away(start, tmp_path):
    seen = []
    for faces, is_won in (("CCC", True), ("..L", False)):
        game = in_mid_roll(start, faces)
        assert game.host.evening.under_way != is_won
        seen.append(list(every_menu(game)))
        game.host.party.store.close()
        for evening in tmp_path.glob("evenings/*"):
            evening.unlink()
    for won, not_won in zip(*seen, strict=True):
        assert won == not_won


def test_the_scores_have_the_win_once_the_chips_have_landed(start):
    game = in_mid_roll(start, "CCC")
    knows = lambda: game.app.context.audience.knows  # noqa: E731
    before = knows()
    game.until(lambda: game.screen.director.has_landed)
    assert [row.guest.name for row in knows().standings if row.is_champion] == ["Cy"]
    finish(game.host)
    play_next(game.host)
    assert (before.evening.wins, len(before.played.moves), before.position.turns) == ({}, 1, 1)


@pytest.mark.parametrize("faces", ["CCC", "CC.", "RRR"])
def test_music_and_lights_follow_the_position_before_the_roll(start, faces):
    game = in_mid_roll(start, faces)
    director, heard = game.screen.director, set()
    while director.now < director.script.throw.seconds:
        heard.add((game.screen.music[0].value, director.script.spotlight(director.now)))
        game.step(0.05)
    assert heard == {("table", 1)}


def test_the_music_grows_no_tenser_until_the_dice_land(start):
    game = start(NAMES[:3], (320, 180))
    game.host.play = lambda: game.host.enter_roll(Roll.parse("CCC", game.state.rules))
    game.roll()
    director, calm = game.screen.director, game.screen.music
    while director.now < director.script.throw.seconds:
        assert game.screen.music == calm == (Piece.TABLE, 0)
        game.step(0.05)
    game.until_ready()
    assert game.screen.music[1] == 2
