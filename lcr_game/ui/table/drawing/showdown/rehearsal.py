"""Draws the showdown's art unseen, a piece at a time."""

from lcr_game.base.chore import Steps
from lcr_game.engine import State
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.table.drawing.showdown import cards, figures, scene, things
from lcr_game.ui.table.drawing.showdown.backdrop import backdrop_for
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.script import Cast
from lcr_game.ui.table.world import duel
from lcr_game.words import showdown


def rehearse(painter: Painter, state: State, cast: Cast) -> Steps[None]:
    """In the order in which it will be wanted."""
    painter = painter.fresh()
    yield from backdrop_for(painter.stage.size, painter.theme).prepare()
    yield from _entrance(painter, state, cast)
    yield from _outcomes(painter, state, cast)


def _entrance(painter: Painter, state: State, cast: Cast) -> Steps[None]:
    for player, mark in duel.rivals(state).items():
        is_roller = player == state.roller
        pose = Pose(Mood.ANXIOUS if is_roller else Mood.IDLE, figures.toward_the_dice(mark))
        yield from painter.prepare_figure(cast[player], mark.height, pose)
        figures.draw_plate(painter, cast[player], mark, state.chips_of(player), is_roller=is_roller)
        yield
    figures.draw_roller_tag(painter)
    yield
    for player, mark in duel.gallery(state).items():
        yield from painter.prepare_figure(cast[player], mark.height, figures.gallery_pose(mark))
    things.draw_pot(painter, state, state.pot)
    yield
    for index in range(len(showdown.cards(state))):
        yield
        cards.draw_card(painter, state, cast, index, is_dark=False)
    yield
    scene.draw_heading(painter, showdown.heading(state, cast), is_large=cast.has_large_print)
    yield


def _outcomes(painter: Painter, state: State, cast: Cast) -> Steps[None]:
    for player, mark in duel.rivals(state).items():
        moods = (Mood.THROWING, Mood.ANXIOUS, Mood.DISMAYED, Mood.PLEASED, Mood.CHEERING, Mood.IDLE)
        for mood in (*moods, Mood.SLUMPED):
            for clock in (0, 0.3):  # both beats
                pose = acting.act(mood, None, clock, figures.toward_the_dice(mark), False).pose
                yield
                painter.figure(cast[player], duel.DICE_ROW, mark.height, pose)
    every = showdown.cards(state)
    for index, card in enumerate(every):
        cards.draw_card(painter, state, cast, index, is_dark=True)
        yield
        scene.draw_stake(painter, card.words(cast))
        yield
        if card.outcome == showdown.Outcome.COMES_BACK:
            for player, beat in ((player, beat) for player in card.players for beat in (0, 1)):
                pose = Pose(Mood.CHEERING, beat=beat)
                yield
                painter.figure(cast[player], duel.DICE_ROW, figures.RETURNED_HEIGHT, pose)
    for box in cards.boxes_for(every):
        cards.draw_halo(painter, box)
    yield
    things.draw_glow(painter, duel.DICE_ROW, 1)
    for flip in things.FLIPS:
        yield
        painter.chip((MIDDLE_X, 0), things.CHIP_WIDTH, flip)
