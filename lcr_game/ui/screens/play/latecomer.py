"""Seats someone who arrives once the evening has begun, and welcomes them."""

from functools import partial

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, counted, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.games.bracket import Bracket
from lcr_game.party.people.guests import MAX_SEATS, Guest
from lcr_game.party.shown import Shown
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.play import doorway, farewell
from lcr_game.ui.screens.routes import Answered, Open, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.screens.set_up import same_person
from lcr_game.ui.screens.set_up.spoken_name import SpokenName
from lcr_game.ui.screens.set_up.unsaid_names import UnsaidNames
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import surprises
from lcr_game.words.devices import Device

_WELCOME_SECONDS, _SECONDS_WITH_MORE_TO_READ = 3, 8


def takes_newcomers(shown: Shown) -> bool:
    """Whether a game is under way that someone may be dealt into."""
    evening = shown.evening
    return evening.under_way and not (evening.bracket or shown.played.start.is_grand_final)


class Latecomer(Sheet):
    heading = entry("Who has arrived?")

    def __init__(self, context: Context, name: str = "", leaver: str = "") -> None:
        """With a `leaver`, they sit down beside that guest, who is then seen off."""
        super().__init__(context)
        self._leaver = leaver
        self._name = self.field = Field(_("Type a name"), names.MAX_NAME_LENGTH, self._seat, name)
        evening, game = self.shown.evening, self.shown.game_under_way
        self._heats = heats = evening.bracket if evening.is_unfinished else None
        self._can_join = takes_newcomers(self.shown)
        self._players = (game.players if game and self._can_join else self.shown.seats) or ("",)
        self._after = self._leaver if self._leaver in self._players else self._players[-1]
        self._heat = (
            min(reversed(heats.open_heats), key=lambda n: len(heats.table(n)), default=0)
            if heats
            else 0
        )
        self._deals_in = self._can_join and not self.shown.chip_stakes
        self._unsaid = UnsaidNames(context, lambda guest: self.go(Open(SpokenName, guest)))
        self._arrived: Guest | None = None
        self._seat_taken: int | None = None  # It is held while the host is asked who they are.
        self._seconds = _WELCOME_SECONDS
        # A clicker can't type, and comes here by one Back too many.
        self.controls.focus = "cancel" if context.device == Device.CLICKER else FIELD

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        if self._arrived and self.age >= self._seconds:
            self.back()
        return has_changed or self._arrived is not None

    def back(self) -> None:
        self._give_up_seat()
        self.go(To.OUT_OF_SHEETS if self._arrived else To.BACK)
        if self._arrived and self._leaver:
            self.go(Answered(partial(farewell.begin, self.context, self._leaver)))

    def _give_up_seat(self) -> None:
        if self._seat_taken is not None:
            self.guests.remove(self.guests.seats[self._seat_taken])
            self._seat_taken = None

    def uncovered(self) -> None:
        """The announcer may have been taught their name."""
        if self._arrived:
            self._welcome(self._arrived)

    def draw(self, painter: Painter, form: Form) -> None:
        if self._arrived:
            self._draw_welcome(painter, form, self._arrived)
            return
        name, seat, deal = rows(self.frame(painter, (1300, 640)), 3, 24)
        self._name.paint(form, name.inflate(0, -16))
        if self._heats:
            self._draw_heats(form, seat, deal, self._heats)
        else:
            self._draw_seat(form, seat, deal)
        cancel, confirm = columns(FRect(self.footer), 2, 28)
        form.button(cancel, _("Cancel"), self.back, key="cancel")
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
            lambda player: self.guests[player].name if player else "",
            width=700,
            wraps=True,
        )
        if not self._can_join:
            is_final = self.shown.evening.under_way
            words = (
                _("Nobody can join a heat or a final once it has begun.")
                if is_final
                else _("They play from the next game.")
            )
            form.painter.words(words, deal, 36, form.painter.colours.soft_text)
            return
        form.toggle(
            deal,
            _("Deal them into this game"),
            self._deals_in,
            lambda is_on: setattr(self, "_deals_in", is_on),
            _("Off, they wait for the next one."),
        )

    def _draw_welcome(self, painter: Painter, form: Form, guest: Guest) -> None:
        body = self.frame(painter, doorway.SHEET)
        room = doorway.draw_guest(painter, guest, body, self)
        doorway.draw_time_left(painter, room, 1 - self.age / self._seconds)
        painter.words(self._outlook(guest), room.inflate(-40, -160), 84, painter.colours.accent)
        if self._unsaid.guests:
            self._unsaid.draw(
                form, FRect(self.footer.topleft, (self.footer.w - 324, self.footer.h))
            )
        self.done_button(form)

    def _outlook(self, guest: Guest) -> str:
        game, heats = self.shown.game_under_way, self._heats and self.shown.evening.bracket
        if game and guest.id in game.players:
            return _("You're in this game!")
        if heats and (heat := heats.heat_of(guest.id)) in heats.open_heats:
            return _("You play in heat {heat}!").format(heat=heat)
        if heats or self.shown.evening.is_finished or (game and not self._can_join):
            return _("Just in time to cheer!")
        return _("You're in the next game!")

    def _require_a_gap(self) -> None:
        state = self.context.host.game.state
        if state.draw_due:
            raise Mistake(surprises.invitation(self.guests[state.roller or ""]))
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
        self._give_up_seat()
        party, host = self.context.party, self.context.host
        joins = self._deals_in and host.evening.under_way  # or it was won a moment ago
        if joins:
            self._require_a_gap()
        guest = party.arrive(self._name.value, self._after)
        self._seat_taken = self.guests.seats.index(guest.id)
        same_person.ask(party, self.go, lambda: self._let_in(joins))

    def _let_in(self, joins: bool) -> None:
        party, host = self.context.party, self.context.host
        guest, self._seat_taken = self.guests.seated[self._seat_taken or 0], None
        # They have a seat by now, so a refusal is told along with the welcome.
        if self._heat:
            self.attempt(lambda: party.enter_heat(guest.id, self._heat))
        elif joins:
            self.attempt(lambda: host.join(guest.id))
        self.context.play("comeback")
        self._welcome(guest)

    def _welcome(self, guest: Guest) -> None:
        self._arrived, self.field, self.age = guest, None, 0
        self.title = _("Welcome, {name}!").format(name=guest.name)
        has_more = self.complaint or self._unsaid.guests
        self._seconds = _SECONDS_WITH_MORE_TO_READ if has_more else _WELCOME_SECONDS
        self.controls.focus = MAIN
        self.ignore_second_click()
        self.context.voice.say(self.context.voice.name_of(guest.id))
