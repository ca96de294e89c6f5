"""Draws the seats: pictures, names, counts and stacks. Set-up shares the first two."""

from collections.abc import Sequence

from pygame import Vector2

from lcr_game.party.guests import Guest
from lcr_game.ui.render.art import scenery
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table import layout
from lcr_game.ui.table.layout import Seat
from lcr_game.ui.table.plates import Plate, place_plates


def plates_for(
    guests: Sequence[Guest], focus: int, *, chances: bool = False, corners: int = 0
) -> dict[int, Plate]:
    count = len(guests)
    if count <= layout.NAMED_SEATS:
        named, focus = list(range(count)), 0
    else:
        named = [(focus + step) % count for step in (0, 1, -1)]
    names = tuple((seat, guests[seat].name) for seat in named)
    return place_plates(count, focus % max(1, count), names, chances, corners)


def draw_plate(
    painter: Painter, plate: Plate, is_lit: bool, is_waiting: bool = False, chance: str = ""
) -> None:
    colours = painter.colours
    ink = colours.on_accent if is_lit else colours.soft_text if is_waiting else colours.text
    fill = colours.accent if is_lit else colours.panel
    _draw_tail(painter, plate, colours.accent if is_lit else colours.text)
    painter.card(plate.box, fill, 16, colours.edge, 1.5)
    painter.block(plate.name, plate.name_box, ink)
    if plate.chance_at and chance:
        painter.text(chance, plate.chance_at, 32, ink if is_lit else colours.soft_text)


def _draw_tail(painter: Painter, plate: Plate, colour: str) -> None:
    """Points at the plate's own face, since a long name lies near its neighbour's too."""
    root, seat = plate.nearest_to_seat, plate.seat
    way = (seat.at - root).normalize()
    painter.polyline([root, seat.at - way * (seat.size / 2 + 2)], colour, 12)


def draw_picture(painter: Painter, guest: Guest, seat: Seat, mood: Mood, lift: float = 0) -> None:
    at = seat.at - (0, lift) if lift else seat.at
    if seat.size % 1:  # between two sizes: scaling is far quicker than drawing the SVG anew
        size = layout.full_size(layout.PICTURED_SEATS)
        painter.avatar(guest, at, size, mood, zoom=seat.size / size)
    else:
        painter.avatar(guest, at, seat.size, mood)


def draw_seat(
    painter: Painter, guest: Guest, seat: Seat, chips: int, mood: Mood, lift: float, hop: float
) -> None:
    if not seat.badge_size:
        _draw_token(painter, seat, chips > 0)
        return
    draw_picture(painter, guest, seat, mood, lift)
    if seat.stack:
        draw_stack(painter, seat.stack, chips, hop)
    _draw_count(painter, seat, chips)


def _draw_token(painter: Painter, seat: Seat, holds_chips: bool) -> None:
    colours = painter.colours
    fill = colours.accent if holds_chips else colours.panel
    painter.disc(seat.at, int(seat.size) + 2, fill, colours.panel, 3)


def _draw_count(painter: Painter, seat: Seat, chips: int) -> None:
    colours, size = painter.colours, seat.badge_size
    if not chips:
        painter.disc(seat.badge, size * 0.8, colours.panel, colours.edge, 2)
        painter.icon("moon", seat.badge, size * 0.5, colours.soft_text)
        return
    digits = len(str(chips))
    box = box_at(seat.badge, size + 16 * max(0, digits - 2), size)
    painter.card(box, colours.text, size, colours.panel, 2)
    type_size = (38 if digits == 1 else 32) if size > 40 else (30 if digits == 1 else 24)
    painter.text(str(chips), seat.badge, type_size, colours.panel)


def draw_stack(painter: Painter, at: Vector2, chips: int, lift: float = 0) -> None:
    if chips:
        width = painter.pixels(layout.CHIP_WIDTH)
        stack = scenery.stack(painter.theme, width, min(chips, layout.MAX_STACK))
        painter.put(stack, (at.x, at.y - lift), role=Role.STACK)
