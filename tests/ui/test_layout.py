"""Nothing overlaps, nothing is cut off, and all text is large enough."""

from itertools import combinations

import pygame
import pytest

from lcr_game.engine import PipMapping, Rules, ThreeWilds
from lcr_game.party.games.amounts import parse_money
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.tour import tour
from tests.sweeps import swept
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


@pytest.mark.every_frame
@pytest.mark.parametrize(
    ("size", "players", "rules"),
    swept(
        [*zip(SIZES, (3, 8, 16, 14, 5), (Rules(), ALL_ON) * 3, strict=False), (SIZES[0], 5, WILD)],
        keep=(),
    ),
)
def test_every_scene(start, size, players, rules):
    game = start(size=size, rules=rules, stakes=parse_money("1.25"))
    game.host.guests.add_all(FAMILY[:players], instead=True)
    for scene in tour(game.app):
        assert on_screen(game, Role.TEXT) or scene == "BetweenGames"
        sprites = game.app.display.picture.sprites
        assert_legible(things_in(sprites, Role.TEXT), game.app.display.stage, scene)
        for one, other in combinations(game.screen.controls.all.values(), 2):
            assert not one.box.colliderect(other.box), f"{scene}: {one.key}, {other.key}"


@pytest.mark.parametrize("count", [4, 6, 40])
def test_a_message_in_set_up_covers_no_guest(start, count):
    game = start(reduced_motion=True)
    game.host.guests.add_all([f"Bo {n}" for n in range(1, count)], instead=True)
    game.press("Play")
    game.wait(0.4)
    game.type("Bo 1\n")
    game.wait(0.6)
    words = next(line for line in on_screen(game, Role.TEXT) if "here already" in line.about[0])
    cards, figures = on_screen(game, Role.CARD), on_screen(game, Role.FIGURE)
    message = next(card for card in cards if card.ink.contains(words.ink))
    assert len(figures) == count
    assert [seen.ink for seen in cards + figures if seen.touches(message)] == [message.ink]


@pytest.mark.parametrize("size", swept((size,) for size in SIZES[::3]))
def test_the_table_from_three_to_sixteen(start, size):
    game = start(size=size, theme="high-contrast")
    for count in range(3, 17):
        game.host.guests.add_all(FAMILY[:count], instead=True)
        game.app.context.change(rules=Rules(starting_chips=12))
        game.host.start_game()
        game.app.navigation.show_table()
        game.roll()
        director = game.screen.director
        game.until(lambda d=director: d.now >= d.script.landed + 0.2, step=0.1)
        assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, f"{count} players")
        assert_apart(on_screen(game, Role.FIGURE, Role.STACK, Role.DIE, Role.POT))


@pytest.mark.parametrize("count", [4, 14, 40])
def test_large_print_takes_effect_during_a_game(start, count):
    game = start(["Mia", *(f"Bo {n}" for n in range(1, count))], rules=Rules(starting_chips=12))

    def size_of_names():
        game.step()
        return max(s.about[1] for s in on_screen(game, Role.TEXT) if s.about[0] == "Mia")

    usual = size_of_names()
    game.app.navigation.go(To.GEAR)
    game.press("Large print", "Done")
    assert size_of_names() >= 1.5 * usual
    game.roll()
    director = game.screen.director
    game.until(lambda: director.now >= director.script.landed + 0.2, step=0.1)
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, f"{count} players")


@pytest.mark.parametrize("size", [(320, 180), (330, 900), (2560, 700)])
def test_any_window_shape_can_be_resized_to_and_played(start, size):
    game = start(3)
    game.app.display._window.size = size
    game.roll()
    game.until_ready()
    assert (game.app.display.back_end.snapshot().size, game.state.turns) == (size, 1)
