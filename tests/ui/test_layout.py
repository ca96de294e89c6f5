"""Nothing overlaps, nothing is cut off, and all text is large enough."""

import random
from itertools import combinations

import pygame
import pytest

from lcr_game.engine import PipMapping, Rules, ThreeWilds
from lcr_game.party.guests import Guest
from lcr_game.party.stakes import parse_money
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.table import layout
from lcr_game.ui.table.seating import plates_for
from lcr_game.ui.tour import tour
from tests.tables import FAMILY
from tests.ui.seen import on_screen, things_in

SIZES = [(1280, 720), (1366, 768), (1024, 768), (1920, 1080), (3840, 2160)]
WILD = Rules(wild=True)
ALL_ON = Rules(wild=True, three_wilds=ThreeWilds.WIN, final_roll=True, pips=PipMapping())


def faults_in(lines, stage, smallest=32):
    safe = pygame.Rect((0, 0), stage.size).scale_by(0.9).inflate(2, 2)
    for line in lines:
        words, size, _ = line.about
        if words.endswith("…"):
            yield f"“{words}” is cut off"
        if size < round(smallest * stage.scale):
            yield f"“{words}” is too small"
        if line.ink and not safe.contains(line.ink):
            yield f"“{words}” is in the margin"
    for one, other in combinations(lines, 2):
        if one.touches(other):
            yield f"“{one.about[0]}” touches “{other.about[0]}”"


def assert_legible(lines, stage, where, smallest=32):
    assert not list(faults_in(lines, stage, smallest)), where


def assert_apart(things):
    for one, other in combinations(things, 2):
        assert not one.touches(other), f"{one.role} at {one.ink} touches {other.role}"


@pytest.mark.parametrize(
    ("size", "players", "rules"),
    [*zip(SIZES, (3, 8, 16, 14, 5), (Rules(), ALL_ON) * 3, strict=False), (SIZES[0], 5, WILD)],
)
def test_every_scene(start, frames, size, players, rules):
    game = start(size=size, rules=rules, stakes=parse_money("1.25"))
    game.host.guests.add_all(FAMILY[:players], instead=True)
    for scene in tour(game.app):
        assert on_screen(game, Role.TEXT) or scene == "Winner"
        for sprites in frames.values():
            assert_legible(things_in(sprites, Role.TEXT), game.app.display.stage, scene)
        for one, other in combinations(game.screen.controls.all.values(), 2):
            is_seat = one.key in game.host.guests.seats and scene == "SetUp"
            assert is_seat or not one.box.colliderect(other.box), f"{scene}: {one.key}, {other.key}"


@pytest.mark.parametrize("size", SIZES)
def test_the_table_from_three_to_sixteen(start, size):
    game = start(size=size, theme="high-contrast")
    for count in range(3, 17):
        game.host.guests.add_all(FAMILY[:count], instead=True)
        game.app.context.change(rules=Rules(starting_chips=12))
        game.host.start_game()
        game.app.navigation.show_table()
        game.roll()
        director = game.screen.director
        game.until(lambda d=director: d.has_landed, step=0.05)
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, f"{count} players")
        assert_apart(on_screen(game, Role.AVATAR, Role.STACK, Role.DIE, Role.POT))


@pytest.mark.parametrize("count", range(3, 17))
@pytest.mark.parametrize(("chances", "corners"), [(True, 3), (False, 4)])
def test_every_name_is_whole_wherever_it_sits(count, chances, corners):
    source = random.Random(count)
    for _ in range(12):
        guests = [Guest(name, name) for name in source.sample(FAMILY, count)]
        plates = plates_for(guests, 0, chances=chances, corners=corners)
        assert [" ".join(plates[n].name.lines).replace("- ", "-") for n in range(count)] == [
            guest.name for guest in guests
        ]


def test_a_long_name_wraps_rather_than_lie_beside_the_next_face():
    names = [*FAMILY[:3], "Uncle Christopher", *FAMILY[4:16]]
    plate = plates_for([Guest(name, name) for name in names], 0, chances=True, corners=2)[3]
    assert plate.name.lines == ("Uncle", "Christopher")
    assert plate.box.top < plate.seat.at.y < plate.box.bottom


@pytest.mark.parametrize("count", [17, 30, 40, 60, 100])
def test_in_a_big_room_the_roller_and_both_neighbours_are_named_in_full(count):
    guests = [Guest(str(n), FAMILY[n % len(FAMILY)]) for n in range(count)]
    for focus in range(count):
        plates = plates_for(guests, focus, chances=True, corners=3)
        assert [plate.name.whole for plate in plates.values()] == [True] * 3, focus


@pytest.mark.parametrize("count", [16, 17, 40, 100])
def test_the_longest_names_shorten_and_touch_nothing(count):
    guests = [Guest(str(n), "Wolfeschlegelsteinhausenberger") for n in range(count)]
    for focus in range(0, count, 3):
        plates = plates_for(guests, focus, chances=True, corners=3)
        assert len(plates) == (count if count <= 16 else 3)
        for one, other in combinations(plates.values(), 2):
            assert not one.box.colliderect(other.box)
        assert all(layout.AROUND_TABLE.inflate(1, 1).contains(p.box) for p in plates.values())


@pytest.mark.parametrize("count", [17, 25, 40, 41, 60, 100])
def test_big_rooms(count):
    for focus in (0, 3.4, count / 2, count - 0.5):
        seats = layout.seats_around(count, focus)
        for one, other in combinations(seats, 2):
            assert one.at.distance_to(other.at) >= (one.size + other.size) / 2
            assert one.badge.distance_to(other.badge) >= (one.badge_size + other.badge_size) / 2
    seats = layout.seats_around(count, 0)
    assert seats[-1].size == seats[0].size == seats[1].size > seats[2].size
    assert count > 40 or all(seat.badge_size and seat.size >= 50 for seat in seats)


def test_left_of_the_bottom_seat_is_screen_left():
    bottom, left, *_ = layout.seats_around(4, 0)
    assert bottom.at.y > layout.CENTRE.y
    assert left.at.x < bottom.at.x


@pytest.mark.parametrize("size", [(320, 180), (330, 900), (2560, 700)])
def test_any_window_shape_can_be_resized_to_and_played(start, size):
    game = start(3)
    game.app.display._window.size = size
    game.roll()
    game.until_ready()
    assert (game.app.display.canvas.size, game.state.turns) == (size, 1)
