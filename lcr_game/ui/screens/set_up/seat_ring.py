"""The guests round the table, to be clicked or dragged to another seat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Vector2

from lcr_game.party.guests import Guest, GuestBook
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table import layout, seating
from lcr_game.ui.widgets.controls import Controls
from lcr_game.ui.widgets.form import Form

_DRAG_BEGINS = 18
_GLIDE = 14  # how quickly a seat closes the gap to its place, per second


class SeatRing:
    def __init__(self, guests: GuestBook, open_guest: Callable[[str], object]) -> None:
        self._guests = guests
        self._open_guest = open_guest
        self._shown_at: dict[str, Vector2] = {}
        self._grabbed: tuple[str, Vector2] | None = None
        self._dragged_to: Vector2 | None = None

    @property
    def _seats(self) -> dict[str, layout.Seat]:
        """In a big room the newest seats, at the end, are the large and named ones."""
        ids = self._guests.seats
        return dict(zip(ids, layout.seats_around(len(ids), len(ids) - 2), strict=True))

    def pointed_at(self, controls: Controls) -> Guest | None:
        keys = (controls.pressed, controls.hovered, controls.focus)
        return next(
            (self._guests[k] for k in keys if isinstance(k, str) and k in self._shown_at), None
        )

    def update(self, seconds: float, *, is_calm: bool) -> bool:
        before, self._shown_at = self._shown_at, {}
        for guest_id, seat in self._seats.items():
            was_at = before.get(guest_id, layout.CENTRE if before else seat.at)
            is_there = is_calm or was_at.distance_to(seat.at) < 1
            self._shown_at[guest_id] = (
                seat.at if is_there else was_at.lerp(seat.at, min(1, _GLIDE * seconds))
            )
        return self._shown_at != before

    def drag(self, intent: Intent, controls: Controls) -> bool:
        """True if the intent was part of a drag."""
        if intent.act in (Act.RELEASE, Act.CANCEL):
            was_dragged = self._dragged_to is not None
            self._grabbed = self._dragged_to = None
            if was_dragged:
                controls.pressed = None
            return was_dragged
        if intent.at is None:
            return False
        key = controls.at(intent.at)
        if intent.act == Act.PRESS and isinstance(key, str) and key in self._guests.seats:
            self._grabbed = (key, intent.at)
        elif self._grabbed:
            guest_id, origin = self._grabbed
            if self._dragged_to or intent.at.distance_to(origin) > _DRAG_BEGINS:
                self._drag_to(guest_id, intent.at)
        return self._dragged_to is not None

    def _drag_to(self, guest_id: str, at: Vector2) -> None:
        self._dragged_to = at
        seats = list(self._seats.values())
        nearest = min(range(len(seats)), key=lambda index: at.distance_to(seats[index].at))
        if self._guests.seats[nearest] != guest_id:
            self._guests.move(guest_id, nearest)

    def draw(self, form: Form) -> None:
        painter, seated = form.painter, self._guests.seated
        dragged = self._grabbed[0] if self._grabbed and self._dragged_to else None
        for index, plate in seating.plates_for(seated, len(seated) - 2, corners=2).items():
            painter.reuse(seating.draw_plate, plate, seated[index].id == dragged)
        for guest, seat in zip(seated, self._seats.values(), strict=True):
            if guest.id == dragged:
                painter.disc(seat.at, seat.size, None, painter.colours.accent, 5)
                continue
            shown = replace(seat, at=self._shown_at.get(guest.id, seat.at))
            box = box_at(shown.at, seat.size, seat.size)
            is_hovered = form.area(guest.id, box, partial(self._open_guest, guest.id), seat.size)
            seating.draw_picture(painter, guest, shown, Mood.CHEERING if is_hovered else Mood.IDLE)
            if guest.plays_itself and seat.badge_size:
                painter.disc(seat.badge, seat.badge_size, painter.colours.text)
                painter.icon("robot", seat.badge, seat.badge_size * 0.7, painter.colours.panel)
        if dragged and self._dragged_to:
            painter.avatar(self._guests[dragged], self._dragged_to, 124, Mood.CHEERING)
