import threading

import pygame
import pytest

from lcr_game.engine import PipMapping, Rules, events
from lcr_game.party.settings import Speed
from lcr_game.planning import pace
from lcr_game.saving import files
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.sprites import Role
from tests.sweeps import swept
from tests.tables import EVERY_RULES, NAMES
from tests.ui.seen import on_screen, words_on_screen

WILD = Rules(wild=True)


def shown_counts(game):
    """The number drawn on each seat's badge, and on the pot."""
    lines, stage = on_screen(game, Role.TEXT), game.app.display.stage

    def number_at(point):
        pixel = (pygame.Vector2(point) - stage.bounds.topleft) * stage.scale
        near = [line.about[0] for line in lines if pixel.distance_to(line.ink.center) < 8]
        return int(near[0]) if near else 0

    script, now = game.screen.director.script, game.screen.director.now
    seating = script.seated_after if now > script.handover else script.seated_before
    pot = seating.middle.amount.center
    return tuple(number_at(seat.badge) for seat in seating.seats), number_at(pot)


def seat_of(game, name):
    seats = game.screen.director.script.seated_after.seats
    return seats[game.state.players.index(game.id_of(name))].figure.center


@pytest.mark.every_frame
@pytest.mark.parametrize("rules", swept(EVERY_RULES[::5], keep=(1,)))
@pytest.mark.beginners
def test_the_screen_equals_the_engine_after_every_turn(start, rules):
    game = start(4, rules=rules, seed=3)
    while game.host.evening.under_way:
        game.roll()
        director = game.screen.director
        game.until(lambda d=director: d.has_landed, step=0.1)
        if director.script.showdowns or director.script.banners:
            continue  # those scenes have tests of their own
        if (filming := director.script.filming) and filming.interest:
            roller, state = director.script.move.before.roller, game.state
            seen = [line.about[0] for line in on_screen(game, Role.TEXT)]
            for player in (roller, state.left_of(roller), state.right_of(roller)):
                count = seen[seen.index(game.host.guests[player].name) + 1]
                assert count == str(state.chips_of(player))
            director.script.filming = None  # The wide shot of the same moment is checked too.
            game.step(0.001)
        assert shown_counts(game) == (game.state.chips, game.state.pot)
        rolled = [e for e in game.host.game.events if isinstance(e, events.DiceRolled)][-1]
        settled = {seen.about[0] for seen in on_screen(game, Role.DIE) if seen.about[1] > 90}
        assert settled == set(Die.for_rules(rules).sides_of(rolled.faces, rolled.pips))


@pytest.mark.parametrize("moment", swept([0.1, 0.9, 1.5, 1.8, 2.4], keep=(1, 3)))
def test_an_animation_cut_short_lands_on_the_engines_state(start, moment):
    game = start(5, seed=2)
    for _ in range(3):
        game.roll()
        game.wait(moment)
        game.app.context.change(speed=Speed.INSTANT)
        game.step()
        assert shown_counts(game) == (game.state.chips, game.state.pot)
        game.app.context.change(speed=Speed.NORMAL)


@pytest.mark.beginners
def test_nothing_is_given_away_before_the_chips_land(start):
    game = start(NAMES[:3], real_dice=True)
    game.wait(1)
    game.real_rolls("LLL")
    while not game.screen.director.has_landed:
        assert game.app.display.title.startswith("Ann's turn")
        assert "Pass the dice to Bo" not in words_on_screen(game)
        game.step(0.05)
    game.until_ready()
    assert game.app.display.title.startswith("Bo's turn")


def test_no_face_is_shown_until_it_is_on_the_disk(start, monkeypatch):
    game, disk, append = start(3), threading.Event(), files.append
    game.until_ready()
    monkeypatch.setattr(files, "append", lambda *what: disk.wait(20) and append(*what))
    game.down()
    game.post(pygame.MOUSEBUTTONUP, pos=(500, 300), button=1)
    drawn = [game.app.step(0.1) for _ in range(30)]
    stalled = (game.state.turns, game.screen.director.now)
    disk.set()
    assert all(drawn)
    assert stalled == (1, 0)
    game.until_ready()


def test_a_double_click_rolls_once_even_at_instant_speed(start):
    game = start(4, speed=Speed.INSTANT)
    game.roll()
    game.wait(0.15)
    game.click()
    assert game.state.turns == 1


def test_a_press_that_began_during_a_roll_is_dropped(start):
    game = start(4)
    game.roll()
    game.down()
    game.wait(6)
    game.up()
    assert game.state.turns == 1


def test_a_drumming_toddler_rolls_once_and_is_asked_to_pass_the_mouse(start):
    game = start(4)
    game.until_ready()
    for _ in range(50):
        game.click()
        game.wait(0.2, 0.1)
    assert (game.state.turns, "Pass it on!" in words_on_screen(game)) == (1, True)
    game.wait(0.5)
    assert game.screen.director.is_ready


def test_holding_rattles_and_letting_go_throws(start):
    game = start(4)
    game.until_ready()
    game.wait(1)
    assert sum(game.step() for _ in range(200)) <= 41  # With no GPU, waiting draws 12 a second.
    game.down()
    assert "Let go!" in words_on_screen(game)  # on the very next frame
    game.wait(2)
    assert game.state.turns == 0
    game.up()
    assert game.state.turns == 1


@pytest.mark.beginners
def test_a_turn_takes_about_three_seconds(start):
    game, lengths = start(14), []
    game.look_away()
    for _ in range(40):
        game.roll()
        lengths.append(game.screen.director.script.seconds)
    assert 2.3 < sum(lengths) / len(lengths) <= 3


def test_a_long_stall_does_not_make_time_leap(start):
    game = start(4)
    game.roll()
    game.step(60)
    assert game.screen.director.now < 0.2


def test_the_menu_button_does_not_roll_and_pausing_stops_the_clock(start):
    game = start(4, autoplay=True)
    game.press("menu")
    turns = game.state.turns
    game.wait(10)
    assert (game.showing, game.state.turns) == ("Pause", turns)


@pytest.mark.beginners
def test_a_wild_by_mouse_by_keyboard_and_after_a_restart(start):
    game = start(NAMES[:4], rules=WILD, real_dice=True)
    game.real_rolls("WW.")
    game.until_ready()
    game.click(seat_of(game, "Ann"))
    assert game.screen.complaint == "Ann must take from another player."
    game.click(seat_of(game, "Di"))
    game = start()
    game.press("Continue")
    game.until_ready()
    assert {"Ann, click anyone to take a chip!", "From Bo"} <= set(words_on_screen(game))
    game.key(pygame.K_RIGHT)
    game.key(pygame.K_RETURN)
    assert game.state.chips == (5, 3, 2, 2)
    game.wait(0.1)
    assert "Ann takes one from Cy" in words_on_screen(game)


def test_whoever_a_wild_is_pointed_at_blends_into_their_pose(start):
    def angles():
        game.step(0.03)
        sprites = game.app.display.picture.sprites
        return sum(abs(s.angle) for s in sprites if s.role == Role.GESTURE and s.about[0] == cy)

    game = start(NAMES[:4], rules=WILD, real_dice=True)
    cy = game.id_of("Cy")
    game.real_rolls("W..")
    game.until_ready()
    game.wait(0.5)
    before = angles()
    game.key(pygame.K_RIGHT)
    first, *_, last = (angles() for _ in range(8))
    assert 0 < abs(first - before) < abs(last - before) / 2


def test_each_die_is_told_in_words_and_by_a_path(start):
    game = start(NAMES[:4], real_dice=True)
    game.real_rolls("LCR")
    game.wait(0.8)
    assert "1 to Bo, 1 to the pot and 1 to Di" in words_on_screen(game)
    game.until(lambda: game.screen.director.has_landed, step=0.02)
    assert {dot.about for dot in on_screen(game, Role.PATH)} == set("LCR")


def test_real_dice_by_button_and_key(start):
    game = start(NAMES[:3], rules=Rules(pips=PipMapping()), real_dice=True)
    game.until_ready()
    game.click()
    game.press(("side", 3), ("side", 4), "undo", ("side", 5))
    game.type("w")
    assert (game.screen.complaint, game.state.turns) == ("These dice have no face W.", 0)
    game.type("2")
    assert game.state.chips == (1, 4, 4)


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_win_that_is_not_acted_out_asks_for_no_roll(start, real_dice):
    game = start(3, (320, 180), real_dice=real_dice, speed=Speed.INSTANT)
    game.app.context.change(autoplay=True)
    game.until(lambda: game.state.winner)
    assert game.showing == "Table"
    if not real_dice:
        game.post(pygame.MOUSEBUTTONDOWN, pos=(160, 120), button=1)
        game.post(pygame.MOUSEBUTTONUP, pos=(160, 120), button=1)
    table = game.screen
    game.until(lambda: game.showing == "BetweenGames", limit=20)
    assert (table.complaint, table.director.is_ready) == ("", False)


def test_seats_that_play_themselves_use_on_screen_dice(start):
    game = start(NAMES[:3], real_dice=True)
    game.host.guests.set_plays_itself(game.id_of("Bo"), True)
    game.real_rolls("...")
    game.until(lambda: game.state.turns == 2)
    assert [move.real for move in game.host.evening.games[0].moves] == [True, False]


def test_undo_gives_the_same_dice_and_showing_again_changes_nothing(start):
    game = start(4, seed=None)
    game.roll()
    rolled = game.state
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    assert game.state.turns == 0
    game.roll()
    game.key(pygame.K_ESCAPE)
    game.press("Undo", "Show that again")
    assert game.screen.director.is_acting
    game.until_ready()
    assert game.state == rolled


@pytest.mark.parametrize(("players", "minutes"), swept([(16, 2), (40, 5)]))
def test_finish_in_about_so_many_minutes(start, players, minutes):
    game, seconds = (
        start(players, size=(320, 180), autoplay=True, finish_minutes=minutes),
        0,
    )
    game.look_away()
    while game.host.evening.under_way:
        game.step(0.1)
        seconds += 0.1
    assert 0.8 < seconds / 60 / minutes < 1.15


def test_turns_too_fast_to_act_out_are_drawn_under_three_times_a_second(start):
    game = start(40, autoplay=True, speed=Speed.INSTANT)
    game.until(lambda: game.state.turns, limit=20)  # once the stake has been read
    before, drawn = game.state.turns, sum(game.step() for _ in range(60))
    assert game.state.turns - before > 60 * pace.FASTEST_ACTED / 60
    assert 1 <= drawn <= 3
