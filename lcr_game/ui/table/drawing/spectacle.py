"""Draws the big moments: a banner, and a comeback's sparkles."""

from pygame import Vector2

from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.table.drawing.felt import draw_sparkle
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.cues import Banner
from lcr_game.ui.theatre.actor import Plate, Spot
from lcr_game.ui.theatre.performance import Cue

_FORWARD_FOOT, _FORWARD_HEIGHT, _FORWARD_PITCH = 650, 340, 390


def _forward_share(banner: Banner, now: float) -> float:
    """How far its figures have come from their seats."""
    return min(
        slow_down(progress(now, banner.start, 0.35)), smooth(progress(banner.end - now, 0, 0.25))
    )


def draw_banner(frame: Frame, banner: Banner) -> None:
    """Its guests come forward from their seats or, under reduced motion, fade in there."""
    painter, share, count = frame.painter, _forward_share(banner, frame.now), len(banner.players)
    way = frame.glide(share)
    opacity = share / way if way else 0
    dim(painter, share)
    for index, player in enumerate(sorted(banner.players, key=lambda p: frame.seat_of(p).foot.x)):
        aside, seat = index - (count - 1) / 2, frame.seat_of(player)
        x, y = seat.foot.lerp((MIDDLE_X + aside * _FORWARD_PITCH, _FORWARD_FOOT), way)
        spot = Spot(x, y, mix(seat.height, _FORWARD_HEIGHT, way))
        mood = Mood.CHEERING if count != 2 else Mood.THROWING
        pose = frame.pose(
            player,
            [
                *acting.cues_for(frame.script, player, {})[:1],
                Cue(banner.start, mood, None, -1 if aside > 0 else 1),
            ],
        )
        plate = Plate(_FORWARD_PITCH - 14) if share > 0.9 else None
        actor = frame.actor(player, spot, pose, art_height=_FORWARD_HEIGHT)
        sitting = (1 - way) * seat.is_far
        actor._replace(plate=plate, opacity=opacity, sitting=sitting).draw(painter)
    sprung = frame.glide(progress(frame.now, banner.start + 0.1, 0.35))
    box = box_at((MIDDLE_X, 830 if count else 600), 1300, 170)
    painter.headline(banner.words, box, 140, None, share if sprung == 1 else 1, overshoot(sprung))


def draw_sparkles(frame: Frame, at: Vector2, reach: float, age: float) -> None:
    share = progress(age, 0, 0.8)
    if 0 < share < 1 and frame.particles:
        count = max(3, round(12 * frame.particles))
        for index in range(count):
            way = Vector2(reach * (0.5 + 0.45 * slow_down(share)), 0).rotate(
                360 * index / count + 20
            )
            draw_sparkle(frame.painter, at + way, (52 if index % 2 else 36) * hump(share))


def dim(painter: Painter, share: float) -> None:
    painter.darken(0.6 * share)
