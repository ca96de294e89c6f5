import time

import openpyxl
import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.party.settings import Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.routes import To
from lcr_game.ui.tour import tour
from tests.party.hosts import finish, put_off_the_final, started
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen


@pytest.fixture
def won(start):
    """Cy has just won."""
    game = start(NAMES[:3], real_dice=True, stakes=parse_money("0.25"))
    game.real_rolls("CCC CCC")
    game.until(lambda: game.showing == "BetweenGames")
    return game


def test_the_next_game_starts_with_the_next_seat(won):
    won.app.context.change(offers_twists=False)
    won.until(lambda: won.labels)
    won.press("Next game")
    assert (won.showing, won.state.roller) == ("Table", won.id_of("Ann"))


def test_undo_between_games_asks_before_it_withdraws_the_win(won):
    for _held_down in range(3):
        won.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (won.screen.title, won.focused) == ("Take back the win?", "Keep it")
    won.press("Keep it")
    assert (won.showing, len(won.host.evening.won_games)) == ("BetweenGames", 1)
    won.key(pygame.K_z, pygame.KMOD_CTRL)
    won.press("Undo")
    assert (won.showing, won.state.turns, won.host.evening.won_games) == ("Table", 1, [])


def test_ending_the_evening_and_keeping_its_results(won, start, tmp_path):
    won.until(lambda: won.labels)
    won.press("Scores")
    assert {"+$1.50", "−$0.75", "1 all-time"} <= set(words_on_screen(won))
    won.press("Done", "Finish the evening", "Crown Cy now")
    won.until(lambda: "Settle up" in won.labels)
    won.press("Settle up")
    assert words_on_screen(won).count("$0.75") == 2
    won.press("Done", "Save it")
    won.until(lambda: won.showing == "Question")
    won.press("OK")
    (picture,), (sheet,) = tmp_path.glob("*.png"), tmp_path.glob("*.xlsx")
    assert pygame.image.load(picture).size == (2480, 1754)
    assert list(openpyxl.load_workbook(sheet).active.values)[1][:3] == ("Cy", 1, 1.5)
    won.press("Done")
    assert (won.showing, won.host.evening.games) == ("Title", [])
    later = start()
    later.press("Done", "Album", 1)
    later.wait(5)
    later.press("Payments")
    assert words_on_screen(later).count("$0.75") == 2


def test_continue_after_quitting_in_mid_roll(start):
    game = start(5, seed=None)
    game.roll()
    rolled = game.state
    game = start()
    game.press("Continue")
    assert (game.showing, game.state) == ("Table", rolled)


def test_whatever_would_end_a_game_asks_first(start):
    game = start(4)
    game.roll()
    game.key(pygame.K_ESCAPE)
    game.press("Quit")
    game.hesitate()
    game.key(pygame.K_RETURN)
    game.press("Finish")
    game.hesitate()
    game.key(pygame.K_ESCAPE)
    game.app.navigation.go(To.SET_UP)
    game.press("Start", "Go back", "close", "Continue")
    assert (game.app.is_running, game.state.turns, len(game.host.evening.games)) == (True, 1, 1)


def test_guests_come_and_go_from_the_pause_menu(start):
    game = start(NAMES[:3])
    game.key(pygame.K_ESCAPE)
    game.press("People")
    game.type("Di\n")
    game.press("Di", "Move", "back", "back", "Done", "Carry on")
    assert [game.host.guests[p].name for p in game.state.players] == ["Ann", "Di", "Bo", "Cy"]
    game.press("menu", "People", "Ann", "Leaves", "Goodbye", "Bo", "Leaves", "Goodbye", "Carry on")
    game.until_ready()
    assert (game.state.pot, len(on_screen(game, Role.FIGURE))) == (6, 2)
    assert {"12 chips on this roll", "Di", "Cy"} <= set(words_on_screen(game))
    game.key(pygame.K_ESCAPE)
    game.press("People", game.id_of("Cy"), "Leaves", "Goodbye")
    game.until(lambda: game.showing == "BetweenGames")
    game.until(lambda: game.labels)
    game.press("Next game")
    assert game.showing == "SetUp"


def test_with_stakes_a_latecomer_waits_unless_let_in(start):
    game = start(NAMES[:3], stakes=parse_money("1"))
    game.key(pygame.K_ESCAPE)
    game.press("People")
    game.type("Di\n")
    game.press("Carry on")
    assert (len(game.state.players), len(game.names)) == (3, 4)
    game.press("menu", "People", game.id_of("Di"), "Deal in now", "Carry on")
    assert len(game.state.players) == 4


@pytest.mark.parametrize(
    ("clicks", "is_the_same"),
    [
        (["Continue"], True),
        (["New game", "All from last time", "Start", "Start a new game"], False),
    ],
)
def test_after_six_idle_hours_only_continue_reopens_it(start, tmp_path, clicks, is_the_same):
    started(tmp_path, clock=lambda: time.time() - 7 * 3600).party.store.close()
    game = start()
    game.press(*clicks)
    game.past_the_plan()
    evening = game.host.evening
    assert (game.showing, game.names, len(evening.games)) == ("Table", NAMES[:3], 1)
    assert (evening.number == 1) == is_the_same


def test_the_host_is_told_of_damage(start, tmp_path):
    (tmp_path / "settings.json").write_bytes(bytes(40))
    game = start()
    assert "damaged" in " ".join(words_on_screen(game))
    game.press("OK")
    assert game.showing == "Title"


@pytest.mark.sweep
def test_with_no_stakes_no_word_is_about_gambling(start):
    game = start(speed=Speed.FAST)
    for scene in tour(game.app):
        said = set(
            " ".join({*words_on_screen(game)} - {"Guests and stakes"})
            .lower()
            .replace(".", " ")
            .split()
        )
        gambling = said & {"bet", "stake", "stakes", "money", "pay", "pays", "ante", "odds", "$"}
        assert not gambling or scene == "Tonight"


def test_hurrying_one_evening_does_not_hurry_the_next(won, start):
    won.app.context.change(autoplay=True, finish_minutes=3, speed=Speed.INSTANT, volume=2)
    won.app.navigation.go(To.CEREMONY)
    won.until(lambda: "Settle up" in won.labels)
    won.press("Settle up", "Done", "Done")
    game = start()
    game.press("Done", "Play", "Ann", "Bo", "Start")
    game.wait(8)
    settings = game.app.context.settings
    assert (game.showing, game.state.turns) == ("Table", 0)
    assert (settings.speed, settings.finish_minutes, settings.volume) == (Speed.NORMAL, 0, 2)


def test_a_flag_outlasts_the_evening_unless_it_was_overruled(start):
    game = start(3, autoplay=True, speed=Speed.INSTANT)
    game.app.context.change(speed=Speed.FAST)
    game.app.navigation.go(To.CEREMONY)
    assert (game.app.context.settings.autoplay, game.app.context.settings.speed) == (
        True,
        Speed.FAST,
    )


def test_nobody_is_singled_out_for_not_winning(start):
    game = start(NAMES[:4], real_dice=True)
    for first in NAMES[:4]:
        game.host.start_game(game.id_of(first))
        put_off_the_final(game.host)
        game.app.navigation.show_table()
        game.real_rolls("CCC CCC CCC")
        game.until(lambda: game.showing == "BetweenGames")
        game.until(lambda: game.screen.playhead.is_over)
        said = [line.about[0] for line in on_screen(game, Role.TEXT)]
        assert set(NAMES[:4]) <= set(said)
        assert not {"0", "0 wins"} & set(words_on_screen(game))


def test_a_long_name_off_the_podium_does_not_shrink_the_champions(won):
    won.host.party.likenesses.rename(won.id_of("Ann"), "Great Aunt Wilhelmina")
    won.app.navigation.go(To.CEREMONY)
    won.until(lambda: "Settle up" in won.labels)
    (name,) = (line for line in on_screen(won, Role.TEXT) if line.about[0] == "Cy")
    assert name.about[1] == 64 * won.app.display.stage.scale


def test_nobody_leaves_the_finale_without_seeing_the_payments(won):
    won.app.navigation.go(To.CEREMONY)
    won.until(lambda: "Settle up" in won.labels)
    won.key(pygame.K_ESCAPE)
    assert "Who pays whom" in words_on_screen(won)
    won.hesitate()
    won.key(pygame.K_ESCAPE)
    assert won.showing == "Keepsake"


def test_names_typed_as_the_sixth_idle_hour_passes_are_kept(start, monkeypatch):
    game = start(NAMES[:3])
    finish(game.host)
    game.app.navigation.go(To.SET_UP)
    game.wait(0.4, 0.1)
    game.host.guests.add("Zed")
    later = time.time() + 7 * 3600
    monkeypatch.setattr(game.host.party, "now", lambda: later)
    game.app.navigation.go(routes.StartGame(None))
    game.wait(0.4, 0.1)
    assert (game.showing, game.names) == ("SetUp", [*NAMES[:3], "Zed"])
    assert not game.host.evening.has_begun
