"""Duels, heats, prizes, picks and the time limit, through the window."""

import json

import pygame
import pytest

from lcr_game.cli import main
from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.settings import Picking, Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.music import Piece
from tests.party.hosts import finish
from tests.tables import NAMES, TRIPLES
from tests.ui.seen import on_screen, words_on_screen

ONE_CHIP = Rules(starting_chips=1)
SMALL = (480, 270)


def shown(game):
    return " ".join(words_on_screen(game))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_little_ones_get_chips_to_count(start, players):
    game = start(NAMES[:players], for_little_ones=True)
    seating = game.screen.director.script.seated_after
    assert seating.piles(5) == (1,) * 5


def test_a_triple_is_acted_out(start):
    game = start(NAMES[:3], real_dice=True, rules=TRIPLES)
    game.real_rolls("CC. LLL")
    game.until(lambda: "A triple!" in words_on_screen(game))
    game.until_ready()
    assert (game.state.chips, game.state.pot) == ((1, 5, 3), 0)


def test_named_prizes_are_handed_out_with_the_winner_there_from_the_start(start):
    game = start(NAMES[:4], rules=ONE_CHIP, real_dice=True)
    game.app.navigation.go(To.TONIGHT)
    game.press("Prizes", "2", "First prize")
    game.type("The big box\nSocks\n")
    game.press("Done")
    game.host.start_game(game.id_of("Ann"))
    game.app.navigation.show_table()
    game.real_rolls("C C C")
    game.until(lambda: game.showing == "Places" and "The big box" in words_on_screen(game))
    assert {"Cy", "Di", "Socks"} & set(words_on_screen(game)) == {"Di"}
    assert game.app.navigation.music[0] != Piece.FANFARE
    game.until(lambda: "Done" in game.labels)
    assert {"Cy", "Socks", "Bo", "Ann"} <= set(words_on_screen(game))
    game.key(pygame.K_RETURN)
    assert game.showing == "BetweenGames"


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_gift_exchange_lists_everyone_in_order(start, is_calm):
    gifts = Stakes(StakeKind.GIFTS)
    game = start(NAMES[:5], rules=ONE_CHIP, real_dice=True, stakes=gifts, reduced_motion=is_calm)
    game.real_rolls("C C C C")
    game.until(lambda: game.showing == "Places" and "Done" in game.labels, limit=300)
    lines = sorted(on_screen(game, Role.TEXT), key=lambda line: line.at[0])
    assert [line.about[0] for line in lines if line.about[0] in NAMES] == NAMES[4::-1]


def test_shares_that_do_not_add_up_are_refused_and_treats_can_be_named(start):
    game = start()
    game.press("Play", "tonight", "Treats", "treat")
    game.type("gumdrops\n")
    game.press("shares")
    game.type("70 20\n")
    assert "add up to 90" in game.screen.complaint
    game.press("70/30", "Done")
    stakes = game.host.settings.stakes
    assert (stakes.shares, stakes.format(3)) == ((70, 30), "3 gumdrops")


def test_heats_are_called_up_played_and_undone(start):
    game = start(size=SMALL, heats=2, rules=ONE_CHIP, stakes=parse_money("1"), real_dice=True)
    game.host.guests.add_all(NAMES[:4], instead=True)
    game.press("Play", "Start")
    game.past_the_plan()
    game.press("Play heat 1")
    game.real_rolls("C")
    game.until(lambda: "Play heat 2" in game.labels)
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.press("Undo")
    assert "Heat 1 of 2" in words_on_screen(game)
    game.real_rolls("C")
    game.until(lambda: "Play heat 2" in game.labels)
    game.press("Menu", "People")
    game.type("Ed\n\n")
    game = start(size=SMALL, real_dice=True)
    game.press("Continue", "Hurry up")
    assert len(game.state.players) == 3
    game.until(lambda: len(game.state.holders) == 2)  # The showdown is handed back.
    game.real_rolls("C")
    game.until(lambda: "Play the final" in game.labels, limit=400)
    game.press("Play the final")
    game.real_rolls("C")
    game.until(lambda: "$5" in words_on_screen(game))
    game.until(lambda: game.showing == "BetweenGames")


def test_one_seed_gives_the_same_heats_as_play(tmp_path, capsys, sleepless):
    table = ["--players", "7", "--heats", "2", "--seed", "5", "--quick", "--shares", "70,30"]
    window = ["--windowed", "320x180", "--autoplay", "--speed", "instant", "--games", "1"]
    assert main([*table, *window, "--data-dir", str(tmp_path)]) == 0
    assert main(["history", "--json", "--data-dir", str(tmp_path)]) == 0
    *heats, final = json.loads(capsys.readouterr().out)["games"]
    assert main(["play", "--json", *table]) == 0
    assert json.loads(capsys.readouterr().out) == {**final, "heats": heats}


def test_autoplay_skips_the_picks(start):
    game = start(
        NAMES[:5], size=SMALL, rules=ONE_CHIP, picks=Picking.ON, autoplay=True, speed=Speed.INSTANT
    )
    game.until(lambda: game.showing != "Table")
    assert game.showing == "BetweenGames"


def test_set_up_suggests_how_to_meet_a_limit_and_the_table_shows_it(start):
    game = start()
    game.host.guests.add_all([f"Guest {number}" for number in range(14)], instead=True)
    game.press("Play", "tonight", "time")
    game.type("11x\n")
    assert "whole minutes" in game.screen.complaint
    game.key(pygame.K_BACKSPACE)
    game.press("OK")
    assert "With quick dice" in shown(game)
    game.press("our rules", "Quick dice")
    assert "may not fit" not in shown(game)
    game.press("Done", "Done", "Start")
    game.past_the_plan()
    assert "11 min left" in words_on_screen(game)
    game.wait(61, step=0.1)
    assert "10 min left" in words_on_screen(game)


def test_every_won_game_has_places_to_look_at(start):
    game = start(NAMES[:3])
    finish(game.host)
    game.app.navigation.go(To.BETWEEN_GAMES)
    game.until(lambda: "Scores" in game.labels)
    game.press("Scores", "Places")
    assert set(NAMES[:3]) <= set(words_on_screen(game))
