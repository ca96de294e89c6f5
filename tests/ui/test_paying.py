"""Money is asked for once, and what is unpaid is never passed over."""

import time
from dataclasses import replace

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.settings import Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from tests.party.hosts import enter, finish, owed, play_next, started
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible

SMALL = (480, 270)
DOLLAR = parse_money("1")
BOTH_PAY = [("Ann", "Cy", 300), ("Bo", "Cy", 300)]


def said(game):
    game.step()
    return " ".join(words_on_screen(game))


def between_games(game):
    game.until(lambda: "Next game" in game.labels)
    return game


def cy_has_won(start):
    """Ann and Bo owe her $3 each. Ann rolls first in the next game, too."""
    flags = {"real_dice": True, "speed": Speed.INSTANT, "offers_twists": False}
    game = start(NAMES[:3], SMALL, stakes=DOLLAR, **flags)
    game.real_rolls("CCC CCC")
    return between_games(game)


def close_window(game):
    """Cmd+Q comes as the same event."""
    game.hesitate()
    game.post(pygame.QUIT)
    game.wait(0.1)


def marks(game):
    """Each payment on show, and whether it is ticked."""
    game.step()
    scale = game.app.display.stage.scale
    ticks = [seen.ink.center for seen in on_screen(game, Role.ICON) if seen.about == "check"]
    return [
        (row.label, any(row.box.collidepoint(x / scale, y / scale) for x, y in ticks))
        for row in game.screen.controls.all.values()
        if " > " in row.label
    ]


def test_what_was_paid_on_quitting_is_not_asked_for_after_another_loss(start):
    game = cy_has_won(start)
    close_window(game)
    game.press("Ann > Cy", "Bo > Cy")
    assert marks(game) == [("Ann > Cy", True), ("Bo > Cy", True)]
    game.press("Bo > Cy")
    assert marks(game) == [("Ann > Cy", True), ("Bo > Cy", False)]
    game.press("Quit")
    assert not game.app.is_running

    game = start(size=SMALL, speed=Speed.INSTANT, offers_twists=False)
    game.press("Continue", "Next game")
    game.real_rolls("CCC CCC")
    close_window(between_games(game))
    assert marks(game) == [("Ann > Cy", True), ("Ann > Cy", False), ("Bo > Cy", False)]
    assert [words for words in words_on_screen(game) if "$" in words] == ["$3.00"] * 2 + ["$6.00"]


def test_a_double_click_marks_a_payment_once(start):
    game = cy_has_won(start)
    game.press("Scores", "Payments", "Ann > Cy")
    game.wait(0.4)
    game.click(game.control("Ann > Cy").box.center)
    assert owed(game.host.evening) == BOTH_PAY[1:]


def test_a_leaver_who_settles_is_not_billed_again(start):
    game = cy_has_won(start)
    game.press("menu", "People", game.id_of("Ann"), "Leaves", "forward")
    assert {"You owe $3.00", "Bo"} <= set(words_on_screen(game))
    assert not game.host.evening.payments
    game.press("Goodbye", "Carry on", "Finish the evening", "Finish it")
    game.until(lambda: "Settle up" in game.labels)
    game.press("Settle up")
    assert marks(game) == [("Ann > Bo", True), ("Bo > Cy", False)]
    assert owed(game.host.evening) == [("Bo", "Cy", 600)]


def test_what_a_leaver_paid_for_a_game_that_is_given_up_is_owed_back_in_money(start):
    game = start(NAMES[:4], SMALL, stakes=DOLLAR)
    game.press("menu", "People", game.id_of("Di"), "Leaves", "forward", "Goodbye")
    game.press("New game", "stakes", "Just for fun", "Done")
    game.press("Start", "Start a new game", "menu", "People", game.id_of("Ann"), "Leaves")
    assert "You owe $3.00" in words_on_screen(game)
    close_window(game)
    assert marks(game) == [("Ann > Di", False), ("Di > Ann", True)]
    assert words_on_screen(game).count("$3.00") == 2


def test_a_household_pays_as_one(start):
    game = cy_has_won(start)
    game.press("Scores", "Payments", "Who pays for whom", ("Bo", 1))
    assert "Ann pays" in words_on_screen(game)
    game.press("Done")
    assert (marks(game), "$6.00" in words_on_screen(game)) == ([("Ann + 1 > Cy", False)], True)
    game.press("Done", "Done", "menu", "People", game.id_of("Bo"), "Leaves")
    assert "Ann pays for you" in said(game)


def test_a_household_that_leaves_nothing_owed_can_be_taken_apart_again(start):
    game = cy_has_won(start)
    game.press("Finish the evening", "Crown Cy now")
    game.until(lambda: "Settle up" in game.labels)
    game.press("Settle up", "Who pays for whom", ("Bo", 1), ("Cy", 1), "Done")
    assert "Nobody owes anything." in said(game)
    game.press("Done", "Done", "Album", "Every evening", 1)
    game.until(lambda: "Payments" in game.labels)
    game.press("Payments", "Who pays for whom", ("Bo", -1), "Done")
    assert marks(game) == [("Bo > Ann + 1", False)]


@pytest.mark.parametrize("real_dice", [False, True])
def test_cash_comes_first_with_real_dice_and_the_dice_never_change_the_choice(start, real_dice):
    game = start(size=SMALL, real_dice=real_dice)
    game.press("Play", "stakes", "For money")
    cash, tab = (game.control(way).box.x for way in ("Cash, game by game", "On a tab"))
    assert (cash < tab) == real_dice
    game.press("Done")
    game.app.context.change(real_dice=not real_dice)
    game.press("stakes", "For money", "Done")
    assert game.control("stakes").label.endswith("cash") == real_dice


def cash_game(start):
    game = start(size=SMALL, real_dice=True, speed=Speed.INSTANT)
    game.press("Play")
    game.type("Ann\nBo\nCy\n")
    game.press("stakes", "For money", "$1.00", "Done", "Start")
    return game


def test_after_a_cash_game_nobody_is_billed(start):
    game = cash_game(start)
    game.real_rolls("CCC CCC")
    between_games(game).press("Scores")
    assert ("+$6.00" in words_on_screen(game), "Payments" in game.labels) == (True, False)
    close_window(game)
    assert not game.app.is_running


@pytest.mark.parametrize("way", [["Finish the evening"], ["People", "New game", "Start"]])
def test_a_cash_game_that_is_given_up_says_what_to_hand_back(start, way):
    game = cash_game(start)
    game.real_rolls("LC.")
    game.until_ready()
    game.press("menu", *way)
    assert "Hand $3.00 back to each player." in said(game)


def test_the_next_game_is_played_for_what_set_up_last_showed(start):
    game = cy_has_won(start)
    game.press("menu", "People", "New game", "stakes", "Just for fun", "Done")
    game.key(pygame.K_ESCAPE)
    game.press("Continue", "Next game")
    assert "Just for fun" in said(game)
    game.real_rolls("CCC CCC")
    assert (len(game.host.evening.won_games), owed(game.host.evening)) == (2, BOTH_PAY)


def test_start_shows_the_stake_that_comes_back_with_last_time_s_table(start, tmp_path):
    def on_start():
        game.step()
        box, scale = game.control("Start").box, game.app.display.stage.scale
        lines = on_screen(game, Role.TEXT)
        return {s.about[0] for s in lines if box.collidepoint([n / scale for n in s.ink.center])}

    last_night(tmp_path)
    game = start(size=SMALL)
    game.press("Done", "New game")
    assert on_start() == {"Start"}
    game.press("All from last time")
    assert on_start() == {"Start", "$1.00 a chip"}


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_a_cash_stake_can_be_read_in_set_up(start, language):
    game = start(language=language, stakes=replace(parse_money("12.25"), is_cash=True))
    game.app.navigation.go(To.SET_UP)
    game.wait(0.3)
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, language)


def last_night(folder):
    host = started(folder, stakes=DOLLAR, clock=lambda: time.time() - 12 * 3600)
    enter(host, "CCC CCC")
    host.party.store.close()


def assert_only_the_album_has_them_now(start):
    game = start(size=SMALL)
    game.wait(1)
    assert game.showing == "Title"
    game.press("Album", "Every evening")
    assert "Not all paid" in words_on_screen(game)
    game.press(1)
    game.until(lambda: "Payments" in game.labels)
    game.press("Payments")
    for label, _is_paid in marks(game):
        game.press(label)

    game = start(size=SMALL)
    game.press("Album", "Every evening")
    assert "Not all paid" not in words_on_screen(game)


def assert_shown_once_more(start):
    game = start(size=SMALL)
    assert marks(game) == [("Ann > Cy", False), ("Bo > Cy", False)]
    game.press("Done")
    game.wait(1)
    assert game.showing == "Title"
    assert_only_the_album_has_them_now(start)


def test_drumming_on_space_does_not_pass_the_payments(start):
    game = cy_has_won(start)
    game.press("Finish the evening", "Crown Cy now")
    for _beat in range(60):
        game.key(pygame.K_SPACE)
        game.wait(0.2, 0.1)
    assert marks(game) == [("Ann > Cy", False), ("Bo > Cy", False)]
    game.press("Done")
    assert game.showing == "Keepsake"
    game.press("Done")
    game.wait(1)
    assert game.showing == "Title"
    assert_shown_once_more(start)


def test_they_are_shown_next_morning(start, tmp_path):
    last_night(tmp_path)
    assert_shown_once_more(start)


def test_cmd_q_shows_them_even_in_the_ceremony(start):
    game = cy_has_won(start)
    game.press("Finish the evening", "Crown Cy now")
    close_window(game)
    assert (game.app.is_running, len(marks(game)), game.focused) == (True, 2, "Keep playing")
    close_window(game)
    assert not game.app.is_running


def new_game_after_the_final(game):
    game.host.start(game.host.programme.grand_final())
    finish(game.host)
    game.app.navigation.go(To.TABLE)
    game.press("menu", "People", "New game")


def two_games_for_five(folder, hours_ago):
    host = started(
        folder, 5, Rules(starting_chips=1), DOLLAR, clock=lambda: time.time() - hours_ago * 3600
    )
    enter(host, "C C C C")
    play_next(host)
    enter(host, "C C C C")
    host.party.store.close()


def test_new_game_after_the_final_shows_them_at_once(start, tmp_path):
    two_games_for_five(tmp_path, 0)
    game = start(size=SMALL)
    new_game_after_the_final(game)
    assert len(marks(game)) == 4
    game.press("Done")
    game.wait(1)
    assert game.showing == "SetUp"
    assert_only_the_album_has_them_now(start)


def test_an_evening_that_is_continued_after_its_reminder_gets_another(start, tmp_path):
    two_games_for_five(tmp_path, 12)
    game = start(size=SMALL)
    game.press("Done", "Continue")
    new_game_after_the_final(game)
    assert len(marks(game)) == 4
