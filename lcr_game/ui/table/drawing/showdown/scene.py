"""Draws one frame of the showdown, back to front."""

from lcr_game.engine import State
from lcr_game.ui.render.easing import hump, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing import prompts
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown import backdrop, cards, figures, things
from lcr_game.ui.table.drawing.showdown.roll import RollOnShow
from lcr_game.ui.table.world import duel
from lcr_game.words import showdown

DOORS_SHUT = 0.5  # of the arrival. From then on the table is hidden, and the rest comes in.


def draw_showdown(frame: Frame, state: State, arrival: float) -> None:
    """The scene for the roll that is due in `state`. Below 1, the table shows round it."""
    if frame.is_calm:
        arrival = round(arrival)
    if arrival <= 0:
        return
    painter, bounds = frame.painter, frame.painter.stage.bounds
    state, presence = _between_rolls(frame, state)
    roll = RollOnShow(frame, state)
    gap = bounds.w / 2 * (1 - smooth(progress(arrival, 0, DOORS_SHUT)))
    entrance = min(presence, progress(arrival, DOORS_SHUT, 1 - DOORS_SHUT))
    away = gap + (bounds.right - duel.GALLERY.right + 100) * (1 - slow_down(presence))
    if not gap:
        painter.clear()  # all hidden, yet each would be drawn
    backdrop.draw(painter, gap)
    if not gap:
        figures.draw_gallery(frame, roll, entrance)
        backdrop.draw_rim(painter)
    if state.is_final_roll or not gap:
        drop = (
            (1 - slow_down(progress(arrival, DOORS_SHUT, 0.4))) * -600 * (not state.is_final_roll)
        )
        with painter.moved(away * state.is_final_roll, drop + things.pot_dip(frame, roll)):
            things.draw_pot(painter, state, roll.pot)
    figures.draw_rivals(frame, roll, away)
    if entrance:
        cards.draw_cards(frame, roll, entrance)
        with painter.moved(0, (bounds.top - duel.STAKE.bottom) * (1 - slow_down(entrance))):
            _draw_headings(frame, roll)
    if entrance > 0.5:
        figures.draw_returned_counts(frame, roll)
        things.draw_dice(frame, roll)
        things.draw_chips(frame, roll)


def _between_rolls(frame: Frame, state: State) -> tuple[State, float]:
    """One roll's cast leaves and the next one's enters. The number is how much of it is there."""
    before, after = frame.script.move.before, frame.script.move.after
    if not (frame.script.throw and any(each.is_cut_to for each in frame.script.showdowns)):
        return state, 1
    share = frame.script.handing_over(frame.now)
    return after if share >= 0.5 else before, frame.glide(abs(1 - 2 * share))


def _draw_headings(frame: Frame, roll: RollOnShow) -> None:
    """They say whose roll it is and for what, and then what came of it."""
    heading = showdown.heading(roll.state, frame.guests)
    stake, hop = showdown.at_stake(roll.state, frame.moment.stakes), 0.0
    if (notice := frame.moment.notice) and notice.prizes:
        stake = showdown.playing_for(notice.prizes[0])
    if roll.came_up:
        told = (line for line in frame.script.lines if line.is_news and line.start <= frame.now)
        heading = next((line.words for line in sorted(told, reverse=True)), heading)
        stake = roll.verdict
        hop = frame.stir(14 * hump(progress(roll.age, 0, 0.25)))
    elif frame.moment.told and not roll.throw:
        heading, stake = frame.moment.told, heading
    if not frame.moment.is_top_line_taken:
        _draw_heading(frame.painter, heading)
    with frame.painter.moved(0, hop):
        _draw_stake(frame.painter, frame.moment.caption or stake)


def _draw_heading(painter: Painter, words: str) -> None:
    if painter.is_large:
        prompts.draw_top_line(painter, words, painter.colours.text)
    else:
        painter.headline(words, duel.HEADING.inflate(-28, 0), 76, painter.colours.text)


def _draw_stake(painter: Painter, words: str) -> None:
    painter.headline(words, duel.LARGE_STAKE if painter.is_large else duel.STAKE, 88)
