"""Who is on show on the guest list, and where: those round the table, and those who wait."""

from pygame import Vector2

from lcr_game.base import names
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.set_up.floor_plan import FloorPlan, Place, floor_plan


class SeatRing:
    """A table of too many to name is turned, to bring others out of the crowd on its near side."""

    def __init__(self, context: Context, *, is_in_play: bool) -> None:
        self._context, self._guests = context, context.party.guests
        self._is_in_play = is_in_play
        self._turned_by = self._first_waiting = 0
        self._queue: list[str] = []
        self._stepped_up: set[str] = set()  # Each leaves a gap, so that the rest stay put.
        self.seated: dict[str, Place] = {}
        self.waiting: dict[str, Place] = {}
        self.plan: FloorPlan
        self._followed: object = None
        self.follow()

    @property
    def places(self) -> dict[str, Place]:
        return self.seated | self.waiting

    @property
    def crowd(self) -> int:
        return sum(place.name is None for place in self.plan.seats)

    @property
    def _here(self) -> list[str]:
        """Someone who has no seat in the next game may still be playing this one."""
        playing = self._context.audience.knows.present if self._is_in_play else ()
        return list(dict.fromkeys([*self._guests.seats, *playing]))

    def follow(self) -> None:
        """It is laid out again if anything that it depends on has changed."""
        party = self._context.party
        state = (party.revision, party.past.revision, party.past.is_known, party.settings)
        if state != self._followed:
            self._followed = state
            self._lay_out()

    def _lay_out(self) -> None:
        here = self._here
        away = [guest.id for guest in self._guests.absent if guest.id not in here]
        if not self._stepped_up or {*away, *self._stepped_up} != set(self._queue):
            self._queue, self._stepped_up = self._in_line(away), set()
        if self._first_waiting >= len(self._queue):
            self._first_waiting = 0
        self._place(here)
        if self._stepped_up and not self.waiting:
            self._stepped_up = set()
            self._lay_out()
        elif self._turned_by and not self.crowd:
            self._turned_by = 0
            self._lay_out()

    def _place(self, here: list[str]) -> None:
        turn = self._turned_by % max(1, len(here))
        ring, queue = here[turn:] + here[:turn], self._queue[self._first_waiting :]
        queue += self._queue[: self._first_waiting]
        seated, waiting = (tuple(self._guests[who].name for who in ids) for ids in (ring, queue))
        self.plan = floor_plan(seated, waiting, self._context.settings.large_print)
        self.seated = dict(zip(ring, self.plan.seats, strict=True))
        in_sight = zip(queue, self.plan.waiting, strict=False)
        self.waiting = {who: place for who, place in in_sight if who not in self.seated}

    def _in_line(self, away: list[str]) -> list[str]:
        """Those who were here earlier tonight come first, and then the party's latest tables."""
        party, known = self._context.party, set(away)
        tables = (recap.seats for recap in party.whose_table.history.evenings)
        order = [*party.evening.guests, *(who for table in tables for who in table), *away]
        return [who for who in dict.fromkeys(order) if who in known]

    def note_stepping_up(self, guest_id: str) -> None:
        self._stepped_up.add(guest_id)

    def bring_on_more(self) -> None:
        self._first_waiting += len(self.plan.waiting)
        self._lay_out()

    def turn(self, way: int) -> None:
        self._turned_by += way * (len(self.seated) - self.crowd)
        self._lay_out()

    def show(self, guest_id: str) -> None:
        """They come out of the crowd, or to the head of the queue."""
        self.follow()
        if guest_id in self.seated and not self.seated[guest_id].name:
            self._turned_by = self._here.index(guest_id) - 2
        elif guest_id in self._queue and guest_id not in self.places:
            self._first_waiting = self._queue.index(guest_id)
        self._lay_out()

    def called(self, typed: str) -> str | None:
        """The first whose name begins so. Two letters are the least that can mean anyone."""
        start = names.plain(typed.strip())
        ids = (*self.places, *self._queue) if start[1:] else ()
        return next(
            (who for who in ids if names.plain(self._guests[who].name).startswith(start)), None
        )

    def seated_at(self, point: Vector2) -> str | None:
        under = [who for who, place in self.seated.items() if place.box.collidepoint(point)]
        return min(under, key=lambda who: self._distance(who, point), default=None)

    def nearest_seat(self, point: Vector2) -> int:
        seats = self._guests.seats
        return seats.index(min(seats, key=lambda who: self._distance(who, point)))

    def _distance(self, guest_id: str, point: Vector2) -> float:
        return point.distance_to(self.seated[guest_id].box.center)
