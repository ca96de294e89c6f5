"""The camera goes close on some last chips, gives nothing away, and is wide between turns."""

from collections import Counter

import pygame
import pytest

from lcr_game.engine import Dice, Game, Roll, Rules, automatic_command
from lcr_game.party.settings import Settings
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.table.show.cues import Angle, Interest
from lcr_game.ui.table.show.shots import ShotList
from lcr_game.words import showdown
from tests.party.hosts import enter
from tests.sweeps import swept
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible

SMALL = (480, 270)
EASY = Settings().made_easy(True)
TO_ANNS_LAST_CHIP = "CC. ... ... ... ..."
LONG_NAMES = ["Grandmother Wilhelmina", "Maximilian-Alexander", "Cy", "Di", "Aunt Philomena"]


def on_a_last_chip(start, names=NAMES[:5], size=SMALL, **flags):
    game = start(names, size, **flags)
    enter(game.host, TO_ANNS_LAST_CHIP)
    game.app.navigation.show_table()
    game.until_ready()
    return game


def roll(game, faces):
    game.host.play = lambda: game.host.enter_roll(Roll.parse(faces, game.state.rules))
    game.roll()


def in_view(game):
    return {game.host.guests[seen.about[0]].name for seen in on_screen(game, Role.FIGURE)}


def watch(game):
    """It gives the number of guests in each frame of the turn."""
    counts = []
    while game.screen.director.is_acting:
        game.step(0.1)
        counts.append(len(in_view(game)))
    return counts


@pytest.mark.parametrize(("seats", "games"), swept([(12, 4), (5, 100), (26, 10), (100, 1)]))
def test_about_one_last_chip_in_three_goes_close_and_the_shots_vary(seats, games):
    chosen = Counter()
    for seed in range(games):
        game, dice, shots = Game([f"p{n}" for n in range(seats)], Rules()), Dice(seed), ShotList()
        while not (state := game.state).winner:
            shot = shots.due(state, game.events, leads=state.roller == "p0")
            shots.note(state, shot)
            if state.dice_due == 1 and not showdown.is_due(state):
                chosen[shot and shot.angle] += 1
            else:
                assert shot is None
            game.send(automatic_command(state, dice))
    assert 0.28 < 1 - chosen[None] / chosen.total() < 0.42
    assert {Angle.BETWEEN, Angle.DROUGHT, Angle.POT} < set(chosen)


def test_the_shot_follows_what_is_at_stake():
    game = Game(NAMES[:5], Rules())
    for faces in [
        "CC.",
        "CCC",
        "...",
        "...",
        "...",
        ".",
        "...",
        "...",
        "...",
        ".",
        "...",
        "...",
        "...",
    ]:
        game.send(Roll.parse(faces, game.state.rules))
    assert ShotList().due(game.state, game.events, leads=False) == Interest(Angle.DROUGHT, "Bo", 2)
    assert ShotList().due(game.state, game.events, leads=True) == Interest(Angle.LEADER)


@pytest.mark.parametrize("back_end", ["surfaces", "textures"])
def test_a_last_chip_is_seen_with_the_two_who_might_get_it(start, monkeypatch, back_end):
    monkeypatch.setenv("LCR_BACK_END", back_end)
    game = on_a_last_chip(start)
    roll(game, "L")
    game.wait(0.5, 0.1)
    assert in_view(game) == {"Ann", "Bo", NAMES[4]}
    assert "Ann's last chip" in words_on_screen(game)
    assert len(on_screen(game, Role.BADGE)) == 2
    assert watch(game)[-1] == 5
    assert game.app.display.picture.view is None


def test_reduced_motion_stays_wide_and_the_turn_is_as_long(start):
    game = on_a_last_chip(start, reduced_motion=True)
    roll(game, "L")
    assert set(watch(game)) == {5}
    close = game.screen.director.script
    game.app.context.clock.rate = lambda _state: 3
    game.screen.director.act_out(close.move)
    wide = game.screen.director.script
    assert (bool(close.filming), wide.filming, wide.seconds) == (True, None, close.seconds)


def test_the_camera_moves_alike_whatever_is_rolled_and_is_wide_to_aim_a_wild(start):
    game, moves = on_a_last_chip(start, rules=Rules(wild=True)), set()
    for faces in "L.W":
        roll(game, faces)
        script = game.screen.director.script
        filming, stop = script.filming, script.throw.seconds
        moves.add((filming.interest, filming.drift(0.6, stop)))
        assert filming.closeness(stop - 0.01, cuts=False) == 1
        assert filming.closeness(script.seconds, cuts=False) == 0
        game.key(pygame.K_z, pygame.KMOD_CTRL)
        game.step()
    assert len(moves) == 1


def test_real_dice_get_the_shot_too(start):
    game = on_a_last_chip(start, real_dice=True)
    game.real_rolls("R")
    counts = watch(game)
    assert (min(counts), counts[-1]) == (3, 5)


@pytest.mark.parametrize("seats", swept([(3,), (5,), (26,), (100,)], keep=(1,)))
def test_easy_to_see_is_close_on_every_roll(start, seats):
    game = start(seats, SMALL, **EASY)
    roll(game, "LC.")
    game.until(lambda: game.screen.director.has_landed)
    assert len(in_view(game)) == 3
    assert [die.about[1] > 150 for die in on_screen(game, Role.DIE)] == [True] * 3
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, seats)
    assert watch(game)[-1] == seats


@pytest.mark.parametrize(
    ("language", "size"),
    swept([("de", (960, 540)), ("en", (1024, 768)), ("es", (960, 1400)), ("fr", (2560, 700))]),
)
def test_every_shot_is_legible(start, language, size):
    game = on_a_last_chip(start, LONG_NAMES, size, language=language)
    roll(game, "L")
    game.until(lambda: game.screen.director.now > game.screen.director.script.landed - 0.3)
    script = game.screen.director.script
    for angle in Angle:
        interest = Interest(angle, game.id_of(LONG_NAMES[1]) * (angle == Angle.DROUGHT), 12)
        script.filming = script.filming._replace(interest=interest)
        game.step(0.001)
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, angle)


def test_the_drift_keeps_every_name_in_the_picture(start, monkeypatch):
    monkeypatch.setenv("LCR_BACK_END", "textures")
    game = start(14, SMALL)
    game.roll()
    game.wait(1.3, 0.1)
    part = pygame.FRect(game.app.display.picture.view.part)
    assert 0.95 < part.w / SMALL[0] < 0.98
    assert all(part.contains(line.ink) for line in on_screen(game, Role.TEXT))
