"""Draws one frame of the showdown, back to front."""

from lcr_game.base.chore import Steps
from lcr_game.engine import State
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.show.script import Cast
from lcr_game.ui.table.world.places import TOP_LINE
from lcr_game.words import showdown


def draw_showdown(frame: Frame, state: State, arrival: float) -> None:
    if arrival > 0.5:
        frame.painter.soft_backdrop()
        frame.painter.headline(showdown.heading(state, frame.guests), TOP_LINE, 72)


def rehearse(painter: Painter, state: State, cast: Cast) -> Steps[None]:
    for player in state.holders:
        yield from painter.prepare_figure(cast[player], 480, Pose(Mood.ANXIOUS))
