"""Whose figures the title shows."""

from dataclasses import dataclass
from datetime import date

from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.ui.screens.family import occasion


@dataclass(frozen=True)
class Welcomers:
    champions: tuple[Guest, ...]
    others: tuple[Guest, ...]


def of(party: Party, today: date) -> Welcomers:
    """Those seated, or else the last party. With no real guests yet, the theme's own figures."""
    book, family = party.guests, party.whose_table.people
    if not family:
        return Welcomers((), tuple(Guest(picture, "", picture) for picture in book.pictures[:6]))
    crowned = occasion.defending_champions(party.whose_table.history, today)
    return Welcomers(
        tuple(guest for guest in book.everyone if guest.id in crowned and not guest.ready_made),
        tuple(guest for guest in family if guest.id not in crowned),
    )
