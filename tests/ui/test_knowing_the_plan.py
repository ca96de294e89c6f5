"""The room is told the plan: as it opens, at the table, between games and in the final."""

import pytest

from lcr_game.engine import Rules
from lcr_game.party.scene_order import Due
from lcr_game.party.settings import Picking, Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import StartGame, To
from tests.party.hosts import enter, finish, play_next
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible

ONE_CHIP = Rules(starting_chips=1)


def party_of(count):
    return [*FAMILY, *(f"Bo {n}" for n in range(90))][:count]


def said(game):
    game.wait(0.4, 0.1)
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, game.showing)
    return " ".join(words_on_screen(game)).replace("\N{NO-BREAK SPACE}", " ")


def standings(game):
    game.app.navigation.go(To.TABLE)
    return said(game)


def win(game, order):
    """With one chip each, they run out from the last place to the second."""
    if game.host.played.result:
        play_next(game.host)
    for name in reversed(order.split()[1:]):
        while game.state.roller != game.id_of(name):
            enter(game.host, ".")
        enter(game.host, "C")


@pytest.mark.parametrize(
    ("count", "flags", "heading", "corner"),
    swept(
        [
            (4, {}, "Three games tonight!", "Game 1 of 3"),
            (2, {}, "First to three", "0 – 0"),
            (3, {"large_print": True}, "Five games tonight!", "Game 1 of 5"),
            (100, {}, "One game tonight!", ""),
            (12, {"heats": 3}, "3 heats and a final!", None),
            (8, {"finish_minutes": 30}, "We play until time is up!", "Game 1"),
            (2, {"finish_minutes": 30}, "Most wins takes the crown", "Game 1"),
        ],
        keep=(0, 1),
    ),
)
def test_the_plan_opens_the_evening_and_needs_no_click(start, count, flags, heading, corner):
    game = start(**flags)
    game.host.guests.add_all(party_of(count), instead=True)
    game.app.navigation.go(StartGame(None))
    game.wait(2.6, 0.1)
    assert heading in said(game)
    assert len(on_screen(game, Role.FIGURE)) == count
    game.wait(3, 0.1)
    assert game.showing == ("Heats" if corner is None else "Table")
    if corner:
        game.until_ready()
        assert corner in " ".join(words_on_screen(game))


def test_the_plan_is_skipped_by_a_click_or_by_naming_the_players_and_comes_only_once(start):
    game = start(speed=Speed.NORMAL)
    game.press("Play", "Start")
    game.wait(0.6, 0.1)
    assert game.showing == "ThePlan"
    game.click()
    game.step()
    assert (game.showing, game.state.turns) == ("Table", 0)
    finish(game.host)
    game.app.navigation.go(To.NEXT)
    assert game.showing == "Table"
    assert start(NAMES[:4], opening=True).showing == "Table"


def test_the_standings_and_the_showdown_say_who_can_take_the_crown(start):
    game = start(NAMES[:4], rules=ONE_CHIP)
    win(game, "Ann Bo Cy Di")
    assert "Next: game 2 of 3" in standings(game)
    win(game, "Ann Cy Bo Di")
    words = standings(game)
    assert "in the final: Ann Cy and Bo 1st or 2nd A win, with Ann 3rd or lower" in words
    play_next(game.host)
    for name in ("Di", "Cy"):
        while game.state.roller != game.id_of(name):
            enter(game.host, ".")
        enter(game.host, "C")
    game.app.navigation.show_table()
    assert "Ann takes the crown!" not in said(game)
    assert "Bo wins, but Ann takes the crown" in said(game)
    assert {"Grand final:", "double stars"} <= set(words_on_screen(game))
    enter(game.host, ".")
    game.app.navigation.show_table()
    assert said(game).count("Ann takes") == 2  # on C, and on the pass to her


def test_a_lead_that_shuts_others_out(start):
    game = start(NAMES[:3], rules=ONE_CHIP)
    for _ in range(3):
        win(game, "Ann Bo Cy")
    assert "Who can still catch Ann: Bo Ann" in standings(game)
    win(game, "Ann Cy Bo")
    assert "Nobody can catch Ann!" in standings(game)


def test_a_match_goes_by_wins(start):
    game = start(NAMES[:2], rules=ONE_CHIP)
    win(game, "Ann Bo")
    assert "Ann Bo 2 more wins 3 more wins" in standings(game)
    win(game, "Bo Ann")
    assert "It's all square!" in standings(game)


@pytest.mark.parametrize(
    ("count", "flags"),
    swept(
        [
            (14, {}),
            (3, {"large_print": True}),
            (100, {}),
            (9, {"large_print": True, "theme": "high-contrast"}),
            *((12, {"language": code, "seed": 2}) for code in ("de", "es", "fr")),
            *((16, {"language": code, "large_print": True}) for code in ("de", "es", "fr")),
        ]
    ),
)
def test_any_party_can_read_its_needs_and_is_all_at_the_entrance(start, count, flags):
    game = start(party_of(count), rules=ONE_CHIP, picks=Picking.ON, **flags)
    game.host.programme.plan_for(3)
    for _ in range(2):
        while game.host.evening.under_way:
            game.host.play()
            if game.host.evening.under_way and game.host.backer_to_ask():
                game.host.back(game.state.holders[-1])
        standings(game)
        play_next(game.host)
    game.app.navigation.go(Due.ENTRANCE)
    assert game.screen.playhead.timeline.seconds < 6
    game.wait(3.4, 0.1)
    said(game)
    assert len(on_screen(game, Role.FIGURE)) == count
