"""The window follows the system's language and region."""

import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.tour import tour
from tests.tables import FAMILY
from tests.ui.seen import things_in, words_on_screen
from tests.ui.test_layout import faults_in


@pytest.fixture
def sheet(start, monkeypatch):
    def open_in(place, **flags):
        monkeypatch.setenv("LC_ALL", place)
        game = start(**flags)
        game.app.navigation.go(To.TONIGHT)
        game.wait(0.5)
        return game

    return open_in


def chosen(game):
    stakes = game.host.settings.stakes
    return stakes.sign, stakes.cents


def test_language_comes_before_lang(start, monkeypatch):
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv("LANGUAGE", "ja:fr_CA:en")
    assert "Jouer" in start().labels


def test_pesos_in_mexico_in_a_spanish_window(sheet):
    game = sheet("es_MX.UTF-8", language="es", stakes=parse_money("80"), games=3)
    assert "$720.00" in " ".join(words_on_screen(game))


@pytest.mark.parametrize(
    ("place", "stake", "typed", "offer"),
    [
        ("en_US", ("$", 25), "0.25", "$5.00"),
        ("de_DE", ("€", 20), "0,20", "0,50\xa0€"),
        ("ko_KR", ("₩", 500_00), "500", "₩2,000"),
        ("id_ID", ("Rp", 5000_00), "5000", "Rp\xa050.000"),
    ],
)
def test_money_starts_in_the_local_currency(sheet, place, stake, typed, offer):
    game = sheet(place)
    game.press("Money", "amount")
    assert offer in game.labels
    assert game.screen.field.value == typed
    game.press("OK", "Done")
    assert chosen(game) == stake


def test_the_stake_and_the_offers_follow_the_currency(sheet):
    game = sheet("en_US", stakes=parse_money("£1"))
    game.press("amount", "¥")
    assert chosen(game) == ("¥", 200_00)
    game.type("₩3000\n")
    game.press("amount", "₩2,000", "Done")
    assert chosen(game) == ("₩", 2000_00)


def test_a_fraction_of_a_yen_is_refused_unless_it_was_saved(sheet):
    game = sheet("ja_JP", stakes=parse_money("¥0.25"))
    game.press("amount", "OK", "Done")
    assert (game.showing, chosen(game)) == ("Title", ("¥", 25))
    game = sheet("ja_JP", stakes=parse_money("¥100"))
    game.press("amount")
    game.type("0.5")
    game.key(pygame.K_RETURN)
    assert game.screen.complaint == "Amounts in ¥ are whole numbers."


@pytest.mark.sweep
def test_big_amounts_fit_every_screen(start, monkeypatch):
    monkeypatch.setenv("LC_ALL", "id_ID")
    game = start(stakes=parse_money("Rp 50.000"))
    game.host.guests.add_all(FAMILY[:8], instead=True)
    faults = set()
    for _ in tour(game.app):
        sprites = game.app.display.picture.sprites
        faults |= set(faults_in(things_in(sprites, Role.TEXT), game.app.display.stage, 26))
    assert not faults
