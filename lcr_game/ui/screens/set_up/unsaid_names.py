"""Tells the host of new names that the announcer can't say, however they came to the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party.people.guests import Guest
from lcr_game.ui.screens.context import Context
from lcr_game.ui.widgets.form import Form


class UnsaidNames:
    def __init__(self, context: Context, fix: Callable[[str], None]) -> None:
        self._context = context
        self._fix = fix
        self._told = {(guest.id, guest.name) for guest in context.party.guests.seated}

    @property
    def guests(self) -> list[Guest]:
        """Each stays here until the host has opened their Name, or given them a name."""
        voice, seated = self._context.voice, self._context.party.guests.seated
        new = [guest for guest in seated if (guest.id, guest.name) not in self._told]
        called = voice.names(seated) if new and voice.can_speak else None
        return [guest for guest in new if called and not called[guest.id]]

    def draw(self, form: Form, box: FRect) -> None:
        """The newest comes first: it may be the one just typed."""
        *others, guest = self.guests
        if others:
            hint = counted(
                "The announcer can't say “{name}” or {count} other name. Click here to fix it.",
                "The announcer can't say “{name}” or {count} other names. Click here to fix it.",
                len(others),
                name=guest.name,
            )
        else:
            hint = _("The announcer can't say “{name}”, so leaves it out. Click here to fix it.")
            hint = hint.format(name=guest.name)
        form.button(box, hint, partial(self._open, guest), "speaker", key="unsaid", size=32)

    def _open(self, guest: Guest) -> None:
        self._told.add((guest.id, guest.name))
        self._fix(guest.id)
