"""What the announcer calls one guest: a name from the bank, their figure, or a recording."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _
from lcr_game.party.likenesses import NameTrial
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import name_after
from lcr_game.party.people.recordings import MAX_SECONDS, Recording
from lcr_game.ui.render.stage import columns, side_by_side
from lcr_game.ui.screens.context import Context
from lcr_game.ui.sound import microphone
from lcr_game.ui.sound.trimming import trimmed_and_levelled
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import speech

_ALIKES = 4
_GIVE_UP_SECONDS = MAX_SECONDS + 1  # for a microphone that has stopped delivering
_METER_DECIBELS = 50
_METER_BARS = 20


class SpokenName:
    """It is for one spelling of their name. `guard` is told when a button turns into another."""

    def __init__(self, context: Context, guest_id: str, guard: Callable[[], None]) -> None:
        self._context, self._id, self._guard = context, guest_id, guard
        self._likenesses, self._microphone = context.party.likenesses, context.microphone
        self._trial = NameTrial(self._likenesses, guest_id)
        self._recorded_for = 0.0
        self._why_off = microphone.why_off()
        alikes = speech.sound_alikes(self.guest.name, _ALIKES + 1)
        self._alikes = [name for name in alikes if name != self.guest.name][:_ALIKES]
        self._has_own_name = speech.can_say(replace(self.guest, said_as=""))

    @property
    def guest(self) -> Guest:
        return self._context.party.guests[self._id]

    def update(self, seconds: float) -> bool:
        """It raises if a recording has ended with no name in it."""
        if not self._microphone.is_open:
            why_off, self._why_off = self._why_off, microphone.why_off()
            return why_off != self._why_off
        self._recorded_for += seconds
        if self._microphone.is_full or self._recorded_for > _GIVE_UP_SECONDS:
            self._offer_recording()
        return True

    @property
    def what_is_said(self) -> str:
        guest = self.guest
        if self._microphone.is_open:
            return _("Say the name now.")
        if self._trial.offered is not None:
            return _("Your recording stays unless you replace it.")
        if self._likenesses.recording_of(self._id):
            return _("The announcer plays your recording.")
        if not speech.can_say(guest):
            return _("The announcer leaves this name out.")
        if self._goes_by_figure:
            return _("The announcer says “{name}”.").format(name=name_after(guest.picture))
        return _("The announcer says “{name}”.").format(name=guest.said_as or guest.name)

    @property
    def _goes_by_figure(self) -> bool:
        said_as = self.guest.said_as
        return bool(said_as) and names.same_name(said_as, self.guest.picture)

    def draw_choices(self, form: Form, upper: FRect, lower: FRect) -> None:
        guest, is_recorded = self.guest, self._likenesses.recording_of(self._id) is not None

        def choice(box: FRect, label: str, said_as: str, is_chosen: bool) -> None:
            is_lit = said_as == self._trial.offered if is_recorded else is_chosen
            form.pill(box, label, partial(self._choose, said_as), is_chosen=is_lit)

        if not self._alikes:
            form.painter.words(
                _("No name sounds like it."), upper, 36, form.painter.colours.soft_ink
            )
        needed = accumulate(form.pill_width(name) + 12 for name in self._alikes)
        widths = [
            form.pill_width(name) for name in self._alikes[: sum(w <= upper.w for w in needed)]
        ]
        stretched = side_by_side(upper, [upper.w * width for width in widths], 12)
        for name, box in zip(self._alikes, stretched, strict=False):
            choice(box, name, name, name == guest.said_as)
        figure, own = columns(lower, 2, 12)
        label = _("Call them {name}").format(name=name_after(guest.picture))
        choice(figure, label, guest.picture.capitalize(), self._goes_by_figure)
        label = _("Use their own name") if self._has_own_name else _("Say no name")
        choice(own, label, "", not guest.said_as)

    def draw_recorder(self, form: Form, button: FRect, beside: FRect) -> None:
        if self._microphone.is_open:
            form.button(button, _("Stop"), self._offer_recording, "stop", Style.CHOSEN)
            self._draw_meter(form, beside.inflate(0, -24))
            return
        record = None if self._why_off else self._record
        form.button(button, _("Record"), record, "microphone", why=self._why_off)
        if self._trial.offered is not None:
            form.button(beside, _("Replace the recording"), self._replace, style=Style.CHOSEN)
        elif self._likenesses.old_recordings.has_any(self._id):
            form.button(beside, _("Bring back the old recording"), self._bring_back, "replay")

    def _draw_meter(self, form: Form, box: FRect) -> None:
        colours, decibels = form.painter.colours, 20 * math.log10(max(self._microphone.peak, 1e-6))
        lit = _METER_BARS * (1 + decibels / _METER_DECIBELS)
        for place, bar in enumerate(columns(box, _METER_BARS, 6)):
            form.painter.card(bar, colours.go if place < lit else colours.soft_ink, 6)

    def hear(self) -> None:
        """It says whatever is being tried, or else what has been kept."""
        voice = self._context.voice
        if self._trial.offered is not None:
            voice.try_way(self.guest, self._trial.offered)
        elif clips := voice.name_of(self._id):
            voice.try_out(clips)

    def _choose(self, said_as: str) -> None:
        self.stop_listening()
        self._offer(said_as)

    def _offer(self, way: Recording | str) -> None:
        self._trial.offer(way)
        self.hear()

    def _replace(self) -> None:
        self._trial.keep()
        self._guard()
        self.hear()

    def _bring_back(self) -> None:
        self._likenesses.old_recordings.bring_back(self._id)
        self._guard()
        self.hear()

    def _record(self) -> None:
        context, self._recorded_for = self._context, 0
        self._microphone.open()
        context.audio.follow(replace(context.settings, muted=True), context.theme.name)

    def stop_listening(self) -> bytes:
        heard = self._microphone.close()
        self._context.audio.follow(self._context.settings, self._context.theme.name)
        return heard

    def _offer_recording(self) -> None:
        self._offer(trimmed_and_levelled(self.stop_listening()))
