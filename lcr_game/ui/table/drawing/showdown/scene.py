"""Draws one frame of the showdown, back to front."""

from lcr_game.engine import State
from lcr_game.ui.render.easing import hump, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X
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
    painter = frame.painter
    state, presence, staying = _between_rolls(frame, state)
    roll, come_in = RollOnShow(frame, state), progress(arrival, DOORS_SHUT, 1 - DOORS_SHUT)
    entrance = min(presence, come_in)
    if arrival >= DOORS_SHUT:
        painter.clear()  # all hidden, yet each would be drawn
    if entrance == 1:
        frame.on_twos("showdown", lambda: _draw_the_company(frame, roll, 1, 1, staying))
    else:
        _draw_the_company(frame, roll, arrival, presence, staying)
    if entrance > 0.5:
        with painter.scaled((2 * entrance - 1,) * 2, duel.DICE_ROW):
            things.draw_dice(frame, roll)
        things.draw_chips(frame, roll)


def _draw_the_company(
    frame: Frame, roll: RollOnShow, arrival: float, presence: float, staying: set[str]
) -> None:
    painter, bounds = frame.painter, frame.painter.stage.bounds
    gap = bounds.w / 2 * (1 - smooth(progress(arrival, 0, DOORS_SHUT)))
    come_in = progress(arrival, DOORS_SHUT, 1 - DOORS_SHUT)
    entrance = min(presence, come_in)
    leaving = (bounds.right - duel.GALLERY.right + 100) * (1 - slow_down(presence))
    backdrop.draw(painter, gap)
    if not gap:
        figures.draw_gallery(frame, roll, come_in if len(staying) > 1 else entrance)
        backdrop.draw_rim(painter)
    if (side := (roll.bowl.foot.x > MIDDLE_X) - (roll.bowl.foot.x < MIDDLE_X)) or not gap:
        drop = 0 if side else -600 * (1 - slow_down(progress(arrival, DOORS_SHUT, 0.4)))
        with painter.moved(side * (gap + leaving), drop + things.pot_dip(frame, roll)):
            things.draw_pot(painter, roll)
    for player, mark in roll.rivals.items():
        with painter.moved(-mark.facing * (gap + leaving * (player not in staying)), 0):
            figures.draw_rival(frame, roll, player, entrance)
    if entrance:
        cards.draw_cards(frame, roll, entrance)
        with painter.moved(0, (bounds.top - duel.STAKE.bottom) * (1 - slow_down(entrance))):
            if not frame.lesson:
                _draw_headings(frame, roll)
    if entrance > 0.5:
        figures.draw_returned_counts(frame, roll)


def _between_rolls(frame: Frame, state: State) -> tuple[State, float, set[str]]:
    """One roll's cards leave and the next one's enter, with any rival who is not in both.

    It returns the position, how much of all that is there, and the rivals who stay.
    """
    before, after = frame.script.move.before, frame.script.move.after
    if not (frame.script.throw and any(each.is_cut_to for each in frame.script.showdowns)):
        return state, 1, {*state.holders}
    share = frame.script.handing_over(frame.now)
    staying = {*before.holders} & {*after.holders}
    return after if share >= 0.5 else before, frame.glide(abs(1 - 2 * share)), staying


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
