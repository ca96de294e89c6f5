"""The inside of the bubble in which a guest's name is spelled, and its sound is chosen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _
from lcr_game.party.people.guests import Guess, Guest
from lcr_game.ui.render.stage import rows, side_by_side
from lcr_game.ui.screens.host_screen import HostScreen
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.screens.set_up.spoken_name import SpokenName
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.field import Field
from lcr_game.ui.widgets.form import Form, Style

SIZE = (1000, 444)


class NameCard:
    """`give_seat_to` gets their id, and a name that turns out to be another person's."""

    def __init__(
        self, screen: HostScreen, guest: Guest, give_seat_to: Callable[[str, str], None]
    ) -> None:
        self._screen, self._context, self._give_seat_to = screen, screen.context, give_seat_to
        self.field = Field(_("Type a name"), names.MAX_NAME_LENGTH, self._done, guest.name)
        self.spoken = SpokenName(self._context, guest.id, screen.ignore_second_click)

    def draw(self, form: Form, inside: FRect) -> None:
        painter, context = form.painter, self._context
        top, caption, alikes, others, footer = rows(inside, 5, 12)
        field, listen = side_by_side(top, (700, 300), 16)
        self.field.paint(form, field)
        painter.card(field, None, 18, painter.colours.soft_ink)
        can_hear = context.audio.can_speak and not context.microphone.is_open
        hear = partial(self._keep_name_then, lambda: self.spoken.hear()) if can_hear else None
        silent = _("The sound is off, so names can't be heard.") * (not context.microphone.is_open)
        form.button(listen, _("Hear it"), hear, "speaker", why=silent)
        painter.words(self.spoken.what_is_said, caption, 38, painter.colours.ink)
        self.spoken.draw_choices(form, alikes, others)
        record, beside, done = side_by_side(footer, (290, 470, 240), 12)
        self.spoken.draw_recorder(form, record, beside)
        form.button(done, _("Done"), self._done, "check", Style.GO, key=MAIN)

    def _done(self) -> None:
        self._keep_name_then(self._screen.close_bubble)

    def _keep_name_then(self, go_on: Action) -> None:
        """Another name on a guest with a past may be a new spelling, or another person."""
        guest, name = self.spoken.guest, names.checked_name(self.field.value)

        def respell() -> None:
            if name != guest.name:
                guest_id = self._screen.likenesses.rename(guest.id, name)
                self.spoken = SpokenName(self._context, guest_id, self._screen.ignore_second_click)
            go_on()

        if names.is_variant(guest.name, name) or not self._has_played(guest):
            respell()
            return
        names.checked_name(name, (other.name for other in self._screen.guests.seated))
        both = {"name": name, "other": guest.name}
        title = _("Is {name} someone else?").format(**both)
        detail = _("If it is only a new spelling, {name} keeps the face and the wins of {other}.")
        answers = [
            Answer(_("Go back")),
            Answer(_("A new spelling"), respell),
            Answer(_("Someone else"), partial(self._give_seat_to, guest.id, name)),
        ]
        self._screen.go(Ask(title, detail.format(**both), answers, guest))

    def _has_played(self, guest: Guest) -> bool:
        if guest.ready_made or guest.guess == Guess.NEW:
            return False
        past = self._context.party.past
        has_played = any(guest.id in party.members for party in past.parties)
        return has_played or guest.id in self._screen.shown.evening.guests or not past.is_known
