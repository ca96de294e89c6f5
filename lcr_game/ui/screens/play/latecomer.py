"""Seats someone who arrives in the middle of a game."""

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, counted, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.guests import MAX_SEATS
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style


class Latecomer(Sheet):
    heading = entry("Add a latecomer")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = self.field = Field(_("Type a name"), names.MAX_NAME_LENGTH, self._seat)
        self._after = self.host.game.state.players[-1]
        self._deals_in = not self.host.stakes
        self.controls.focus = FIELD

    def draw(self, painter: Painter, form: Form) -> None:
        name, seat, deal = rows(self.frame(painter, (1300, 640)), 3, 24)
        self._name.paint(form, name.inflate(0, -16))
        form.chooser(
            seat,
            _("Sits on the left of"),
            self.host.game.state.players,
            self._after,
            lambda player: setattr(self, "_after", player),
            lambda player: self.host.guests[player].name,
            width=700,
            wraps=True,
        )
        form.toggle(
            deal,
            _("Deal them into this game"),
            self._deals_in,
            lambda is_on: setattr(self, "_deals_in", is_on),
            _("Off, they wait for the next one."),
        )
        cancel, confirm = columns(FRect(self.footer), 2, 28)
        form.button(cancel, _("Cancel"), self.back)
        form.button(confirm, _("Take a seat"), self._seat, "check", Style.GO)

    def _seat(self) -> None:
        state = self.host.game.state
        if self._deals_in and state.wilds_due:
            raise Mistake(
                _("{name} must first choose whom to take a chip from.").format(
                    name=self.host.guests[state.roller or ""].name
                )
            )
        if len(state.players) >= MAX_SEATS:
            raise Mistake(
                counted(
                    "The table is full at {count} player.",
                    "The table is full at {count} players.",
                    MAX_SEATS,
                )
            )
        guest = self.host.arrive(self._name.value, self._after)
        if self._deals_in:
            self.host.join(guest.id)
        self.context.play("comeback")
        self.context.voice.say(self.context.voice.name_of(guest.id))
        self.back()
