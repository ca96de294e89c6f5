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
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES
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


def test_each_unpaid_amount_points_at_whoever_gets_it(start):
    game = cy_has_won(start)
    close_window(game)
    game.press("Ann > Cy")
    scale = game.app.display.stage.scale
    arrows = [seen.ink.center for seen in on_screen(game, Role.ICON) if seen.about == "arrow"]
    assert [
        row.label
        for row in game.screen.controls.all.values()
        if any(row.box.collidepoint(x / scale, y / scale) for x, y in arrows)
    ] == ["Bo > Cy"]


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
    amounts = sorted(words for words in words_on_screen(game) if "$" in words)
    assert amounts == ["$3.00", "$3.00", "$6.00", "$9.00"]  # Cy gets the last.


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
    game.press("New game", "tonight", "Fun", "Done")
    game.press("Start", "Start a new game", "menu", "People", game.id_of("Ann"), "Leaves")
    assert "You owe $3.00" in words_on_screen(game)
    close_window(game)
    assert marks(game) == [("Di > Ann", True), ("Ann > Di", False)]
    assert words_on_screen(game).count("$3.00") == 4  # Both ends of both payments have it.


def test_a_household_pays_as_one(start):
    game = cy_has_won(start)
    game.press("Scores", "Payments", "Who pays for whom", "Bo")
    assert "Who pays for Bo?" in words_on_screen(game)
    game.press("Ann")
    assert (marks(game), "$6.00" in words_on_screen(game)) == ([("Ann + 1 > Cy", False)], True)
    game.press("Done", "Done", "menu", "People", game.id_of("Bo"), "Leaves")
    assert "Ann pays for you" in said(game)


def test_a_household_that_leaves_nothing_owed_can_be_taken_apart_again(start):
    game = cy_has_won(start)
    game.press("Finish the evening", "Crown Cy now")
    game.until(lambda: "Settle up" in game.labels)
    game.press("Settle up", "Who pays for whom", "Bo", "Ann", "Who pays for whom", "Cy", "Ann + 1")
    assert "Nobody owes anything." in said(game)
    game.press("Done", "Done", "Album", 1)
    game.until(lambda: "Payments" in game.labels)
    game.press("Payments", "Who pays for whom", "Ann + 2", "Bo pays own way")
    assert marks(game) == [("Bo > Ann + 1", False)]


def drag(game, name, to):
    """It takes hold of the guest's figure, and lets go at a point or on another guest's."""

    def place_of(name):
        figure = next(s for s in on_screen(game, Role.FIGURE) if s.about[0] == game.id_of(name))
        return pygame.Vector2(figure.ink.center) / game.app.display.stage.scale

    game.hesitate()
    goal = place_of(to) if isinstance(to, str) else to
    game.down(place_of(name))
    game.move(goal)
    game.up(goal)


def test_a_child_is_dragged_to_a_grown_up_and_away_again(start):
    game = cy_has_won(start)
    game.press("Scores", "Payments")
    drag(game, "Bo", "Ann")
    assert marks(game) == [("Ann + 1 > Cy", False)]
    drag(game, "Ann", "Cy")
    assert game.screen.complaint == "Someone who pays for others can't be paid for."
    drag(game, "Bo", "Cy")
    assert marks(game) == [("Ann > Cy + 1", False)]
    drag(game, "Bo", (100, 100))
    assert (owed(game.host.evening), game.host.evening.payments) == (BOTH_PAY, [])


def test_a_click_that_slips_still_marks_the_payment(start):
    game = cy_has_won(start)
    game.press("Scores", "Payments")
    game.hesitate()
    at = pygame.Vector2(game.control("Ann > Cy").box.center)
    game.down(at)
    game.move(at + (40, 20))
    game.up(at + (40, 20))
    assert owed(game.host.evening) == BOTH_PAY[1:]
    assert {"Paid", "Gets"} <= set(words_on_screen(game))
    game.press("Bo > Cy")
    assert {"Got", "Gets"} & set(words_on_screen(game)) == {"Got"}


@pytest.mark.parametrize(
    ("count", "language", "is_large"),
    swept([(12, "de", True), (2, "en", False), (40, "fr", True), (100, "es", False)]),
)
def test_every_payment_can_be_read_and_stays_put_when_marked(start, count, language, is_large):
    names = [*FAMILY, *(f"Guest {n}" for n in range(100))][:count]
    flags = {"language": language, "large_print": is_large, "rules": Rules(starting_chips=1)}
    game = start(names, stakes=parse_money("12.25"), real_dice=True, **flags)
    enter(game.host, "C " * (count - 1))
    game.app.navigation.go(To.ASK_TO_QUIT)
    seen = []
    for _page in range(game.screen.pages.count):
        labels = [label for label, _is_paid in marks(game)]
        places = [game.control(label).box for label in labels]
        game.press(labels[0])
        assert [game.control(label).box for label in labels] == places
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, labels)
        seen += labels
        game.post(pygame.MOUSEWHEEL, x=0, y=-1)
        game.wait(0.5)
    assert seen == [f"{name} > {names[-1]}" for name in names[:-1]]


@pytest.mark.parametrize("real_dice", [False, True])
def test_cash_comes_first_with_real_dice_and_the_dice_never_change_the_choice(start, real_dice):
    game = start(size=SMALL, real_dice=real_dice)
    game.press("Play", "tonight", "Money")
    cash, tab = (game.control(way).box.x for way in ("cash", "tab"))
    assert (cash < tab) == real_dice
    game.press("Done")
    game.app.context.change(real_dice=not real_dice)
    game.press("tonight", "Money", "Done")
    assert ("cash" in game.control("tonight").label) == real_dice


def cash_game(start):
    game = start(size=SMALL, real_dice=True, speed=Speed.INSTANT)
    game.press("Play")
    game.type("Ann\nBo\nCy\n")
    game.press("tonight", "Money", "amount", "$1.00", "Done", "Start")
    return game


def test_after_a_cash_game_nobody_is_billed(start):
    game = cash_game(start)
    game.real_rolls("CCC CCC")
    between_games(game).press("Scores")
    assert ("+$6.00" in words_on_screen(game), "Payments" in game.labels) == (True, False)
    close_window(game)
    assert not game.app.is_running


@pytest.mark.parametrize("way", [["Finish"], ["People", "New game", "Start"]])
def test_a_cash_game_that_is_given_up_says_what_to_hand_back(start, way):
    game = cash_game(start)
    game.real_rolls("LC.")
    game.until_ready()
    game.press("menu", *way)
    assert "Hand $3.00 back to each player." in said(game)


def test_the_next_game_is_played_for_what_set_up_last_showed(start):
    game = cy_has_won(start)
    game.press("menu", "People", "New game", "tonight", "Fun", "Done")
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
    game.press("Album")
    assert "Not all paid" in words_on_screen(game)
    game.press(1)
    game.until(lambda: "Payments" in game.labels)
    game.press("Payments")
    for label, _is_paid in marks(game):
        game.press(label)

    game = start(size=SMALL)
    game.press("Album")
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
