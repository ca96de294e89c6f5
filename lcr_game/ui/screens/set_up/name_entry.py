"""The ways in which names reach the guest list: typed, clicked, pasted or dropped."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.photos import files
from lcr_game.ui.platform import clipboard
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.stage import side_by_side
from lcr_game.ui.screens.host_screen import HostScreen
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.routes import Answer, Ask, Open
from lcr_game.ui.screens.set_up.seat_ring import SeatRing
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.devices import Device

if TYPE_CHECKING:
    from lcr_game.guest_lists.reading import ListReading


class NameEntry:
    """Enter with nothing typed means `go_on`."""

    def __init__(self, screen: HostScreen, ring: SeatRing, go_on: Action) -> None:
        self._screen, self._ring, self._go_on = screen, ring, go_on
        self._context, self._guests = screen.context, screen.guests
        self.field = Field(_("Type a name"), names.MAX_NAME_LENGTH, self._enter)
        self._looked_for = ""
        self.meant: str | None = None  # Their name begins with what has been typed so far.

    def draw(self, form: Form, row: FRect) -> None:
        field, add, paste, camera = side_by_side(row, (432, 84, 84, 84), 12)
        self.field.paint(form, field)
        style = Style.GO if self.field.value.strip() else Style.PLAIN
        form.button(add, "", self._add, "plus", style, key="add")
        form.button(paste, "", partial(self._take_clipboard, self._read_list), "paste", key="paste")
        form.button(camera, "", self._screen.to(Open(Looks)), "camera", key="camera")

    def follow_the_typing(self) -> None:
        if self.field.value != self._looked_for:
            self._looked_for, self.meant = self.field.value, self._ring.called(self.field.value)
            if self.meant:
                self._ring.show(self.meant)

    def go_on(self) -> None:
        """A name that has been typed, but not yet entered, is seated first."""
        if not self.field.value.strip() or self._add_typed():
            self._go_on()

    def bring_back(self, guest_id: str) -> None:
        waiting = list(self._ring.waiting)
        self._dismiss_stand_ins()
        self._guests.bring_back(guest_id)
        self._ring.note_stepping_up(guest_id)
        if self.meant == guest_id:
            self.field.set("")
        self._greet(guest_id)
        if self._context.device == Device.MOUSE:
            self._screen.controls.focus = FIELD
        else:  # The focus stays with the queue, since another may be wanted from it.
            self._screen.controls.focus = waiting[(waiting.index(guest_id) + 1) % len(waiting)]

    def _enter(self) -> None:
        if self.field.value.strip():
            self._add_typed()
        else:
            self._go_on()

    def _add(self) -> None:
        """With nothing typed it seats a ready-made player, so that a clicker can lay a table."""
        if self.field.value.strip():
            self._add_typed()
        else:
            self._guests.add_ready_made(1)
            self._greet(self._guests.seats[-1])

    def _add_typed(self) -> bool:
        """False if the host has to be asked about it first."""
        self._screen.controls.focus, name = FIELD, names.checked_name(self.field.value)
        real = (guest for guest in self._guests.seated if not guest.ready_made)
        twin = next((each for each in real if names.plain(each.name) == names.plain(name)), None)
        # A class may well have two Sams. During play, the host is likelier to be looking for one.
        if not twin or (self._screen.is_before_play and names.same_name(twin.name, name)):
            self._seat(name)
            return True
        detail = _("{other} has a seat already. Is {name} someone else?")
        answers = [
            Answer(_("The same person"), partial(self.field.set, "")),
            Answer(_("Someone new"), partial(self._seat, name)),
        ]
        title = _("Is this {name}?").format(name=twin.name)
        self._screen.go(Ask(title, detail.format(name=name, other=twin.name), answers, twin))
        return False

    def _seat(self, name: str) -> None:
        self._dismiss_stand_ins()
        self._guests.add_all([name], instead=False)
        self.field.set("")
        if self._context.party.past.is_known:  # A past guest is greeted by their own recording.
            self._context.party.recognition.guess()
        if not names.same_name(given := self._guests.seated[-1].name, name):
            self._screen.complaint = _(
                "{name} is here already, so this one is {given}. Click a face to rename."
            ).format(name=name, given=given)
        self._greet(self._guests.seats[-1])

    def _dismiss_stand_ins(self) -> None:
        if self._screen.is_before_play:
            self._guests.dismiss_stand_ins()

    def _greet(self, guest_id: str) -> None:
        self._ring.show(guest_id)
        self._context.play("chip" if self._screen.is_before_play else "comeback")
        self._context.voice.say(self._context.voice.name_of(guest_id))

    def take(self, intent: Intent) -> None:
        """It is a paste, or a drop."""
        if intent.act == Input.PASTE:
            self._take_clipboard(self._paste)
        elif intent.act == Input.DROP_TEXT:
            self._read_list(intent.text)
        elif files.is_meant_as_photos(path := Path(intent.text)):
            dropped_on = self._ring.seated_at(intent.at) if intent.at else None
            self._open(Open(Looks, dropped_on, [path]))
        else:
            from lcr_game import guest_lists

            self._review(guest_lists.read_file(path))

    def _take_clipboard(self, take_words: Callable[[str], None]) -> None:
        if photos := clipboard.photos():
            self._open(Open(Looks, files=photos))
        else:
            take_words(clipboard.read())

    def _paste(self, pasted: str) -> None:
        if re.search(r"[\n\t,;@、，]", pasted.strip()) or len(pasted.strip()) > self.field.limit:
            self._read_list(pasted)
        else:
            self._screen.paste(pasted)

    def _read_list(self, listed: str) -> None:
        from lcr_game import guest_lists

        if not listed.strip():
            raise Mistake(_("Copy a list of names first, or drop its file on this window."))
        self._review(guest_lists.read_text(listed))

    def _review(self, readings: "Sequence[ListReading]") -> None:
        # It is imported late, like all of guest_lists, so that set-up opens sooner.
        from lcr_game.ui.screens.set_up.list_review import ListReview

        self._open(Open(ListReview, readings, only_adds=not self._screen.is_before_play))

    def _open(self, screen: Open) -> None:
        self._screen.complaint = ""
        self._screen.go(screen)
