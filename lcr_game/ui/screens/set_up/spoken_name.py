"""What the announcer calls one guest: a name from the bank, their figure, or a recording."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.likenesses import NameTrial
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import name_after
from lcr_game.party.people.recordings import MAX_SECONDS, Recording
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.sound import microphone
from lcr_game.ui.sound.trimming import trimmed_and_levelled
from lcr_game.ui.widgets.field import Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import speech

_ACROSS, _DOWN = 3, 2
_GIVE_UP_SECONDS = MAX_SECONDS + 1  # for a microphone that has stopped delivering
_METER_DECIBELS = 50
_METER_BARS = 20


class SpokenName(Sheet):
    heading = entry("How the name is said")

    def __init__(self, context: Context, guest_id: str) -> None:
        super().__init__(context)
        self._id = guest_id
        self._trial = NameTrial(self.likenesses, guest_id)
        self._microphone = context.microphone
        self._began_recording = 0.0
        self._why_off = microphone.why_off()
        self._other = self.field = Field(_("Another name"), names.MAX_NAME_LENGTH, self._try_other)
        self._alikes = speech.sound_alikes(self._guest.name, _ACROSS * _DOWN)
        self._has_own_name = speech.can_say(replace(self._guest, said_as=""))

    @property
    def _guest(self) -> Guest:
        return self.guests[self._id]

    def update(self, seconds: float) -> bool:
        is_changed = super().update(seconds)
        if not self._microphone.is_open:
            why_off, self._why_off = self._why_off, microphone.why_off()
            return is_changed or why_off != self._why_off
        if self._microphone.is_full or self.age - self._began_recording > _GIVE_UP_SECONDS:
            self.attempt(self._offer_recording)
        return True

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.CANCEL:
            self._stop_listening()
        super().handle(intent)

    def back(self) -> None:
        self._stop_listening()
        super().back()

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter)
        side = FRect(body.topleft, (560, body.h))
        painter.avatar(self._guest, (side.centerx, side.y + 140), 280, Mood.CHEERING)
        painter.words(self._guest.name, FRect(side.x, side.y + 290, side.w, 96), 48)
        called = FRect(side.x, side.y + 390, side.w, 150)
        painter.words(self._what_is_said(), called, 36, painter.colours.accent)
        play = FRect(side.x, side.bottom - 150, side.w, 140)
        can_hear = self.context.audio.can_speak and not self._microphone.is_open
        hear = self._hear if can_hear and self.context.voice.name_of(self._id) else None
        form.button(play, _("Hear it"), hear, "speaker", Style.GO, size=56)
        choices = FRect(side.right + 56, body.y, body.w - side.w - 56, body.h)
        self._draw_choices(form, choices)
        self._draw_recorder(form, FRect(choices.x, play.y, choices.w, play.h))
        if not self._microphone.is_open:
            self._draw_replacing(form, FRect(self.footer.topleft, (side.w, self.footer.h)))
        if not self.context.audio.can_speak:
            room = FRect(choices.x + 60, self.footer.y, choices.w - 390, self.footer.h)
            silent = _("The sound is off, so names can't be heard.")
            painter.words(silent, room, 32, painter.colours.warning, "left")
        self.done_button(form)

    def _draw_replacing(self, form: Form, box: FRect) -> None:
        if (offered := self._trial.offered) is not None:
            form.button(box, _("Replace the recording"), self._replace, style=Style.CHOSEN)
            again = partial(self.context.voice.try_way, self._guest, offered)
            form.button(FRect(box.right + 12, box.y, box.h, box.h), "", again, "speaker")
        elif self.likenesses.old_recordings.has_any(self._id):
            form.button(box, _("Bring back the old recording"), self._bring_back, "replay")

    def _what_is_said(self) -> str:
        guest = self._guest
        if self._trial.offered is not None:
            return _("Your recording stays unless you replace it.")
        if self.likenesses.recording_of(self._id):
            return _("The announcer plays your recording.")
        if not speech.can_say(guest):
            return _("The announcer leaves this name out.")
        if self._goes_by_figure:
            return _("The announcer says “{name}”.").format(name=name_after(guest.picture))
        return _("The announcer says “{name}”.").format(name=guest.said_as or guest.name)

    @property
    def _goes_by_figure(self) -> bool:
        said_as = self._guest.said_as
        return bool(said_as) and names.same_name(said_as, self._guest.picture)

    def _draw_choices(self, form: Form, room: FRect) -> None:
        painter, guest = form.painter, self._guest
        is_recorded = self.likenesses.recording_of(self._id) is not None

        def choice(box: FRect, label: str, said_as: str, is_chosen: bool) -> None:
            is_lit = said_as == self._trial.offered if is_recorded else is_chosen
            style = Style.CHOSEN if is_lit else Style.PLAIN
            form.button(box, label, partial(self._choose, said_as), style=style)

        caption = _("Names that sound alike") if self._alikes else _("No name sounds like it.")
        painter.words(caption, FRect(room.topleft, (room.w, 50)), 36, align="left")
        grid = rows(FRect(room.x, room.y + 62, room.w, 184), _DOWN, 16)
        cells = (cell for row in grid for cell in columns(row, _ACROSS, 16))
        for name, cell in zip(self._alikes, cells, strict=False):
            choice(cell, name, name, name == guest.said_as)
        self._other.paint(form, FRect(room.x, room.y + 282, room.w - 346, 84))
        form.button(FRect(room.right - 330, room.y + 282, 330, 84), _("Try it"), self._try_other)
        figure, own = columns(FRect(room.x, room.y + 402, room.w, 96), 2, 16)
        label = _("Call them {name}").format(name=name_after(guest.picture))
        choice(figure, label, guest.picture.capitalize(), self._goes_by_figure)
        label = _("Use their own name") if self._has_own_name else _("Say no name")
        choice(own, label, "", not guest.said_as)

    def _draw_recorder(self, form: Form, room: FRect) -> None:
        painter, colours = form.painter, form.painter.colours
        button = FRect(room.topleft, (400, room.h))
        beside = FRect(button.right + 28, room.y, room.w - button.w - 28, room.h)
        if self._microphone.is_open:
            form.button(button, _("Stop"), self._offer_recording, "stop", Style.CHOSEN, size=44)
            painter.words(_("Say the name now."), FRect(beside.topleft, (beside.w, 64)), 36)
            decibels = 20 * math.log10(max(self._microphone.peak, 1e-6))
            lit = _METER_BARS * (1 + decibels / _METER_DECIBELS)
            meter = FRect(beside.x, beside.y + 76, beside.w, 52)
            for place, bar in enumerate(columns(meter, _METER_BARS, 6)):
                painter.card(bar, colours.go if place < lit else colours.raised, 6)
        else:
            record = None if self._why_off else self._record
            form.button(button, _("Record"), record, "microphone", size=44)
            advice = self._why_off or _("Or say the name yourself, into the microphone.")
            ink = colours.warning if self._why_off else colours.soft_text
            painter.words(advice, beside, 32, ink, "left")

    def _hear(self) -> None:
        self.context.voice.try_out(self.context.voice.name_of(self._id))

    def _choose(self, said_as: str) -> None:
        self._stop_listening()
        self._offer(said_as)

    def _offer(self, way: Recording | str) -> None:
        self._trial.offer(way)
        if self._trial.offered is None:
            self._hear()
        else:
            self.context.voice.try_way(self._guest, way)

    def _replace(self) -> None:
        self._trial.keep()
        self.ignore_second_click()
        self._hear()

    def _bring_back(self) -> None:
        self.likenesses.old_recordings.bring_back(self._id)
        self.ignore_second_click()
        self._hear()

    def _try_other(self) -> None:
        name = names.tidy(self._other.value)
        if not name:
            raise Mistake(_("Type a name first."))
        if not speech.clips_of_name(name):
            self._alikes = speech.sound_alikes(name, _ACROSS * _DOWN)
            raise Mistake(_("The announcer can't say “{name}”. Try another.").format(name=name))
        self._choose(name)

    def _record(self) -> None:
        self._microphone.open()
        self._began_recording = self.age
        self.context.audio.follow(replace(self.settings, muted=True), self.context.theme.name)

    def _stop_listening(self) -> bytes:
        heard = self._microphone.close()
        self.context.audio.follow(self.settings, self.context.theme.name)
        return heard

    def _offer_recording(self) -> None:
        self._offer(trimmed_and_levelled(self._stop_listening()))
