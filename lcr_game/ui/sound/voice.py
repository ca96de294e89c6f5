"""Speaks clips: those of the bank, and the names that the host has recorded."""

from collections.abc import Sequence
from dataclasses import replace

from lcr_game.base import language
from lcr_game.base.language import _
from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.recordings import Recording
from lcr_game.party.settings import Talk
from lcr_game.ui.sound.audio import Audio, Raised
from lcr_game.words import speech
from lcr_game.words.rules import USUAL_WIN
from lcr_game.words.speech import Clips

_RECORDED = "recorded:"  # and a guest's id


class Voice:
    def __init__(self, party: Party, audio: Audio) -> None:
        self._party = party
        self._audio = audio
        self._named: tuple[object, ...] = ()
        self._from_bank: dict[str, Clips] = {}

    @property
    def can_speak(self) -> bool:
        return self._party.settings.talk != Talk.OFF and self._audio.can_speak

    def names(self, guests: Sequence[Guest]) -> dict[str, Clips]:
        """What each is called, by id."""
        if (named := (language.current(), *guests)) != self._named:
            self._named, self._from_bank = named, speech.names_for(guests)
        return {
            guest_id: (_RECORDED + guest_id,)
            if self._party.likenesses.recording_of(guest_id)
            else clips
            for guest_id, clips in self._from_bank.items()
        }

    def seconds(self, clips: Clips) -> float:
        return sum(map(self._seconds, clips)) + speech.GAP_SECONDS * len(clips[1:])

    def say(self, clips: Clips) -> None:
        if clips and self.can_speak:
            self.try_out(clips)

    def try_out(self, clips: Clips) -> None:
        """For the host who has asked to hear it, even with the announcer off."""
        parts = [self._read(clip) for clip in clips]
        self._audio.say([part for part in parts if part], speech.GAP_SECONDS)

    def try_way(self, guest: Guest, way: Recording | str) -> None:
        """A recording, or a name for them to be said as, that has not been kept."""
        if isinstance(way, Recording):
            self._audio.say([way.as_wav()], speech.GAP_SECONDS)
        elif clips := speech.names_for([replace(guest, said_as=way)])[guest.id]:
            self.try_out(clips)

    def give_sample(self) -> None:
        """For setting the volume by."""
        self.say(speech.clips_of_line(_(USUAL_WIN), {}) or speech.clips_of_name("Maria"))

    def name_of(self, guest_id: str) -> Clips:
        """What a guest is called, told apart from those seated. Empty if the name has no clip."""
        guests = self._party.guests
        return self.names(list(dict.fromkeys([*guests.seated, guests[guest_id]])))[guest_id]

    def stop(self) -> None:
        self._audio.stop_speaking()

    def _seconds(self, clip: str) -> float:
        if not clip.startswith(_RECORDED):
            return speech.seconds((clip,))
        recording = self._recording(clip)
        return recording.seconds if recording else 0

    def _read(self, clip: str) -> bytes:
        if not clip.startswith(_RECORDED):
            return Raised(speech.read(clip)) if speech.needs_raising(clip) else speech.read(clip)
        recording = self._recording(clip)
        return recording.as_wav() if recording else b""

    def _recording(self, clip: str) -> Recording | None:
        """None if it was dropped after the clip was handed out."""
        return self._party.likenesses.recording_of(clip.removeprefix(_RECORDED))
