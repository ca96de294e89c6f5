"""The table, as the guest list: who is here, before a game or in the middle of one."""

from datetime import date
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.people.guests import READY_MADE_PLAYERS
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render import text
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, SAFE, box_at
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import HEADING, HostScreen
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.routes import Answer, Ask, Open, StartGame, To
from lcr_game.ui.screens.set_up import figures, same_person
from lcr_game.ui.screens.set_up.earlier_table import EarlierTable
from lcr_game.ui.screens.set_up.figures import Figure
from lcr_game.ui.screens.set_up.floor_plan import CAMERA, Place
from lcr_game.ui.screens.set_up.guest_menu import GuestMenu
from lcr_game.ui.screens.set_up.latecomers import THIS_GAME, Latecomers
from lcr_game.ui.screens.set_up.name_entry import NameEntry
from lcr_game.ui.screens.set_up.seat_drag import SeatDrag
from lcr_game.ui.screens.set_up.seat_ring import SeatRing
from lcr_game.ui.screens.set_up.unsaid_names import UnsaidNames
from lcr_game.ui.screens.set_up.walks import Walks
from lcr_game.ui.theatre.shot import Shot
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.field import FIELD
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes, tonight
from lcr_game.words.devices import Device

# These lie on the felt.
_NAME_ROW = box_at((MIDDLE_X, 540), 720, 76)
_START = box_at((MIDDLE_X, 642), 400, 100)
_EARLIER_TABLE = FRect(_START.x - 320, _START.y, 300, _START.h)
_TONIGHT = box_at((MIDDLE_X, 744), 900, 76)
_TURN_BACK, _TURN_ON = (box_at((MIDDLE_X + side * 570, 612), 76, 76) for side in (-1, 1))
# These hang on the wall, out of the way of Start.
_BACK = FRect(SAFE.topleft, (84, 84))
_AFRESH = FRect(SAFE.x, HEADING.bottom + 16, 252, 92)
_CHARACTERS = _AFRESH.move(SAFE.w - _AFRESH.w, 0)


class SetUp(HostScreen):
    has_figures = True

    def __init__(self, context: Context, *, is_in_play: bool = False) -> None:
        super().__init__(context)
        self.is_before_play = not is_in_play
        if not (self.guests.seats or self.guests.absent or is_in_play):
            self.guests.add_ready_made(READY_MADE_PLAYERS)  # A new family can play at once.
        self._latecomers = Latecomers(context) if is_in_play else None
        self._ring = SeatRing(context, is_in_play=is_in_play)
        self._entry = NameEntry(self, self._ring, self.back if is_in_play else self._start)
        self.field = self._entry.field
        self._menu = GuestMenu(self, self._ring, self._latecomers)
        self._drag = SeatDrag(self.guests, self._ring, self._menu.can_move)
        self._earlier_table = EarlierTable(context.party)
        self._unsaid = UnsaidNames(context, self._menu.open_name)
        self._followed: object = None
        self._pointed_at: str | None = None  # It may be one of the crowd, who are no controls.
        self.controls.focus = MAIN if context.device == Device.CLICKER else FIELD
        self._follow_guests()
        self._walks = Walks(self._ring.places, self._is_drawn)

    @classmethod
    def in_play(cls, context: Context) -> "SetUp":
        """It lies over a game, or over a scene between two, and goes back to it."""
        return cls(context, is_in_play=True)

    @property
    def is_a_question(self) -> bool:  # type: ignore[override]
        return self._menu.farewell is not None

    def update(self, seconds: float) -> bool:
        has_changed = self._follow_guests()
        self._entry.follow_the_typing()
        if card := self._menu.name_card:
            has_changed |= self.context.microphone.is_open
            self.attempt(lambda: card.spoken.update(seconds))
        has_changed |= self._walks.update(seconds, self._ring.places, moves=self.clock.moves)
        return super().update(seconds) or has_changed

    def _follow_guests(self) -> bool:
        """Who a name is, and whose rules are in force, both depend on who else is seated."""
        party = self.context.party
        if self._followed == self._state_of_the_guests:
            return False
        if party.past.is_known and not self.bubble:
            party.recognition.guess()
            if party.whose_table.follow(party.recognition):
                self.context.follow_settings()
        if self._latecomers:
            for guest in self._latecomers.follow():
                self.attempt(partial(self._latecomers.give_usual_part, guest))
        self._earlier_table.look_back(date.today())
        self._ring.follow()
        self._followed = self._state_of_the_guests
        return True

    @property
    def _state_of_the_guests(self) -> object:
        party = self.context.party
        return party.revision, party.past.revision, party.past.is_known, self.bubble is None

    def _is_drawn(self, guest_id: str, place: Place) -> bool:
        """If not, the worker is asked to draw them."""
        figures.draw_at_rest(painter := self.context.new_painter(), self.guests[guest_id], place)
        return self.context.display.back_end.art.order(painter.sprites)

    def handle(self, intent: Intent) -> None:
        card = self._menu.name_card
        if intent.act in (Input.DROP_FILE, Input.DROP_TEXT) or (
            intent.act == Input.PASTE and not card
        ):
            self.close_bubble()
            self._entry.take(intent)
        elif self.bubble:
            if intent.act == Input.CANCEL and card:
                card.spoken.stop_listening()
            super().handle(intent)
        elif self._drag.take(intent):
            self.controls.pressed = None
        elif not self._is_for_the_crowd(intent):
            super().handle(intent)

    def _is_for_the_crowd(self, intent: Intent) -> bool:
        if intent.at is None:
            return False
        who = self._pointed_at = self._ring.seated_at(intent.at)
        is_clicked = intent.act == Input.RELEASE and who == self._drag.clicked
        if who and is_clicked and not self._ring.seated[who].name:
            self._menu.open(who)
            return True
        return False

    def uncovered(self) -> None:
        """Once tonight is settled, a clicker's next press starts the game."""
        if self.controls.focus == "tonight":
            self.controls.focus = MAIN

    def close_bubble(self) -> None:
        super().close_bubble()
        self._menu.forget()
        self.field, self._pointed_at = self._entry.field, None

    def back(self) -> None:
        if self._latecomers:
            same_person.ask(self.context.party, self.go, self._carry_on)
        else:
            self.go(To.TITLE)

    def _carry_on(self) -> None:
        assert self._latecomers
        self._latecomers.let_in()
        first = self._menu.first
        self.context.host.programme.goes_first = self.guests[first] if first else None
        self.go(To.OUT_OF_SHEETS)

    def leave(self) -> None:
        self._menu.forget()
        super().leave()

    def draw_room(self, painter: Painter) -> None:
        Shot(painter, CAMERA).draw_room()

    def draw(self, painter: Painter, form: Form) -> None:
        self._ring.follow()
        ring, drag = self._ring, self._drag
        shown = {who: self._figure(who) for who in ring.places}
        if not ring.seated:
            figures.draw_empty_chairs(painter)
        figures.draw_all(painter, shown, self._walks, self.clock)
        self._draw_middle(form)
        self._draw_guests_as_controls(form)
        self._draw_heading(form)
        self._draw_corners(form)
        if drag.guest_id in shown and drag.at:
            figures.draw_held(
                painter, shown[drag.guest_id].guest, drag.at, ring.seated[drag.guest_id]
            )
        elif (who := self._pointed_at) in ring.seated and not ring.seated[who].name:
            figures.draw_name_over(painter, self.guests[who], ring.seated[who])

    def _figure(self, guest_id: str) -> Figure:
        guest, game, chips = self.guests[guest_id], self.shown.game_under_way, None
        if game and self._latecomers:
            if guest_id in game.players:
                chips = game.chips_of(guest_id)
            elif self._latecomers.part_of(guest) == THIS_GAME:
                chips = game.rules.starting_chips
        lit = (self._menu.about,) if self.bubble else (self.controls.hovered, self._entry.meant)
        is_waiting = guest_id in self._ring.waiting
        return Figure(
            guest,
            is_waiting=is_waiting,
            is_lit=guest_id in lit,
            is_watching=bool(game and self._latecomers) and chips is None and not is_waiting,
            goes_first=guest_id == self._menu.first,
            chips=chips,
            is_held=self._drag.at is not None and guest_id == self._drag.guest_id,
        )

    def _draw_guests_as_controls(self, form: Form) -> None:
        ring = self._ring
        for who, place in ring.waiting.items():
            form.area(
                who, place.box, partial(self._entry.bring_back, who), label=self.guests[who].name
            )
        if ring.plan.more:
            form.button(ring.plan.more, "", ring.bring_on_more, "forward", key="more guests")
        for who, place in ring.seated.items():
            if place.name:
                form.area(
                    who, place.box, partial(self._menu.open, who), label=self.guests[who].name
                )
        if ring.crowd:
            form.button(_TURN_ON, "", partial(ring.turn, 1), "forward", key="turn on")
            form.button(_TURN_BACK, "", partial(ring.turn, -1), "back", key="turn back")

    def _draw_heading(self, form: Form) -> None:
        """Anything that the host should put right takes its place."""
        seated, self.title = self.guests.seated, ""
        if unshown := next((guest for guest in seated if not text.can_show(guest.name)), None):
            warning = _("This computer has no font for “{name}”. Try another spelling.")
            fix = partial(self._menu.open_name, unshown.id)
            form.button(HEADING, warning.format(name=unshown.name), fix, "warning", key="no font")
        elif self._unsaid.guests and not self.complaint:
            self._unsaid.draw(form, HEADING)
        elif self._latecomers:
            self.title = self._latecomers.welcome or _("Who's coming or going?")
        elif len(seated) > READY_MADE_PLAYERS:
            self.title = counted("{count} player tonight", "{count} players tonight", len(seated))
        else:
            self.title = _("Who's here tonight?")

    def _draw_middle(self, form: Form) -> None:
        """A clicker meets them in this order, and the likeliest come first."""
        self._draw_start(form)
        if self._earlier_table.guests:
            label, seat = self._earlier_table.label, self._seat_earlier_table
            form.button(_EARLIER_TABLE, label, seat, "people", Style.CHOSEN)
        line = tonight.in_a_line(self.context.forecast(is_new_game=self.is_before_play))
        form.button(_TONIGHT, line, self.to(To.TONIGHT), "pencil", key="tonight")
        self._entry.draw(form, _NAME_ROW)

    def _draw_corners(self, form: Form) -> None:
        if self._latecomers:
            form.button(_AFRESH, _("New game"), self.to(To.SET_UP), "shuffle", size=32)
            return
        if self.guests.seats and not self.shown.evening.has_begun:
            pass_round = self.to(Open(Looks, passes_round=True))
            form.button(_CHARACTERS, _("Choose characters"), pass_round, size=32)
        if self.guests.has_real_names:
            form.button(_AFRESH, _("Clear the table"), self._ask_to_clear, "trash", size=32)
        form.button(_BACK, "", self.back, "close", key="close")

    def _draw_start(self, form: Form) -> None:
        """Nobody starts a game that costs anything without seeing what."""
        painter, stakes = form.painter, self.settings.stakes
        if self._latecomers or not stakes:
            label, size = (_("Carry on"), 52) if self._latecomers else (_("Start"), 64)
            form.button(_START, label, self._entry.go_on, "play", Style.GO, key=MAIN, size=size)
            return
        face = form.card(_START, _("Start"), self._entry.go_on, Style.GO, key=MAIN)
        line = FRect(face.x + 8, face.y, face.w - 16, 52)
        painter.words(_("Start"), line, 44, painter.colours.on_go)
        below = FRect(line.x, line.bottom, line.w, 40)
        painter.words(prizes.played_for(stakes), below, 32, painter.colours.on_go)

    def _seat_earlier_table(self) -> None:
        self._earlier_table.seat()
        self.controls.focus = MAIN
        self.context.play("chip")
        self.ignore_second_click()

    def _ask_to_clear(self) -> None:
        detail = _("Everyone is remembered, with their scores, and waits beside the table.")
        clear = Answer(_("Clear it"), lambda: self.guests.remove(*self.guests.seats))
        self.go(Ask(_("Clear the table?"), detail, [Answer(_("Keep them")), clear]))

    def _start(self) -> None:
        missing = MIN_PLAYERS - len(self.guests.seats)

        def fill_and_start() -> None:
            self.guests.add_ready_made(missing, plays_itself=True)
            self.go(StartGame(self._menu.first))

        if missing > 0:
            title = _("It takes {count} to play").format(count=MIN_PLAYERS)
            detail = counted(
                "Add more names, or let the computer fill {count} seat.",
                "Add more names, or let the computer fill {count} seats.",
                missing,
            )
            answers = [Answer(_("Add more names")), Answer(_("Fill and start"), fill_and_start)]
            self.go(Ask(title, detail, answers))
        else:
            self.go(StartGame(self._menu.first))
