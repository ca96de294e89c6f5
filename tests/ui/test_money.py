"""Nobody is staked unasked, and no balance is lost unsaid."""

import errno
import os

import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import Stakes
from lcr_game.ui.screens.routes import To
from tests.party.hosts import finish
from tests.tables import NAMES
from tests.ui.seen import words_on_screen

QUARTER = parse_money("0.25")


def shown(game):
    game.step()
    return " ".join(words_on_screen(game))


def test_the_cost_follows_the_typing_and_set_up_shows_the_amount(start):
    game = start()
    game.press("Play", "tonight", "Money", "amount")
    for typed, said in [("1k\n", "“k” is not a currency"), ("50P\n", "£4.50 each at most")]:
        game.key(pygame.K_a, pygame.KMOD_CTRL)
        game.type(typed)
        assert said in shown(game)
    game.press("Done")
    assert "£0.50 a chip" in game.control("tonight").label


def test_a_greyed_choice_says_why(start):
    game = start(NAMES[:3], stakes=QUARTER)
    game.key(pygame.K_ESCAPE)
    game.press("There is no turn to go back to.")
    assert "no turn to go back to" in shown(game)
    finish(game.host)
    game.app.navigation.go(To.TONIGHT)
    game.step()
    assert "Treats" not in game.labels
    game.press(next(label for label in game.labels if "balances" in label))
    assert "Tonight's balances are in $" in shown(game)


@pytest.mark.parametrize(
    ("answer", "automatic"),
    [
        ("They're back", [False] * 4),
        ("They sit out", [False] * 3),
        ("Play for them", [False, True, False, False]),
    ],
)
def test_a_guest_who_has_stepped_out_is_not_staked_unasked(start, answer, automatic):
    game = start(NAMES[:4], stakes=QUARTER)
    game.host.guests.set_plays_itself(game.id_of("Bo"), True)
    finish(game.host)
    game.app.navigation.go(To.NEXT)
    assert "Bo has stepped out" in shown(game)
    assert len(game.host.evening.games) == 1
    game.press(answer)
    assert [guest.plays_itself for guest in game.host.evening.games[1].start.guests] == automatic


def test_ready_made_players_are_staked_only_after_a_warning(start):
    game = start(stakes=QUARTER)
    game.press("Play", "Start")
    assert "real money" in shown(game)
    assert not game.host.evening.under_way
    game.press("Play anyway")
    finish(game.host)
    game.app.navigation.go(To.NEXT)
    assert game.showing == "Table"


def test_without_stakes_nothing_is_asked(start):
    game = start(NAMES[:3], stakes=Stakes())
    game.host.guests.set_plays_itself(game.id_of("Bo"), True)
    finish(game.host)
    game.app.navigation.go(To.NEXT)
    assert game.host.evening.under_way


@pytest.mark.parametrize("recovers", [False, True])
def test_an_ended_evening_that_is_unsaved_is_said_before_quitting(start, monkeypatch, recovers):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = start(NAMES[:3], stakes=QUARTER)
    monkeypatch.setattr(os, "fsync", full)
    finish(game.host)
    game.app.navigation.go(To.CEREMONY)
    game.step()
    if recovers:
        monkeypatch.setattr(os, "fsync", lambda _: None)
    game.post(pygame.QUIT)
    game.step()
    assert game.showing == ("SettleUp" if recovers else "Question")
    assert recovers or "who owes whom" in shown(game)
    game.press("Quit")
    assert not game.app.is_running
