"""The first game explains each face, and running out, once."""

import pygame
import pytest

from lcr_game.engine import PipMapping, Roll, Rules
from lcr_game.party import first_game
from lcr_game.party.settings import Picking, Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from tests.party.hosts import all_time_wins, enter, finish, play_next, started
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible

pytestmark = pytest.mark.beginners

LEFT, POT, KEEP = "Pass a chip to your left", "Put a chip in the pot", "Keep a chip"
EASY = {"large_print": True, "theme": "high-contrast", "easy_to_see_and_hear": True}


def throw(game, faces):
    """On-screen dice that show these faces. It returns the topics of the turn's lessons."""
    game.until_ready()
    game.host.play = lambda: game.host.enter_roll(Roll.parse(faces, game.state.rules))
    game.click()
    return topics(game)


def topics(game):
    return [lesson.point.topic for lesson in game.screen.director.script.lessons]


def into(game, lesson):
    game.until(lambda: game.screen.director.now > lesson.start + 0.4)


def test_each_face_is_explained_as_it_first_comes_up_and_at_no_cost_in_clicks(start):
    game = start(NAMES[:5])
    assert throw(game, "LC.") == ["L", "C", "."]
    script = game.screen.director.script
    assert script.lessons[0].start >= script.throw.seconds
    for lesson, words in zip(script.lessons, (LEFT, POT, KEEP), strict=True):
        into(game, lesson)
        assert {LEFT, POT, KEEP} & {*words_on_screen(game)} == {words}
    game.until_ready()
    for words in (LEFT, POT, KEEP):
        assert {"=", words, "Pass the mouse to Bo"} <= {*words_on_screen(game)}
        assert len(on_screen(game, Role.DIE)) == 1
        game.wait(2.6, 0.1)
    game.wait(23, 0.1)
    assert not {LEFT, POT, KEEP} & {*words_on_screen(game)}
    assert len(on_screen(game, Role.DIE)) == 3
    assert throw(game, "C.C") == []
    assert throw(game, "RLC") == ["R", "empty"]
    into(game, game.screen.director.script.lessons[1])
    assert "No chips? You're not out!" in words_on_screen(game)
    assert throw(game, "CCC") == []


@pytest.mark.sweep
def test_in_easy_to_see_a_chip_for_the_pot_keeps_clear_of_the_neighbours_names(start):
    game = start(NAMES[:5], **EASY)
    throw(game, "C..")
    throw(game, "C..")
    director = game.screen.director
    (flight,) = director.script.flights
    game.until(lambda: director.now > flight.start, step=0.02)
    while director.now < flight.end:
        flying = on_screen(game, Role.CHIP)[-1]
        names = [each for each in on_screen(game, Role.TEXT) if each.about[0] in NAMES[:3:2]]
        assert len(names) == 2
        assert not any(map(flying.touches, names))
        game.step(0.03)


def test_none_comes_again_after_an_undo_a_restart_or_showing_it_again(start):
    game = start(NAMES[:5], real_dice=True)
    game.real_rolls("LLL")
    assert topics(game) == ["L", "empty"]
    game.until_ready()
    game.app.navigation.go(To.SHOW_AGAIN)
    assert topics(game) == []
    game.until_ready()
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game = start(real_dice=True)
    game.press("Continue")
    game.real_rolls("LLC")
    assert (game.state.turns, topics(game)) == (1, ["C"])


def test_one_that_was_undone_before_it_was_shown_is_still_to_come(start):
    game = start(NAMES[:5])
    assert throw(game, "L..") == ["L", "."]
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    assert throw(game, "L..") == ["L", "."]


def test_a_wild_is_explained_before_it_is_aimed_and_its_victim_is_not_out(start):
    game = start(NAMES[:5], rules=Rules(wild=True, starting_chips=1), picks=Picking.AUTO)
    assert throw(game, "W") == ["W"]
    game.until_ready()
    director = game.screen.director
    assert "Ann, click anyone to take a chip!" in words_on_screen(game)
    asked_at = director.now
    game.key(pygame.K_SPACE)
    wild, running_out = director.script.lessons
    assert wild.end == asked_at == director.script.flights[0].start <= running_out.start
    assert not game.state.chips_of(running_out.point.player)


@pytest.mark.parametrize(
    ("faces", "flags"),
    [
        ("LLL", {"players": 4, "rules": Rules(triples=True)}),
        ("LCR", {"players": 2}),
        ("LC.", {"players": 4, "speed": Speed.INSTANT}),
    ],
    ids=["the face does something else", "it wins", "it is not acted"],
)
def test_some_rolls_teach_nothing(start, faces, flags):
    assert throw(start(**flags), faces) == []


def test_only_a_table_where_most_are_new_is_taught(tmp_path):
    host = started(tmp_path, players=3)
    all_time_wins(host)
    assert first_game.untaught(host.party)
    finish(host)
    play_next(host)
    assert not first_game.untaught(host.party)
    for names, is_taught in ((["Ann", "Bo", "Di", "Ed"], False), (["Ann", "Gus", "Hal"], True)):
        host.party.end_evening()
        all_time_wins(host)
        host.guests.add_all(names, instead=True)
        host.start_game()
        assert bool(first_game.untaught(host.party)) == is_taught


@pytest.mark.parametrize(
    ("players", "before", "faces", "flags"),
    swept(
        [
            (2, "", "461", {"rules": Rules(pips=PipMapping()), "language": "de"}),
            (8, "", "LCR", {**EASY, "language": "fr"}),
            (5, "CC. ... ... ... ...", "R", {"language": "es"}),
            (12, "", "RW.", {"rules": Rules(wild=True), "reduced_motion": True, "language": "de"}),
            (40, "", "LRC", {"large_print": True}),
            (2, "", "LR.", {"large_print": True, "language": "es"}),
            (14, "", "LRC", {"language": "de"}),
        ],
        keep=(0, 1),
    ),
)
def test_its_words_are_large_and_it_covers_no_dice(start, players, before, faces, flags):
    game = start(FAMILY[:players] if players < 17 else players, **flags)
    enter(game.host, before)
    director = game.app.navigation.show_table().director
    assert throw(game, faces)
    for lesson in director.script.lessons:
        into(game, lesson)
        lines, stage = on_screen(game, Role.TEXT), game.app.display.stage
        assert_legible(lines, stage, lesson.point.topic, smallest=24)
        told = game.screen.on_show.moment(None, shows_last_roll=True, is_warned=False).caption
        words = [line for line in lines if line.about[0] in (told or lesson.point.sentences[0])]
        first = min(words, key=lambda line: line.ink.y)
        assert first.about[1] >= 44 * stage.scale
        card = next(each for each in on_screen(game, Role.CARD) if each.ink.contains(first.ink))
        below = [die for die in on_screen(game, Role.DIE) if die.ink.top > card.ink.bottom]
        assert len(below) >= len(faces)
