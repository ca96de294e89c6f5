"""Seeded gestures, plain and absurd, from the press of the button to the dice at rest."""

import math
import random
from itertools import combinations, pairwise

import pytest
from pygame import Vector2

from lcr_game.ui.render.dice import resting
from lcr_game.ui.render.dice.model import SIDE_FRAMES
from lcr_game.ui.table.world.hand import Hand, from_the_seat
from lcr_game.ui.table.world.pitch import DIE_RADIUS, DiePose, Obstacle, Pitch, Release
from lcr_game.ui.table.world.throwing import USUAL_SECONDS, Throw
from lcr_game.ui.theatre.camera import ACROSS_THE_TABLE, FELT_RADIUS, RAISED, SEATED
from tests.sweeps import swept

FRAME = 1 / 60
BOWL = Obstacle(Vector2(0, 170), 115, 130)
OPEN_FELT = Pitch(())
SEAT = Vector2(-600, 0)


def top_side(orientation):
    heights = [axis.z for axis in orientation]
    return max(range(6), key=lambda side: SIDE_FRAMES[side][2].dot(heights))


def polar(length, degrees):
    return Vector2(length, 0).rotate(degrees)


def random_pitch(source):
    if source.random() < 0.15:
        return Pitch((), 330)
    uniform, seats = source.uniform, source.randint(2, 16)
    bowl = BOWL._replace(at=polar(uniform(0, 260), uniform(0, 360)))
    stacks = [
        Obstacle(polar(uniform(500, 610), 360 * seat / seats), uniform(35, 90), 70)
        for seat in range(seats)
        if source.random() < 0.85
    ]
    tall = [
        Obstacle(polar(uniform(450, 700), uniform(200, 340)), uniform(60, 150), BOWL.height)
        for _ in range(source.randint(0, 10))
    ]
    return Pitch((bowl, *stacks, *tall))


def degrees_between(one, other):
    cosine = (sum(a.dot(b) for a, b in zip(one, other, strict=True)) - 1) / 2
    return math.degrees(math.acos(max(-1, min(1, cosine))))


def middle(poses):
    return sum((pose.at for pose in poses), Vector2()) / len(poses)


def poses_at(throw, now):
    return [tumble.pose(now) for tumble in throw.tumbles]


def check_clear(poses, pitch):
    for pose in poses:
        reach, distance = DIE_RADIUS * pose.scale, pose.at.distance_to
        assert pose.height >= 0
        assert pose.at.length() + reach <= pitch.radius
        for at, radius, height in pitch.obstacles:
            if distance(at) < radius + reach:
                assert pose.height >= height - 1e-3
    for one, other in combinations(poses, 2):
        assert one.at.distance_to(other.at) >= DIE_RADIUS * (one.scale + other.scale) - 1e-3


def check_no_jump(before, after, seconds):
    frames = seconds / FRAME + 1e-4
    for one, other in zip(before, after, strict=True):
        assert one.at.distance_to(other.at) <= 150 * frames
        assert abs(one.height - other.height) <= 45 * frames
        assert abs(one.scale - other.scale) <= 0.2 * frames
        assert degrees_between(one.orientation, other.orientation) <= 45 * frames


def move(hand, pitch, ground, seconds):
    before = hand.poses
    if ground is not None:
        hand.follow(ground)
    assert 0 <= hand.update(seconds) <= 1
    assert 0 <= hand.speed <= 1
    check_clear(hand.poses, pitch)
    check_no_jump(before, hand.poses, seconds + 0.002)


def gesture(source, pitch, camera):
    """Returns the release, and the direction on screen of the flick if there was one."""
    uniform, dice = source.uniform, source.choice([1, 2, 3, 3])
    seat = polar(uniform(0.8, 1.2) * pitch.radius, uniform(0, 360))
    kind = source.choice(["click", "held", "still", "absurd", "flick", "flick", "shake", "snatch"])
    if kind == "click":
        return from_the_seat(dice, seat, pitch, source), None
    hand = Hand(dice, seat, pitch)
    places = [polar(uniform(0, 900), uniform(0, 360)), polar(1e5, uniform(0, 360)), seat]
    ground = source.choice(places + [each.at for each in pitch.obstacles[:2]])
    for _ in range(0 if kind == "snatch" else source.randint(1, 16)):
        if kind == "absurd":
            ground = polar(10 ** uniform(0, 8), uniform(0, 360))
            move(hand, pitch, ground, source.choice([0, 1e-9, 1e-3, FRAME, 0.3, 3600]))
        else:
            shake = polar(uniform(0, 250) * (kind == "shake"), uniform(0, 360))
            move(hand, pitch, None if kind == "held" else ground + shake, FRAME)
    if kind in ("held", "still", "absurd"):
        return hand.release(source), None
    flick = polar(10 ** uniform(2.4, source.choice([3.8, 3.8, 7])), uniform(0, 360))
    pointer, frame = camera.project(ground), source.choice([1 / 144, FRAME, 1 / 30])
    for _ in range(1 if kind == "snatch" else math.ceil(0.08 / frame) + 1):
        pointer += flick * frame
        move(hand, pitch, camera.pick(pointer), frame)
    if kind == "snatch" or source.random() < 0.5:  # a last move in the same frame as the release
        hand.follow(camera.pick(pointer + flick * frame))
    return hand.release(source), flick


def check_gesture(seed):
    source = random.Random(seed)
    pitch, camera = random_pitch(source), source.choice([SEATED, RAISED, ACROSS_THE_TABLE])
    release, flick = gesture(source, pitch, camera)
    sides, teeter = [source.randrange(6) for _ in release.poses], source.choice([0, 0, 0.05, 0.9])
    throw = Throw(sides, release, pitch, source, teeter)
    assert 0.5 < throw.seconds - teeter <= 1.3
    assert 0 <= throw.force <= 1

    check_no_jump(release.poses, poses_at(throw, 0), 0)
    offset = source.random()
    times = [0, *((n + offset) * FRAME for n in range(math.ceil(throw.seconds / FRAME) + 1))]
    frames = [(now, poses_at(throw, now)) for now in times]
    for (then, before), (now, after) in pairwise(frames):
        check_clear(after, pitch)
        check_no_jump(before, after, max(FRAME, now - then))

    for side, tumble, pose in zip(sides, throw.tumbles, frames[-1][1], strict=True):
        assert (pose.at, pose.height, pose.scale) == (tumble.spot, 0, 1)
        assert top_side(pose.orientation) == tumble.side == side
        assert tumble.twist in range(-30, 31, 10)
        assert degrees_between(pose.orientation, resting(side, tumble.twist)) < 0.01
        check_no_jump([tumble.pose(tumble.seconds - 1e-4)], [pose], 1e-3)

    heard = [knock.time for knock in throw.knocks]
    assert heard == sorted(heard)
    assert len(heard) >= len(sides)
    assert heard[-1] <= throw.seconds
    assert all(0 < knock.strength <= 1 for knock in throw.knocks)

    if flick:
        start = sum((camera.project(pose.at, pose.height) for pose in release.poses), Vector2())
        soon = poses_at(throw, min(3 * FRAME, heard[0]))
        seen = sum((camera.project(pose.at, pose.height) for pose in soon), Vector2()) - start
        assert seen.length() > 0
        assert abs((flick.angle_to(seen) + 180) % 360 - 180) <= 10


@pytest.mark.parametrize("first", swept(range(0, 150, 50)))
def test_gestures_throw_true(first):
    for seed in range(first, first + 50):
        check_gesture(seed)


def test_a_die_boxed_in_on_top_of_a_stack_leaps_out():
    tall = [Obstacle(Vector2(x, -500), 150, BOWL.height) for x in (-250, 250)]
    pitch = Pitch((BOWL._replace(at=Vector2(0, -250)), Obstacle(Vector2(0, -540), 60, 70), *tall))
    release = Release((DiePose(Vector2(0, -500), 100, resting(0)),), Vector2(0, -500))
    throw = Throw([3], release, pitch, random.Random(0))
    for frame in range(80):
        check_clear(poses_at(throw, frame * FRAME), pitch)


@pytest.mark.sweep
@pytest.mark.parametrize("first", range(0, 10_000, 1000))
def test_ten_thousand_gestures_throw_true(first):
    for seed in range(first, first + 1000):
        check_gesture(seed)


def held_at(ground, pitch=OPEN_FELT, dice=3):
    hand = Hand(dice, SEAT, pitch)
    hand.follow(ground)
    for _ in range(60):
        hand.update(FRAME)
    return hand


def flicked(speed, seed=0, teeter=0):
    hand = held_at(start := Vector2(-400, 0))
    for frame in range(1, 7):
        hand.follow(start + (speed * frame * FRAME, 0))
        hand.update(FRAME)
    source = random.Random(seed)
    return Throw([0, 1, 2], hand.release(source), OPEN_FELT, source, teeter)


def test_dice_rattle_small_at_the_seat_until_they_follow():
    hand = Hand(3, SEAT, OPEN_FELT)
    assert max(hand.update(FRAME) for _ in range(12)) > 0.05
    assert {pose.scale for pose in hand.poses} == {0.55}
    assert middle(hand.poses).distance_to(SEAT) < 120


def test_dice_move_on_the_next_frame_overshoot_a_little_and_settle_at_the_pointer():
    hand = held_at(Vector2(-200, 0))
    start = middle(hand.poses).x
    hand.follow(Vector2(200, 0))
    seen = [(hand.update(FRAME), middle(hand.poses).x)[1] for _ in range(40)]
    assert seen[0] > start + 20
    assert 215 < max(seen) < 290
    assert seen[-1] == pytest.approx(200, abs=30)
    assert {pose.scale for pose in hand.poses} == {1}


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_a_harder_shake_knocks_harder(dice):
    loudness, speeds = [], []
    for width in (0, 50, 250):
        hand, total = held_at(Vector2(), dice=dice), 0
        for frame in range(120):
            hand.follow(Vector2(width * math.sin(frame / 2.5), 0))
            total += hand.update(FRAME)
        loudness.append(total)
        speeds.append(hand.speed)
    assert 0 < 1.3 * loudness[0] < loudness[1] < loudness[2] / 1.3
    assert speeds[0] == 0 < speeds[1] < 0.5 < speeds[2]


def test_a_lob_falls_short_and_a_hurl_bangs_off_the_rim():
    lob, hurl = flicked(400), flicked(5000)
    assert (lob.force, hurl.force) == (0, 1)
    assert not any(knock.is_rim for knock in lob.knocks)
    assert all(tumble.spot.x < 200 for tumble in lob.tumbles)
    bang = max((knock for knock in hurl.knocks if knock.is_rim), key=lambda knock: knock.strength)
    assert bang.strength > 0.8
    assert bang.at.x == pytest.approx(FELT_RADIUS, abs=40)


def test_a_hand_that_stopped_before_letting_go_tosses_toward_open_felt():
    hand = held_at(Vector2())
    hand.follow(Vector2(900, 0))
    for _ in range(7):
        hand.update(FRAME)
    assert hand.release(random.Random(0)).velocity.x < -500


def test_a_plain_throw_is_lively_and_takes_the_usual_time():
    pitch, seconds = Pitch((BOWL,)), []
    for seed in range(30):
        source = random.Random(seed)
        release = from_the_seat(3, polar(620, 12 * seed), pitch, source)
        throw = Throw([0, 1, 2], release, pitch, source)
        seconds.append(throw.seconds)
        assert middle(poses_at(throw, 2)).distance_to(middle(release.poses)) > 200
    assert sum(seconds) / len(seconds) == pytest.approx(USUAL_SECONDS, abs=0.05)


def test_one_source_gives_one_throw():
    assert poses_at(flicked(2000, seed=1), 0.6) == poses_at(flicked(2000, seed=1), 0.6)
    assert poses_at(flicked(2000, seed=1), 0.6) != poses_at(flicked(2000, seed=2), 0.6)


def test_a_teetering_die_stays_on_its_spot_and_hides_its_face_until_the_end():
    plain, throw = flicked(1500), flicked(1500, teeter=1)
    assert throw.seconds == pytest.approx(plain.seconds + 1, abs=2 * FRAME)
    last = throw.tumbles[-1]
    poses = [last.pose(plain.seconds + n * FRAME) for n in range(50)]
    assert all(pose.at == last.spot for pose in poses)
    assert len({top_side(pose.orientation) for pose in poses}) == 3
    assert all(abs(axis.z) < 0.8 for pose in poses for axis in pose.orientation)
