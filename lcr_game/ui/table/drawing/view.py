"""Draws one frame of the table, back to front."""

from functools import partial
from operator import itemgetter

from pygame import FRect, Vector2

from lcr_game.ui.table.drawing import cast, corners, row, spectacle, things
from lcr_game.ui.table.drawing.close_shot import CloseShot
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.drawing.notice import draw_notice
from lcr_game.ui.table.drawing.showdown.scene import DOORS_SHUT, draw_showdown
from lcr_game.ui.table.drawing.surprises import acts, card, present
from lcr_game.ui.table.drawing.win.scene import draw_win
from lcr_game.ui.theatre import repertoire

# The picture grows by these shares. A drift crops less than the margin that is left for a TV.
_DRIFT, _PUSH = 0.035, 0.7


def draw_table(frame: Frame) -> None:
    if frame.script.celebration and frame.has_erupted:
        draw_win(frame, frame.script.celebration, _draw_everyone)
        return
    state, arrival = frame.script.showdown(frame.now)
    if arrival <= DOORS_SHUT:
        _film(frame)
    if state:
        draw_showdown(frame, state, arrival)
    things.draw_held(frame)


def _film(frame: Frame) -> None:
    """Only a GPU can afford a camera that moves. With none, it cuts."""
    painter, script, closeness = frame.painter, frame.script, frame.closeness
    part, drift = painter.stage.bounds, 0.0
    if frame.filming and script.throw and frame.moment.clock.has_gpu:
        drift = _DRIFT * frame.filming.drift(frame.now, script.throw.seconds)
        roller = script.seated_before.seats[frame.players.index(script.move.before.roller or "")]
        zoom = 1 + drift + _PUSH * closeness
        part = FRect(roller.eyes.lerp(part.topleft, 1 / zoom), Vector2(part.size) / zoom)
    if closeness < 1:
        _draw_everyone(frame)
        if drift:
            painter.magnify(part)
        if not (frame.close_up or frame.banner):
            with painter.faded(1 - script.teaching(frame.now)):  # Its card reaches into them.
                _draw_corners(frame)
    if frame.interest and closeness:
        shot, bounds = CloseShot(frame, frame.interest, part, closeness), painter.stage.bounds
        with painter.scaled((1 + drift * closeness * (closeness < 1),) * 2, bounds.midbottom):
            shot.draw()
        if drift and closeness == 1:  # It is the same, but costs nothing.
            seen = bounds.scale_by(1 / (1 + drift))
            painter.magnify(seen.move(0, bounds.bottom - seen.bottom))


def _draw_corners(frame: Frame) -> None:
    painter, script, middle = frame.painter, frame.script, frame.seating.middle
    with painter.faded(script.still_in_play(frame.now)):
        if middle.has_count:
            painter.reuse(corners.draw_count, middle, len(script.settled(frame.now).holders))
        if frame.moment.notice and frame.guests.has_notice:
            painter.reuse(draw_notice, frame.moment.notice, frame.state.turns)


def _draw_the_company(frame: Frame) -> None:
    shot, spotlight = frame.shot, frame.script.spotlight(frame.now)
    is_fading_cheap = frame.effects >= 0.5 and not frame.close_up and not frame.script.showdowns
    spotlight = spotlight if is_fading_cheap else round(spotlight)
    shot.draw_room(spotlight, frame.moment.tick)
    behind, in_front = cast.figures(frame)
    if behind:
        cast.draw_lights(frame, behind_the_table=True)
        _draw_back_to_front(behind)
        shot.draw_far_rim(spotlight)
    cast.draw_lights(frame, behind_the_table=False)
    cast.draw_extras(frame)
    things.draw_paths(frame)
    _draw_back_to_front(
        [
            *in_front,
            *things.stacks(frame),
            *present.waiting(frame),
            (frame.seating.middle.pot[1], partial(things.draw_pot, frame)),
        ]
    )
    if not (frame.close_up or frame.banner):
        cast.draw_labels(frame)
        cast.draw_neighbours(frame)


def _draw_everyone(frame: Frame) -> None:
    frame.on_twos("table", lambda: _draw_the_company(frame))
    if frame.close_up:
        frame.painter.magnify(frame.close_up.part_seen())
    else:
        row.draw_row(frame)
        if not frame.closeness:
            things.draw_thrown(frame)
        for route, share in things.chips_in_the_air(frame):
            route.draw_chip(frame.shot, share, frame.seating.chip_width)
        things.draw_amount(frame)
        if surprise := frame.script.surprise:
            acts.draw_act(frame, surprise)
        cast.draw_pops(frame)
        if frame.banner:
            spectacle.draw_banner(frame, frame.banner)
        else:
            _draw_comebacks(frame)
        present.draw_on_offer(frame)
        if surprise:
            card.draw_card(frame, surprise)


def _draw_comebacks(frame: Frame) -> None:
    for start, _, player, _, act, _ in frame.script.reactions:
        if act is repertoire.LEAP and player not in frame.away:
            seat = frame.seat_of(player)
            spectacle.draw_sparkles(
                frame, Vector2(seat.figure.center), seat.height, frame.now - start
            )


def _draw_back_to_front(things: list[Drawing]) -> None:
    for _, draw in sorted(things, key=itemgetter(0)):
        draw()
