"""Draws a seat: its figure, its plate and its chips. Set-up shares the first two."""

from pygame import FRect, Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art import props, shapes
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import Point
from lcr_game.ui.table.show.acting import resting_mood
from lcr_game.ui.table.world.seats import Seat, Seating
from lcr_game.ui.table.world.stacks import BELOW_BASE
from lcr_game.ui.theatre import furniture


def draw_figure(
    painter: Painter, guest: Guest, foot: tuple[float, float], height: int, pose: Pose
) -> None:
    painter.figure(guest, foot, height, pose)


def draw_chair(
    painter: Painter,
    foot: Point,
    height: int,
    is_far: bool,
    is_throne: bool = False,
    zoom: float = 1,
) -> None:
    """On the far side, the table hides all but its back."""
    if is_throne:  # no taller or wider than its seat allows
        furniture.draw_throne(painter, foot, 0.86 * height, zoom, is_behind_table=is_far)
    else:
        furniture.draw_chair(painter, foot, height, zoom, is_behind_table=is_far)


def draw_crown(painter: Painter, foot: Vector2, height: int, zoom: float = 1) -> None:
    painter.picture("art/crown", foot - (0, 0.94 * height * zoom), 0.36 * height, zoom=zoom)


def draw_pennant(
    painter: Painter, pick: Guest, foot: tuple[int, int], height: int, side: int
) -> None:
    """Held up on one `side`, with the face of whoever they cheer for."""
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
    """Seats at rest. One whose count is None is left out."""
    for guest, seat, chips in zip(guests, seating.seats, counts, strict=True):
        if chips is not None:
            draw_chair(painter, seat.foot, seat.height, seating.is_far(seat))
            painter.figure(guest, seat.foot, seat.height, Pose(resting_mood(chips, starting_chips)))
            draw_plate(painter, guest, seat, chips)


def draw_plate(
    painter: Painter,
    guest: Guest,
    seat: Seat,
    chips: int | None,
    is_lit: bool = False,
    shift: tuple[float, float] = (0, 0),
    swell: float = 0,
) -> None:
    """With `chips` None, as before a game, there is no count."""
    colours, is_waiting = painter.colours, chips == 0 and not is_lit
    if seat.name and seat.plate:
        box, padding = seat.plate.move(shift), 8 if seat.is_small else 16
        fill, ink = (colours.accent, colours.on_accent) if is_lit else (colours.panel, colours.text)
        painter.card(box, fill, 27, colours.text if is_lit else colours.edge, 3)
        room = FRect(box.x + padding, box.y, seat.name.width, box.h)
        if guest.plays_itself:
            painter.icon("robot", (room.x + 14, room.centery), 30, ink)
            room.x += 36
        if chips is None:
            room.x += (box.right - padding - room.right) / 2
        painter.block(seat.name, room, colours.soft_text if is_waiting else ink)
    elif guest.plays_itself:
        at, size = seat.foot + shift - (seat.height * 0.32, seat.height * 0.2), seat.height * 0.3
        painter.disc(at, size * 1.3, colours.text)
        painter.icon("robot", at, size, colours.panel)
    if chips is not None and seat.badge_size:
        draw_count(
            painter, chips, seat.badge + shift, seat.badge_size + 8 * round(3 * swell), is_lit
        )


def draw_count(painter: Painter, chips: int, at: Point, size: int, is_lit: bool) -> None:
    colours = painter.colours
    fill, ink = (colours.text, colours.panel) if chips else (colours.raised, colours.soft_text)
    painter.disc(at, size, fill, colours.panel if is_lit else None, 3)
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
    """Behind a figure whose middle is `at`."""
    if painter.theme.is_plain:
        painter.disc(at, 8 * round(height * 1.12 / 8), None, colour, 8)
    else:
        painter.put(shapes.glow(painter.pixels(height * 1.75), colour + "e0", 0.42), at, opacity)
