"""A game's shape, as the room sees it."""

from dataclasses import replace

import pygame
import pytest

from lcr_game.engine import (
    Dice,
    Event,
    Game,
    Leave,
    PipMapping,
    Rules,
    automatic_command,
)
from lcr_game.party.games.played import Move
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Picking, Speed
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.show import turn
from lcr_game.ui.table.show.script import Cast
from lcr_game.ui.table.show.thrower import Thrower
from lcr_game.ui.theatre.camera import LOW
from lcr_game.words import top_line
from tests.engine.trial_rules import event_kinds
from tests.party.hosts import enter
from tests.tables import EVERY_RULES, NAMES, position
from tests.ui.seen import on_screen, words_on_screen


def watch(game, until, step=0.05):
    """Every frame's words, each figure's moods, and the cameras."""
    words, moods, cameras = [], {}, []
    while game.showing == "Table" and not until():
        game.step(step)
        words += [line.about[0] for line in on_screen(game, Role.TEXT)]
        for figure in on_screen(game, Role.FIGURE):
            moods.setdefault(game.host.guests[figure.about[0]].name, set()).add(figure.about[1])
        if game.showing == "Table":
            cameras.append(game.screen.director.script.camera(game.screen.director.now, LOW))
    return words, moods, cameras


def watch_turn(game):
    return watch(game, lambda: game.screen.director.is_ready)


def test_the_opening_pulls_back_from_the_pot_and_is_cut_short_in_a_rematch(start):
    game = start()
    game.press("Play", "Start")
    game.past_the_plan()
    words, _, cameras = watch_turn(game)
    assert (cameras[0].zoom, cameras[-1]) == (1.7 * LOW.zoom, LOW)
    assert {camera.elevation for camera in cameras} == {LOW.elevation}
    assert "Who goes first?" in words
    game.app.navigation.go(To.NEXT)
    _, _, again = watch_turn(game)
    assert set(again) == {LOW}
    assert len(again) < len(cameras) / 2


def test_a_click_skips_the_opening_and_its_double_does_not_roll(start):
    game = start(4, opening=True)
    game.click()
    assert not game.screen.director.is_acting
    game.wait(0.1)
    game.click()
    assert game.state.turns == 0


def test_reactions_fit_the_event(start):
    game = start(NAMES[:5], real_dice=True)
    game.real_rolls("CCC")
    _, moods, cameras = watch_turn(game)
    assert {Mood.SLUMPED, Mood.HOPEFUL} <= moods["Ann"]
    assert set(cameras) == {LOW}
    game.real_rolls("RC.")
    _, moods, _ = watch_turn(game)
    assert Mood.CHEERING in moods["Ann"]
    assert {Mood.DISMAYED, Mood.ANXIOUS} <= moods["Bo"]
    assert Mood.SLUMPED not in moods["Bo"]
    assert moods["Ed"] == {Mood.IDLE}


@pytest.mark.sweep
def test_three_left_is_proclaimed_once(start):
    game = start(NAMES[:4], real_dice=True)
    proclaimed = []
    for roll in ("CCC", "R..", "...", "...", "C", "CC"):
        game.real_rolls(roll)
        proclaimed.append({"Three have chips!", "Showdown!"} & set(watch_turn(game)[0]))
    assert proclaimed == [{"Three have chips!"}, set(), set(), set(), set(), {"Showdown!"}]
    assert not game.screen.director.script.showdowns  # The next roll is unlikely to end the game.


def test_a_showdown_depends_on_the_position_alone_stays_up_and_gets_shorter(start):
    game = start(NAMES[:4], real_dice=True, rules=Rules(starting_chips=1))
    scenes, lengths = [], []
    for roll in "CC....":
        game.app.context.thrower.source.seed(0)
        game.real_rolls(roll)
        script = game.screen.director.script
        shares = [script.showdown(script.seconds * step / 100)[1] for step in range(101)]
        scenes.append((shares[0], min(shares), shares[-1]))
        lengths.append(script.throw.seconds)
    assert scenes == [(0, 0, 0), (0, 0, 1), *[(1, 1, 1)] * 4]
    assert lengths[2] > lengths[3] > lengths[4] > lengths[5] > lengths[1]


@pytest.mark.sweep
def test_reduced_motion_never_moves_the_table(start):
    game = start(4, opening=True, autoplay=True, reduced_motion=True)
    pots = set()
    while not game.screen.director.script.showdowns:
        pot = max(on_screen(game, Role.POT), key=lambda each: each.surface.width)
        pots.add(pot.surface.get_rect(topleft=pot.at).midbottom)  # Smaller ones label the dice.
        game.step(0.1)
    assert len(pots) == 1


def test_with_real_dice_the_last_entry_stays_and_undo_says_what_it_took_back(start):
    game = start(NAMES[:4], real_dice=True)
    game.real_rolls("LC.")
    game.until_ready()
    faces = sorted(on_screen(game, Role.AVATAR), key=lambda seen: seen.at)
    assert [seen.about[0] for seen in faces] == [game.id_of("Ann"), game.id_of("Bo")]
    game.press("Undo")
    assert "Took back Ann's L C •" in words_on_screen(game)
    game.wait(5)
    assert "Ann goes first!" in words_on_screen(game)


@pytest.mark.parametrize(
    ("rolls", "flags"),
    [
        pytest.param(".", {}, id="table"),
        pytest.param("C", {}, id="showdown"),
        pytest.param("C", {"picks": Picking.ON}, id="pick"),
        pytest.param(".", {"autoplay": True, "speed": Speed.INSTANT}, id="instant"),
    ],
)
def test_a_leaving_that_is_taken_back_is_told(start, rolls, flags):
    game = start(NAMES[: 3 + ("picks" in flags)], rules=Rules(starting_chips=1))
    game.app.context.change(**flags)
    enter(game.host, rolls)
    without = game.host.played.replayed()
    move = Move(game.state, without.send(Leave(game.id_of("Cy"))), without.state)
    told = top_line.undone(move, game.host.evening.guests, False)
    game.app.navigation.show_table().director.remark(told)
    game.wait(1.5)
    assert "Cy is back at the table." in words_on_screen(game)


def test_the_final_roll_is_said_before_real_dice_are_thrown(start):
    game = start(NAMES[:3], real_dice=True, rules=Rules(final_roll=True))
    game.real_rolls("CCC CCC")
    game.until_ready()
    game.wait(2.5)  # the announcer's own words for it come first
    assert "Cy's final roll" in words_on_screen(game)


def test_a_crowd_is_told_how_many_are_left_and_a_robot_is_marked(start):
    game = start(45, real_dice=True)
    game.real_rolls("CCC")
    game.until_ready()
    assert "44 have chips" in words_on_screen(game)
    game.host.guests.set_plays_itself(game.state.players[2], True)
    game.key(pygame.K_ESCAPE)
    game.press("Carry on")
    assert [icon.about for icon in on_screen(game, Role.ICON)].count("robot") == 1


@pytest.mark.parametrize(
    ("state", "said"),
    [
        (position(1, 0, 4), "If Ann rolls C or R, Cy wins!"),
        (position(1, 0, 4, 0), "If Ann rolls C, Cy wins!"),
        (position(2, 4, 0), "If Ann rolls only L or C, Bo wins!"),
        (position(1, 0, 4, pips=PipMapping()), "If Ann rolls 5 or 6, Cy wins!"),
    ],
)
def test_the_room_is_told_what_a_roll_needs(state, said):
    assert top_line.need(state, {name: Guest(name, name) for name in NAMES}) == said


def test_the_show_knows_every_event():
    """Each is acted in some game, or is listed as needing no acting. Any other raises."""
    cast, met = Cast({name: Guest(name, name) for name in NAMES}), set()
    for seed, rules in enumerate(
        [*EVERY_RULES[-3:] * 6, Rules(final_roll=True, starting_chips=1)] * 2
    ):
        game, dice = Game(NAMES[: 3 + seed % 2 * 2], rules), Dice(seed)
        while game.state.winner is None:
            before, happened = game.state, game.send(automatic_command(game.state, dice))
            while game.state.wilds_due or game.state.draw_due:
                happened += game.send(automatic_command(game.state, dice))
            if not met >= set(map(type, happened)):
                met |= set(map(type, happened))
                move = Move(before, happened, game.state)
                throw = Thrower().throw(move, cast)
                turn.turn_script(move, throw, cast, turn.Commentary({}, None, {}))
    assert met | set(turn.UNACTED) == event_kinds()
    with pytest.raises(NotImplementedError):
        unknown = replace(move, events=(*move.events, Event()))
        turn.turn_script(unknown, throw, cast, turn.Commentary({}, None, {}))
