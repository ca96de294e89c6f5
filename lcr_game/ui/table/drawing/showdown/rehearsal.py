"""Draws the showdown's art unseen, a piece at a time."""

from dataclasses import replace
from functools import lru_cache

from lcr_game.base.chore import Chore, Steps
from lcr_game.engine import State
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown import cards, figures, headings, things
from lcr_game.ui.table.drawing.showdown.backdrop import backdrop_for
from lcr_game.ui.table.drawing.showdown.roll import Roll
from lcr_game.ui.table.show.script import Cast
from lcr_game.ui.table.world import duel
from lcr_game.words import showdown

_EACH_FRAME = 0.0005  # seconds
_FROM, _LOOKS_APART = 0.55, 0.1  # before then, the next showdown is being rehearsed


def rehearse(painter: Painter, state: State, cast: Cast) -> Steps[None]:
    """All that is wanted until the dice are thrown, in that order."""
    painter, rivals = painter.fresh(), duel.rivals(state)
    yield from backdrop_for(painter.stage.size, painter.theme).prepare()
    for player, mark in rivals.items():
        guest, is_roller = cast[player], player == state.roller
        for mood in (Mood.IDLE, Mood.ANXIOUS):
            pose = Pose(mood, figures.toward_the_dice(mark))
            figures.draw_figure(painter, guest, mark.foot, mark.height, pose)
            yield
        figures.draw_plate(painter, guest, mark, state.chips_of(player), is_roller=is_roller)
        yield
    figures.draw_roller_tag(painter)
    things.draw_pot(painter, state, state.pot)
    yield
    for index in range(len(showdown.cards(state))):
        cards.draw_card(painter, state, cast, index, is_dark=False)
        yield
    headings.draw_heading(painter, showdown.heading(state, cast))
    yield
    for player, mark in duel.gallery(state).items():
        figures.draw_figure(
            painter, cast[player], mark.foot, mark.height, figures.gallery_pose(mark)
        )
        yield
    for beat in (0, 1):
        pose = Pose(Mood.THROWING, figures.toward_the_dice(duel.ROLLER), beat=beat)
        figures.draw_figure(painter, cast[state.roller or ""], duel.HAND, duel.ROLLER.height, pose)
        yield


def look_ahead(frame: Frame, roll: Roll) -> None:
    """While the dice tumble, a little of what their landing will show."""
    if roll.throw and _FROM < roll.time < roll.throw.seconds:
        chores = _chores_of(roll.throw)
        if not chores:
            chores.append(Chore(_landing(frame, roll.state, frame.now - roll.age)))
        chores[0].work(_EACH_FRAME)


@lru_cache(maxsize=1)
def _chores_of(_throw: object) -> list[Chore[None]]:
    return []


def _landing(frame: Frame, state: State, lands: float) -> Steps[None]:
    painter = frame.painter.fresh()
    for index in range(len(showdown.cards(state))):
        cards.draw_card(painter, state, frame.guests, index, is_dark=True)
        yield
    for look in range(1, round((frame.script.handover - lands) / _LOOKS_APART)):
        later = Frame(painter.fresh(), replace(frame.moment, now=lands + look * _LOOKS_APART))
        roll = Roll(later, state)
        for draw in (things.draw_dice, headings.draw_headings, things.draw_chips):
            draw(later, roll)
            yield
        figures.draw_rivals(later, roll, 0)
        yield
        figures.draw_gallery(later, roll, 1)
        yield
