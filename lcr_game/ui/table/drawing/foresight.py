"""Paints, unseen, what the table may need and no script foretells, so that its art is ready."""

from pygame import Vector2

from lcr_game.base.chore import Steps
from lcr_game.engine import Face
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import JOINTED_FROM, Painter
from lcr_game.ui.table.drawing import felt, lesson, prompts, seats
from lcr_game.ui.table.drawing.close_shot import CloseShot
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown import things
from lcr_game.ui.table.drawing.surprises import card
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.cues import Interest
from lcr_game.ui.table.show.moment import TableMoment
from lcr_game.ui.table.show.script import Phase, Script
from lcr_game.ui.table.show.turn import rolling_line
from lcr_game.ui.table.world import duel
from lcr_game.ui.theatre.actor import Chair, Furniture, Spot, draw_seat
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.words import showdown
from lcr_game.words.devices import Device
from lcr_game.words.lessons import Point


def draw_what_may_come(
    painter: Painter,
    moment: TableMoment,
    device: Device,
    interest: Interest | None,
    untaught: frozenset[str],
) -> Steps[None]:
    """It covers the wait at the end of the script, and the first frames of the next script."""
    frame = Frame(painter, moment._replace(now=moment.script.seconds))
    state = frame.script.move.after
    for name in state.draw_due.options if state.draw_due else ():
        card.draw_paper(painter, name)
    yield
    if frame.script.phase == Phase.CROWNING:  # The standings come next.
        draw_bare_room(painter, 0.5)
        draw_seat(painter, Chair(Furniture.THRONE, Spot(0, 0, 204)))
        yield
        return
    yield from _draw_the_handover(frame)
    is_duel = showdown.is_due(state)
    for flip in set(felt.FLIPS):
        painter.chip((0, 0), things.CHIP_WIDTH if is_duel else 1.5 * frame.seating.chip_width, flip)
    if not is_duel and state.dice_due and (shot := frame.shot_for(interest)):
        yield
        due = Frame(painter, moment._replace(script=Script.still(state, frame.guests), now=0))
        CloseShot(due, shot, painter.stage.bounds, 1).draw()
    yield
    if state.roller:
        cue = duel.CUE if is_duel else prompts.cue_in(frame.seating.middle.tray)
        for is_held, invites in ((True, False), (False, False), (False, True)):
            prompts.draw_cue(painter, cue, 1, device, is_held=is_held, invites=invites)
        rolling = rolling_line(state, frame.guests, interest is not None)
        prompts.draw_top_line(painter, rolling, painter.colours.accent)
        felt.draw_die_shadow(frame.shot, Vector2())
        things.draw_die_shadow(painter, Vector2())
        for topic in sorted(untaught & {*state.rules.sides}):  # Real dice give no warning.
            yield
            for is_leftward in {False, topic in (Face.LEFT, Face.RIGHT)}:
                lesson.draw_card(frame, Point.about(topic, state.roller, state), is_leftward)
    yield


def _draw_the_handover(frame: Frame) -> Steps[None]:
    """As the light passes and seats change size, some looks last for only a frame or two."""
    painter, script = frame.painter, frame.script
    before, after = script.move.before, script.move.after
    seats_by_turn = (script.seated_before.seats, script.seated_after.seats)
    for player, old, new in zip(frame.players, *seats_by_turn, strict=True):
        chips = after.chips_of(player)
        moods = {cue.mood for cue in acting.cues_for(script, player, frame.moment.picks)}
        moods |= {Mood.THROWING, Mood.DISMAYED} if player == after.roller else set()
        for seat in (old, new):
            if seat.height < JOINTED_FROM:  # Each mood is a picture of its own.
                for mood in moods:
                    frame.actor(player, Spot(0, 0, seat.height), Pose(mood)).draw(painter)
            if script.spin or not chips or player in (before.roller, after.roller):
                for is_lit in (True, False):
                    seats.draw_plate(painter, frame.guests[player], seat, chips, is_lit)
        yield
