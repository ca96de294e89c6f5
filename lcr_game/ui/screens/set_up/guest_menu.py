"""What a click on a seated guest offers, and the bubbles that it leads to."""

from functools import partial

from pygame import FRect

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.engine import Leave, step
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.host_screen import HostScreen
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.screens.set_up import name_card, same_person
from lcr_game.ui.screens.set_up.farewell import Farewell
from lcr_game.ui.screens.set_up.latecomers import THIS_GAME, Latecomers
from lcr_game.ui.screens.set_up.name_card import NameCard
from lcr_game.ui.screens.set_up.seat_ring import SeatRing
from lcr_game.ui.widgets.bubble import Bubble, Option
from lcr_game.ui.widgets.controls import MAIN, Controls
from lcr_game.ui.widgets.field import FIELD
from lcr_game.ui.widgets.form import Form, Style

_MOVING_SIZE = (720, 180)
_FELT = FRect(960, 470, 0, 0)  # The bubble for moving stays here, so its arrows don't run away.


class GuestMenu:
    """With no `latecomers`, the table is being laid for a new game, and one under way is spared."""

    def __init__(self, screen: HostScreen, ring: SeatRing, latecomers: Latecomers | None) -> None:
        self._screen, self._ring, self._latecomers = screen, ring, latecomers
        self._host, self._guests = screen.context.host, screen.guests
        self._chosen_first = self._host.programme.goes_first
        self.about: str | None = None  # whose bubble is open
        self.name_card: NameCard | None = None
        self.farewell: Farewell | None = None

    @property
    def first(self) -> str | None:
        return same_person.seat_of(self._chosen_first, self._guests)

    def can_move(self, guest_id: str) -> bool:
        """Nobody changes places in the middle of their game."""
        return guest_id in self._guests.seats and not (self._latecomers and self._plays(guest_id))

    def open(self, guest_id: str) -> None:
        guest, screen = self._guests[guest_id], self._screen
        by_itself = partial(self._guests.set_plays_itself, guest_id, not guest.plays_itself)
        options = [
            Option(_("Look"), screen.to(Open(Looks, guest_id)), "picture"),
            Option(_("Name"), partial(self.open_name, guest_id), "speaker"),
        ]
        if self.can_move(guest_id) and self._guests.seats[1:]:
            options.append(Option(_("Move"), partial(self._open_moving, guest_id), "shuffle"))
        options += self._ways_into_the_game(guest)
        options.append(Option(_("Plays itself"), by_itself, "robot", guest.plays_itself))
        options.append(Option(_("Leaves"), partial(self.open_farewell, guest_id), "door"))
        screen.open_menu(self._point_at(guest_id), options)
        screen.start_chore(self._order_the_name_card(guest))

    def _order_the_name_card(self, guest: Guest) -> Steps[None]:
        """It has so many words that drawing them all as it opens would hold that frame up."""
        yield
        if self.about == guest.id and not self.name_card:
            context, card = self._screen.context, NameCard(self._screen, guest, self._give_seat_to)
            form = Form(context.new_painter(), Controls(), is_on_paper=True)
            Bubble(_FELT, name_card.SIZE, card.draw).paint(form, self.forget)
            context.display.back_end.art.order(form.painter.sprites)

    def forget(self) -> None:
        """The bubble has closed."""
        if self.name_card:
            self.name_card.spoken.stop_listening()
        self.about = self.name_card = self.farewell = None

    def _point_at(self, guest_id: str) -> FRect:
        self._ring.show(guest_id)
        self.about = guest_id
        return self._ring.seated[guest_id].box

    def _plays(self, guest_id: str) -> bool:
        game = self._screen.shown.game_under_way
        return game is not None and guest_id in game.players

    def _ways_into_the_game(self, guest: Guest) -> list[Option]:
        latecomers, screen = self._latecomers, self._screen
        if latecomers and (parts := latecomers.parts_for(guest)):
            part, change = latecomers.part_of(guest), partial(latecomers.give_next_part, guest)
            if THIS_GAME in parts:
                return [Option(_("Deal in now"), change, "plus", bool(part))]
            label = _("Heat {heat}").format(heat=part) if part else _("Just watching")
            return [Option(label, partial(self._give_next_heat, guest), "forward")]
        if screen.settings.heats is not None or (latecomers and screen.shown.evening.is_unfinished):
            return []  # In heats, every first roller is drawn.
        is_first = guest.id == self.first
        choose = partial(setattr, self, "_chosen_first", None if is_first else guest)
        return [Option(_("Goes first"), choose, "dice", is_first)]

    def _give_next_heat(self, guest: Guest) -> None:
        """The menu stays open, so that they can step on to another."""
        assert self._latecomers
        self._latecomers.give_next_part(guest)
        self.open(guest.id)

    def open_name(self, guest_id: str) -> None:
        screen = self._screen
        card = NameCard(screen, self._guests[guest_id], self._give_seat_to)
        screen.open_bubble(self._point_at(guest_id), name_card.SIZE, card.draw)
        self.name_card, screen.field, screen.controls.focus = card, card.field, FIELD

    def _give_seat_to(self, guest_id: str, name: str) -> None:
        self._host.party.arrive(name, after=guest_id)
        self._screen.close_bubble()
        self.open_farewell(guest_id)

    def _open_moving(self, guest_id: str) -> None:
        self._point_at(guest_id)
        self._screen.open_bubble(_FELT, _MOVING_SIZE, partial(self._draw_moving, guest_id))

    def _draw_moving(self, guest_id: str, form: Form, inside: FRect) -> None:
        hint, buttons = rows(inside, 2, 12)
        words = _("Move {name}, or drag anyone.").format(name=self._guests[guest_id].name)
        form.painter.words(words, hint, 38, form.painter.colours.ink)
        back, forward, done = columns(buttons, 3)
        form.button(back, "", partial(self._move, guest_id, -1), "back")
        form.button(forward, "", partial(self._move, guest_id, 1), "forward", key=MAIN)
        form.button(done, _("Done"), self._screen.close_bubble, "check", Style.GO)

    def _move(self, guest_id: str, way: int) -> None:
        seats = self._guests.seats
        self._guests.move(guest_id, (seats.index(guest_id) + way) % len(seats))
        self._ring.show(guest_id)

    def open_farewell(self, guest_id: str) -> None:
        """Whoever has nothing to lose or to settle just goes."""
        host, screen = self._host, self._screen
        if self._latecomers:
            if host.evening.under_way and guest_id in host.game.state.players:
                step(host.game.state, Leave(guest_id))  # It raises if they can't go just now.
            if host.evening.stakes_in_force:  # A roll in the air counts, so their account needs it.
                screen.context.audience.catch_up()
        shown = screen.shown
        farewell, heats = Farewell(shown, self._guests[guest_id]), shown.evening.bracket
        is_in_heats = heats and not heats.is_over and heats.heat_of(guest_id)
        is_playing = is_in_heats or self._plays(guest_id)
        if is_playing and not self._latecomers:
            self._guests.remove(guest_id)
        elif is_playing or farewell.lines:
            draw = partial(farewell.draw, screen.close_bubble, partial(self._see_off, farewell))
            screen.open_bubble(self._point_at(guest_id), farewell.size, draw)
            self.farewell = farewell
        else:
            host.party.unseat(guest_id)

    def _see_off(self, farewell: Farewell) -> None:
        """Newcomers are let in first, or the leaver might end a game that they were to join."""
        host, screen, who = self._host, self._screen, farewell.guest.id

        def leave() -> None:
            if self._latecomers:
                self._latecomers.let_in()
            if farewell.settles_with:
                host.party.accounts.settle_with(who, farewell.settles_with)
            had_a_game, was_under_way = host.position is not None, host.evening.under_way
            is_playing = was_under_way and who in host.game.state.players
            (host.leave if is_playing else host.party.unseat)(who)
            if self._latecomers and had_a_game and host.position is None:
                screen.go(To.TABLE)  # A heat that loses someone it has placed is closed.
            elif was_under_way and not host.evening.under_way:
                screen.go(To.OUT_OF_SHEETS)  # Someone has won, which the table must show.

        screen.close_bubble()
        if self._latecomers and self._latecomers.any_will_play:
            same_person.ask(host.party, screen.go, leave)
        else:
            leave()
