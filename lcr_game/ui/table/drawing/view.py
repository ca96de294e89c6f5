"""Draws one frame of the table, back to front."""

from functools import partial
from operator import itemgetter

from pygame import Vector2

from lcr_game.ui.render.easing import hump, mix, progress, slow_down
from lcr_game.ui.table.drawing import cast, row, spectacle, things
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.drawing.notice import draw_notice
from lcr_game.ui.table.drawing.showdown.scene import DOORS_SHUT, draw_showdown
from lcr_game.ui.table.drawing.surprises import acts, card, present
from lcr_game.ui.table.show.cues import Motion
from lcr_game.ui.theatre.confetti import draw_confetti


def draw_table(frame: Frame) -> None:
    state, arrival = frame.script.showdown(frame.now)
    if arrival <= DOORS_SHUT:
        _draw_everyone(frame)
    if state:
        draw_showdown(frame, state, arrival)
    things.draw_held(frame)


def _draw_everyone(frame: Frame) -> None:
    shot, spotlight = frame.shot, frame.script.spotlight(frame.now)
    is_fading_cheap = frame.effects >= 0.5 and not frame.close_up and not frame.script.showdowns
    shot.draw_room(spotlight if is_fading_cheap else round(spotlight), frame.moment.tick)
    cast.draw_lights(frame)
    cast.draw_extras(frame)
    flying = things.draw_paths(frame)
    _draw_back_to_front(
        [
            *cast.figures(frame, flying),
            *things.stacks(frame),
            *present.waiting(frame),
            (frame.seating.middle.pot_y, partial(things.draw_pot, frame)),
        ]
    )
    cast.draw_crowd(frame)
    if frame.close_up:
        frame.painter.magnify(frame.close_up.part_seen())
    elif frame.hero_age > 0:
        _draw_crowning(frame)
    else:
        if frame.banner is None:
            cast.draw_labels(frame)
            cast.draw_neighbours(frame)
            if frame.moment.notice and frame.guests.has_notice:
                frame.painter.reuse(draw_notice, frame.moment.notice, frame.state.turns)
        row.draw_row(frame)
        _draw_back_to_front(things.thrown(frame))
        for route, share in flying:
            route.draw_chip(shot, share, frame.seating.chip_width)
        if surprise := frame.script.surprise:
            acts.draw_act(frame, surprise)
        cast.draw_pops(frame)
        _draw_moments(frame)
        present.draw_on_offer(frame)
        if surprise:
            card.draw_card(frame, surprise)


def _draw_moments(frame: Frame) -> None:
    painter, placed = frame.painter, dict(zip(frame.players, frame.seating.seats, strict=True))
    if banner := frame.banner:
        spectacle.dim(painter, spectacle.forward_share(banner, frame.now))
        forward = [(frame.guests[player], placed[player]) for player in banner.players]
        spectacle.draw_banner(
            painter,
            banner,
            forward,
            frame.now,
            crowned=frame.moment.crowned,
            is_calm=frame.is_calm,
        )
    elif not frame.is_calm:
        for start, _, player, _, motion in frame.script.reactions:
            if motion == Motion.LEAP:
                seat = placed[player]
                at, age = Vector2(seat.figure.center), frame.now - start
                spectacle.draw_sparkles(painter, at, seat.height, age, frame.effects)


def _draw_crowning(frame: Frame) -> None:
    painter, winner = frame.painter, frame.state.winner or ""
    seat = frame.seating.seats[frame.players.index(winner)]
    age = 9 if frame.is_calm else frame.hero_age
    way = slow_down(progress(age, 0, 0.5))
    foot = seat.foot.lerp(spectacle.HERO_FOOT, way) - (0, 120 * hump(way))
    zoom = mix(seat.height / spectacle.HERO_HEIGHT, 1, way)
    spectacle.draw_rays(painter, spectacle.HERO_FOOT - (0, 250), way)
    spectacle.draw_hero(painter, frame.guests[winner], foot, zoom, age)
    if not frame.is_calm:
        draw_confetti(painter, age, frame.effects)
    prize = frame.moment.prize
    spectacle.draw_prize(painter, prize, spectacle.HERO_FOOT + (0, 36), progress(age, 0.4, 0.2))


def _draw_back_to_front(things: list[Drawing]) -> None:
    for _, draw in sorted(things, key=itemgetter(0)):
        draw()
