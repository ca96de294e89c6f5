import random
from itertools import pairwise, product

import pytest
from pygame import Vector2

from lcr_game.ui.render.stage import Stage, box_at
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.seating import arrange
from lcr_game.ui.table.world.stacks import gap, stack_box
from lcr_game.ui.theatre.camera import FELT_RADIUS, LOW, RAISED, SEATED, TABLE_DEPTH, TABLE_RADIUS
from tests.sweeps import swept
from tests.tables import FAMILY, OFFICE, guests_of

SAFE = Stage((1920, 1080)).safe.inflate(8, 12)
LONGEST = ["Wolfeschlegelsteinhausenberger", "W" * 30]


def boxes_of(seating):
    for index, seat in enumerate(seating.seats):
        yield index, seat.figure
        if seat.plate:
            yield index, seat.plate
        if seat.badge_size:
            yield index, box_at(seat.badge, 0.7 * seat.badge_size, 0.7 * seat.badge_size)
        if seat.stack:
            yield ("stack", index), stack_box(seat.stack, seating.stack_size)


def check_apart(seating, top_line=places.TOP_LINE):
    boxes = list(boxes_of(seating))
    fixed = [*seating.middle.reserved, top_line, places.MENU_BUTTON, places.LIST_BUTTON]
    for owner, box in boxes:
        assert SAFE.contains(box), owner
        assert box.collidelist(fixed) < 0, owner
        assert {boxes[n][0] for n in box.collidelistall([b for _, b in boxes])} == {owner}
    check_feet(seating)
    check_stacks(seating)


def check_feet(seating):
    camera, marks = seating.camera, [mark.foot for mark in seating.middle.marks]
    for seat in seating.seats:
        if seat.is_far:
            assert seat.foot.y < camera.y
            assert 0.84 < camera.pick(seat.foot).length() / TABLE_RADIUS < 1.01
        elif seat.foot not in marks:
            for aside in (-0.2 * seat.height, 0.2 * seat.height):
                for up in (0, TABLE_DEPTH * camera.rise * camera.zoom):  # its top, and its side
                    assert camera.pick(seat.foot + (aside, -up)).length() > TABLE_RADIUS
            assert seat.foot.y > camera.y


def check_stacks(seating):
    camera = seating.camera
    for seat in (seat for seat in seating.seats if seat.stack):
        radius = seating.chip_width / 2 / camera.zoom
        assert camera.pick(seat.stack).length() + radius < FELT_RADIUS
        box = stack_box(seat.stack, seating.stack_size)
        assert min(seating.seats, key=lambda s: gap(box, (s.figure, s.plate or s.figure))) is seat


@pytest.mark.parametrize("count", swept(range(2, 101), keep=(0, 3, 12, 38, 98)))
def test_nothing_overlaps(count):
    source = random.Random(count)
    for names, share in ((FAMILY, 1), (FAMILY, 0.5), (FAMILY, 0.1), (LONGEST, 1), (LONGEST, 0.2)):
        roller = source.randrange(count)
        holds = tuple(n == roller or source.random() < share for n in range(count))
        seating = arrange(guests_of(count, names), roller, holds)
        check_apart(seating)
        assert all(seating.seats[(roller + n) % count].name for n in (-1, 0, 1))
        assert count > 40 or all(
            s.badge_size for s, h in zip(seating.seats, holds, strict=True) if h
        )


@pytest.mark.parametrize("count", swept([*range(2, 18), 24, 32, 40, 60, 100], keep=(2, 12, 18)))
def test_large_print_is_larger_and_nothing_overlaps(count):
    source = random.Random(count)
    for names, share in ((FAMILY, 1), (FAMILY, 0.3), (LONGEST, 1)):
        guests, roller = guests_of(count, names), source.randrange(count)
        holds = tuple(n == roller or source.random() < share for n in range(count))
        usual, large = (
            arrange(guests, roller, holds, is_large=it, has_key=True) for it in (False, True)
        )
        check_apart(large, places.LARGE_TOP_LINE.union(places.LARGE_SECOND_LINE))
        assert large.seats[roller].height >= (220 if names is FAMILY else 160)
        if names is FAMILY and count <= 40:
            assert large.seats[roller].name.size >= 1.15 * usual.seats[roller].name.size
            for before, seat, has_chips in zip(usual.seats, large.seats, holds, strict=True):
                assert not has_chips or seat.badge_size >= 1.2 * before.badge_size
                assert count > 16 or seat.name.whole


@pytest.mark.parametrize("count", swept(range(2, 17), keep=(4, 10, 14)))
def test_a_family_is_large_named_in_full_and_has_its_chips_in_front_of_it(count):
    source = random.Random(count)
    for _ in range(6):
        names = source.sample(FAMILY, count)
        seating = arrange(guests_of(count, names), 0, (True,) * count)
        check_apart(seating)
        roller, *others = seats = seating.seats
        assert [" ".join(seat.name.lines).replace("- ", "-") for seat in seats] == names
        assert others[0].height >= (280 if count <= 6 else 150 if count <= 14 else 100)
        assert roller.height >= max(240, 1.1 * others[0].height)


@pytest.mark.parametrize("count", swept(range(2, 17), keep=(4, 10)))
def test_whoever_rolls_is_large_and_everyone_has_a_stack(count):
    for roller in range(count):
        seating = arrange(guests_of(count), roller, (True,) * count)
        check_apart(seating)
        assert seating.seats[roller].height >= 240
        assert all(seat.stack for seat in seating.seats)


@pytest.mark.parametrize("count", swept(range(7, 17), keep=(1,)))
def test_no_stack_goes_missing_among_long_names(count):
    for names, roller in product((OFFICE, LONGEST), range(count)):
        seating = arrange(guests_of(count, names), roller, (True,) * count)
        check_apart(seating)
        assert all(seat.stack for seat in seating.seats)


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize("count", swept(range(2, 9), keep=(6,)))
def test_up_to_eight_leave_the_near_edge_open(count, is_large):
    seating = arrange(guests_of(count), None, (True,) * count, is_large=is_large)
    left, *far, right = seating.seats
    assert left.figure.right < 520 and right.figure.left > 1400
    assert all(seat.is_far and left.height >= 1.25 * seat.height - 1 for seat in far)
    steps = [b.foot.x - a.foot.x for a, b in pairwise(far)] or [1]
    assert max(steps) < (1.5 if is_large else 1.15) * min(steps)


@pytest.mark.parametrize("count", swept([*range(17, 41), 100], keep=(9, 23)))
def test_in_a_crowd_the_roller_and_both_neighbours_fill_the_felt_and_nobody_else_moves(count):
    guests, holds = guests_of(count), (True,) * count
    waiting = arrange(guests, None, holds).seats
    for roller in (0, count // 3):
        seating = arrange(guests, roller, holds)
        right, lit, left = forward = [seating.seats[roller + way] for way in (-1, 0, 1)]
        assert right.foot.x < lit.foot.x < left.foot.x
        assert lit.height >= 300 and min(left.height, right.height) >= 200
        assert all(seating.camera.pick(s.foot).length() < FELT_RADIUS for s in forward)
        rest = [(a, b) for a, b in zip(waiting, seating.seats, strict=True) if b not in forward]
        assert all(a.foot == b.foot for a, b in rest)
        assert count != 40 or min(seat.badge_size for _, seat in rest) >= 56


@pytest.mark.parametrize("names", [FAMILY, ["Grandma Rose", "Ann", "Bo", "Uncle Mike"]])
def test_four_guests_do_not_sit_lopsided(names):
    guests = guests_of(4, names)
    _, left, right, _ = (seat.foot for seat in arrange(guests, 0, (True,) * 4).seats)
    assert (left.x + right.x) / 2 == pytest.approx(SEATED.x, abs=10)


@pytest.mark.parametrize("count", swept([*range(2, 18), 25, 50], keep=(2, 8)))
def test_in_heats_the_seats_leave_room_for_the_notice_and_the_key(count):
    for names in (OFFICE, LONGEST):
        for roller in range(0, count, 1 + count // 17 * 6):
            seating = arrange(
                guests_of(count, names), roller, (True,) * count, has_notice=True, has_key=True
            )
            check_apart(seating)
            assert all(not box.colliderect(places.NOTICE) for _owner, box in boxes_of(seating))


@pytest.mark.parametrize("count", swept(range(7, 17), keep=(4,)))
def test_colleagues_go_by_first_names_rather_than_by_names_that_are_cut(count):
    guests = guests_of(count, OFFICE)
    seating = arrange(guests, 0, (True,) * count)
    assert all(seat.name.whole and seat.height >= 76 for seat in seating.seats)
    check_apart(arrange(guests, 0, (True,) * count, is_large=True), places.LARGE_TOP_LINE)


@pytest.mark.parametrize("count", swept(range(17, 31), keep=(9, 13)))
def test_everyone_in_a_class_has_their_first_name(count):
    guests = guests_of(count, OFFICE)
    firsts = [guest.name.split()[0] for guest in guests]
    firsts[2], firsts[16] = "Emma R.", "Emma S."
    seatings = []
    for roller, every in ((0, 1), (count // 4, 2), (count // 2, 9)):
        holds = tuple((n - roller) % every == 0 for n in range(count))
        seatings.append(arrange(guests, roller, holds))
        check_apart(seatings[-1])
    for seating in seatings:
        assert [" ".join(seat.name.lines) for seat in seating.seats] == firsts
        assert min(seat.name.size for seat in seating.seats) >= 24


def test_as_a_crowd_thins_those_still_in_grow_and_get_their_names_back():
    def seated(holders):
        holds = tuple((n % 5 == 0 and n < 5 * holders) or holders > 9 for n in range(45))
        return arrange(guests_of(45), 0, holds).seats[10]

    assert seated(45).name is None
    assert seated(9).name.whole
    assert seated(45).height < seated(9).height <= seated(3).height


@pytest.mark.parametrize("count", [2, 5, 14, 40, 100])
def test_seats_run_clockwise_and_a_click_on_one_picks_it(count):
    ring, seating = (arrange(guests_of(count), roller, (True,) * count) for roller in (None, 0))
    grounds = [ring.camera.pick(seat.foot) for seat in ring.seats]
    turns = [b.angle_to(a) % 360 for a, b in zip(grounds, [*grounds[1:], grounds[0]], strict=True)]
    assert sum(turn if turn < 340 else turn - 360 for turn in turns) == pytest.approx(360)
    for index, seat in enumerate(seating.seats):
        assert seating.nearest(Vector2(seat.figure.center), range(count)) == index


@pytest.mark.parametrize("camera", [SEATED, RAISED, LOW, SEATED.closer(1.4, (700, 220))])
def test_picking_is_the_inverse_of_the_projection(camera):
    assert camera.pick(camera.project((300, -200))).distance_to((300, -200)) < 1e-6
