"""Whose figures the title shows."""

from dataclasses import dataclass
from datetime import date

from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.ui.screens.family import occasion


@dataclass(frozen=True)
class Household:
    champions: tuple[Guest, ...]
    others: tuple[Guest, ...]


def of(party: Party, today: date) -> Household:
    """Those seated, or else the last party. With no real guests yet, the theme's own figures."""
    book = party.guests
    real = {guest.id: guest for guest in book.everyone if not guest.ready_made}
    tables = (book.seats, party.evening.guests, *(each.seats for each in party.past.recaps[:1]))
    family = next((table for table in tables if not real.keys().isdisjoint(table)), None)
    if family is None:
        return Household((), tuple(Guest("", "", picture) for picture in book.pictures[:6]))
    crowned = occasion.defending_champions(party.past, today)
    return Household(
        tuple(guest for who, guest in real.items() if who in crowned),
        tuple(real[who] for who in family if who in real and who not in crowned),
    )
