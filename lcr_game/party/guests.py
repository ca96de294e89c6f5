"""The people who have played, and where they sit for the next game."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from lcr_game.base import names
from lcr_game.base.language import counted, number
from lcr_game.base.mistake import Mistake
from lcr_game.party.picture_names import name_after

MAX_SEATS = 100
RINGS = 5
READY_MADE_PLAYERS = 4


@dataclass(frozen=True)
class Guest:
    """The engine knows a guest by `id`, so scores outlast a new name or seat."""

    id: str
    name: str
    picture: str = ""
    ring: int = 0
    plays_itself: bool = False
    ready_made: bool = False
    said_as: str = ""  # the name that the announcer uses, if the host has chosen another


class GuestBook:
    """Everyone remembered. After each change, `on_change` gets the ids of any guests altered."""

    def __init__(
        self,
        guests: Iterable[Guest] = (),
        seats: Iterable[str] = (),
        *,
        pictures: Sequence[str] = (),
        max_seats: int = MAX_SEATS,
        on_change: Callable[[set[str]], None] = lambda altered: None,
    ) -> None:
        self._guests = {guest.id: guest for guest in guests}
        self._seats = [seat for seat in dict.fromkeys(seats) if seat in self._guests]
        self.pictures = list(pictures) or [""]
        self.max_seats = max_seats
        self._on_change = on_change
        self._altered: set[str] = set()

    def __getitem__(self, guest_id: str) -> Guest:
        return self._guests[guest_id]

    @property
    def everyone(self) -> list[Guest]:
        return list(self._guests.values())

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self._seats)

    @property
    def seated(self) -> list[Guest]:
        return [self._guests[seat] for seat in self._seats]

    @property
    def absent(self) -> list[Guest]:
        """Remembered people who have no seat, the newest first."""
        guests = reversed(self._guests.values())
        return [guest for guest in guests if guest.id not in self._seats and not guest.ready_made]

    @property
    def has_real_names(self) -> bool:
        return not all(guest.ready_made for guest in self.seated)

    def remember(self, guest: Guest) -> None:
        """Note a guest as a record has them. This is no news, so `on_change` isn't called."""
        self._guests[guest.id] = guest

    def dismiss_stand_ins(self) -> None:
        """Ready-made players give way to the first real name, unless they play themselves."""
        if not self.has_real_names:
            self.remove(*(guest.id for guest in self.seated if not guest.plays_itself))

    def add(self, name: str, seat: int | None = None) -> Guest:
        """Seat someone. A remembered name comes back as the same person."""
        self.require_room(1)
        name = names.checked_name(name, (guest.name for guest in self.seated))
        guest = self._seat(self._remembered(name) or Guest(_new_id(), name), seat)
        self._announce()
        return guest

    def add_all(self, newcomers: Sequence[str], *, instead: bool, ready_made: bool = False) -> None:
        """Seat a list, after those already seated or instead of them. Repeats get a number."""
        self.require_room(len(newcomers) - instead * len(self._seats))
        checked = [names.checked_name(name) for name in newcomers]
        if instead:
            self._seats.clear()
        for name in checked:
            name = names.numbered(name, (guest.name for guest in self.seated))
            stand_in = (
                Guest(self._ready_made_id(name), name, ready_made=True) if ready_made else None
            )
            self._seat(stand_in or self._remembered(name) or Guest(_new_id(), name))
        self._announce()

    def add_ready_made(self, count: int, *, plays_itself: bool = False) -> None:
        """Seat players who are named after their pictures."""
        self.require_room(count)
        for _ in range(count):
            picture, ring = self._free_look()
            taken = (guest.name for guest in self.seated)
            name = names.numbered(name_after(picture), taken)
            self._seat(Guest(self._ready_made_id(name), name, picture, ring, plays_itself, True))
        self._announce()

    def remove(self, *guest_ids: str) -> None:
        self._seats = [seat for seat in self._seats if seat not in guest_ids]
        self._announce()

    def move(self, guest_id: str, seat: int) -> None:
        self._seats.remove(guest_id)
        self._seats.insert(seat, guest_id)
        self._announce()

    def rename(self, guest_id: str, name: str, tonight: Collection[str] = ()) -> None:
        """`tonight` are the ids of those who have played, whose names stay their own."""
        guest = self._guests[guest_id]
        is_unused_seat = guest.ready_made and guest_id not in tonight
        others = {*self._seats, *(() if is_unused_seat else tonight)} - {guest_id}
        name = names.checked_name(name, (self._guests[other].name for other in others))
        if is_unused_seat and (returning := self._remembered(name)):
            seat = self._seats.index(guest_id)
            del self._seats[seat]
            self._update(self._seat(returning, seat))
        elif name != guest.name:
            self._update(replace(guest, name=name, ready_made=False))

    def set_picture(self, guest_id: str, picture: str) -> None:
        ring = self._free_ring(picture, but=guest_id)
        if ring is None:
            raise Mistake(
                counted(
                    "{count} player already has that picture.",
                    "{count} players already have that picture.",
                    RINGS,
                )
            )
        self._update(_with_look(self._guests[guest_id], picture, ring))

    def set_said_as(self, guest_id: str, name: str) -> None:
        if name != self._guests[guest_id].said_as:
            self._update(replace(self._guests[guest_id], said_as=name))

    def set_plays_itself(self, guest_id: str, plays_itself: bool) -> None:
        self._update(replace(self._guests[guest_id], plays_itself=plays_itself))

    def require_room(self, more: int) -> None:
        if len(self._seats) + more > self.max_seats:
            wanted = len(self._seats) + more
            raise Mistake(
                counted(
                    "The table has {count} seat, too few for {wanted}.",
                    "The table has {count} seats, too few for {wanted}.",
                    self.max_seats,
                    wanted=number(wanted),
                )
            )

    def _put(self, guest: Guest) -> None:
        if self._guests.get(guest.id, guest) != guest:
            self._altered.add(guest.id)
        self.remember(guest)

    def _announce(self) -> None:
        altered, self._altered = self._altered, set()
        self._on_change(altered)

    def _update(self, guest: Guest) -> None:
        self._put(guest)
        self._announce()

    def _remembered(self, name: str) -> Guest | None:
        known = next((guest for guest in self.absent if names.same_name(guest.name, name)), None)
        return known and replace(known, name=name, plays_itself=False)

    def _ready_made_id(self, name: str) -> str:
        """The same as last time, so that ready-made players keep their scores too."""
        known = (g.id for g in self._guests.values() if g.ready_made and g.name == name)
        return next(known, None) or _new_id()

    def _seat(self, guest: Guest, seat: int | None = None) -> Guest:
        looks = {(other.picture, other.ring) for other in self.seated}
        if not guest.picture or (guest.picture, guest.ring) in looks:
            guest = _with_look(guest, *self._free_look())
        self._put(guest)
        self._seats.insert(len(self._seats) if seat is None else seat, guest.id)
        return guest

    def _free_look(self) -> tuple[str, int]:
        """The least used picture, in a ring that sets it apart."""
        uses = Counter(guest.picture for guest in self.seated)
        picture = min(self.pictures, key=uses.__getitem__)
        return picture, self._free_ring(picture) or 0

    def _free_ring(self, picture: str, but: str = "") -> int | None:
        used = {guest.ring for guest in self.seated if guest.picture == picture and guest.id != but}
        return next((ring for ring in range(RINGS) if ring not in used), None)


def _with_look(guest: Guest, picture: str, ring: int) -> Guest:
    """Someone who goes by their figure goes by the new one."""
    by_figure = guest.said_as and names.same_name(guest.said_as, guest.picture)
    said_as = picture.capitalize() if by_figure else guest.said_as
    return replace(guest, picture=picture, ring=ring, said_as=said_as)


def _new_id() -> str:
    return os.urandom(4).hex()
