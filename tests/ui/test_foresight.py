"""Pictures are drawn by the worker, before they are due."""

from concurrent import futures

import pytest

from lcr_game.ui.render.sprites import Role
from tests.ui.seen import on_screen


def watching_for_late_art(game, rate=30):
    """It returns a way to play for some seconds, and the set of pictures that nobody ordered."""
    display, late = game.app.display, set()
    art = display.back_end.art

    def play(seconds):
        for _ in range(round(rate * seconds)):
            futures.wait(list(art._ordered.values()))
            known = {*art._held, *art._ordered}
            game.step(1 / rate)
            # What the announcer says is chosen as it is said, so text can't all be foreseen.
            pictures = (each for each in display.picture.sprites if each.role != Role.TEXT)
            late.update(p.art for p in pictures if not (p.art.is_fleeting or p.art in known))

    return play, late


@pytest.mark.sweep
@pytest.mark.art_worker
@pytest.mark.window_pixels
@pytest.mark.parametrize(("players", "seed"), [(3, 1), (5, 2)])
def test_no_picture_is_drawn_late_as_the_light_passes_or_in_a_showdown(start, players, seed):
    game = start(players, seed=seed, size=(320, 180), autoplay=True)
    play, late = watching_for_late_art(game, rate=60)
    play(0.5)
    late.clear()  # The window's first frame waits for nothing.
    while not game.state.winner:
        play(0.5)
    assert not late


@pytest.mark.sweep
@pytest.mark.art_worker
@pytest.mark.window_pixels
@pytest.mark.parametrize("players", [3, 14])
@pytest.mark.beginners
def test_no_picture_is_drawn_late_while_dice_are_awaited_shaken_and_thrown(start, players):
    game = start(players, size=(320, 180), theme="christmas")
    play, late = watching_for_late_art(game)
    play(0.5)
    late.clear()  # The window's first frame waits for nothing.
    for _ in range(2):
        while not game.screen.director.is_ready:
            play(0.1)
        play(1.2)
        game.down()
        play(0.5)
        game.up()
    play(0.5)
    assert game.state.turns == 2
    assert not late


@pytest.mark.art_worker
@pytest.mark.window_pixels
def test_the_worker_draws_the_title_s_room_and_its_arrivals(start):
    game = start(size=(320, 180), theme="christmas")
    art = game.app.display.back_end.art
    late = art.tally.drawn_late  # The window's first frame waits for nothing.
    for _ in range(60):
        futures.wait(list(art._ordered.values()))
        game.step(1 / 30)
    assert len(on_screen(game, Role.FIGURE)) == 6
    assert art.tally.drawn_late == late
