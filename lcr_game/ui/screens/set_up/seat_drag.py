"""A guest who is dragged with the pointer changes seats as they go."""

from collections.abc import Callable

from pygame import Vector2

from lcr_game.party.people.guests import GuestBook
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.screens.set_up.seat_ring import SeatRing

_DRAG_BEGINS = 18


class SeatDrag:
    def __init__(self, guests: GuestBook, ring: SeatRing, can_move: Callable[[str], bool]) -> None:
        self._guests, self._ring, self._can_move = guests, ring, can_move
        self._grabbed_at = Vector2()
        self.guest_id: str | None = None
        self.clicked: str | None = None  # The last press began on them.
        self.at: Vector2 | None = None  # It is None until the press has become a drag.

    def take(self, intent: Intent) -> bool:
        """True if the intent was part of a drag."""
        was_dragging = self.at is not None
        if intent.at is None or intent.act in (Input.RELEASE, Input.CANCEL):
            self.clicked, self.guest_id, self.at = self.guest_id, None, None
            return was_dragging and intent.act in (Input.RELEASE, Input.CANCEL)
        if intent.act == Input.PRESS:
            self.guest_id = self._ring.seated_at(intent.at)
            self.at, self._grabbed_at = None, intent.at
        elif self.guest_id and self._can_move(self.guest_id):
            has_left = intent.at.distance_to(self._grabbed_at) > _DRAG_BEGINS
            if was_dragging or has_left:
                self._drag_to(self.guest_id, intent.at)
        return self.at is not None

    def _drag_to(self, guest_id: str, at: Vector2) -> None:
        self.at, nearest = at, self._ring.nearest_seat(at)
        if self._guests.seats[nearest] != guest_id:
            self._guests.move(guest_id, nearest)
            self._ring.follow()
