"""Draws one frame of the table, back to front."""

from functools import partial
from operator import itemgetter

import pygame
from pygame import Vector2

from lcr_game.ui.render.easing import hump, mix, progress, slow_down
from lcr_game.ui.render.lens import Lens
from lcr_game.ui.table.drawing import cast, spectacle, things
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.show.cues import Motion
from lcr_game.ui.theatre.confetti import draw_confetti


def draw_table(frame: Frame, lens: Lens) -> None:
    painter, shot, close_up = frame.painter, frame.shot, frame.close_up
    is_moving = frame.script.is_camera_moving(frame.now)
    is_held_close = close_up is not shot and not is_moving
    usual = painter.magnify
    if not shot.is_at_rest and is_moving:
        painter.magnify = pygame.transform.scale_by
    spotlight = frame.script.spotlight(frame.now)
    shot.draw_room(round(spotlight) if frame.effects < 0.5 or close_up is not shot else spotlight)
    cast.draw_lights(frame)
    cast.draw_extras(frame)
    flying = things.draw_paths(frame)
    drawings: list[Drawing] = [
        *cast.figures(frame, flying),
        *things.stacks(frame),
        (shot.camera.y, partial(things.draw_pot, frame)),
    ]
    _draw_back_to_front(drawings if is_held_close else [*drawings, *things.thrown(frame, shot)])
    painter.magnify = usual
    if close_up is not shot:
        lens.magnify(painter, close_up.part_seen(), is_moving=is_moving)
        if is_held_close:  # the dice stay sharp
            _draw_back_to_front(things.thrown(frame, close_up))
    if frame.hero_age > 0:
        _draw_crowning(frame)
        return
    if frame.banner is None:
        cast.draw_labels(frame)
    for route, share in flying:
        route.draw_chip(close_up, share, frame.seating.chip_width)
    _draw_moments(frame)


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
