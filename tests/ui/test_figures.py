"""Every avatar acts every mood, from one drawing."""

from itertools import product

import pygame
import pytest

from lcr_game.ui.render.art import figures
from lcr_game.ui.render.art.avatars import avatar_named, read_avatar
from lcr_game.ui.render.art.figures import FIGURE_WIDTH, Mood, Pose, layers
from lcr_game.ui.render.art.portraits import RINGS, portrait
from lcr_game.ui.render.art.svg import clear_surface, sketch
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.theme import avatar_files
from tests.sweeps import swept

PICTURES = sorted(avatar_files())
BLOB = b"""<svg width="100" height="100" viewBox="0 0 100 100" data-eyes="38 62 50 6"
data-mouth="50 66 1" data-torso="#38b6ff"><circle cx="50" cy="52" r="30" fill="#fc0"/></svg>"""


def drawn(picture, pose, ring=0, height=100):
    surface = clear_surface(2 * height, 2 * height)
    figure = layers(picture, ring, height, pose)
    Compositor(surface).draw([layer.moved(height, height * 3 // 2) for layer in figure])
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("picture", swept(PICTURES, keep=range(0, len(PICTURES), 5)))
def test_every_mood_is_different_and_the_idle_figure_fills_its_height(picture):
    assert len({pixels(drawn(picture, Pose(mood))) for mood in Mood}) == len(Mood)
    assert len({pixels(portrait(picture, 0, 48, mood).draw()) for mood in Mood}) == len(Mood)
    assert drawn(picture, Pose()).get_bounding_rect(64).h >= 97


@pytest.mark.parametrize("picture", swept(PICTURES, keep=range(0, len(PICTURES), 5)))
def test_no_ink_leaves_the_figure_s_box_or_is_cropped_from_its_part(picture):
    box = pygame.Rect(60 - 50 * FIGURE_WIDTH, 10, 100 * FIGURE_WIDTH, 100)
    poses = [Pose(mood, beat=beat) for mood in Mood for beat in (0, 1)]
    used = {each for pose in poses for each in figures.parts(avatar_named(picture), 1, pose)}
    for part, sink in used:
        whole = sketch(figures.rounded(part.svg, "translate(60 110)"), 120, 120)
        ink = whole.get_bounding_rect(96)
        crop = pygame.FRect(
            60 + part.left, 110 + part.top, part.right - part.left, part.bottom - part.top
        )
        assert crop.inflate(2, 2).contains(ink)
        assert box.contains(ink.move(0, sink))


@pytest.mark.parametrize("height", [1, 24, 57, 200])
def test_layers_keep_to_the_box_at_any_size(height):
    for mood in Mood:
        for art, x, y, *_ in layers("fox", 2, height, Pose(mood)):
            layer = art.draw()
            assert max(-x, x + layer.width) <= max(1, FIGURE_WIDTH * height / 2)
            assert -height <= y <= -layer.height or height == 1


def test_a_new_drawing_gets_every_mood(monkeypatch):
    blob = read_avatar(BLOB)
    monkeypatch.setattr(figures, "avatar_named", {"blob": blob}.get)
    assert len({pixels(drawn("blob", Pose(mood))) for mood in Mood}) == len(Mood)


def test_gazes_beats_and_sashes_all_show():
    gazes = product((-1, 0, 1), repeat=2)
    assert len({pixels(drawn("owl", Pose(gaze=gaze))) for gaze in gazes}) == 9
    assert len({pixels(drawn("owl", Pose(), ring)) for ring in range(len(RINGS))}) == len(RINGS)
    for mood in (Mood.THROWING, Mood.CHEERING, Mood.APPLAUDING):
        assert pixels(drawn("owl", Pose(mood))) != pixels(drawn("owl", Pose(mood, beat=1)))


def test_a_blink_changes_one_small_layer():
    awake, blinking = (layers("bear", 0, 200, Pose(blinks=blinks)) for blinks in (False, True))
    (changed,) = (layer.art.draw() for layer in set(blinking) - set(awake))
    assert changed.width * changed.height < 0.15 * 200 * 200


def test_an_unknown_picture_is_some_avatar():
    assert pixels(drawn("gone", Pose())) in {pixels(drawn(name, Pose())) for name in PICTURES}
