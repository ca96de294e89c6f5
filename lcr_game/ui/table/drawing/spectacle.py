"""Draws the big moments: a banner, a comeback's sparkles, and the winner."""

from collections.abc import Sequence

from pygame import Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import text
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.table.drawing.seats import draw_crown
from lcr_game.ui.table.show.cues import Banner
from lcr_game.ui.table.world.seats import Seat
from lcr_game.ui.theatre import furniture

HERO_FOOT, HERO_HEIGHT = Vector2(MIDDLE_X, 770), 480
_FORWARD_FOOT, _FORWARD_HEIGHT, _FORWARD_PITCH = 650, 340, 390


def forward_share(banner: Banner, now: float) -> float:
    """How far its figures have come from their seats."""
    return min(
        slow_down(progress(now, banner.start, 0.35)), smooth(progress(banner.end - now, 0, 0.25))
    )


def draw_banner(
    painter: Painter,
    banner: Banner,
    cast: Sequence[tuple[Guest, Seat]],
    now: float,
    *,
    crowned: frozenset[str],
    is_calm: bool,
) -> None:
    share, colours = forward_share(banner, now), painter.colours
    way, opacity = (1, share) if is_calm else (share, 1)
    for index, (guest, seat) in enumerate(sorted(cast, key=lambda pair: pair[1].foot.x)):
        aside = index - (len(cast) - 1) / 2
        mark = Vector2(MIDDLE_X + aside * _FORWARD_PITCH, _FORWARD_FOOT)
        foot, zoom = seat.foot.lerp(mark, way), mix(seat.height / _FORWARD_HEIGHT, 1, way)
        mood = Mood.CHEERING if len(cast) != 2 else Mood.THROWING
        pose = Pose(mood, ((aside < 0) - (aside > 0), 0), beat=0 if is_calm else int(now * 5) % 2)
        painter.figure(guest, foot, _FORWARD_HEIGHT, pose, opacity, zoom)
        if guest.id in crowned and share > 0.1:
            draw_crown(painter, foot, _FORWARD_HEIGHT, zoom)
        if share > 0.9:
            width = min(_FORWARD_PITCH - 14, text.width(guest.name, 48) + 60)
            plate = box_at(mark + (0, 22), width, 68)
            painter.card(plate, colours.panel, 34, colours.accent)
            painter.words(guest.name, plate.inflate(-30, 0), 48)
    pop = 1 if is_calm else overshoot(progress(now, banner.start + 0.1, 0.35))
    box = box_at((MIDDLE_X, 800 if cast else 600), 1300, 170)
    painter.headline(banner.words, box, 140, opacity=share if is_calm or pop == 1 else 1, zoom=pop)


def draw_sparkles(painter: Painter, at: Vector2, reach: float, age: float, effects: float) -> None:
    share = progress(age, 0, 0.8)
    if 0 < share < 1:
        count = max(3, round(12 * effects))
        for index in range(count):
            way = Vector2(reach * (0.5 + 0.45 * slow_down(share)), 0).rotate(
                360 * index / count + 20
            )
            zoom = (1 if index % 2 else 0.7) * hump(share)
            painter.icon("sparkle", at + way, 52, painter.colours.accent, zoom=zoom)


def draw_hero(painter: Painter, guest: Guest, foot: Vector2, zoom: float, age: float) -> None:
    """The winner, `age` seconds after setting out for the middle. The crown falls on arrival."""
    beat = int(age * 4) % 2
    bounce = 22 * hump((age - 0.9) / 0.5 % 1) if 0.9 < age < 4.9 else 0
    furniture.draw_chair(painter, foot, HERO_HEIGHT, zoom)
    foot = foot - (0, bounce)
    painter.figure(
        guest, foot, HERO_HEIGHT, Pose(Mood.CHEERING, beat=beat * (age < 4.9)), zoom=zoom
    )
    landing = progress(age, 0.5, 0.35)
    top = foot.y - HERO_HEIGHT * 0.98 - 110 * (1 - landing**2)
    painter.picture("art/crown", (foot.x, top), 190, landing)


def draw_rays(painter: Painter, at: Vector2, opacity: float) -> None:
    if not painter.theme.is_plain:
        painter.put(shapes.rays(painter.pixels(860), painter.colours.accent), at, opacity)


def draw_prize(painter: Painter, prize: str, at: Vector2, opacity: float) -> None:
    colours = painter.colours
    box = box_at(at, min(700, text.width(prize, 64) + 90), 96)
    painter.card(box, colours.accent, 48, colours.text, 4, opacity)
    painter.words(prize, box.inflate(-50, 0), 64, colours.on_accent, opacity=opacity)


def dim(painter: Painter, share: float) -> None:
    painter.darken(0.6 * share)
