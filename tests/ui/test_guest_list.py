"""The table as the guest list: how few clicks it takes, and that everyone has room at it."""

from itertools import combinations, product

import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import SAFE
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.set_up.floor_plan import CAMERA, floor_plan
from tests.party.hosts import finish
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES, OFFICE
from tests.ui.fumbling.hands import Clicker, Keys, Pad
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible
from tests.ui.test_people_kept_apart import party_of

SMALL = (480, 270)
CHRISTMAS = FAMILY[:13]
HUNDRED = [*OFFICE, *(f"Guest {number}" for number in range(60))]
LONG = [f"Wolfeschlegelsteinhausen {number}" for number in range(100)]


@pytest.fixture
def clicks(monkeypatch):
    """Every press of the mouse that is sent to the game."""
    presses, post = [], pygame.event.post

    def note(event):
        presses.extend([event] * (event.type == pygame.MOUSEBUTTONDOWN))
        post(event)

    monkeypatch.setattr(pygame.event, "post", note)
    return presses


def laid_for(start, names, **flags):
    game = start(**{"size": SMALL} | flags)
    game.host.guests.add_all(names, instead=True)
    game.app.navigation.go(To.SET_UP)
    game.wait(0.4, 0.1)
    return game


@pytest.mark.parametrize(
    ("past", "way"), [([], ["Play", "Start"]), (NAMES, ["Play", "All from last time", "Start"])]
)
def test_the_first_roll_is_two_clicks_away_or_three(start, tmp_path, clicks, past, way):
    if past:
        party_of(tmp_path, past, 30)
    game = start(size=SMALL)
    game.press(*way)
    game.until_ready()
    assert (game.showing, len(clicks)) == ("Table", 3 if past else 2)
    game.click()
    assert (game.state.turns, game.names) == (1, past or game.names)


def test_four_of_last_christmas_s_thirteen_walk_to_seats_in_four_clicks(start, tmp_path, clicks):
    ids = party_of(tmp_path, CHRISTMAS, 60)
    game = start(size=SMALL)
    game.press("Play")
    game.wait(0.4, 0.1)
    clicks.clear()
    waiting = {name: game.control(name).box.center for name in CHRISTMAS}
    four = ["Mom", "Lily", "Grandma", "Dad"]
    for name in four:  # Nobody who is still waiting moves from under the pointer.
        game.hesitate()
        game.click(waiting[name])
    assert (game.host.guests.seats, len(clicks)) == (tuple(ids[name] for name in four), 4)

    def dad():
        return next(s.sprites[0].y for s in on_screen(game, Role.FIGURE) if ids["Dad"] in s.about)

    heights = [dad()]
    for seconds in (0.5, 1):
        game.wait(seconds, 0.1)
        heights.append(dad())
    assert heights[0] > heights[1] > heights[2]


def test_mama_typed_for_a_seated_mama_asks_first(start):
    game = laid_for(start, ["Mamá", "Papá"])
    game.type("Mama")
    game.press("Start")
    assert (game.screen.title, game.focused) == ("Is this Mamá?", "The same person")
    game.press("The same person")
    assert (game.showing, game.names, game.screen.field.value) == ("SetUp", ["Mamá", "Papá"], "")
    game.type("mama\n")
    game.press("Someone new")
    assert game.names == ["Mamá", "Papá", "mama"]


@pytest.mark.parametrize("hand", swept([Pad, Keys, Clicker], keep=(0,)))
def test_a_table_is_laid_and_a_seat_moved_with_no_pointer(start, hand):
    game = laid_for(start, NAMES[:3])
    for name in ("add", "Ann", "Move", "forward", "forward", "Done"):
        hand(game, None).choose(game.control(name).key)
    assert (game.names[:3], len(game.names)) == (["Bo", "Cy", "Ann"], 4)


@pytest.mark.sweep
def test_anyone_of_a_hundred_is_found_by_turning_typing_or_clicking(start):
    game = laid_for(start, HUNDRED, reduced_motion=True)
    named = set(game.labels)
    for _turn in range(9):
        game.press("turn on")
        named |= set(game.labels)
    assert named >= set(HUNDRED)
    game.type("hiro")
    game.press(OFFICE[-1], "Leaves")
    assert (len(game.names), OFFICE[-1] in game.names) == (99, False)
    game.wait(3, 0.1)
    in_front = max(on_screen(game, Role.FIGURE), key=lambda each: (each.ink.bottom, each.ink.x))
    game.click(pygame.Vector2(in_front.ink.center) / game.app.display.stage.scale)
    game.press("Goes first", "Start")
    assert game.state.roller == in_front.about[0]


def test_the_host_s_pick_goes_first_in_the_next_game_only(start):
    game = start(NAMES[:4], SMALL, offers_twists=False)
    finish(game.host)
    winner = game.state.winner
    game.app.navigation.go(To.TABLE)
    game.app.navigation.go(To.PEOPLE)
    game.press(winner, "Goes first", "Carry on")
    game.app.navigation.go(To.NEXT)
    assert (game.host.played.start.first, game.host.programme.goes_first) == (winner, None)


def test_a_name_typed_in_error_during_a_game_costs_nothing(start):
    game = start(NAMES[:3], SMALL)
    before = game.state
    game.press("menu", "People")
    game.type("Bo\n")
    game.press("The same person")
    game.type("Oops\n")
    game.press("Oops", "Leaves", "Carry on")
    assert (game.showing, game.state, game.names) == ("Table", before, NAMES[:3])


def test_a_list_pasted_in_heats_is_only_added_and_fills_the_smallest(start):
    game = start(NAMES[:5], SMALL, opening=True, heats=2, stakes=parse_money("1"))
    game.app.navigation.go(To.PEOPLE)
    pygame.scrap.put_text("Xi, Yo, Zed")
    game.press("paste")
    assert not any(label.startswith("Seat") for label in game.labels)
    game.press("Add to the table", "Zed", "Heat 1", "Heat 2", "close", "Carry on")
    tables = [game.host.evening.bracket.table(heat) for heat in (1, 2)]
    assert [[game.host.guests[who].name for who in table] for table in tables] == [
        ["Ann", "Bo", "Cy"],
        ["Di", "Ed", "Xi", "Yo"],
    ]


@pytest.mark.parametrize("count", swept([*range(31), 40, 60, 100], keep=(4, 14, 33)))
def test_everyone_has_a_place_of_their_own_off_the_felt(count):
    felt = CAMERA.table_top.scale_by(0.52, 0.44)
    for names, waiting, is_large in product((FAMILY + OFFICE, HUNDRED, LONG), (0, 2, 20), (0, 1)):
        plan = floor_plan(tuple((names * 2)[:count]), tuple(names[-waiting:][:waiting]), is_large)
        named = [place.box for place in (*plan.seats, *plan.waiting) if place.name]
        boxes = [*named, *filter(None, [plan.more])]
        assert len(plan.seats) == count
        assert bool(plan.more) == (len(plan.waiting) < waiting)
        assert plan.waiting or not waiting
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
        for place in (*plan.seats, *plan.waiting):
            assert SAFE.inflate(2, 2).contains(place.box) and not place.box.colliderect(felt)
            assert place.name or place.box.collidelist(boxes) < 0


@pytest.mark.parametrize("count", swept(range(2, 17), keep=(12,)))
def test_a_family_is_all_named_and_sits_clockwise(count):
    for names in (FAMILY, OFFICE):
        seats = floor_plan(tuple(names[:count]), ("Ann",), False).seats
        assert all(place.name.whole and place.name.size >= 32 for place in seats)
        angles = [CAMERA.pick(place.spot.foot).as_polar()[1] for place in seats]
        turned = [(angles[0] - angle) % 360 for angle in angles]
        assert turned == sorted(turned)


@pytest.mark.parametrize(
    ("count", "language", "large_print"),
    swept(product((12, 2, 40), ("de", "es", "fr"), (True, False)), keep=(0,)),
)
def test_it_is_legible_with_people_waiting(start, count, language, large_print):
    game = laid_for(start, OFFICE, language=language, large_print=large_print, size=(960, 540))
    game.host.guests.remove(*game.host.guests.seats[count:])
    game.wait(2, 0.1)
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, count)
    assert "Olivia" in " ".join(words_on_screen(game))
    for one, other in combinations(game.screen.controls.all.values(), 2):
        assert not one.box.colliderect(other.box), (one.label, other.label)
