"""Draws what belongs to a seat: its chair, plate, count, chips and light."""

from pygame import FRect, Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art import props, shapes
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import Point
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.table.show.acting import resting_mood
from lcr_game.ui.table.world.seats import Seat, Seating
from lcr_game.ui.table.world.stacks import BELOW_BASE
from lcr_game.ui.theatre.actor import Actor, Chair, Furniture, Spot, draw_name_plate

_DISC = 80  # Every count's is this one picture, scaled.
_SWELLING = 24  # A count grows by this much as a chip lands.
_THRONE = 0.86  # At this share of its size, it is no taller or wider than a seat allows.


def chair_at(spot: Spot, *, is_far: bool, is_throne: bool = False, art_height: float = 0) -> Chair:
    """On the far side, the table hides all but its back."""
    if is_throne:
        spot, art_height = spot._replace(height=_THRONE * spot.height), _THRONE * art_height
    return Chair(Furniture.THRONE if is_throne else Furniture.CHAIR, spot, is_far, 1, art_height)


def draw_pennant(
    painter: Painter, pick: Guest, foot: tuple[float, float], height: int, side: int
) -> None:
    """It is held up on one `side`, and has the face of whoever they cheer for."""
    size = min(132, max(84, round(0.62 * height)))
    middle = Vector2(foot) + (side * (0.33 * height + size / 2), -0.24 * height - 0.5 * size)
    flag = props.pennant(painter.pixels(size), side, painter.colours.accent, painter.colours.panel)
    painter.put(flag, middle, role=Role.PENNANT, about=pick.id)
    painter.avatar(pick, middle + (-side * 0.16 * size, -0.2 * size), 0.5 * size, Mood.PLEASED)


def draw_extras(
    painter: Painter,
    seating: Seating,
    guests: tuple[Guest, ...],
    counts: tuple[int | None, ...],
    starting_chips: int,
) -> None:
    """These seats of a crowd are at rest. One whose count is None is left out."""
    for guest, seat, chips in zip(guests, seating.seats, counts, strict=True):
        if chips is not None:
            spot, pose = (
                Spot(seat.foot.x, seat.foot.y, seat.height),
                Pose(resting_mood(chips, starting_chips)),
            )
            chair = chair_at(spot, is_far=True) if seat.is_far else None
            Actor(guest, spot, pose, chair).draw(painter)
            draw_plate(painter, guest, seat, chips)


def draw_plate(
    painter: Painter,
    guest: Guest,
    seat: Seat,
    chips: int,
    is_lit: bool = False,
    swell: float = 0,
) -> None:
    colours, is_waiting = painter.colours, chips == 0 and not is_lit
    if seat.name and seat.plate:
        box, padding = seat.plate, 8 if seat.is_small else 16
        ink = draw_name_plate(painter, box, is_lit=is_lit)
        room = FRect(box.x + padding, box.y, seat.name.width, box.h)
        if guest.plays_itself:
            painter.icon("robot", (room.x + 14, room.centery), 30, ink)
            room.x += 36
        painter.block(seat.name, room, colours.soft_text if is_waiting else ink)
    elif guest.plays_itself:
        at, size = seat.foot - (seat.height * 0.32, seat.height * 0.2), seat.height * 0.3
        painter.disc(at, size * 1.3, colours.text)
        painter.icon("robot", at, size, colours.panel)
    if seat.badge_size:
        at, growth = seat.badge, 1 + _SWELLING * swell / seat.badge_size
        with painter.scaled((growth, growth), at):
            draw_count(painter, chips, at, seat.badge_size, is_lit)


def draw_wide_plate(
    painter: Painter, guest: Guest, box: FRect, chips: int, style: TextStyle, is_lit: bool
) -> None:
    """This is for a guest who is seen from close by. Their count fills its right end."""
    ink = draw_name_plate(painter, box, is_lit=is_lit)
    room = FRect(box.x + 14, box.y + 2, box.w - box.h - 14, box.h - 4)
    painter.words(guest.name, room, style, ink)
    draw_count(painter, chips, (box.right - box.h / 2, box.centery), int(box.h - 12), is_lit)


def draw_count(painter: Painter, chips: int, at: Point, size: int, is_lit: bool) -> None:
    colours = painter.colours
    fill, ink = (colours.text, colours.panel) if chips else (colours.raised, colours.soft_text)
    with painter.scaled((size / _DISC,) * 2, at):
        painter.disc(at, _DISC, fill, colours.panel if is_lit else None, 4)
    figure_size = (
        round(size * 0.8) if chips < 10 else max(min(32, round(size * 0.8)), round(size * 0.62))
    )
    painter.text(str(chips), at, figure_size, ink)


def draw_stack(
    painter: Painter,
    owner: str,
    at: tuple[int, int],
    width: int,
    squash: float,
    piles: tuple[int, ...],
) -> None:
    stack = props.stack(painter.theme, painter.pixels(width), squash, piles)
    painter.stand(stack, (at[0], at[1] + BELOW_BASE), 1, Role.STACK, (owner, sum(piles)))


def draw_light(painter: Painter, at: Point, height: float, colour: str, opacity: float = 1) -> None:
    """It goes behind a figure whose middle is `at`."""
    if painter.theme.is_plain:
        painter.disc(at, 8 * round(height * 1.12 / 8), None, colour, 8)
    else:
        painter.put(shapes.glow(painter.pixels(height * 1.75), colour + "e0", 0.42), at, opacity)
