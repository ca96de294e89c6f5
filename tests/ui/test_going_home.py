"""Guests who leave, and games whose players no longer have seats."""

import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.party.scores import ledger
from lcr_game.ui.screens.routes import To
from tests.party.hosts import enter, finish, play_next
from tests.tables import NAMES
from tests.ui.seen import words_on_screen


def in_game_two(start):
    """Di won the first, at $3 each."""
    game = start(NAMES[:4], stakes=parse_money("1"))
    enter(game.host, "CCC CCC CCC")
    play_next(game.host)
    game.app.navigation.show_table()
    return game


def send_home(game, name):
    game.key(pygame.K_ESCAPE)
    game.press("People", game.id_of(name), "Leaves")


def balance(game, name):
    return next(row.net for row in ledger.standings(game.host.evening) if row.guest.name == name)


@pytest.mark.parametrize(
    ("name", "told", "scored", "net"),
    [("Ann", "You owe $6.00", "−$6.00", -600), ("Di", "You are owed $6.00", "+$6.00", 600)],
)
def test_a_leaver_is_told_what_settling_up_will_say(start, name, told, scored, net):
    game = in_game_two(start)
    send_home(game, name)
    game.wait(5)
    assert {f"Goodbye, {name}!", told} <= set(words_on_screen(game))
    game.press("Goodbye", "Carry on", "menu", "Scores")
    assert scored in words_on_screen(game)
    finish(game.host)
    assert balance(game, name) == net


def test_the_goodbye_waits_for_a_click_and_undo_brings_the_leaver_back(start):
    game = start(NAMES[:4])
    enter(game.host, "LC.")
    game.app.navigation.show_table()
    before = game.state
    send_home(game, "Bo")
    game.wait(30, 0.1)
    assert "Goodbye, Bo!" in words_on_screen(game)
    assert (game.state, game.focused) == (before, "They stay")
    game.press("Goodbye", "Carry on")
    assert (game.showing, game.names, game.state.pot) == ("Table", ["Ann", "Cy", "Di"], 5)
    game.press("menu", "Undo", "Undo last turn")
    assert (game.showing, game.names, game.state) == ("Table", NAMES[:4], before)


def test_someone_who_goes_between_games_is_told_too(start):
    game = start(NAMES[:3], stakes=parse_money("1"))
    enter(game.host, "CCC CCC")
    game.app.navigation.go(To.SET_UP)
    game.wait(1)
    game.press(game.id_of("Ann"), "Leaves")
    assert "You owe $3.00" in words_on_screen(game)


def test_in_heats_only_those_who_have_sat_down_pay(start):
    game = start(NAMES, opening=True, heats=2, stakes=parse_money("1"))
    game.press("Play heat 1")
    assert [ledger.at_stake(game.host.evening)[game.id_of(n)] for n in ("Ann", "Flo")] == [300, 0]


def test_a_player_with_no_seat_in_the_next_game_can_still_be_edited(start):
    game = start(NAMES[:4])
    game.key(pygame.K_ESCAPE)
    game.press("People", "New game")
    game.wait(1)
    game.press(game.id_of("Bo"), "Leaves")
    game.key(pygame.K_ESCAPE)
    game.press("Continue")
    game.key(pygame.K_ESCAPE)
    game.press("People", game.id_of("Bo"), "Look")
    assert game.showing == "Looks"


def test_a_latecomer_can_come_to_heats_that_everyone_has_left(start):
    game = start(NAMES[:4], opening=True, heats=2)
    for guest in game.host.guests.seats:
        game.host.party.unseat(guest)
    game.press("Menu", "People")
    game.type("Zed\n")
    assert game.names == ["Zed"]
