"""A small tile of faces for each of the other parties. A click puts that party on show."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from lcr_game.base import formats
from lcr_game.party.scores.parties import PartyHistory
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.widgets.form import Form

TILE = (168, 72)
_FACES, _FACE = 3, 50


def draw(screen: Screen, form: Form, boxes: Iterable[FRect]) -> None:
    table = screen.context.party.whose_table

    def look_at(party: PartyHistory) -> None:
        table.look_at(party)
        screen.ignore_second_click()

    for party, box in zip(table.other_parties, boxes, strict=False):
        faces = table.people_of(party)[:_FACES]
        label = formats.listed([guest.name for guest in faces])
        form.tile(box.topleft, box, partial(look_at, party), label)
        for index, guest in enumerate(faces):
            x = box.centerx + _FACE * (index - (len(faces) - 1) / 2)
            form.painter.avatar(guest, (x, box.centery - 2), _FACE)
