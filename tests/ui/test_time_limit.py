"""The time limit, what is suggested to meet it, and the room's own pace."""

import time

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.autoplay import Hurry
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import Stakes
from lcr_game.planning.estimate import Estimate
from lcr_game.ui.screens.routes import To
from tests.party.hosts import finish
from tests.tables import NAMES, OFFICE
from tests.ui.seen import words_on_screen

SMALL = (320, 180)
ENDLESS = Rules(wild=True, triples=True, starting_chips=12)


def later(game, minutes):
    """As if the laptop had slept."""
    now = game.host.party.now() + 60 * minutes
    game.host.party.now = lambda: now
    game.step()


def asked(game):
    game.until(lambda: game.showing == "Question", limit=400)
    game.wait(1.3, 0.1)
    return " ".join(words_on_screen(game))


def estimated(game):
    return Estimate(game.host.party, game.app.context.clock).seconds(game.host.settings)


def test_a_class_is_warned_in_time_and_hurried_to_its_showdown(start):
    game = start(OFFICE[:26], SMALL, finish_minutes=20)
    later(game, 17)
    assert game.showing == "Table"
    later(game, 1.1)
    game.step()
    game.key(pygame.K_SPACE)  # it was meant for the dice
    assert "2 minutes left 26 players still have chips." in asked(game)
    game.press("Hurry up")
    game.look_away()
    game.until_ready()
    assert len(game.state.holders) == 2
    assert game.app.context.clock.seconds_left > 60


def test_keep_going_is_asked_once_more_and_then_lifts_the_limit(start):
    game = start(OFFICE[:12], SMALL, finish_minutes=20)
    later(game, 18.5)
    asked(game)
    game.press("Keep going")
    game.roll()
    game.until_ready()
    assert (game.showing, game.state.turns) == ("Table", 1)
    later(game, 2)
    assert "Time's up" in asked(game)
    game.key(pygame.K_ESCAPE)
    game.until_ready()
    assert game.showing == "Table"
    assert "Time's up" not in words_on_screen(game)


def test_a_game_that_is_nearly_over_is_not_interrupted(start):
    game = start(NAMES[:3], SMALL, finish_minutes=20, real_dice=True)
    game.real_rolls("CCC CC. CC.")
    game.until_ready()
    later(game, 18.2)
    game.wait(1)
    assert game.app.context.clock.minutes_left == 2
    assert game.showing == "Table"


def test_the_limit_outlasts_the_game_and_the_window(start):
    game = start(NAMES[:3], SMALL, offers_twists=False)
    game.host.party.now = lambda: time.time() - 7.05 * 60
    del game.app.context.clock
    game.app.context.change(finish_minutes=20)
    game.step()
    game = start(size=SMALL)
    game.press("Continue")
    assert "13 min left" in words_on_screen(game)
    finish(game.host)
    game.app.navigation.go(To.BETWEEN_GAMES)
    later(game, 3)
    game.app.navigation.go(To.NEXT)
    game.until_ready()
    assert "10 min left" in words_on_screen(game)
    game.app.navigation.go(To.TONIGHT)
    game.press("time", "20 minutes", "Done")
    game.step()
    assert "20 min left" in words_on_screen(game)


def test_autoplay_does_not_rush_a_game_that_began_after_the_limit(start):
    game = start(NAMES, SMALL, autoplay=True, finish_minutes=1)
    later(game, 2)
    finish(game.host)
    game.app.navigation.go(To.NEXT)
    game.look_away()
    game.wait(10, 0.1)
    assert 1 <= game.state.turns <= 4


def test_heats_are_hurried_to_the_end_of_the_final_but_for_each_showdown(start):
    game = start(size=SMALL, heats=2, finish_minutes=5, rules=Rules(starting_chips=1))
    game.host.guests.add_all(NAMES, instead=True)
    game.press("Play", "Start")
    later(game, 6)
    assert "3 games are still to be won." in asked(game)
    game.press("Hurry up")

    def play_the_showdowns():
        game.look_away()
        assert game.showing != "Question"
        if game.showing == "Table" and game.screen.director.is_ready:
            assert len(game.state.holders) <= 2 or game.host.hurry == Hurry.HANDED_BACK
            game.key(pygame.K_SPACE)
        return game.host.evening.bracket.is_over

    game.until(play_the_showdowns, limit=3000)


def test_a_game_that_may_never_end_is_not_offered_to_be_finished(start):
    game = start(OFFICE[:20], SMALL, finish_minutes=5, rules=ENDLESS)
    later(game, 6)
    assert "may never end" in asked(game)
    assert game.labels == ["Keep going", "Finish the evening"]
    game.app.navigation.go(To.TONIGHT)
    game.step()
    assert "May never end!" in words_on_screen(game)


@pytest.mark.parametrize(
    ("stakes", "real_dice", "is_suggested"),
    [(Stakes(), False, True), (parse_money("1"), False, False), (Stakes(), True, False)],
)
def test_quick_dice_are_not_suggested_if_they_cost_more_or_are_not_at_hand(
    start, stakes, real_dice, is_suggested
):
    game = start(size=SMALL, rules=Rules(final_roll=True), stakes=stakes, real_dice=real_dice)
    game.host.guests.add_all(NAMES, instead=True)
    quick = game.app.context.forecast(rules=Rules(final_roll=True, quick=True), games=1)
    game.press("Play", "tonight", "time")
    game.type(f"{round(1.2 * quick.minutes) + 1}\n")
    assert game.app.context.forecast().may_not_fit
    assert ("With quick dice" in " ".join(words_on_screen(game))) == is_suggested


def test_estimates_follow_the_pace_of_the_room(start):
    game = start(OFFICE[:10], SMALL)
    game.look_away()
    before = estimated(game)
    for _turn in range(6):
        game.until_ready()
        game.wait(15, 0.1)
        game.key(pygame.K_SPACE)
    assert game.app.context.clock.room.passing(game.host.settings).seconds == pytest.approx(9, 0.1)
    assert estimated(game) > 1.4 * before
