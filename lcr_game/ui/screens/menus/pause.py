"""The menu over a game or a scene: only what a party needs in a hurry."""

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.party.autoplay import Hurry, is_down_to_two
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import BODY, FOOTER, HostScreen
from lcr_game.ui.screens.routes import To
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.theatre.performance import pose_in
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.devices import Device

FORGETS_AFTER = 8  # So many seconds after a clicker's last press, "Carry on" has the focus again.
_MOST_ONLOOKERS, _TALLEST = 12, 370
_CARDS = FRect(BODY.x, 600, BODY.w, 250)
_CARRY_ON = FRect(MIDDLE_X - 340, FOOTER.bottom - 140, 680, 140)
_HINT = FRect(FOOTER.x, _CARRY_ON.y, _CARRY_ON.x - FOOTER.x - 32, _CARRY_ON.h)


class Pause(HostScreen):
    heading = entry("Paused")
    is_quiet = True
    has_figures = True
    alive_seconds = 3  # A paused game should leave the computer alone.
    takes_pokes = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.hush()
        self._clicker_pressed_at: float | None = None

    def handle(self, intent: Intent) -> None:
        """A clicker often comes here by mistake, so one more Back only explains its buttons."""
        if intent.device == Device.CLICKER:
            is_first, self._clicker_pressed_at = self._clicker_pressed_at is None, self.age
            if is_first and intent.act == Input.NEXT:
                return
        super().handle(intent)

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        pressed_at = self._clicker_pressed_at
        if pressed_at is not None and 0 <= self.age - pressed_at - FORGETS_AFTER < seconds:
            self.close_bubble()
            self.controls.focus, has_changed = MAIN, True
        return has_changed

    def uncovered(self) -> None:
        self.controls.focus = MAIN

    def draw(self, painter: Painter, form: Form) -> None:
        shown, cells = self.shown, columns(_CARDS, 6, 22)
        self._draw_onlookers(painter)
        form.button(_CARRY_ON, _("Carry on"), self.back, "play", Style.GO, key=MAIN, size=68)
        no_turn = (
            "" if shown.can_undo or shown.can_show_again else _("There is no turn to go back to.")
        )
        is_unfinished = shown.evening.has_begun and not shown.progress.is_over
        cards = [
            (_("Undo"), "undo", lambda: self._offer_the_last_turn(cells[0]), no_turn),
            (_("People"), "people", self.to(To.PEOPLE), ""),
            (_("Hurry up"), "hurry", self._hurry_or_stop, self._why_not_hurry),
            (_("Scores"), "art/trophy", self.to(To.SCORES), ""),
            (
                _("Finish"),
                "art/crown",
                self.to(To.FINISH),
                _("The evening is finished.") * (not is_unfinished),
            ),
            (_("Quit"), "power", self.to(To.ASK_TO_QUIT), ""),
        ]
        for (label, picture, action, why_not), box in zip(cards, cells, strict=True):
            is_on = action == self._hurry_or_stop and shown.is_on_autoplay
            possible = None if why_not else action
            form.picture_card(box, label, picture, possible, is_chosen=is_on, size=44, why=why_not)
        if self._clicker_pressed_at is not None:
            painter.headline(
                _("Back moves on, and Forward chooses"), _HINT, 44, painter.colours.text
            )

    def _draw_onlookers(self, painter: Painter) -> None:
        """They wait behind the cards, with the evening's leaders in the middle."""
        leaders = {row.guest.id for row in self.shown.standings if row.is_champion}
        seated = sorted(self.guests.seated, key=lambda guest: guest.id not in leaders)
        waiting = seated[:_MOST_ONLOOKERS]
        row = [*reversed(waiting[1::2]), *waiting[::2]]
        pitch = min(_TALLEST * 0.8, _CARDS.w / max(1, len(row)))
        places = columns(box_at(_CARDS.midtop, pitch * len(row), 1), len(row), 0) if row else []
        for guest, place in zip(row, places, strict=True):
            leads = guest.id in leaders
            pose = pose_in(guest, Mood.PLEASED if leads else Mood.IDLE, self.clock)
            spot = Spot(place.centerx, _CARDS.y - 8, min(_TALLEST, round(pitch / 0.58)))
            Actor(guest, spot, pose, crown=leads).draw(painter)

    def _offer_the_last_turn(self, card: FRect) -> None:
        """The harmless option is first, since a clicker gets here by one Back too many."""
        again = Option(_("Show that again"), self.to(To.SHOW_AGAIN), "replay")
        undo = Option(_("Undo last turn"), self.to(To.UNDO), "undo")
        self.open_menu(card, [again] * self.shown.can_show_again + [undo] * self.shown.can_undo)

    @property
    def _why_not_hurry(self) -> str:
        shown = self.shown
        if shown.is_on_autoplay or shown.evening.is_between_heats:
            return ""
        if shown.game_under_way is None:
            return _("No game is under way.")
        if is_down_to_two(shown.game_under_way):
            return _("The last two with chips always roll their own.")
        return ""

    def _hurry_or_stop(self) -> None:
        if self.shown.is_on_autoplay:
            self.context.host.hurry = Hurry.OFF
        else:
            self.context.clock.hurry_up()
        if self.settings.autoplay:  # The command line asked for it.
            self.context.change(autoplay=False)
        self.back()
