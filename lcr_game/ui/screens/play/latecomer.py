"""Seats someone who arrives in the middle of a game."""

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, counted, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.games.bracket import Bracket
from lcr_game.party.people.guests import MAX_SEATS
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
        self._heats = heats = self.shown.evening.bracket
        self._players = position.players if (position := self.shown.position) else ("",)
        self._after = self._players[-1]
        self._heat = (
            min(reversed(heats.open_heats), key=lambda n: len(heats.table(n)), default=0)
            if heats
            else 0
        )
        self._deals_in = not (heats or self.shown.chip_stakes)
        self.controls.focus = FIELD

    def draw(self, painter: Painter, form: Form) -> None:
        name, seat, deal = rows(self.frame(painter, (1300, 640)), 3, 24)
        self._name.paint(form, name.inflate(0, -16))
        if self._heats:
            self._draw_heats(form, seat, deal, self._heats)
        else:
            self._draw_seat(form, seat, deal)
        cancel, confirm = columns(FRect(self.footer), 2, 28)
        form.button(cancel, _("Cancel"), self.back)
        form.button(confirm, _("Take a seat"), self._seat, "check", Style.GO)

    def _draw_heats(self, form: Form, choice: FRect, note: FRect, heats: Bracket) -> None:
        form.chooser(
            choice,
            _("Plays in"),
            [*heats.open_heats, 0],
            self._heat,
            lambda heat: setattr(self, "_heat", heat),
            lambda heat: _("Heat {heat}").format(heat=heat) if heat else _("Just watching"),
            width=700,
            wraps=True,
        )
        words = _("Nobody can join a heat or a final once it has begun.")
        form.painter.words(words, note, 36, form.painter.colours.soft_text)

    def _draw_seat(self, form: Form, seat: FRect, deal: FRect) -> None:
        form.chooser(
            seat,
            _("Sits on the left of"),
            self._players,
            self._after,
            lambda player: setattr(self, "_after", player),
            lambda player: self.guests[player].name,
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

    def _require_a_gap(self) -> None:
        state = self.context.host.game.state
        if state.wilds_due:
            raise Mistake(
                _("{name} must first choose whom to take a chip from.").format(
                    name=self.guests[state.roller or ""].name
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

    def _seat(self) -> None:
        if self._deals_in:
            self._require_a_gap()
        guest = self.context.party.arrive(self._name.value, self._after)
        if self._heat:
            self.context.party.enter_heat(guest.id, self._heat)
        if self._deals_in and self.context.host.evening.under_way:  # or it was won a moment ago
            self.context.host.join(guest.id)
        self.context.play("comeback")
        self.context.voice.say(self.context.voice.name_of(guest.id))
        self.back()
