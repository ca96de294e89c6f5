"""Large print, captions, and time to read."""

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.settings import Settings, Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.tour import tour
from lcr_game.words import showdown
from tests.party.hosts import enter, finish, play_next
from tests.sweeps import swept
from tests.tables import NAMES
from tests.ui.seen import on_screen, things_in, words_on_screen
from tests.ui.test_layout import assert_legible

SMALL = (320, 180)
EASY = Settings().made_easy(True)
RESIDENTS = "Mildred Harold Dorothy Walter Ethel Eugene Florence Stan Beatrice Clarence"
FOR_THE_ROOM = {
    *("Table", "Pause", "BetweenGames", "Cards", "TwistLesson", "Places"),
    *("Entrance", "Ceremony", "SettleUp"),
}
LEAST = 40  # of the stage's pixels, where the usual least is 32


def sizes(game):
    scale = game.app.display.stage.scale
    return {line.about[0]: line.about[1] / scale for line in on_screen(game, Role.TEXT)}


def all_words(game):
    return " ".join(line.about[0] for line in on_screen(game, Role.TEXT))


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_large_print_holds_on_every_screen_that_the_room_reads(start, language):
    game = start(**EASY, stakes=parse_money("0.25"), language=language)
    game.host.guests.add_all(RESIDENTS.split(), instead=True)
    stage, small = game.app.display.stage, set()
    for scene in tour(game.app):
        sprites = game.app.display.picture.sprites
        least = 32 if language == "en" else 26  # a wordy language may squeeze a sentence
        assert_legible(things_in(sprites, Role.TEXT), stage, scene, least)
        if scene in FOR_THE_ROOM and language == "en":
            small |= {(scene, words) for words, size in sizes(game).items() if size < LEAST}
    assert not small


@pytest.mark.parametrize("count", swept([10, 4, 26]))
def test_whose_turn_it_is_is_the_biggest_thing_and_the_dice_are_large(start, count):
    game = start(["Ann", "Bo", *(f"Cy {n}" for n in range(2, count))], real_dice=True, **EASY)
    game.real_rolls("LL.")
    game.until(lambda: game.screen.director.has_landed)
    assert min(die.about[1] for die in on_screen(game, Role.DIE)) >= 128
    game.until_ready()
    said = sizes(game)
    assert said["Pass the dice to Bo"] == max(said.values()) > 1.5 * said["Ann gives 2 to Bo"]
    tallest = max(game.screen.director.script.seated_after.seats, key=lambda seat: seat.height)
    assert tallest.name.lines == ("Bo",)


def test_a_win_is_told_as_large_as_a_turn(start):
    game = start(["Mildred", "Harold", "Dorothy"], large_print=True)
    game.until_ready()
    turn = sizes(game)["Mildred goes first!"]
    enter(game.host, "... " * 16 + "CCC CCC")
    game.app.navigation.go(To.BETWEEN_GAMES)
    game.step()
    assert sizes(game)["Mildred wins!"] >= turn


@pytest.mark.parametrize("rolls", ["CCC CCC CC. ...", "CCC CCC C.. CC."])
def test_the_showdown_is_in_large_print(start, rolls):
    game = start(["Ethel", "Mildred", "Harold", "Dorothy"], large_print=True)
    enter(game.host, rolls)
    assert showdown.is_due(game.state)
    game.app.navigation.show_table()
    game.until_ready()
    assert min(size for words, size in sizes(game).items() if words != "/") >= 48
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, rolls)


@pytest.mark.parametrize(
    ("flags", "stays"),
    [({"speed": Speed.RELAXED}, True), (EASY, True), ({"large_print": True}, False)],
)
def test_at_the_slow_pace_a_roll_is_told_until_the_next(start, flags, stays):
    game = start(NAMES[:4], SMALL, real_dice=True, **flags)
    game.real_rolls("LL.")
    game.wait(8, 0.1)
    assert ("Ann gives 2 to Bo" in words_on_screen(game)) == stays
    assert "Pass the dice to Bo" in words_on_screen(game)
    game.real_rolls("...")
    game.wait(0.2)
    assert "Ann gives 2 to Bo" not in words_on_screen(game)


def test_the_showdown_keeps_it_too(start):
    game = start(NAMES[:3], SMALL, real_dice=True, speed=Speed.RELAXED)
    enter(game.host, "CCC CC.")
    game.app.navigation.show_table()
    game.real_rolls("...")
    game.until_ready()
    assert {"Cy keeps them all!", "Bo's last chip"} <= set(words_on_screen(game))


@pytest.mark.sweep
@pytest.mark.speakers
@pytest.mark.beginners
def test_every_line_is_captioned(start):
    game = start(NAMES, SMALL, opening=True, rules=Rules(starting_chips=1), **EASY)
    announcer, heard_on = game.app.context.announcer, set()

    def listen(until):
        while not until():
            game.step(0.1)
            director = getattr(game.screen, "director", None)
            arrival = director.script.showdown(director.now)[1] if director else 0
            if announcer.words and arrival in (0, 1):
                assert announcer.words in all_words(game), game.showing
                heard_on.add("showdown" if arrival else game.showing)
            if director and director.is_ready and not announcer.words:
                game.key(pygame.K_RIGHT)

    listen(lambda: game.screen.director.is_ready)
    enter(game.host, "C " * (len(NAMES) - 2))
    game.app.navigation.show_table()
    listen(lambda: game.showing == "BetweenGames")
    play_next(game.host)
    finish(game.host)
    game.app.navigation.go(To.GRAND_FINAL)
    listen(lambda: game.showing == "Table")
    finish(game.host)
    game.app.navigation.go(To.CEREMONY)
    game.step()
    while game.screen.title != "The podium":
        game.key(pygame.K_RIGHT)
    listen(lambda: not game.screen.is_skippable)
    assert heard_on >= {"Table", "showdown", "Entrance", "Ceremony"}


@pytest.mark.parametrize("seconds", [0.5, 6])
def test_large_print_chosen_before_the_first_roll_keeps_the_names(start, seconds):
    game = start()
    game.host.guests.add_all(NAMES[:4], instead=True)
    game.press("Play", "Start")
    game.past_the_plan()
    game.wait(seconds)
    game.key(pygame.K_ESCAPE)
    game.app.context.change(**EASY)
    game.press("Carry on")
    game.until(lambda: game.screen.director.is_ready)
    game.step()
    assert set(NAMES[:4]) <= set(words_on_screen(game))
