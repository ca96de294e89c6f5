"""The figures on the title and the podium."""

import pytest

from lcr_game.ui.render.sprites import Role
from tests.party.hosts import enter
from tests.tables import NAMES
from tests.ui.seen import on_screen


def evening(start, **flags):
    """Cy has won three games, Ann two and the second guest one."""
    game = start(NAMES[:3], real_dice=True, **flags)
    for first in (0, 0, 0, 1, 1, 2):
        game.host.start_game(game.id_of(NAMES[first]))
        enter(game.host, "CCC CCC")
    return game


def standing(game):
    ids = {figure.about[0] for figure in on_screen(game, Role.FIGURE)}
    return {name for name in NAMES[:3] if game.id_of(name) in ids}


def test_the_title_s_figures_arrive_then_breathe_in_a_stirring_room_then_stop(start):
    game = start()
    game.wait(3)
    assert len(on_screen(game, Role.FIGURE)) == 6
    assert sum(game.step(0.05) for _ in range(200)) == pytest.approx(80, abs=2)  # 8 a second
    game.wait(50, 0.1)
    assert not any(game.step(0.05) for _ in range(200))


def test_with_reduced_motion_the_title_is_still(start):
    game = start(reduced_motion=True)
    assert len(on_screen(game, Role.FIGURE)) == 6
    assert not any(game.step(0.05) for _ in range(200))
