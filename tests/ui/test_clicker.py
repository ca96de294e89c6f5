"""A room with poor sight and hearing, and two buttons."""

from itertools import product

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.settings import Settings, Speed
from lcr_game.ui.child_lock import BACKS, HINT_SECONDS
from lcr_game.ui.screens.menus.pause import FORGETS_AFTER
from lcr_game.ui.screens.menus.unlock import PATIENCE_SECONDS
from tests.party.hosts import enter
from tests.tables import NAMES
from tests.ui.seen import words_on_screen
from tests.ui.test_child_lock import asked, locked
from tests.ui.test_devices import PRESSES, pad

SMALL = (320, 180)
EASY = Settings().made_easy(True)
FORWARD, BACK = pygame.K_PAGEDOWN, pygame.K_PAGEUP
ARROWS = [(pygame.K_RIGHT, pygame.K_LEFT), (pygame.K_DOWN, pygame.K_UP)]


def read_any_question(game):
    if game.screen.is_a_question:
        game.hesitate()


def choose(game, label, forward=FORWARD, back=BACK):
    read_any_question(game)
    for _ in range(len(game.labels) + 1):
        if game.focused != label:
            game.key(back)
    assert game.focused == label
    game.key(forward)


def test_one_choice_makes_it_easy_and_spares_later_changes_when_undone(start):
    game = start(size=SMALL)
    game.key(FORWARD)
    choose(game, game.control("tonight").label)
    choose(game, "Easy to see")
    now = game.host.settings
    assert (now.large_print, now.speed, now.music_volume) == (True, Speed.RELAXED, 0)
    assert game.app.context.theme.is_plain
    assert game.focused == "Done"
    game.app.context.change(speed=Speed.FAST)
    game.press("Easy to see")
    now = game.host.settings
    assert (now.large_print, now.speed, now.music_volume) == (False, Speed.FAST, 7)
    assert not (now.easy_to_see_and_hear or game.app.context.theme.is_plain)


@pytest.mark.parametrize(("forward", "back"), ARROWS)
def test_arrow_keys_roll_and_pause_but_a_pad_s_do_not(start, forward, back):
    game = start(3, SMALL)
    game.until_ready()
    for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_LEFT):
        pad(game, button)
    assert (game.showing, game.state.turns) == ("Table", 0)
    game.key(forward)
    assert game.state.turns == 1
    game.key(back)
    assert (game.showing, game.focused) == ("Pause", "Carry on")
    game.key(forward)
    assert game.showing == "Table"
    for key in (pygame.K_ESCAPE, forward):
        game.key(key)
    assert game.showing == "Pause", "On a whole keyboard, they are still arrows in a menu."


@pytest.mark.parametrize("rolled_with", [pygame.K_SPACE, pygame.K_RIGHT])
def test_a_wild_is_aimed_in_the_way_of_whatever_rolled(start, rolled_with):
    game = start(NAMES[:3], SMALL, rules=Rules(wild=True))
    game.key(rolled_with)  # too soon to roll
    game.host.start_game()
    enter(game.host, "W..")
    game.app.navigation.show_table()
    game.until_ready()
    first = game.screen.aimed
    game.key(pygame.K_LEFT)
    assert game.screen.aimed != first
    game.key(pygame.K_RIGHT)
    assert bool(game.state.wilds_due) == (rolled_with == pygame.K_SPACE)


@pytest.mark.parametrize(("forward", "back"), ARROWS)
def test_when_easy_two_arrows_work_the_menus(start, forward, back):
    game = start(size=SMALL, **EASY)
    for _ in range(2):
        game.key(forward)
    game.past_the_plan()
    assert game.showing == "Table"
    game.key(back)
    choose(game, "Scores", forward, back)
    game.key(forward)
    choose(game, "Carry on", forward, back)
    assert game.showing == "Table"


def test_when_easy_a_name_can_still_be_edited_and_left(start):
    game = start(size=SMALL, **EASY)
    game.press("Play")
    game.type("An")
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT):
        game.key(key)
    game.type("n")
    assert game.screen.field.value == "Ann"
    for _ in range(3):
        game.key(pygame.K_LEFT)
    assert game.focused == "plus"


@pytest.mark.parametrize(
    ("device", "thing", "cue"),
    [
        ("space", "keyboard", "Space to roll"),
        ("clicker", "clicker", "Forward to roll"),
        ("gamepad", "gamepad", "Press A to roll"),
    ],
)
def test_prompts_name_the_device(start, device, thing, cue):
    game = start(NAMES[:4], SMALL)
    game.until_ready()
    PRESSES[device](game)
    game.until_ready()
    game.app.context.hush()
    game.wait(0.2)
    assert {f"Pass the {thing} to Bo", cue} <= set(words_on_screen(game))
    game.roll()
    game.until_ready()
    game.app.context.hush()
    game.wait(0.2)
    assert "Pass the mouse to Cy" in words_on_screen(game)


def test_the_enter_that_ends_set_up_leaves_the_room_its_mouse(start):
    game = start(size=SMALL)
    game.press("Play")
    game.type("Ann\nBo\nCy\n\n")
    game.until_ready()
    assert "Hold, shake, let go!" in words_on_screen(game)


def test_no_three_presses_after_back_change_the_game(start):
    game = start(NAMES[:4], SMALL)
    enter(game.host, "LC.")
    before = (game.state, game.host.settings, game.names)
    for keys in product((FORWARD, BACK), repeat=3):
        game.app.navigation.show_table()  # which is not ready to roll for a while
        for key in (BACK, *keys):
            read_any_question(game)
            game.key(key)
        assert (game.state, game.host.settings, game.names) == before, keys
        assert ("Goodbye" in game.labels, game.app.context.is_locked) == (False, False), keys


def test_a_clicker_must_choose_twice_to_undo(start):
    game = start(NAMES[:4], SMALL)
    enter(game.host, "LC.")
    for option, turns in (("Show that again", 1), ("Undo last turn", 0)):
        game.key(BACK)
        choose(game, "Undo")
        assert game.focused == "Show that again"
        choose(game, option)
        assert (game.showing, game.state.turns) == ("Table", turns)


@pytest.mark.parametrize(("backs", "seconds"), [(1, 0), (2, 0), (3, FORGETS_AFTER), (7, 60)])
def test_one_forward_gets_out_after_a_back_too_many(start, backs, seconds):
    game = start(NAMES[:4], SMALL)
    for _ in range(backs):
        game.key(BACK)
    assert ("Forward chooses" in " ".join(words_on_screen(game))) == (backs > 1)
    game.wait(seconds + 0.2, 0.1)
    game.key(FORWARD)
    assert game.showing == "Table"


def test_a_wild_says_which_buttons_to_press(start):
    game = start(NAMES[:3], SMALL, rules=Rules(wild=True))
    enter(game.host, "W..")
    game.app.navigation.show_table()
    game.until_ready()
    assert "Ann, click anyone to take a chip!" in words_on_screen(game)
    game.key(BACK)
    assert "Ann: Back chooses, Forward takes a chip" in words_on_screen(game)


def test_a_held_back_button_does_not_run_round_the_menu(start):
    game = start(3, SMALL)
    for _ in range(4):
        game.post(pygame.KEYDOWN, key=BACK, mod=0, unicode="")
        game.step()
    assert game.focused == "Carry on"


def test_a_slow_hand_lifts_the_lock(start):
    game = locked(start(3, SMALL))
    for interruption in (lambda: game.key(FORWARD), lambda: game.wait(HINT_SECONDS + 1, 0.1)):
        for _ in range(BACKS - 1):
            game.key(BACK)
        assert "Locked. To unlock, press Back five times." in words_on_screen(game)
        interruption()
    for _ in range(BACKS):
        assert game.showing == "Table"
        game.key(BACK)
    for _ in range(2):
        game.wait(PATIENCE_SECONDS * 0.6, 0.1)
        game.key(BACK)
    for digit in asked(game):
        choose(game, digit)
    assert (game.showing, game.app.context.is_locked) == ("Table", False)


def test_under_the_lock_back_still_aims_a_wild(start):
    game = locked(start(8, SMALL, rules=Rules(wild=True)))
    enter(game.host, "W..")
    game.app.navigation.show_table()
    game.until_ready()
    aimed = set()
    for _ in range(7):
        game.key(BACK)
        aimed.add(game.screen.aimed)
    assert len(aimed) == 7
