import random

import pygame
import pytest

from lcr_game.engine import Rules, events
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.settings import Speed
from lcr_game.ui.child_lock import HINT_SECONDS, HOLD_SECONDS, PADLOCK
from lcr_game.ui.screens.menus.unlock import PATIENCE_SECONDS
from lcr_game.ui.table.world import places
from tests.party.hosts import put_off_the_final
from tests.tables import NAMES
from tests.ui.lazy_frames import unwatched
from tests.ui.seen import words_on_screen
from tests.ui.test_devices import pad

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
KEYS = [getattr(pygame, name) for name in sorted(dir(pygame)) if name.startswith("K_")]
KEYS += [pygame.K_ESCAPE, pygame.K_F11, pygame.K_m, pygame.K_z, pygame.K_TAB, pygame.K_SPACE] * 15
B = {"instance_id": 0, "button": pygame.CONTROLLER_BUTTON_B}


def locked(game):
    game.key(pygame.K_ESCAPE)
    game.press("gear", "Lock")
    assert game.app.context.is_locked
    return game


def is_hinting(game):
    return "hold down the padlock" in " ".join(words_on_screen(game))


def asked(game):
    return [str(NUMBERS.index(word) + 1) for word in words_on_screen(game) if word in NUMBERS]


def hold(game, device, seconds=HOLD_SECONDS + 0.2):
    down, up, details = {
        "mouse": ("MOUSEBUTTONDOWN", "MOUSEBUTTONUP", {"pos": game.pixel(PADLOCK.center)}),
        "keyboard": ("KEYDOWN", "KEYUP", {"key": pygame.K_ESCAPE, "mod": 0, "unicode": "\x1b"}),
        "pad": ("CONTROLLERBUTTONDOWN", "CONTROLLERBUTTONUP", B),
    }[device]
    game.post(getattr(pygame, down), **{"button": 1} | details)
    for _ in range(round(seconds * 10)):
        if device == "keyboard":  # which repeats
            game.post(pygame.KEYDOWN, **details)
        game.step(0.1)
    game.post(getattr(pygame, up), **{"button": 1} | details)
    game.step()


@unwatched()
def fumble(game, source):
    controls = [control.box.center for control in game.screen.controls.all.values()]
    corners = [PADLOCK.center, places.LIST_BUTTON.center]
    anywhere = (source.uniform(0, 1920), source.uniform(0, 1080))
    match source.randrange(20):
        case 0 | 1 | 2 | 3 | 4:
            key = source.choice(KEYS)
            mod = source.choice([0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
            game.key(key, mod, chr(key) if 32 <= key < 127 else "")
        case 5 | 6 | 7:
            pad(game, source.randrange(15))
        case 8 | 9 | 10 | 11:
            game.click(source.choice([*controls * 3, *corners]))
        case 12:
            hold(game, source.choice(["mouse", "keyboard", "pad"]), source.uniform(0, 5))
        case 13:
            game.post(pygame.WINDOWCLOSE)
            game.post(pygame.DROPTEXT, text="Ann, Bo, Cy")
        case _:
            game.click(anywhere)
    game.wait(source.choice([0, 0.4, 0.4, 1]), 0.1)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("seed", "players", "real_dice"),
    [(0, 3, False), (1, 3, True), (2, 4, False), (3, 20, False)],
)
def test_random_input_only_plays(start, seed, players, real_dice):
    source, rules = random.Random(seed), Rules(wild=True, starting_chips=1)
    random.seed(seed)  # the numbers that are asked for
    game = locked(
        start(
            players,
            (480, 270),
            rules=rules,
            real_dice=real_dice,
            speed=Speed.FAST,
        )
    )
    put_off_the_final(game.host)
    settings, names, seen, progress = game.host.settings, game.names, set(), (1, 0)
    for _ in range(500):
        fumble(game, source)
        seen.add(game.showing)
        before, progress = progress, (len(game.host.evening.games), game.state.turns)
        assert progress >= before, "a turn was undone"
        assert (game.host.settings, game.app.is_running) == (settings, True)
    assert (game.app.context.is_locked, game.names) == (True, names)
    assert {"Table", "Unlock"} <= seen <= {"Table", "BetweenGames", "Unlock"}
    games = [played.replayed() for played in game.host.evening.games]
    assert all(played.state.winner for played in games[:-1])
    assert len(games) > 1 or players == 20
    assert any(isinstance(event, events.ChipTaken) for one in games for event in one.events)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "pad"])
def test_one_device_lifts_it(start, device):
    game = locked(start(3))
    hold(game, device, HOLD_SECONDS - 0.3)
    game.wait(1)
    assert game.showing == "Table"
    hold(game, device)
    for digit in asked(game):
        assert game.app.context.is_locked
        if device == "mouse":
            game.press(digit)
        elif device == "keyboard":
            game.type(digit)
        else:
            while game.focused != digit:
                pad(game, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
            pad(game)
    assert (game.showing, game.state.turns) == ("Table", 0)
    game.key(pygame.K_ESCAPE)
    assert game.showing == "Pause"


def test_a_wrong_number_or_a_long_wait_goes_back_to_the_locked_game(start):
    game = locked(start(3))
    hold(game, "mouse")
    game.press(asked(game)[1])
    assert game.showing == "Table"
    game.wait(0.4)
    hold(game, "mouse")
    assert game.showing == "Unlock"
    game.wait(PATIENCE_SECONDS + 0.2, 0.1)
    assert (game.showing, game.app.context.is_locked) == ("Table", True)


def test_the_screen_says_how_to_lift_it(start):
    game = locked(start(3))
    for attempt in (
        lambda: game.step(),
        lambda: game.key(pygame.K_ESCAPE),
        lambda: game.key(pygame.K_F11),
        lambda: game.click(PADLOCK.center),
    ):
        attempt()
        assert is_hinting(game)
        game.wait(HINT_SECONDS + 0.2, 0.1)
        assert not is_hinting(game)


def test_a_question_waits_for_the_host(start):
    game = locked(start(NAMES[:3], real_dice=True, stakes=parse_money("1")))
    game.real_rolls("CCC CCC")
    game.until(lambda: "Next game" in game.labels)
    assert game.labels == ["Next game"]
    game.host.guests.set_plays_itself(game.id_of("Bo"), True)
    game.press("Next game", "They sit out")
    assert (game.showing, is_hinting(game)) == ("Question", True)
    hold(game, "keyboard")
    game.type("".join(asked(game)))
    game.press("They're back")
    assert (game.showing, game.names) == ("Table", NAMES[:3])


def test_cmd_q_does_not_end_a_locked_game(start):
    game = locked(start(3))
    game.wait(8, 0.1)
    game.post(pygame.QUIT)
    game.step()
    assert (game.app.is_running, game.showing, is_hinting(game)) == (True, "Table", True)
