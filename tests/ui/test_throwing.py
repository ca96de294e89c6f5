"""The mouse is the hand, and the roll reads at a glance."""

import math
import random
from itertools import combinations

import pygame
import pytest
from pygame import Vector2

from lcr_game.engine import Face, Game, Roll, Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.played import Move
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.drawing.row import lying
from lcr_game.ui.table.show.script import Cast
from lcr_game.ui.table.show.thrower import Thrower
from lcr_game.ui.table.show.turn import Commentary, turn_script
from lcr_game.ui.theatre.camera import DIE_EDGE
from tests.party.hosts import enter
from tests.sweeps import swept
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen


def dice_at(game):
    dice = on_screen(game, Role.MOVING_DIE)
    middles = [Vector2(die.surface.get_rect(topleft=die.at).center) for die in dice]
    return sum(middles, Vector2()) / len(dice) / game.app.display.stage.scale


def flick(game, start, step):
    game.until_ready()
    game.down(start)
    game.wait(0.5, 1 / 60)
    for count in range(1, 7):
        game.move(Vector2(start) + Vector2(step) * count)
    game.up(Vector2(start) + Vector2(step) * 6)
    return game.screen.director.script


def test_the_dice_rattle_at_once_leap_to_the_pointer_and_follow_on_the_next_frame(start):
    game = start(5)
    game.until_ready()
    game.down((1100, 780))
    assert dice_at(game).x < 800
    game.wait(1, 1 / 60)
    assert (held := dice_at(game)).distance_to((1100, 780)) < 90
    game.move((700, 780))
    assert dice_at(game).x < held.x - 5


def test_no_gesture_changes_a_face(start):
    games = []
    for step in (None, (60, -10), (-3, 4)):
        game = start(4, (320, 180), seed=7)
        for _ in range(4):
            flick(game, (900, 760), step) if step else game.roll()
        games.append([move.faces for move in game.host.played.moves])
    assert games[0] == games[1] == games[2]


def test_a_hurl_makes_stacks_jump_and_a_lob_does_not(start):
    game = start(5, (320, 180))
    assert flick(game, (640, 820), (130, 0)).jolts
    assert not flick(game, (800, 820), (5, 0)).jolts


def test_showing_it_again_shows_the_same_throw(start):
    game = start(5, (320, 180))
    thrown = flick(game, (640, 820), (50, -5)).throw
    game.until_ready()
    game.app.navigation.go(To.SHOW_AGAIN)
    assert game.screen.director.script.throw is thrown


def test_losing_the_focus_puts_the_dice_back_unrolled(start):
    game = start(5)
    game.until_ready()
    game.down()
    game.move((700, 700))
    game.post(pygame.WINDOWFOCUSLOST)
    game.step()
    game.up()
    assert (game.state.turns, on_screen(game, Role.MOVING_DIE)) == (0, [])


def test_a_held_key_rattles_and_a_shaken_mouse_rattles_faster(start, monkeypatch):
    game, heard = start(5, (320, 180)), []
    monkeypatch.setattr(game.app.context.audio, "play", lambda name, *_: heard.append(name))
    game.until_ready()
    game.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" ")
    game.wait(1, 1 / 60)
    still = heard.count("rattle")
    game.post(pygame.WINDOWFOCUSLOST)
    game.down()
    for frame in range(60):
        game.move((960 + 250 * math.sin(frame * 0.6), 760))
    assert heard.count("rattle") - still > 1.5 * still > 0


def test_the_cue_invites_a_shake_until_the_room_has_caught_on(start):
    game, cues = start(6, (480, 270)), []
    for _ in range(5):
        game.until_ready()
        cues.append("Hold, shake, let go!" in words_on_screen(game))
        flick(game, (900, 760), (20, 0))
    assert cues == [True] * 4 + [False]


def test_neighbours_wear_their_letters_and_one_with_no_chips_perks_up(start):
    game = start(NAMES, real_dice=True)
    enter(game.host, "CCC")
    game.app.navigation.show_table()
    game.until_ready()
    figures = {game.host.guests[seen.about[0]].name: seen for seen in on_screen(game, Role.FIGURE)}
    limbs = on_screen(game, Role.GESTURE)

    def whole(figure):
        return figure.ink.unionall([limb.ink for limb in limbs if limb.about == figure.about])

    worn = {
        game.state.rules.sides[badge.about[0]]: name
        for badge in on_screen(game, Role.BADGE)
        for name, figure in figures.items()
        if badge.ink.colliderect(whole(figure))
    }
    assert (worn, figures["Ann"].about[1]) == ({"L": "Cy", "R": "Ann"}, Mood.HOPEFUL)


@pytest.mark.parametrize(("players", "bos"), [(4, "RCL"), (6, "RLC")])
def test_the_row_is_always_in_one_place_and_says_where_each_chip_goes(start, players, bos):
    game, rows = start(NAMES[:players], real_dice=True, rules=Rules(starting_chips=9)), set()
    for roll, faces, left, right in (
        ("RCL", "LCR", "Bo", NAMES[players - 1]),
        ("LRC", bos, "Cy", "Ann"),
    ):
        game.real_rolls(roll)
        game.until(lambda: game.screen.director.has_landed, step=0.02)
        dice = sorted(on_screen(game, Role.DIE), key=lambda die: die.at)
        rows.add(tuple(die.at for die in dice))
        lines = on_screen(game, Role.TEXT)
        labels = [
            min(lines, key=lambda line: math.dist(line.ink.center, die.ink.midbottom))
            for die in dice
        ]
        assert [game.state.rules.sides[die.about[0]] for die in dice] == list(faces)
        goes_to = {"L": left, "C": "Pot", "R": right}
        assert [label.about[0] for label in labels] == [goes_to[face] for face in faces]
    assert len(rows) == 1


@pytest.mark.parametrize("players", swept([12, 3, 5, 8, 26]))
def test_dice_land_in_the_order_that_their_chips_go_and_never_meet(players):
    names = [str(seat) for seat in range(players)]
    game, thrower = Game(names, Rules(starting_chips=20)), Thrower()
    cast, source = Cast({name: Guest(name, name) for name in names}), random.Random(players)
    thrower.source = source
    for _ in range(12):
        before, faces = game.state, tuple(source.sample([Face.LEFT, Face.CENTER, Face.RIGHT], 3))
        move = Move(before, game.send(Roll(faces)), game.state)
        script = turn_script(move, thrower.throw(move, cast), cast, Commentary({}, None, {}))
        row, seating = lying(script, Die.for_rules(before.rules)), script.seated_before
        targets = [script.fates[die.number].face for die in row]
        across = [script.x_of(to) if to else seating.middle.pot[0] for to in targets]
        assert across == sorted(across)
        for one, other in combinations(row, 2):
            ends = [(d.tumble.spot, seating.camera.pick(d.slot)) for d in (one, other)]
            for step in range(11):
                here, there = (start.lerp(end, step / 10) for start, end in ends)
                assert here.distance_to(there) > DIE_EDGE


@pytest.mark.parametrize(
    ("players", "is_large"), swept([(12, False), (5, False), (26, False), (5, True), (12, True)])
)
def test_nothing_covers_the_amount_in_the_pot(start, players, is_large):
    game = start(players, real_dice=True, large_print=is_large, stakes=parse_money("1"))
    game.real_rolls("CC. CCC")
    while game.screen.director.is_acting:
        game.step(0.1)
        things = on_screen(game, Role.TEXT, Role.DIE, Role.MOVING_DIE, Role.CHIP)
        amount = next(t for t in things if t.role == Role.TEXT and t.about[0].endswith(".00"))
        lying_dice = [thing for thing in things if thing.role == Role.DIE]
        assert not any(map(amount.touches, lying_dice + things[things.index(amount) + 1 :]))


@pytest.mark.parametrize(
    ("roll", "word"), [("...", "Safe!"), ("LLL", "Triple!"), ("LCR", "Last chip!")]
)
def test_some_rolls_have_a_flourish_of_their_own(start, roll, word):
    game, popped = start(NAMES[:5], (320, 180), real_dice=True), set()
    game.real_rolls(roll)
    while game.screen.director.is_acting:
        game.step(0.1)
        popped |= {pop.about[0] for pop in on_screen(game, Role.POP)}
    assert popped - {"+1"} == {word}
