"""Textures and surfaces show the same picture, survive a lost device, and have their art early."""

import shutil
import time
import tracemalloc

import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.ui.projector import Projector
from lcr_game.ui.render.art import scenery, shapes, svg
from lcr_game.ui.render.back_ends.art_cache import SECONDS_SAFE, ArtCache
from lcr_game.ui.render.back_ends.cold_store import ColdStore, packed
from lcr_game.ui.render.back_ends.surfaces import SurfaceBackEnd
from lcr_game.ui.render.back_ends.textures import TextureBackEnd
from lcr_game.ui.render.sprites import FOOT, Composition, Sprite, View
from lcr_game.ui.render.theme import all_themes
from lcr_game.ui.tour import tour
from tests.desktop import virtual_desktop
from tests.needs import need
from tests.tables import NAMES

pytestmark = pytest.mark.window_pixels
SIZE = (480, 270)


def unlike(one, other, tolerance):
    """The share of pixels that differ by more than that."""
    limit = (tolerance, tolerance, tolerance, 255)
    alike = pygame.mask.from_threshold(one, 0, limit, other.convert(one))
    return 1 - alike.count() / (one.width * one.height)


def as_surfaces(picture, size):
    window = pygame.Window(size=size, hidden=True)
    back_end = SurfaceBackEnd(window)
    back_end.draw(picture)
    drawn = back_end.snapshot().copy()
    back_end.close()
    window.destroy()
    return drawn


@pytest.fixture
def textures(monkeypatch):
    monkeypatch.setenv("LCR_BACK_END", "textures")


@pytest.mark.parametrize(
    "change",
    [
        {"x": 150},
        {"scale": (1.5, 0.6)},
        {"angle": 40},
        {"angle": 100, "anchor": FOOT},
        {"tint": (255, 60, 60)},
        {"opacity": 0.4},
        {"cell": (10, 4, 20, 12)},
        {"cell": (10, 4, 20, 12), "angle": 30, "scale": (2, 2)},
        View(2, (120, 60, 240, 135)),
    ],
)
def test_each_transform_is_the_same_in_both(start, textures, change):
    back_end = start(size=SIZE).app.display.back_end
    ground = Sprite(shapes.card(600, 400, 1, "#306050", None, 1), 240, 135)
    crown = Sprite(svg.picture("art/crown", 130), 240, 135)
    plain = Composition([ground, crown])
    changed = (
        plain._replace(view=change)
        if isinstance(change, View)
        else Composition([ground, crown._replace(**change)])
    )
    back_end.draw(changed)
    drawn = back_end.snapshot()
    made_by_the_change = unlike(drawn, as_surfaces(plain, SIZE), 60)
    assert unlike(drawn, as_surfaces(changed, SIZE), 60) < made_by_the_change / 4


@pytest.fixture
def opengl(monkeypatch):
    """SDL's software renderer cuts positions to whole pixels, which no GPU does."""
    need(shutil.which("Xvfb"), "Xvfb")
    with virtual_desktop() as desktop:
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_FRAMEBUFFER_ACCELERATION"):
            monkeypatch.setenv(name, desktop.environment[name])
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield


@pytest.mark.real_window
def test_an_emulated_gpu_is_not_used(opengl, start, monkeypatch):
    monkeypatch.delenv("SDL_FRAMEBUFFER_ACCELERATION")
    monkeypatch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
    monkeypatch.setenv("LP_NUM_THREADS", "1")
    assert start(size=SIZE).app.display.back_end.name == "surfaces"


@pytest.mark.real_window
def test_every_screen_is_the_same_in_both_after_a_lost_device(opengl, start, textures, monkeypatch):
    size = (960, 540)
    game = start(size=size, stakes=parse_money("1"))
    display, draw = game.app.display, TextureBackEnd.draw
    assert display.back_end.name == "textures"
    game.host.guests.add_all(NAMES[:5], instead=True)
    monkeypatch.setattr(TextureBackEnd, "draw", lambda *_: [])  # Only the stops are looked at.
    seen = set()
    for screen in tour(game.app):
        if screen not in seen:
            seen.add(screen)
            draw(display.back_end, display.picture)
            assert display.notice(pygame.Event(pygame.RENDER_DEVICE_RESET))
            assert display.back_end.art.bytes_held == 0
            draw(display.back_end, display.picture)
            both = (display.back_end.snapshot(), as_surfaces(display.picture, size))
            # So small, a limb that is rounded to the next pixel is no difference.
            small = [pygame.transform.smoothscale(each, (240, 135)) for each in both]
            assert unlike(*small, 60) < 0.005, screen


@pytest.mark.sweep
def test_redrawing_only_what_changed_leaves_no_stale_pixel(start):
    game = start(6, size=SIZE, opening=True, autoplay=True)
    display = game.app.display
    for step in range(60):
        if step == 50:
            display._window.size = (400, 300)
        game.step(0.1)
        game.step(0.1)
        whole = as_surfaces(display.picture, display.window_size)
        assert unlike(display._window.get_surface(), whole, 3) == 0


@pytest.mark.art_worker
def test_a_scene_waits_for_its_art_and_then_has_nearly_all_of_it_early(start):
    game = start(size=SIZE)
    art = game.app.display.back_end.art

    def step():
        game.step(1 / 30)
        while not all(order.done() for order in art._ordered.values()):
            time.sleep(0.001)

    game.press("Play")
    game.host.guests.add_all(NAMES[:6], instead=True)
    while game.app.is_waiting_for_art:
        step()
    game.press("Start")
    before = art.tally.drawn, art.tally.drawn_late
    for _ in range(320):  # The plan is shown first.
        step()
    assert game.showing == "Table"
    assert art.tally.drawn_late - before[1] < 0.25 * (art.tally.drawn - before[0])


@pytest.mark.art_worker
def test_a_screen_that_changes_while_it_waits_is_first_shown_as_it_is_now(start):
    display = start(size=SIZE).app.display
    projector, colours, painted = Projector(display), ["#123456"], []

    def paint():
        painted.append(colours[-1])
        return Composition([Sprite(shapes.dot(40, colours[-1]), 50, 50, (0.5, 0.5))])

    projector.change_screen(is_new_scene=False, fades=False)
    assert not projector.show(paint, 0)
    colours.append("#654321")
    while not projector.show(paint, 0):
        display.back_end.art.update(0)
    assert display.back_end.snapshot().get_at((50, 50)) == pygame.Color("#654321")
    assert painted == ["#123456", "#654321", "#654321"]


@pytest.mark.art_worker
def test_old_art_is_evicted_but_never_what_is_on_show_or_was_lately_ordered():
    cache = ArtCache(100_000, lambda surface: surface)
    shown, old, coming = (Sprite(shapes.dot(160, ink), 0, 0) for ink in ("#f00", "#0f0", "#00f"))
    for sprite in (shown, old, coming):
        cache.get(sprite.art)
    cache.end_frame([shown])
    cache.update(0.9 * SECONDS_SAFE)
    cache.order([coming])
    cache.update(0.9 * SECONDS_SAFE)
    cache.get(shapes.dot(160, "#fff"))
    assert [cache.order([each]) for each in (shown, old, coming)] == [True, False, True]
    cache.close()


@pytest.mark.art_worker
@pytest.mark.parametrize("is_opaque", [False, True])
def test_evicted_art_comes_back_the_same_without_being_drawn_again(is_opaque):
    cache = ArtCache(10, lambda surface: surface)
    art = scenery.soft_backdrop(all_themes()["classic"], (300, 180)).art
    art = art if is_opaque else shapes.dot(60, "#f80")
    first = cache.get(art)
    cache.update(2 * SECONDS_SAFE)
    cache.get(shapes.dot(20, "#fff"))
    again = cache.get(art)
    assert again is not first
    assert (cache.tally.unpacked, cache.tally.drawn_again) == (1, 0)
    assert again.get_masks() == first.get_masks()
    assert pygame.image.tobytes(again, "RGBA") == pygame.image.tobytes(first, "RGBA")
    cache.close()


@pytest.mark.sweep
def test_many_tiny_pictures_do_not_swell_the_cold_store():
    speck, store = pygame.Surface((2, 2)), ColdStore()
    tracemalloc.start()
    for number in range(40_000):
        store.put(newest := shapes.dot(2, f"#{number:06x}"), packed(speck))
    really_held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert store.get(newest)
    assert really_held < 8_000_000
