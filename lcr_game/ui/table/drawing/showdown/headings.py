"""The showdown's two lines: whose roll and for what, and then what came of it."""

from lcr_game.ui.render.easing import hump, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing import prompts
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown.roll import RollOnShow
from lcr_game.ui.table.world import duel
from lcr_game.words import showdown


def draw_headings(frame: Frame, roll: RollOnShow) -> None:
    heading = showdown.heading(roll.state, frame.guests)
    stake, hop = showdown.at_stake(roll.state, frame.moment.stakes), 0.0
    if (notice := frame.moment.notice) and notice.prizes:
        stake = showdown.playing_for(notice.prizes[0])
    if roll.came_up:
        told = (line for line in frame.script.lines if line.is_news and line.start <= frame.now)
        heading = next((line.words for line in sorted(told, reverse=True)), heading)
        stake = roll.verdict
        hop = 0 if frame.is_calm else 14 * hump(progress(roll.age, 0, 0.25))
    elif frame.moment.told and not roll.throw:
        heading, stake = frame.moment.told, heading
    if not frame.moment.is_top_line_taken:
        draw_heading(frame.painter, heading)
    with frame.painter.moved(0, hop):
        draw_stake(frame.painter, frame.moment.caption or stake)


def draw_heading(painter: Painter, words: str) -> None:
    if painter.is_large:
        prompts.draw_top_line(painter, words, painter.colours.text)
    else:
        painter.headline(words, duel.HEADING.inflate(-28, 0), 76, painter.colours.text)


def draw_stake(painter: Painter, words: str) -> None:
    painter.headline(words, duel.LARGE_STAKE if painter.is_large else duel.STAKE, 88)
