"""The present, its five cards, and all that may interrupt them."""

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.engine.house_rules.surprises import DECK
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Picking, Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.show.script import Cast, seating_for
from lcr_game.ui.table.world.stacks import stack_box
from lcr_game.words import surprises
from lcr_game.words.announcer import facts
from tests.party.hosts import enter, id_of, started
from tests.sweeps import swept
from tests.tables import NAMES, SURPRISES, position
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_table import seat_of, shown_counts

# Ann 0, Bo 5, Cy 2, Di 3 and Ed 3 hold chips, with 2 in the pot. Ann has just rolled.
SIX_TURNS = "LL. ... C.. ... ... C"
OUTCOMES = {
    "whirlwind": ((3, 0, 5, 2, 3), 2, "More for Cy and Ann, fewer for Bo and Di"),
    "hungry_pot": ((0, 4, 1, 2, 2), 6, "The pot gulps a chip from Bo and 3 others"),
    "swap": ((5, 0, 2, 3, 3), 2, "Ann goes up to 5, Bo down to 0"),
    "robin_hood": ((1, 4, 2, 3, 3), 2, "Bo gives a chip to Ann"),
    "second_wind": ((1, 5, 2, 3, 3), 1, "The pot gives a chip to Ann"),
}


def offered(start, card="swap", **flags):
    game = start(NAMES[:5], rules=SURPRISES, **flags)
    enter(game.host, SIX_TURNS)
    game.host.played.owed_cards[:] = [card]
    game.app.navigation.show_table()
    game.until_ready()
    return game


def pictures(game, word):
    return [seen for seen in on_screen(game, Role.PICTURE) if word in seen.about]


def until_said(game, words):
    game.until(lambda: words in words_on_screen(game), limit=120)


@pytest.mark.parametrize("card", DECK)
def test_a_click_opens_it_and_the_card_is_shown_acted_and_told(start, card):
    game = offered(start, card, reduced_motion=card in ("swap", "hungry_pot"))
    assert {"Bo, open the present!", "Click to open"} <= set(words_on_screen(game))
    game.click()
    game.until(lambda: pictures(game, f"card-{card}"), limit=20)
    assert shown_counts(game)[0] == (0, 5, 2, 3, 3)
    assert game.app.context.audience.knows.position.draw_due
    chips, pot, sentence = OUTCOMES[card]
    game.until(lambda: game.screen.director.has_landed)
    assert shown_counts(game) == (chips, pot) == (game.state.chips, game.state.pot)
    until_said(game, sentence)
    game.until_ready()
    assert (game.state.turns, "Click to open" in words_on_screen(game)) == (6, False)


def test_a_skip_lands_on_the_sentence_and_a_double_click_skips_nothing(start):
    game = offered(start)
    game.click()
    game.click()
    game.wait(1)
    assert pictures(game, "card-swap")
    game.click()
    game.step()
    assert shown_counts(game)[0] == game.state.chips
    until_said(game, OUTCOMES["swap"][2])


def test_a_latecomer_waits_for_the_present_and_nobody_else_is_asked_to_open_it(start):
    game = offered(start)
    game.press("menu", "People")
    game.type("Zed\n")
    assert game.screen.complaint == "The present must be opened first."


def test_instant_leaves_the_sentence(start):
    game = offered(start, speed=Speed.INSTANT)
    game.click()
    game.until_ready()
    assert OUTCOMES["swap"][2] in words_on_screen(game)


def test_a_pick_is_asked_first(start):
    game = offered(start, picks=Picking.AUTO)
    assert "Ann, who will you cheer for?" in words_on_screen(game)
    game.click(seat_of(game, "Di"))
    game.until_ready()
    assert "Bo, open the present!" in words_on_screen(game)
    stopped_at = game.screen.director.now
    game.click()
    assert game.screen.director.script.surprise.opened == stopped_at


def test_it_survives_a_restart_is_shown_again_and_is_undone_with_its_turn(start):
    offered(start)
    game = start()
    game.press("Continue")
    game.until_ready()
    game.click()
    game.until_ready()
    after, card = game.state, game.host.played.moves[-1].card
    game.screen.go(To.SHOW_AGAIN)
    game.until(lambda: pictures(game, f"card-{card}"), limit=80)
    game.until_ready()
    assert game.state == after
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.until_ready()
    assert (game.state.turns, shown_counts(game)[0]) == (5, (1, 5, 2, 3, 3))


def test_with_real_dice_it_says_what_to_move_and_waits(start):
    game = offered(start, "robin_hood", real_dice=True)
    game.type("LLL")
    game.key(pygame.K_SPACE)
    game.until_ready()
    game.wait(20, 2)
    game.type("CCC")
    words = words_on_screen(game)
    assert "Now move the real chips" in words
    assert (words.count("Bo"), words.count("Ann"), words.count("Cy")) == (2, 2, 1)
    game.click()
    game.until_ready()
    assert (game.state.turns, game.screen.title) == (6, "Bo's turn")
    assert "Now move the real chips" not in words_on_screen(game)
    game.type("...")
    assert game.state.turns == 7


def test_a_showdown_goes_back_to_the_table_for_it(start):
    game = start(NAMES[:4], rules=Rules(surprises=True, starting_chips=2), real_dice=True)
    enter(game.host, "CC CC .. .. ..")
    game.app.navigation.show_table()
    game.real_rolls("L.")
    game.until_ready()
    director = game.screen.director
    assert game.state.draw_due
    assert director.script.showdown(director.now) == (None, 0)
    assert pictures(game, "present")


@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
def test_seats_that_play_themselves_open_it(start, speed):
    game = start(NAMES[:5], rules=SURPRISES, autoplay=True, speed=speed)
    game.look_away()
    game.until(lambda: game.state.turns > 7, step=0.5, limit=200)
    assert any(type(move).__name__ == "Drew" for move in game.host.played.moves)


def test_it_waits_beside_the_pot_and_trembles_more(start):
    def looks():
        game.app.navigation.show_table()
        sizes = set()
        for _ in range(4):
            game.step(0.25)
            sizes.add(pictures(game, "present")[0].surface.width)
        return max(sizes)

    game = start(NAMES[:5], rules=SURPRISES)
    at_first = looks()
    enter(game.host, "LL. ... C.. ... ...")
    assert looks() > at_first


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize("seats", swept([3, 4, 5, 6, 8, 12, 16, 24, 100], keep=(1, 4, 7)))
def test_the_present_is_clear_of_everything(seats, is_large):
    players = tuple(f"Guest {number}" for number in range(seats))
    cast = Cast({name: Guest(name, name) for name in players}, seats % 2 == 0, False, is_large)
    for roller in players[:: 1 + seats // 4]:
        state = position(3, 3)._with(players=players, chips=(3,) * seats, roller=roller)
        plain, seating = (seating_for(s, cast) for s in (state, state._with(rules=SURPRISES)))
        stacks = [stack_box(s.stack, seating.stack_size) for s in seating.seats if s.stack]
        figures = [seat.figure.union(seat.plate or seat.figure) for seat in seating.seats]
        middle = seating.middle
        assert seating.present.collidelist([*stacks, *figures, *middle.reserved]) < 0
        assert is_large or len(stacks) == sum(bool(seat.stack) for seat in plain.seats)


def test_what_is_said_of_the_roll_leaves_the_card_out(start):
    host = offered(start, "second_wind").host
    host.play()
    turn = host.last_turn()
    told = facts.of_roll(turn, host.game, host.evening)
    assert "emptied" in told
    assert "comeback" not in told
    done = facts.of_card_done(surprises.card_of(turn))
    assert done["surprise_done"] == {"name": turn.before.roller, "other": ""}


def test_whoever_has_waited_longest_opens_it_but_never_two_running():
    host = started(players=6, rules=SURPRISES)

    def after(rolls):
        enter(host, rolls)
        assert host.game.state.draw_due
        return host.guests[surprises.opener(host.game, host.evening.guests)].name

    assert after("... ... ... ... ... L..") == "Ann"
    host.played.owed_cards[:] = ["hungry_pot"]
    host.play()
    assert after("... .. .. .. .. .") == "Bo"
    host.guests.set_plays_itself(id_of(host, "Bo"), True)
    assert after("") == "Cy"
