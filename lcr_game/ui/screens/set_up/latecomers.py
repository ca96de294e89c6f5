"""Those who arrive during play. Each is let in only when the host carries on.

Until then they can be moved to another seat, or taken away again at no cost.
"""

from collections import Counter

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Join, step
from lcr_game.party.games.bracket import Bracket
from lcr_game.party.people.guests import MAX_SEATS, Guest
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.set_up import same_person

WATCHES, THIS_GAME = 0, -1  # Any other part is the number of a heat.


class Latecomers:
    def __init__(self, context: Context) -> None:
        self._host, self._audience = context.host, context.audience
        self._were_here = set(self._audience.knows.present)
        self._parts: dict[Guest, int] = {}

    @property
    def _heats(self) -> Bracket | None:
        evening = self._audience.knows.evening
        return evening.bracket if evening.is_unfinished else None

    @property
    def any_will_play(self) -> bool:
        return any(self._parts.values())

    def part_of(self, guest: Guest) -> int:
        return self._parts.get(guest, WATCHES)

    def parts_for(self, guest: Guest) -> list[int]:
        """What they could be let into. Nobody joins a heat or a final once it has begun."""
        shown = self._audience.knows
        if heats := self._heats:
            return [] if heats.has_had(guest.id) else heats.open_heats
        game = shown.game_under_way
        is_open = game and guest.id not in game.players and not shown.played.start.is_grand_final
        return [THIS_GAME] if is_open else []

    def follow(self) -> list[Guest]:
        """Returns whoever has been seated since it last looked."""
        book = self._host.guests
        self._were_here &= set(self._audience.knows.present)
        seats = {same_person.seat_of(guest, book): part for guest, part in self._parts.items()}
        self._parts = {book[who]: part for who, part in seats.items() if who}
        arrived = [g for g in book.seated if g.id not in self._were_here and g.id not in seats]
        self._parts |= dict.fromkeys(arrived, WATCHES)
        return arrived

    def give_usual_part(self, guest: Guest) -> None:
        """It is in the smallest heat, or in this game unless that would cost them something."""
        parts, heats, joining = self.parts_for(guest), self._heats, Counter(self._parts.values())
        if parts and heats:
            self._parts[guest] = min(parts[::-1], key=lambda n: len(heats.table(n)) + joining[n])
        elif parts and not self._audience.knows.chip_stakes:
            self.give_next_part(guest)

    def give_next_part(self, guest: Guest) -> None:
        parts = [WATCHES, *self.parts_for(guest)]
        part = parts[(parts.index(self.part_of(guest)) + 1) % len(parts)]
        if part == THIS_GAME:
            self._require_a_gap(guest)
        self._parts[guest] = part

    @property
    def welcome(self) -> str:
        """It is for the newest of them, and is empty if there is none."""
        if (guest := next(reversed(self._parts), None)) is None:
            return ""
        return _("Welcome, {name}!").format(name=guest.name) + " " + self._outlook(guest)

    def _outlook(self, guest: Guest) -> str:
        evening, part = self._audience.knows.evening, self.part_of(guest)
        if part == THIS_GAME:
            return _("You're in this game!")
        if part:
            return _("You play in heat {heat}!").format(heat=part)
        if self._heats or evening.is_finished or (evening.under_way and not self.parts_for(guest)):
            return _("Just in time to cheer!")
        return _("You're in the next game!")

    def let_in(self) -> None:
        """It must be known by now who each of them is."""
        self.follow()
        for guest in self._host.guests.seated:
            self._were_here.add(guest.id)
            part = self._parts.pop(guest, WATCHES)
            if part not in self.parts_for(guest):
                continue
            if part != THIS_GAME:
                self._host.party.enter_heat(guest.id, part)
            elif self._host.evening.under_way:  # It may have been won a moment ago.
                self._host.join(guest.id)

    def _require_a_gap(self, guest: Guest) -> None:
        state = self._host.game.state
        step(state, Join(guest.id, 0))  # It raises if nobody can join just now.
        if len(state.players) + list(self._parts.values()).count(THIS_GAME) >= MAX_SEATS:
            raise Mistake(
                counted(
                    "The table is full at {count} player.",
                    "The table is full at {count} players.",
                    MAX_SEATS,
                )
            )
