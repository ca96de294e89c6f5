import math
import random
from itertools import combinations, pairwise

import pytest

from lcr_game.ui.render import dice
from lcr_game.ui.table.world import places, throws, tumbling
from lcr_game.ui.table.world.seating import arrange
from lcr_game.ui.table.world.tumbling import DIE_RADIUS
from lcr_game.ui.theatre.camera import FELT_RADIUS
from tests.tables import guests_of


def random_throws(seats, count, teeter=0):
    source, guests = random.Random(seats), guests_of(seats)
    for number in range(count):
        if number % 25 == 0:
            share = source.random()
            chips = [source.randint(1, 9) * (source.random() < share) for _ in guests]
            chips[seat := source.randrange(seats)] = 3
            seating = arrange(guests, seat, tuple(map(bool, chips)))
        sides = [source.randrange(6) for _ in range(source.choice([1, 2, 3, 3]))]
        yield seating, throws.throw_from(seating, seat, chips, sides, source, teeter)


def check_nothing_is_passed_through(throw, times):
    obstacles = throw.tumbles[0].obstacles
    for now in times:
        poses = [tumble.pose(now) for tumble in throw.tumbles]
        for pose in poses:
            reach = DIE_RADIUS * pose.scale
            for at, radius, height in obstacles:
                assert pose.height >= height or pose.at.distance_to(at) >= radius + reach
            assert now < tumbling.AIR_SECONDS or pose.at.length() <= FELT_RADIUS - reach
        for one, other in combinations(poses, 2):
            assert one.at.distance_to(other.at) >= 2 * DIE_RADIUS * one.scale


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6, 9, 14, 16, 40, 100])
def test_a_thousand_throws_pass_through_nothing_and_rest_in_the_clear(seats):
    source, knocks = random.Random(0), 0
    for seating, throw in random_throws(seats, 1000):
        times = [(step + source.random()) * throw.seconds / 8 for step in range(8)]
        check_nothing_is_passed_through(throw, [*times, throw.seconds])
        taken = [*seating.taken, places.POT]
        for tumble in throw.tumbles:
            rest = tumble.pose(throw.seconds + 1e-9)
            assert (rest.at, rest.height) == (tumble.spot, pytest.approx(0, abs=1e-3))
            box = throws.die_box(seating.camera, rest.at)
            assert box.collidelist(taken) < 0
            taken.append(box)
        knocks += bool(throw.knocks)
    assert knocks > 400


@pytest.mark.parametrize("teeter", [0, 1.6])
def test_a_tumble_runs_smoothly_onto_the_rolled_face(teeter):
    for _, throw in random_throws(14, 30, teeter):
        check_nothing_is_passed_through(throw, [throw.seconds * n / 150 for n in range(150)])
        for tumble in throw.tumbles:
            poses = [tumble.pose(n / 240) for n in range(math.ceil(tumble.seconds * 240) + 1)]
            assert len({dice.top_side(pose.orientation) for pose in poses}) > 1
            assert {dice.top_side(pose.orientation) for pose in poses[-24:]} == {tumble.side}
            for before, pose in pairwise(poses):
                assert before.at.distance_to(pose.at) < 20
                axes = zip(before.orientation, pose.orientation, strict=True)
                assert all(a.dot(b) > 0.95 for a, b in axes)
