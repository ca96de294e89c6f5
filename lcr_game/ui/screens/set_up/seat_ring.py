"""The guests round the table, to be clicked or dragged to another seat."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import JOINTED_FROM
from lcr_game.ui.screens.context import Context
from lcr_game.ui.table.drawing import seats
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.seating import NAMED_SEATS, arrange_in_set_up
from lcr_game.ui.table.world.seats import Seat, Seating
from lcr_game.ui.theatre.actor import Actor, Spot, draw_seat
from lcr_game.ui.theatre.performance import ALIVE_SECONDS, pose_in
from lcr_game.ui.theatre.shot import Shot
from lcr_game.ui.widgets.controls import Controls
from lcr_game.ui.widgets.form import Form

_AT_ONCE = 6  # Dressing a whole crowd in one frame would hold it up.
_DRAG_BEGINS = 18
_GLIDE = 14  # how quickly a seat closes the gap to its place, per second


class SeatRing:
    def __init__(self, context: Context, open_guest: Callable[[str], object]) -> None:
        self._context, self._guests = context, context.party.guests
        self._open_guest = open_guest
        self._shown_at: dict[str, Vector2] = {}
        self._grabbed: tuple[str, Vector2] | None = None
        self._dragged_to: Vector2 | None = None
        self._clock, self._untouched = context.clock_at(0), 0.0

    @property
    def _seating(self) -> Seating:
        return arrange_in_set_up(tuple(self._guests.seated))

    def pointed_at(self, controls: Controls) -> Guest | None:
        keys = (controls.pressed, controls.hovered, controls.focus)
        return next(
            (self._guests[k] for k in keys if isinstance(k, str) and k in self._shown_at), None
        )

    def update(self, seconds: float, *, is_calm: bool) -> bool:
        before, self._shown_at = self._shown_at, {}
        newcomers = [guest for guest in self._guests.seats if guest not in before]
        newcomers *= bool(before) or len(newcomers) > NAMED_SEATS  # A family opens with the screen.
        for guest_id, seat in zip(self._guests.seats, self._seating.seats, strict=True):
            is_due = guest_id in newcomers[:_AT_ONCE] and self._is_drawn(guest_id, seat)
            if guest_id in newcomers and not is_due:
                continue
            was_at = before.get(
                guest_id, Vector2(places.SET_UP_CONTROLS.center) if before else seat.foot
            )
            is_there = is_calm or was_at.distance_to(seat.foot) < 1
            glided = was_at.lerp(seat.foot, min(1, _GLIDE * seconds))
            self._shown_at[guest_id] = seat.foot if is_there else glided
        self._untouched += seconds
        frame, passed = self._clock.frame, seconds * (self._untouched < ALIVE_SECONDS)
        self._clock = self._clock._replace(seconds=self._clock.seconds + passed, moves=not is_calm)
        return self._shown_at != before or (bool(before) and self._clock.frame != frame)

    def _is_drawn(self, guest_id: str, seat: Seat) -> bool:
        """If not, the worker is asked to draw them."""
        painter, spot = self._context.new_painter(), Spot(0, 0, seat.height)
        Actor(self._guests[guest_id], spot, sitting=seat.is_far).draw_afresh(painter)
        return self._context.display.back_end.art.order(painter.sprites)

    def drag(self, intent: Intent, controls: Controls) -> bool:
        """True if the intent was part of a drag."""
        self._untouched = 0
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
        nearest = self._seating.nearest(at, range(len(self._guests.seats)))
        if self._guests.seats[nearest] != guest_id:
            self._guests.move(guest_id, nearest)

    def draw(self, form: Form) -> None:
        painter, seating = form.painter, self._seating
        shot = Shot(painter, seating.camera)
        shot.draw_room()
        dragged = self._grabbed[0] if self._grabbed and self._dragged_to else None
        placed = [
            (guest, seat, self._shown_at.get(guest.id, seat.foot) - seat.foot)
            for guest, seat in zip(self._guests.seated, seating.seats, strict=True)
            if guest.id in self._shown_at
            or (not self._shown_at and len(seating.seats) <= NAMED_SEATS)
        ]
        placed.sort(key=lambda each: each[1].foot.y)
        for is_behind in (True, False):
            for guest, seat, shift in placed:
                if is_behind == (seating.is_far(seat) and seat.height >= JOINTED_FROM):
                    self._draw_guest(form, guest, seat, shift, is_dragged=guest.id == dragged)
            if is_behind:
                shot.draw_far_rim()
        for guest, seat, (right, down) in placed:
            with painter.moved(round(right), round(down)):
                painter.reuse(seats.draw_plate, guest, seat, None, guest.id == dragged)
        if dragged and self._dragged_to:
            spot = Spot(self._dragged_to.x, self._dragged_to.y + 100, 200)
            Actor(self._guests[dragged], spot, Pose(Mood.CHEERING)).draw(painter)

    def _draw_guest(
        self, form: Form, guest: Guest, seat: Seat, shift: Vector2, *, is_dragged: bool
    ) -> None:
        painter, spot = (
            form.painter,
            Spot(seat.foot.x + shift.x, seat.foot.y + shift.y, seat.height),
        )
        chair = seats.chair_at(spot, is_far=True) if self._seating.is_far(seat) else None
        if is_dragged:
            if chair:
                draw_seat(painter, chair)
            seats.draw_light(painter, seat.figure.center, seat.height, painter.colours.accent)
            return
        is_hovered = form.area(
            guest.id, seat.figure.move(shift), partial(self._open_guest, guest.id)
        )
        pose = pose_in(guest, Mood.CHEERING if is_hovered else Mood.IDLE, self._clock)
        Actor(guest, spot, pose, chair).draw(painter)
