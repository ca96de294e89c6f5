"""The present: beside the pot, in the middle to be opened, and bursting."""

from functools import cache, partial

from pygame import FRect, Vector2

from lcr_game.base import assets
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.table.drawing import felt
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.show.script import present_in
from lcr_game.ui.table.show.surprises import OFFERING, UNWRAPPING
from lcr_game.ui.table.world.places import Middle

LARGE = 300
_TREMBLES = {1: 12, 2: 8, 3: 4}  # degrees, by turns to go
_BEATS = (1, -1, 0.5, -0.5)


@cache
def art(theme: Theme) -> str:
    """A theme may have its own."""
    own = theme.art("present")
    return own if assets.matching(f"{own}.svg") else "art/surprises/present"


def on_offer_at(middle: Middle) -> Vector2:
    return Vector2(middle.pot[0], middle.tray.y + 66 - LARGE / 2)


def waiting(frame: Frame) -> list[Drawing]:
    """It follows the position on show, so it gives no roll away."""
    script = frame.script
    to_go, box = present_in(frame.state), frame.seating.present
    if to_go is None or box is None or script.offered <= frame.now < script.handover:
        return []
    return [(box.bottom, partial(_draw_waiting, frame, box, to_go))]


def _draw_waiting(frame: Frame, box: FRect, to_go: int) -> None:
    painter, script = frame.painter, frame.script
    was_opened = script.surprise and frame.now >= script.offered
    is_new = was_opened or present_in(script.move.before) is None
    arrival = frame.glide(script.handing_over(frame.now)) if is_new else 1
    beat = frame.stir(_BEATS[frame.moment.tick % len(_BEATS)])
    felt.draw_shadow(frame.shot, frame.shot.camera.pick((box.centerx, box.bottom - 22)), box.w)
    if to_go == 1 and not painter.theme.is_plain:
        painter.glow(box.center, 1.8 * box.w, painter.colours.accent, 0.7)
    degrees = _TREMBLES.get(to_go, 2 * (frame.moment.tick % 12 < 2)) * beat
    at = Vector2(box.center) - (0, max(0, degrees) * 0.7)
    _draw(painter, at, box.w, degrees, overshoot(arrival) if arrival < 1 else 1)


def draw_on_offer(frame: Frame) -> None:
    painter, script, middle = frame.painter, frame.script, frame.seating.middle
    opened = script.surprise.opened if script.surprise else frame.now + 1
    box = frame.seating.present
    if box is None or not script.offered <= frame.now < opened + UNWRAPPING:
        return
    way = frame.glide(smooth(progress(frame.now, script.offered, OFFERING - 0.05)))
    at = Vector2(box.center).lerp(on_offer_at(middle), way) - (0, 150 * hump(way))
    if way == 1 and not painter.theme.is_plain:
        painter.put(shapes.rays(painter.pixels(1.9 * LARGE), painter.colours.accent), at)
    if way < 1:
        _draw(painter, at, LARGE, zoom=mix(box.w / LARGE, 1, way))
    elif frame.now <= opened:
        _draw(painter, at, LARGE, frame.stir(6 * _BEATS[frame.moment.tick % len(_BEATS)]))
    else:
        swelling = progress(frame.now, opened, UNWRAPPING)
        degrees = frame.stir(6 * _BEATS[int(swelling * 8) % 2])
        _draw(painter, at, LARGE, degrees, 1 + frame.stir(0.25 * swelling**2))


def _draw(painter: Painter, at: Vector2, width: float, degrees: float = 0, zoom: float = 1) -> None:
    painter.picture(art(painter.theme), at, width, zoom=zoom, angle=-degrees)
