"""The room's life and furniture."""

import pygame
import pytest
from pygame import FRect, Surface

from lcr_game.party.people.photos import PhotoSet
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import HEIGHT, WIDTH, Stage
from lcr_game.ui.render.theme import all_themes
from lcr_game.ui.theatre import life
from lcr_game.ui.theatre.actor import Chair, Furniture, Spot, draw_seat
from lcr_game.ui.theatre.camera import SEATED
from lcr_game.ui.theatre.shot import Shot, draw_bare_room
from tests.ui.seen import things_in

pytestmark = pytest.mark.window_pixels

THEMES = all_themes()
each_room = pytest.mark.parametrize("name", [name for name in THEMES if not THEMES[name].is_plain])


def painter_for(name, size=(480, 270)):
    return Painter(Stage(size), THEMES[name], PhotoSet())


def picture(painter):
    canvas = Surface(painter.stage.size, 0, 32)
    Compositor(canvas).draw(painter.sprites)
    return canvas


def changed(one, other):
    mask = pygame.mask.from_threshold(one, 0, (1, 1, 1, 255), other)
    mask.invert()
    return mask


@each_room
def test_the_room_stirs_on_every_tick(name):
    pictures = []
    for tick in range(4):
        painter = painter_for(name)
        Shot(painter, SEATED).draw_room(tick=tick)
        pictures.append(picture(painter))
    assert all(changed(*pictures[tick : tick + 2]).count() > 20 for tick in range(3))


@each_room
def test_life_is_small(name):
    patches = life.patches(THEMES[name])
    assert all(FRect(0, 0, WIDTH, HEIGHT).contains(patch.box) for patch in patches)
    assert sum(patch.box.w * patch.box.h for patch in patches) < 0.15 * WIDTH * HEIGHT
    assert sum(4 * patch.box.w * patch.box.h * len(patch.pictures) for patch in patches) < 6e6


@pytest.mark.parametrize("size", [(480, 270), (360, 270), (640, 270)])
def test_life_stays_off_the_table(size):
    camera = SEATED.closer(1.3, (960, 1080))  # its top lies across the windows and the fire
    pictures = []
    for tick in (0, 3):
        painter = painter_for("christmas", size)
        Shot(painter, camera).draw_room(tick=tick)
        pictures.append(picture(painter))
    top, table = camera.table_top, Surface(size, pygame.SRCALPHA)
    box = (painter.pixel_at(top.topleft), (painter.pixels(top.w), painter.pixels(top.h)))
    pygame.draw.ellipse(table, "white", box)
    stirred = changed(*pictures)
    assert stirred.count()
    assert not stirred.overlap(pygame.mask.from_surface(table), (0, 0))


@each_room
@pytest.mark.parametrize("size", [(480, 270), (200, 270), (960, 270)])
def test_the_room_covers_any_window(name, size):
    painter = painter_for(name, size)
    draw_bare_room(painter, spotlight=0)
    assert not pygame.mask.from_threshold(picture(painter), "black", (1, 1, 1, 255)).count()


def test_the_far_rim_hides_only_what_is_behind_the_table():
    painter = painter_for("classic")
    shot = Shot(painter, SEATED)
    shot.draw_room()
    before, (x, y) = picture(painter), SEATED.table_top.midtop
    painter.card(painter.stage.bounds, "#ff00ff", 1)
    shot.draw_far_rim()
    after = picture(painter)
    on, behind = painter.pixel_at((x, y + 20)), painter.pixel_at((x - 500, y + 20))
    assert after.get_at(on) == before.get_at(on)
    assert after.get_at(behind) == pygame.Color("#ff00ff")


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("height", [60, 340])
@pytest.mark.parametrize(("is_behind_table", "below"), [(False, (0.15, 0.2)), (True, (0, 0.02))])
def test_a_chair_fits_its_figure(name, height, is_behind_table, below):
    painter = painter_for(name, (WIDTH, HEIGHT))
    draw_seat(painter, Chair(Furniture.CHAIR, Spot(500, 500, height), is_behind_table))
    [drawn] = things_in(painter.sprites, Role.PICTURE)
    chair, (left, top) = drawn.surface, drawn.at
    seen = chair.get_bounding_rect().move(left - 500, top - 500)
    assert abs(seen.centerx) <= 1
    assert 0.7 * height < seen.w <= 0.9 * height
    assert below[0] * height - 1 <= seen.bottom <= below[1] * height + 1


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_title_stirs_for_a_minute_unless_motion_is_reduced(start, is_calm):
    title = start(size=(480, 270), reduced_motion=is_calm).screen
    title.update(10)
    assert [title.update(0.25) for _ in range(4)] == [not is_calm] * 4
    title.update(50)
    assert not any(title.update(0.25) for _ in range(20))
