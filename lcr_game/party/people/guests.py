"""The people who have played, and where they sit for the next game."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum

from lcr_game.base import names
from lcr_game.base.language import counted, number
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.picture_names import name_after

MAX_SEATS = 100
RINGS = 5
READY_MADE_PLAYERS = 4
# Each could sting, so a guest has one only by choice. The rest, in their rings, fill every seat.
NEVER_DEALT = frozenset(
    {"calf", "crab", "dragon", "elephant", "monkey", "piglet", "raccoon", "sheep"}
    | {"pumpkin", "santa", "turkey"}
)


class Guess(StrEnum):
    """A typed name that has played before may be anyone's, so the whole table decides it."""

    NONE = "none"
    RETURNING = "returning"
    NEW = "new"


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
    paid_by: str = ""  # The id of whoever settles for them, when both are playing.
    guess: Guess = Guess.NONE  # It lasts until the game starts.
    # The everyday character that they picked, or had when they picked a holiday's. It is empty
    # while theirs was only dealt.
    picked: str = ""

    def __hash__(self) -> int:
        return hash(self.id)  # It is quick, and a guest is in the key of much that is drawn.


class GuestBook:
    """Everyone remembered. After each change, `on_change` gets the ids of any guests altered.

    No two who are seated, or among those who have played `tonight`, have the same name.
    """

    def __init__(
        self,
        guests: Iterable[Guest] = (),
        seats: Iterable[str] = (),
        *,
        pictures: Sequence[str] = (),
        max_seats: int = MAX_SEATS,
        on_change: Callable[[set[str]], None] = lambda altered: None,
        tonight: Callable[[], Collection[str]] = tuple,
    ) -> None:
        self._guests = {guest.id: guest for guest in guests}
        self._seats = [seat for seat in dict.fromkeys(seats) if seat in self._guests]
        self.pictures = list(pictures) or [""]
        self.max_seats = max_seats
        self._on_change = on_change
        self._tonight = tonight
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
        away = (guest for guest in reversed(self._guests.values()) if guest.id not in self._seats)
        return [guest for guest in away if not guest.ready_made and guest.guess != Guess.NEW]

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
        """Seat someone by name. Whoever played tonight under that name comes back."""
        self.require_room(1)
        name = names.checked_name(name, (guest.name for guest in self.seated))
        name = self._free_name(name, ready_made=False)
        guest = self._seat(self._called(name), seat)
        self._announce()
        return guest

    def bring_back(self, guest_id: str, seat: int | None = None) -> None:
        """Seat this very guest, in place of any guess at their name."""
        guest = self._guests[guest_id]
        for other in self.seated:
            if other.guess != Guess.NONE and names.same_name(other.name, guest.name):
                seat = self._seats.index(other.id)
                self._seats.remove(other.id)
        self.require_room(1)
        names.checked_name(guest.name, self._names_in_use(guest_id))
        self._seat(replace(guest, plays_itself=False, guess=Guess.NONE), seat)
        self._announce()

    def bring_all_back(self, guests: Iterable[Guest]) -> None:
        """Since they last sat together, two of them may have come by the same name."""
        for guest in guests:
            name = names.numbered(guest.name, self._names_in_use(guest.id))
            self._seat(replace(guest, name=name, plays_itself=False, guess=Guess.NONE))
        self._announce()

    def take_for(self, guest_id: str, past_id: str | None, *, is_sure: bool) -> str:
        """Give a guessed seat to a past guest or, with None, to someone new. Returns their id."""
        taken = guest = self._guests[guest_id]
        if past_id:
            taken = replace(self._guests[past_id], guess=Guess.RETURNING)
        elif guest.guess == Guess.RETURNING:
            taken = Guest(_new_id(), guest.name, guess=Guess.NEW)
        guess = Guess.NONE if is_sure else taken.guess
        taken = replace(taken, plays_itself=guest.plays_itself, guess=guess)
        if taken != guest:
            self._exchange(guest_id, taken)
        return taken.id

    def drop_guess(self, guest_id: str, *, is_kept: bool) -> None:
        """They were taken off the table before it was decided who they are."""
        self._put(replace(self._guests[guest_id], guess=Guess.NONE))
        if not is_kept:
            del self._guests[guest_id]
        self._announce()

    def add_all(self, newcomers: Sequence[str], *, instead: bool, ready_made: bool = False) -> None:
        """Seat a list, after those already seated or instead of them. Repeats get a number."""
        self.require_room(len(newcomers) - instead * len(self._seats))
        checked = [names.checked_name(name) for name in newcomers]
        if instead:
            self._seats.clear()
        for name in checked:
            name = self._free_name(name, ready_made)
            stand_in = (
                Guest(self._ready_made_id(name), name, ready_made=True) if ready_made else None
            )
            self._seat(stand_in or self._called(name))
        self._announce()

    def add_ready_made(self, count: int, *, plays_itself: bool = False) -> None:
        """Seat players who are named after their pictures."""
        self.require_room(count)
        for _ in range(count):
            picture, ring = self._free_look()
            name = self._free_name(name_after(picture), ready_made=True)
            self._seat(Guest(self._ready_made_id(name), name, picture, ring, plays_itself, True))
        self._announce()

    @contextmanager
    def renaming_ready_made(self) -> Iterator[None]:
        """Those named after their pictures follow any change of language or picture meanwhile."""
        named = [g.id for g in self.seated if g.ready_made and g.name == name_after(g.picture)]
        yield
        for guest in map(self._guests.__getitem__, named):
            name = names.numbered(name_after(guest.picture), self._names_in_use(guest.id))
            if name != guest.name:
                self._update(replace(guest, name=name))

    def remove(self, *guest_ids: str) -> None:
        self._seats = [seat for seat in self._seats if seat not in guest_ids]
        self._announce()

    def move(self, guest_id: str, seat: int) -> None:
        self._seats.remove(guest_id)
        self._seats.insert(seat, guest_id)
        self._announce()

    def rename(self, guest_id: str, name: str) -> None:
        """A seat that is nobody's yet goes to whoever has that name, and keeps its picture."""
        guest = self._guests[guest_id]
        is_unused = guest.ready_made and guest_id not in self._tonight()
        if names.tidy(name) == guest.name:
            return
        if is_unused or guest.guess == Guess.NEW:
            named = self._called(names.checked_name(name))
            names.checked_name(name, self._names_in_use(guest_id, named.id))
            if named.id not in self._guests:
                own_id = named.id if is_unused else guest_id
                named = replace(
                    guest, id=own_id, name=named.name, ready_made=False, guess=named.guess
                )
            self._exchange(guest_id, named)
        else:
            name = names.checked_name(name, self._names_in_use(guest_id))
            self._update(replace(guest, name=name, ready_made=False, guess=Guess.NONE))

    def set_picture(self, guest_id: str, picture: str, *, is_a_costume: bool = False) -> None:
        """A costume is a holiday's character, under which they keep their everyday one."""
        ring = self._free_ring(picture, but=guest_id)
        if ring is None:
            raise Mistake(
                counted(
                    "{count} player already has that picture.",
                    "{count} players already have that picture.",
                    RINGS,
                )
            )
        guest = self._guests[guest_id]
        picked = (guest.picked or guest.picture) if is_a_costume else picture
        self._update(replace(_with_look(guest, picture, ring), picked=picked))

    def take_off(self, costumes: Collection[str]) -> None:
        """Their holiday is over. Whoever has played tonight keeps theirs until the evening ends."""
        wearers = [
            guest
            for guest in self.everyone
            if guest.picture in costumes
            and guest.id not in self._tonight()
            and (guest.id in self._seats or not guest.ready_made)
        ]
        if not wearers:
            return
        with self.renaming_ready_made():
            for guest in wearers:
                picked = "" if guest.picked in costumes else guest.picked
                picture, ring = self._free_look(picked, among=self.everyone)
                self._put(replace(_with_look(guest, picture, ring), picked=picked))
        self._announce()

    def set_said_as(self, guest_id: str, name: str) -> None:
        if name != self._guests[guest_id].said_as:
            self._update(replace(self._guests[guest_id], said_as=name))

    def set_plays_itself(self, guest_id: str, plays_itself: bool) -> None:
        self._update(replace(self._guests[guest_id], plays_itself=plays_itself))

    def set_paid_by(self, guest_id: str, payer: str) -> None:
        if guest_id in self._guests:
            self._update(replace(self._guests[guest_id], paid_by=payer))

    def substitute(self, guest_id: str, heir: Guest) -> None:
        """`heir` takes their place in the book and, if it is someone else, their seat."""
        del self._guests[guest_id]
        self.remember(heir)
        for guest in self.everyone:
            if guest.paid_by == guest_id:
                self.remember(replace(guest, paid_by=heir.id * (guest.id != heir.id)))
        is_seated_too = heir.id in self._seats
        self._seats = [
            heir.id if seat == guest_id else seat
            for seat in self._seats
            if seat != guest_id or not is_seated_too
        ]
        self._announce()

    def take_in(self, guests: Iterable[Guest]) -> None:
        """From another book. Whoever is in both stays as they are here."""
        for guest in guests:
            self._guests.setdefault(guest.id, guest)
        self._announce()

    def reseat(self, seats: Iterable[str]) -> None:
        self._seats = [seat for seat in dict.fromkeys(seats) if seat in self._guests]
        self._announce()

    def put_back(self, as_they_were: Iterable[Guest], seats: Iterable[str]) -> None:
        """Setting up another evening may have dealt them other figures, or put them in doubt."""
        for was in as_they_were:
            guest = _with_look(self._guests[was.id], was.picture, was.ring)
            self._put(replace(guest, plays_itself=was.plays_itself, guess=Guess.NONE))
        self.reseat(seats)

    def tell_apart(self, guest_ids: Iterable[str]) -> None:
        """Version 1.0.0 could save an evening with one name twice."""
        taken: list[str] = []
        for guest in map(self._guests.__getitem__, dict.fromkeys([*guest_ids, *self._seats])):
            taken.append(names.numbered(guest.name, taken))
            if taken[-1] != guest.name:
                self._update(replace(guest, name=taken[-1]))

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

    def _called(self, name: str) -> Guest:
        namesakes = [guest for guest in self.absent if names.same_name(guest.name, name)]
        for guest in namesakes:
            if guest.id in self._tonight():
                return replace(guest, name=name, plays_itself=False)
        return Guest(_new_id(), name, guess=Guess.NEW if namesakes else Guess.NONE)

    def _exchange(self, guest_id: str, other: Guest) -> None:
        seat = self._seats.index(guest_id)
        del self._seats[seat]
        self._seat(other, seat)
        self._announce()

    def _names_in_use(self, *but: str) -> list[str]:
        return [self._guests[other].name for other in {*self._seats, *self._tonight()} - {*but}]

    def _free_name(self, name: str, ready_made: bool) -> str:
        """Someone of the same kind who played earlier tonight is not in the way: it is them."""
        away = (self._guests[each] for each in self._tonight() if each not in self._seats)
        returning = (guest.id for guest in away if guest.ready_made == ready_made)
        return names.numbered(name, self._names_in_use(*returning))

    def _ready_made_id(self, name: str) -> str:
        """The same as last time, so that the book doesn't fill with ready-made players."""
        known = (
            g.id for g in self._guests.values() if g.ready_made and names.same_name(g.name, name)
        )
        return max(known, key=self._tonight().__contains__, default=None) or _new_id()

    def _seat(self, guest: Guest, seat: int | None = None) -> Guest:
        twin = {(g.picture, g.ring): g for g in self.seated}.get((guest.picture, guest.ring))
        # A new guest's picture was only just dealt, so it gives way.
        if guest.picture and twin and twin.guess == Guess.NEW and not twin.picked:
            self._put(_with_look(twin, *self._free_look()))
        elif twin or not guest.picture:
            guest = _with_look(guest, *self._free_look(guest.picture if guest.picked else ""))
        self._put(guest)
        self._seats.insert(len(self._seats) if seat is None else seat, guest.id)
        return guest

    def _free_look(self, wanted: str = "", among: Iterable[Guest] = ()) -> tuple[str, int]:
        """The `wanted` picture, or else the least used, in a ring that sets it apart."""
        if wanted and (ring := self._free_ring(wanted)) is not None:
            return wanted, ring
        at_the_table = Counter(guest.picture for guest in self.seated)
        elsewhere = Counter(guest.picture for guest in among)
        dealt = (picture for picture in self.pictures if picture not in NEVER_DEALT)
        picture = min(dealt, key=lambda each: (at_the_table[each], elsewhere[each]), default="")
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
