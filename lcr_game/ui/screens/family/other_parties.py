"""A button for each of the other parties. A click puts that party on show."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from lcr_game.party.scores.parties import PartyHistory
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.widgets.form import Form


def draw(screen: Screen, form: Form, boxes: Iterable[FRect]) -> None:
    """Every party is dealt the same figures, so only a name tells them apart."""
    table = screen.context.party.whose_table

    def look_at(party: PartyHistory) -> None:
        table.look_at(party)
        screen.ignore_second_click()

    known = [(party, people) for party in table.other_parties if (people := table.people_of(party))]
    for (party, (first, *others)), box in zip(known, boxes, strict=False):
        label = f"{first.name} + {len(others)}" if others else first.name
        form.button(box, label, partial(look_at, party), "people", size=32)
