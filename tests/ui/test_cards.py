"""The cards for the next game, the lesson in a twist, and the ways to play."""

import pygame
import pytest

from lcr_game.engine import PipMapping, Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.settings import Speed
from lcr_game.planning import twists
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.routes import To
from tests.party.hosts import finish, put_off_the_final
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible


def to_the_cards(game):
    finish(game.host)
    put_off_the_final(game.host)
    game.app.navigation.go(To.NEXT_GAME)
    return game


def dealt(game):
    to_the_cards(game).until(lambda: len(game.labels) == 5)
    game.wait(1, 0.1)
    return game


def with_twist(game, name):
    finish(game.host)
    rules = twists.named(name).applied_to(game.host.settings.rules)
    game.app.navigation.go(routes.Twisted(name, rules))
    return game


def test_the_lowest_placed_picks_a_twist_which_lasts_one_game(start):
    game = dealt(start(NAMES[:5]))
    last = game.host.guests[game.host.played.places[-1]]
    words = words_on_screen(game)
    assert f"{last.name} picks the next game!" in words
    assert game.labels[:3] == ["Same again", "Surprises", "Wild"]
    assert game.focused == "Same again"
    assert len({line for line in words if line.startswith("About ")}) > 1
    game.press("Surprises")
    assert (game.showing, game.state.rules) == ("TwistLesson", Rules(surprises=True))
    assert dealt(game).labels[:3] == ["Same again", "Wild", "Quick dice"]
    game.key(pygame.K_PAGEDOWN)
    assert (game.showing, game.state.rules) == ("Table", Rules())


def test_every_card_is_face_up_as_soon_as_it_is_dealt(start):
    game = to_the_cards(start(FAMILY[:14]))
    game.wait(1, 0.1)
    assert game.labels[:3] == ["Same again", "Surprises", "Wild"]
    game.key(pygame.K_PAGEDOWN)
    assert (game.showing, len(game.host.evening.games)) == ("Table", 2)


def test_with_no_twist_left_there_are_no_cards(start):
    game = to_the_cards(start(NAMES[:3], real_dice=True, stakes=parse_money("1")))
    assert (game.showing, len(game.host.evening.games)) == ("Table", 2)


def test_the_ways_out_start_no_game(start):
    game = dealt(start(NAMES[:3]))
    game.key(pygame.K_ESCAPE)
    assert game.showing == "BetweenGames"
    dealt(game).press("Guests and stakes")
    assert (game.showing, len(game.host.evening.games)) == ("SetUp", 1)


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_card_answers_the_pointer_and_comes_to_rest(start, is_calm):
    def height():
        return next(line.at[1] for line in on_screen(game, Role.TEXT) if line.about[0] == "Wild")

    game = dealt(start(NAMES[:3], reduced_motion=is_calm))
    resting = height()
    game.move(game.control("Wild").box.center)
    game.wait(1.1, 0.1)
    assert (game.focused, height() < resting) == ("Wild", not is_calm)
    assert not game.step()
    game.move((300, 1000))
    assert game.focused == "Same again"


@pytest.mark.parametrize("spoken", swept(["en", "es", "fr", "de"], keep=(0, 3)))
def test_every_card_and_lesson_is_legible(start, spoken):
    game = start(["Maximiliana Wolkenstein", *FAMILY[:3]], language=spoken)
    for name in (twist.name for twist in twists.TWISTS):
        dealt(game)
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, name)
        game.press(name)
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, name, smallest=26)


@pytest.mark.parametrize("pips", [None, PipMapping()])
@pytest.mark.parametrize(
    ("name", "players", "faces", "chips"),
    [
        ("wild", 12, "W..", (4, 2, 3, 3)),
        ("quick", 3, "CC.", (1, 3, 3)),
        ("one_chip", 2, ".", (1, 1)),
    ],
)
def test_a_twist_is_taught_in_one_roll_that_does_not_count(
    start, name, players, faces, chips, pips
):
    game = with_twist(start(NAMES[:players], rules=Rules(pips=pips)), name)
    lesson, before = game.screen, game.state
    game.look_away()
    game.until(lambda: game.showing == "Table")
    move = lesson.playhead.timeline.move
    assert ("".join(move.events[0].faces), move.after.chips) == (faces, chips)
    assert move.after.players == before.players[:4]
    assert 4 <= lesson.age <= 7
    assert game.state == before
    if pips and name == "quick":
        assert move.events[0].pips[:2] == (3, 5)


def test_the_present_stays_in_sight_until_it_is_opened(start):
    game = with_twist(start(NAMES[:4], size=(480, 270)), "surprises")
    playhead = game.screen.playhead
    game.wait(0.2)
    while not playhead.timeline.surprise or playhead.now < playhead.timeline.surprise.opened:
        assert [thing for thing in on_screen(game, Role.PICTURE) if "present" in str(thing.about)]
        game.wait(0.2, 0.2)


def test_an_example_that_wins_at_once_wins_nothing(start):
    game = with_twist(start(NAMES[:2], rules=Rules(starting_chips=1)), "quick")
    game.until(lambda: game.showing == "Table", 0.3)
    assert game.state.chips == (1, 1)


def test_a_lesson_can_be_skipped_and_instant_has_none(start):
    game = with_twist(start(NAMES[:3]), "wild")
    game.wait(0.5)
    game.click()
    assert (game.showing, game.state.turns) == ("Table", 0)
    game.app.context.change(speed=Speed.INSTANT)
    assert with_twist(game, "quick").showing == "Table"


def test_house_rules_turn_the_cards_off(start):
    game = start(NAMES[:3])
    game.app.navigation.go(To.OUR_RULES)
    game.press("Twist cards", "Done")
    assert to_the_cards(game).showing == "Table"


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_PAGEDOWN, None])
def test_no_card_is_picked_before_it_has_been_seen(start, key):
    def press():
        game.key(key) if key else game.click((1172, 560))

    game = to_the_cards(start(NAMES[:5]))
    game.wait(0.35)
    for _ in range(8):
        press()
        game.wait(0.15)
        assert game.showing == "Cards"
    game.hesitate()
    game.hesitate()
    press()
    assert game.showing != "Cards"
