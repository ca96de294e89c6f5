"""The way from game to game: the buttons, the final, and the end of the plan."""

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.ui.screens.routes import To
from tests.party.hosts import finish, play_next
from tests.sweeps import swept
from tests.tables import NAMES, OFFICE
from tests.ui.test_time_limit import SMALL, estimated, later


def won(game, games=1):
    """The show that follows the last of them begins."""
    for _game in range(games):
        game.host.evening.is_unfinished or play_next(game.host)
        while game.host.evening.is_unfinished:
            finish(game.host) if game.host.evening.under_way else play_next(game.host)
    game.app.navigation.go(To.AFTER_THE_GAME)
    return game


def at_the_buttons(game):
    game.until(lambda: "Scores" in game.labels, 0.5)
    return game


def test_a_game_is_added_and_then_the_final_leads_to_the_ceremony(start):
    game = at_the_buttons(won(start(NAMES[:4], SMALL, offers_twists=False), 2))
    assert game.focused == "Grand final"
    game.press("Add a game")
    game.step()
    assert (game.focused, "Add a game" in game.labels) == ("Next game", False)
    at_the_buttons(won(game)).press("Grand final")
    assert (game.showing, len(game.state.players)) == ("Entrance", 4)
    assert won(game).showing == "Ceremony"


def test_finishing_early_offers_the_final_and_changes_nothing_until_it_is_answered(start):
    game = at_the_buttons(won(start(NAMES[:3], SMALL)))
    leader = game.host.guests[game.state.winner].name
    game.press("Finish the evening")
    assert game.labels == ["Keep playing", f"Crown {leader} now", "Play the grand final"]
    game.press("Keep playing")
    assert (game.showing, game.host.evening.is_finished) == ("BetweenGames", False)
    game.press("Finish the evening", f"Crown {leader} now")
    assert game.showing == "Ceremony"


def test_the_roll_that_decides_a_match_can_be_undone(start):
    game = won(start(NAMES[:2], SMALL))
    while game.showing != "Ceremony":
        won(game)
    assert max(game.host.evening.wins.values()) == 3
    game.wait(1)
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.press("Undo")
    assert (game.showing, game.host.evening.under_way) == ("Table", True)


def test_the_clock_calls_the_final_and_then_the_end(start):
    game = at_the_buttons(won(start(NAMES[:6], SMALL, finish_minutes=60)))
    one_game = estimated(game) / 60
    assert (game.focused, game.host.programme.progress.games) == ("Next game", None)
    later(game, 60 - 2 * one_game)
    game.step()
    assert game.focused == "Grand final"
    later(game, 1.1 * one_game)
    game.step()
    assert (game.focused, "Grand final" in game.labels) == ("Finish the evening", True)
    game.press("Finish the evening")
    assert game.showing == "Ceremony"


def test_a_time_limit_that_is_set_or_lifted_changes_the_plan(start):
    game = won(start(NAMES[:6], SMALL), 2)
    game.app.context.change(finish_minutes=60)
    assert game.host.programme.progress.games is None
    game.app.context.change(finish_minutes=0)
    assert game.host.programme.progress.games_left == 2


PRIZES = Stakes(StakeKind.PRIZES, prizes=("",) * 3)


@pytest.mark.parametrize(
    "flags", swept([{}, {"heats": 2}, {"heats": 3, "stakes": PRIZES}], keep=(0, 2))
)
def test_after_the_only_game_no_throne_is_announced_and_drumming_ends_nothing(start, flags):
    game = won(start(OFFICE[:15], SMALL, opening=True, rules=Rules(starting_chips=1), **flags))
    if game.showing == "Places":
        game.app.navigation.go(To.BETWEEN_GAMES)
    for _press in range(30):
        game.key(pygame.K_SPACE)
        game.wait(0.2, 0.1)
    assert (game.showing, game.screen.is_news) == ("BetweenGames", False)
    assert (game.focused, "Another game" in game.labels) == ("Finish the evening", True)
    game.press("Finish the evening")
    assert game.showing == "Ceremony"


def test_play_again_asks_before_it_charges_someone_who_has_stepped_out(start):
    game = won(start(NAMES[:4], SMALL, stakes=parse_money("1")), 3)
    seats = game.host.guests.seats
    game.host.guests.set_plays_itself(seats[0], True)
    game.app.navigation.go(To.PLAY_AGAIN)
    assert (game.host.party.last_evening.ended, game.host.evening.has_begun) == (True, False)
    game.press("They're back")
    assert (game.state.players, game.host.played.start.stakes) == (seats, parse_money("1"))
    assert game.host.programme.progress.number == 1
