"""What `Scene` gives to any script, tried on the example in the docs."""

import re
from pathlib import Path

import pygame
import pytest

from lcr_game.party.settings import Speed
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from tests.party.hosts import enter
from tests.tables import NAMES
from tests.ui.seen import on_screen, words_on_screen

ARCHITECTURE = Path(__file__).parents[2] / "docs" / "architecture.md"


def toasting(game):
    scenes = ARCHITECTURE.read_text("utf-8").split("## Scenes")[1]
    example = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", scenes, re.DOTALL)[1], example)
    toast = example["Toast"](game.app.context, game.host.guests[game.id_of("Bo")])
    game.app.navigation.screens.append(toast)
    return toast


@pytest.mark.parametrize(("speed", "seconds"), [(Speed.NORMAL, 2), (Speed.FAST, 1.1)])
def test_the_toast_in_the_docs_is_shown_at_the_rooms_speed_and_leaves(start, speed, seconds):
    game = start(NAMES[:3], speed=speed)
    toast = toasting(game)
    game.wait(0.7)
    assert words_on_screen(game) == ["Here's to Bo!", "Bo"]
    assert [seen.about[0] for seen in on_screen(game, Role.FIGURE)] == [game.id_of("Bo")]
    game.until(lambda: game.showing == "Table", 0.05, limit=50)
    assert toast.age == pytest.approx(seconds, abs=0.06)


@pytest.mark.parametrize("is_locked", [False, True])
def test_a_press_skips_it_even_under_the_lock(start, is_locked):
    game = start(NAMES[:3])
    game.app.context.is_locked = is_locked
    toasting(game)
    game.wait(0.6)
    game.key(pygame.K_SPACE)
    assert (game.showing, game.state.turns) == ("Table", 0)


@pytest.mark.parametrize("is_calm", [False, True])
def test_it_obeys_reduced_motion_without_asking(start, is_calm):
    game, places = start(NAMES[:3], reduced_motion=is_calm), set()
    toasting(game)
    for _frame in range(10):
        game.step(0.1)
        places |= {seen.at for seen in on_screen(game, Role.FIGURE)}
    assert len(places) == 1 if is_calm else len(places) >= 5


def test_with_reduced_motion_the_throne_room_is_not_left_empty_as_places_change(start):
    game, faint = start(NAMES[:3], real_dice=True, reduced_motion=True), 0
    enter(game.host, "CCC CCC")
    game.app.navigation.go(To.BETWEEN_GAMES)
    game.until(lambda: game.screen.line == "Cy leads the evening!")
    while not game.screen.playhead.is_over:
        game.step(0.1)
        faint += any(seen.sprites[0].opacity < 1 for seen in on_screen(game, Role.FIGURE))
    assert 0 < faint <= 3
