"""Every avatar acts every mood, from one drawing and on one rig."""

from itertools import pairwise, product

import pygame
import pytest

from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import PhotoSet
from lcr_game.ui.render.art import rig, signs
from lcr_game.ui.render.art.avatars import avatar_named, read_avatar
from lcr_game.ui.render.art.costumes import Dressed, costume_for
from lcr_game.ui.render.art.figures import FIGURE_WIDTH, token
from lcr_game.ui.render.art.portraits import RINGS, portrait
from lcr_game.ui.render.art.poses import Mood, Pose, Temperament
from lcr_game.ui.render.art.svg import clear_surface, rounded, sketch
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Stage
from lcr_game.ui.render.theme import all_themes, avatar_files, pictures_for
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.theatre.performance import Cue, RoomClock, pose_at, pose_in
from tests.photos.faces import photo
from tests.sweeps import swept
from tests.ui.seen import art_drawn

PICTURES = sorted(avatar_files())
BLOB = b"""<svg width="100" height="100" viewBox="0 0 100 100" data-eyes="38 62 50 6"
data-mouth="50 66 1" data-box="20 22 80 82" data-torso="#38b6ff">
<circle cx="50" cy="52" r="30" fill="#fc0"/></svg>"""


def sprites_of(picture, pose, ring=0, height=114):
    painter = Painter(Stage((1920, 1080)), all_themes()["classic"], PhotoSet(lambda _: None))
    painter.figure(Guest("", "", picture, ring), (100, 150), height, pose)
    return painter.sprites


def drawn(picture, pose, ring=0):
    surface = clear_surface(200, 200)
    Compositor(surface, art_drawn).draw(sprites_of(picture, pose, ring))
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("picture", swept(PICTURES, keep=range(0, len(PICTURES), 8)))
def test_every_mood_is_different_and_the_idle_figure_stands_in_its_box(picture):
    assert len({pixels(drawn(picture, Pose(mood))) for mood in Mood}) == len(Mood)
    assert len({pixels(portrait(picture, 0, 48, mood).draw()) for mood in Mood}) == len(Mood)
    ink = drawn(picture, Pose()).get_bounding_rect(96)
    assert ink.bottom == pytest.approx(150, abs=2)
    assert 0.92 * 114 <= ink.h <= 116
    assert ink.w <= FIGURE_WIDTH * 114


def assert_no_part_is_cropped(look):
    for part in (*rig.rig_for(look, 1).parts, *signs.PARTS):
        ink = sketch(rounded(part.svg, "translate(70 90)"), 140, 150).get_bounding_rect(96)
        box = (70 + part.left, 90 + part.top, part.right - part.left, part.bottom - part.top)
        assert not ink or pygame.FRect(box).inflate(2.5, 2.5).contains(ink), part.svg[-200:]


@pytest.mark.parametrize("picture", swept(PICTURES, keep=range(0, len(PICTURES), 5)))
def test_no_ink_is_cropped_from_an_avatar_s_parts(picture):
    assert_no_part_is_cropped(picture)


@pytest.mark.parametrize("theme", swept(all_themes(), keep=(0,)))
def test_no_ink_is_cropped_from_a_costume_s_parts(theme):
    theme = all_themes()[theme]
    for picture in pictures_for(theme)[:8]:
        assert_no_part_is_cropped(Dressed(photo(0), costume_for(theme, picture)))


@pytest.mark.parametrize("height", [1, 24, 57])
def test_a_token_is_as_tall_as_it_was_asked_to_be(height):
    assert token(rig.rig_for("fox", 2), height, Mood.IDLE, True).draw().height == height + 1


def test_a_new_drawing_gets_every_mood(monkeypatch):
    monkeypatch.setattr(rig, "avatar_named", {"blob": read_avatar(BLOB)}.get)
    assert len({pixels(drawn("blob", Pose(mood))) for mood in Mood}) == len(Mood)


def test_gazes_blinks_and_sashes_all_show():
    poses = [Pose(gaze=gaze) for gaze in product((-1, 0, 1), repeat=2)] + [Pose(blinks=True)]
    assert len({pixels(drawn("owl", pose)) for pose in poses}) == 10
    assert len({pixels(drawn("owl", Pose(), ring)) for ring in range(len(RINGS))}) == len(RINGS)


def test_no_pose_needs_any_art_but_the_figure_s_own_sheet_and_that_of_the_signs():
    poses = [Pose(mood, (1, 1), blinks) for mood in Mood for blinks in (False, True)]
    poses += [Pose(stance=repertoire.LEAP.at(tenth / 10)) for tenth in range(10)]
    assert len({sprite.art for pose in poses for sprite in sprites_of("bear", pose)}) == 2


def test_an_unknown_picture_is_some_avatar():
    assert avatar_named("gone").head.svg in {avatar_named(name).head.svg for name in PICTURES}


def joints(pose):
    placed = rig.rig_for("fox", 0).placed(pose._replace(mood=Mood.IDLE, blinks=False))
    return [pygame.Vector2(x, y) for _, x, y, *_ in placed]


def test_any_act_blends_into_any_other_with_no_jump():
    guest = Guest("a", "Ann", "fox")
    cues = [Cue(0.5 * n, Mood.IDLE, act, (-1) ** n) for n, act in enumerate(repertoire.every_act())]
    times = [frame / 60 for frame in range(30 * len(cues))]
    poses = [joints(pose_at(guest, cues, now, RoomClock(now))) for now in times]
    steps = [max(map(pygame.Vector2.distance_to, *pair)) for pair in pairwise(poses)]
    for frame, step in enumerate(steps[2:-2], 2):  # A loop moves on every other frame.
        assert step < 3 + 1.5 * max(*steps[frame - 2 : frame], *steps[frame + 1 : frame + 3])


@pytest.mark.parametrize("mood", [Mood.CHEERING, Mood.SLUMPED])
def test_each_temperament_cheers_and_sulks_in_its_own_way(mood):
    assert len({repertoire.for_mood(mood, kind).at(0.1) for kind in Temperament}) == 4


def test_two_alike_are_out_of_step_and_reduced_motion_stills_them():
    twins = [Guest(name, name, "fox") for name in ("Ann", "Bo")]
    for mood in (Mood.IDLE, Mood.CHEERING):
        acted = [[pose_in(g, mood, RoomClock(n / 3)) for n in range(9)] for g in twins]
        assert acted[0] != acted[1]
        assert len(set(acted[0])) > 3
        assert {pose_in(twins[0], mood, RoomClock(n, moves=False)) for n in range(9)} == {
            Pose(mood)
        }


@pytest.mark.parametrize(("theme", "hats"), [("classic", 0), ("christmas", 1)])
def test_a_holidays_hat_comes_off_for_the_crown(theme, hats):
    def count(crown):
        painter = Painter(Stage((1920, 1080)), all_themes()[theme], PhotoSet(lambda _: None))
        Actor(Guest("", "", "bear"), Spot(300, 400, 200), crown=crown).draw(painter)
        return len(painter.sprites)

    assert count(crown=1) == count(crown=0) + 1 - hats
