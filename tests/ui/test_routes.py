"""A new screen needs no line in any other file, and its long work goes on the one queue."""

import subprocess
import sys
from itertools import count

import pygame
import pytest

from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.screens.screen import Screen
from tests.ui.seen import words_on_screen

SMALL = (320, 180)


class Toast(Scene):
    def __init__(self, context, name):
        super().__init__(context)
        self.title = name
        self.go_after(1, To.BACK)

    def draw(self, painter, form):
        painter.text(self.title, (960, 540), 60)


class Bar(Screen):
    def draw(self, painter, form):
        painter.soft_backdrop()

    def handle(self, intent):
        self.go(Open(Toast, "Ann"))


def test_a_screen_that_no_other_file_knows_opens_and_comes_back(start):
    game = start(size=SMALL)
    game.screen.go(Open(Toast, "Ann"))
    game.wait(0.3)
    assert words_on_screen(game) == ["Ann"]
    game.wait(1)
    assert game.showing == "Title"


@pytest.mark.parametrize(("allowed", "showing"), [((To.BACK,), "Bar"), ((Toast,), "Toast")])
def test_under_the_lock_it_opens_only_if_it_is_allowed(start, allowed, showing):
    game = start(size=SMALL)
    game.app.navigation.go(Open(Bar))
    game.screen.routes_when_locked, game.app.context.is_locked = allowed, True
    game.wait(0.5)
    game.key(pygame.K_SPACE)
    assert game.showing == showing


def test_every_name_is_a_screen():
    makers = [to.screen for to in To if isinstance(to.value, str)]
    assert all(issubclass(getattr(maker, "__self__", maker), Screen) for maker in makers)


def test_the_title_needs_no_other_part_of_the_evening():
    code = "import sys, lcr_game.ui.opening; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    later = ("play", "between", "closing", "results", "photos", "scenes", "set_up.set_up")
    assert "lcr_game.ui.screens.welcome.title" in loaded
    assert not {f"lcr_game.ui.screens.{part}" for part in later} & set(loaded)


def test_a_chore_shares_out_its_steps_and_ends_with_its_screen(start):
    game, steps = start(size=SMALL), []
    game.app.navigation.go(To.RULES)
    game.screen.start_chore(steps.append(step) for step in count())
    game.step()
    assert len(steps) == pytest.approx(140, abs=1)  # on any machine, however busy
    game.app.navigation.go(To.BACK)
    game.wait(0.2)
    assert len(steps) == pytest.approx(140, abs=1)


def test_the_settings_open_with_a_saved_theme_that_has_gone(start):
    game = start(size=SMALL)
    game.app.context.change(theme="gone")
    game.app.navigation.go(To.GEAR)
    game.wait(0.3)
    assert "By the date" in words_on_screen(game)
