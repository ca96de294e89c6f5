"""The win, as the room sees it."""

from itertools import combinations

import pygame
import pytest

from lcr_game.engine import Roll, Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.table.show.celebration import COUNTED, ERUPTS, LANDS
from lcr_game.ui.table.world import dance_floor
from tests.party.hosts import enter
from tests.sweeps import swept
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible

SMALL = (480, 270)


def won(start, players=NAMES[:3], size=SMALL, **flags):
    """Each in turn puts their one chip in the pot, and so the last wins."""
    game = start(players, size, rules=Rules(starting_chips=1), real_dice=True, **flags)
    enter(game.host, "C " * (len(game.state.players) - 1))
    game.screen.director.cut()
    game.step()
    return game


def go_to(game, seconds):
    game.until(lambda: game.screen.director.now >= seconds)


def torsos(game):
    sprites = game.app.display.picture.sprites
    return {each.about[0]: each for each in sprites if each.role == Role.FIGURE}


def amount(game):
    return max(on_screen(game, Role.TEXT), key=lambda line: line.about[1])


@pytest.mark.parametrize(
    ("stakes", "words"),
    swept(
        [
            (parse_money("12"), "$36"),
            (parse_money("0.25"), "$0.75"),
            (Stakes(StakeKind.TREATS, treat="mince pies"), "3 mince pies"),
            (Stakes(), "3 chips"),
        ],
        keep=(0, 2),
    ),
)
def test_the_amount_counts_up_in_figures_a_fifth_of_the_screen_high(start, stakes, words):
    game, seen, art = won(start, stakes=stakes), [], set()
    go_to(game, LANDS)
    while game.screen.director.now < COUNTED + 0.4:
        seen.append(amount(game).about[0])
        art |= {sprite.art for sprite in amount(game).sprites}
        game.step(0.1)
    assert (seen[-1], len(art)) == (words, 1)
    assert len(set(seen)) > 2
    assert amount(game).ink.h >= SMALL[1] / 5
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, words)


def test_everyone_leaps_up_without_a_pop_and_the_winner_has_no_crown(start):
    game = won(start, NAMES[:5])
    before = torsos(game)
    while game.screen.director.now < COUNTED + 0.5:
        game.step(1 / 15)
        now, sprites = torsos(game), game.app.display.picture.sprites
        assert now.keys() == before.keys()
        for was, torso in ((before[who], now[who]) for who in now):
            assert pygame.Vector2(torso.x - was.x, torso.y - was.y).length() < SMALL[1] / 6
        roles = [sprite.role for sprite in sprites]
        if game.screen.director.now > ERUPTS:
            assert Role.CHIP not in roles[roles.index(Role.FIGURE) :]  # So none covers a face.
        assert "art/crown" not in [sprite.about for sprite in sprites]
        before = now
    moods = {game.host.guests[who].name: torso.about[1] for who, torso in before.items()}
    assert moods == dict.fromkeys(NAMES[:5], Mood.CHEERING) | {"Di": Mood.APPLAUDING}
    assert before[game.id_of("Ed")].x == pytest.approx(SMALL[0] / 2, abs=10)
    assert len(on_screen(game, Role.CHIP)) > 50


@pytest.mark.parametrize(
    ("count", "size"),
    swept([(26, (360, 480)), (2, SMALL), (9, (640, 270)), (14, SMALL), (40, SMALL), (100, SMALL)]),
)
def test_the_calm_win_is_still_and_has_room_for_every_face(start, count, size):
    game = won(start, count, size, reduced_motion=True, stakes=Stakes())
    go_to(game, 1)
    before = torsos(game)
    game.wait(0.6, 0.2)
    assert (torsos(game), len(before)) == (before, count)
    assert {f"Player {count} wins!", str(count) + " chips"} <= set(words_on_screen(game))
    party = game.screen.director.script.celebration
    marks = [reveller.mark for reveller in (*party.crowd, party.hero)]
    faces = [pygame.FRect(x - 0.3 * h, y - h, 0.6 * h, h / 2) for x, y, h in marks]
    assert all(game.app.display.stage.safe.contains(face) for face in faces)
    assert not any(a.colliderect(b) for a, b in combinations([*faces, dance_floor.AMOUNT], 2))


@pytest.mark.parametrize(
    ("rules", "rolls"),
    swept(
        [
            (Rules(), "CCC ... ... " + "... " * 9 + "... CCC"),
            (Rules(), "CCC CCC"),
            (Rules(wild=True, three_wilds="win"), "WWW"),
        ]
    ),
)
def test_after_a_brief_game_the_buttons_come_within_eight_seconds(start, rules, rolls):
    *earlier, last = rolls.split()
    game = start(NAMES[:3], SMALL, rules=rules, real_dice=True)
    enter(game.host, " ".join(earlier))
    game.screen.director.cut()
    game.real_rolls(last)
    assert game.state.winner
    assert game.state.turns < 15
    go_to(game, game.screen.director.script.throw.seconds)
    game.look_away()
    seconds = 0
    while "Next game" not in game.labels:
        game.step(0.1)
        seconds += 0.1
    assert seconds <= 8
    game.until(lambda: "leads the evening!" in words_on_screen(game)[0], 0.4, limit=30)


def test_the_next_scene_goes_on_from_the_same_picture(start):
    game = start(NAMES[:3], SMALL, real_dice=True)
    enter(game.host, "... " * 15 + "CCC CCC")
    game.screen.director.cut()
    game.step()
    game.screen.playhead.jump(game.screen.director.script.seconds - 0.05)
    while game.showing == "Table":
        before, words = torsos(game), amount(game).about
        game.step()
    game.step(0)
    assert amount(game).about == words
    for who, torso in torsos(game).items():
        assert (torso.x, torso.y) == pytest.approx((before[who].x, before[who].y), abs=6)
    game.wait(1, 0.2)
    assert "art/crown" not in [seen.about for seen in on_screen(game, Role.PICTURE)]


@pytest.mark.art_worker
@pytest.mark.window_pixels
def test_its_art_is_ordered_before_it_is_due(start):
    game = won(start, size=(160, 90))
    art, late = game.app.display.back_end.art, set()
    while game.screen.director.now < COUNTED:
        known = {*art._held, *art._ordered}
        game.step(1 / 30)
        if game.screen.director.now > ERUPTS:
            late.update(s.art for s in game.app.display.picture.sprites if s.art not in known)
    assert not late


def test_the_last_roll_and_the_corner_fade_away(start):
    game = start(NAMES[:5], SMALL, rules=Rules(starting_chips=1), stakes=parse_money("1"))
    game.host.play = lambda: game.host.enter_roll(Roll.parse("C", game.state.rules))
    enter(game.host, "C C C")
    director = game.app.navigation.show_table().director
    game.roll()
    go_to(game, director.script.handover)
    dice, corner = [], []
    while not (director.script.celebration and director.now > ERUPTS + 0.4):
        game.step(0.04)
        sprites = game.app.display.picture.sprites
        dice += [each.opacity for each in sprites if each.role == Role.DIE]
        corner += [s.opacity for s in sprites if s.role == Role.TEXT and s.x < 85 and s.y < 55]
    assert dice[-1] < 0.25 > corner[-1]
