"""The mix of voice, music and effects. With no sound device, it is silent."""

import logging
import random
from array import array
from collections.abc import Sequence
from concurrent.futures import Future
from io import BytesIO

import pygame
from pygame.mixer import Channel, Sound

from lcr_game.party.settings import MAX_VOLUME, Settings
from lcr_game.ui.sound.device import FRAME_BYTES, RATE, SoundDevice
from lcr_game.ui.sound.effects import Effects, load_bank
from lcr_game.ui.sound.loader import Loader
from lcr_game.ui.sound.music import MIXES, STEMS, Gains, Music, Piece, towards

# Shares of full scale. They add up to less than one, with or without the voice, so nothing clips.
MUSIC_PEAK, FANFARE_PEAK = 0.4, 0.68  # as the files are mastered
_VOICE_GAIN = 0.72
_EFFECTS_CEILING, _UNDER_THE_FANFARE, _DUCKED_EFFECTS_CEILING = 0.58, 0.3, 0.11
_DUCKED_MUSIC, _DUCKED_FANFARE, _DUCKED_EFFECTS = 0.35, 0.2, 0.35
HISS = 16  # of 32,768. It is too faint to hear, but a soundbar would fall asleep in silence.
_RECOVERY_SECONDS = 0.6
_BUFFER_SECONDS = 0.021  # A level that is set more often than this is never heard.
_STEADY_SECONDS = 0.07  # Levels that only drift are set no more often than this.
_EFFECT_CHANNELS = 16


class _Mixer:
    """What lasts only as long as the device stays open."""

    def __init__(self) -> None:
        stems = sum(map(len, STEMS.values()))
        count = 2 + stems + _EFFECT_CHANNELS
        pygame.mixer.set_num_channels(count)
        pygame.mixer.set_reserved(count)  # so that a plain `Sound.play` can take none of them
        self.voice, hiss_channel, *channels = map(Channel, range(count))
        self.hiss = Sound(buffer=array("h", random.choices(range(-HISS, HISS + 1), k=RATE // 8)))
        self.hiss.set_volume(0)
        hiss_channel.play(self.hiss, loops=-1)
        self.speech: Sound | None = None
        self.coming_speech: Future[Sound | None] | None = None
        self.loader, self.speech_loader = Loader(), Loader()  # so that speech never waits for music
        self.bank = self.loader.start(load_bank)
        self.music = Music(channels[:stems], self.loader)
        self.effects = Effects(channels[stems:], self.loader)


class Audio:
    def __init__(self) -> None:
        self._device = SoundDevice()
        self._mixer: _Mixer | None = None
        self._settings, self._theme = Settings(), ""
        self._piece, self._tension = Piece.WELCOME, 0
        self._ducking = self._unmixed = 0.0
        self.is_resting = False  # The music is silent while this is set.

    @property
    def sounds_loaded(self) -> int:
        bank = self._mixer.effects.bank if self._mixer else {}
        return sum(len(takes) for steps in bank.values() for takes in steps)

    @property
    def can_speak(self) -> bool:
        return self._mixer is not None and self._gain(self._settings.voice_volume) > 0

    @property
    def is_speaking(self) -> bool:
        mixer = self._mixer
        return mixer is not None and (mixer.coming_speech is not None or mixer.voice.get_busy())

    def follow(self, settings: Settings, theme: str) -> None:
        self._settings, self._theme = settings, theme
        if not self.can_speak:
            self.stop_speaking()
        self._set_levels(0)

    def play(self, name: str, loudness: float = 1, pan: float = 0, pitch: float = 0) -> None:
        if self._mixer:
            self._mixer.effects.play(name, loudness, pan, pitch)

    def say(self, parts: Sequence[bytes], gap_seconds: float) -> None:
        """Ogg Opus or WAV files, one after another, in place of whatever was being said."""
        if not self._mixer or not self.can_speak:
            return
        self.stop_speaking()
        self._mixer.coming_speech = self._mixer.speech_loader.start(
            lambda: _joined(parts, gap_seconds)
        )

    def _begin_speech(self, mixer: _Mixer) -> None:
        if mixer.coming_speech and mixer.coming_speech.done():
            mixer.speech, mixer.coming_speech = mixer.coming_speech.result(), None
            if mixer.speech:
                self._ducking = 1
                self._set_levels(0)
                mixer.voice.play(mixer.speech)

    def stop_speaking(self) -> None:
        if self._mixer:
            self._mixer.coming_speech = None
            self._mixer.voice.stop()

    def hush(self) -> None:
        """Cuts speech and effects. The music plays on."""
        self.stop_speaking()
        if self._mixer:
            self._mixer.effects.hush()

    def set_music(self, piece: Piece, tension: int = 0) -> None:
        if piece == Piece.FANFARE != self._piece and not self.is_speaking:
            self._ducking = 0  # A line that has just ended must not soften its first notes.
        self._piece, self._tension = piece, min(max(tension, 0), len(MIXES) - 1)

    def update(self, seconds: float) -> None:
        self._device.update(seconds)
        if self._device.is_open and not self._mixer:
            self._mixer = _Mixer()
        if self._mixer and self._mixer.bank.done():
            self._mixer.effects.bank = self._mixer.bank.result()
        if self._mixer:
            self._begin_speech(self._mixer)
            self._mixer.effects.play_what_is_decoded()
        if not self.is_speaking:
            self._ducking = towards(self._ducking, 0, seconds / _RECOVERY_SECONDS)
        self._unmixed += seconds
        is_changing = 0 < self._ducking < 1 or (self._mixer and self._mixer.music.is_fading)
        if self._unmixed >= (_BUFFER_SECONDS if is_changing else _STEADY_SECONDS) or not seconds:
            self._set_levels(self._unmixed)
            self._unmixed = 0

    def wake(self) -> None:
        """If there is no device, look for one at the next update."""
        self._device.retry_now()

    def wait_until_ready(self) -> None:
        """For checks, which run faster than a device opens and sounds load."""
        self.update(0)
        self._device.wait_for_trial()
        self.update(0)
        if self._mixer:
            self._mixer.loader.wait()
            self._mixer.speech_loader.wait()
        self.update(0)

    def close(self) -> None:
        """A later update opens the device again, which is how a lost one is recovered."""
        if self._mixer:
            self._mixer.loader.close()
            self._mixer.speech_loader.close()
            self._mixer = None
        self._device.close()

    def _gain(self, volume: int) -> float:
        share = self._settings.volume * volume / MAX_VOLUME**2
        return 0 if self._settings.muted else float(share**1.5)

    def _ducked(self, usual: float, under_voice: float) -> float:
        return usual + (under_voice - usual) * self._ducking

    def _set_levels(self, seconds: float) -> None:
        if not (mixer := self._mixer):
            return
        settings = self._settings
        voice, music, effects = map(
            self._gain, (settings.voice_volume, settings.music_volume, MAX_VOLUME)
        )
        mixer.hiss.set_volume(bool(effects))
        if mixer.speech:
            mixer.speech.set_volume(_VOICE_GAIN * voice)
        gains = Gains(
            music * self._ducked(1, _DUCKED_MUSIC), effects * self._ducked(1, _DUCKED_FANFARE)
        )
        piece = None if self.is_resting else self._piece
        mixer.music.update(seconds, self._theme, piece, self._tension, gains)
        ceiling = _UNDER_THE_FANFARE if mixer.music.has_a_fanfare else _EFFECTS_CEILING
        mixer.effects.set_level(
            effects * self._ducked(1, _DUCKED_EFFECTS),
            effects * self._ducked(ceiling, _DUCKED_EFFECTS_CEILING),
        )


class Raised(bytes):
    """A calm clip that is to be played thrilled."""


def _decoded(part: bytes) -> bytes:
    raw = Sound(file=BytesIO(part)).get_raw()
    if not isinstance(part, Raised):
        return raw
    from lcr_game.words.speech import thrill  # The title comes up sooner without the voice.

    stereo = array("h", raw)
    stereo[::2] = stereo[1::2] = thrill.thrilled(stereo[::2], RATE)
    return stereo.tobytes()


def _joined(parts: Sequence[bytes], gap_seconds: float) -> Sound | None:
    try:
        clips = [*map(_decoded, parts)]
    except pygame.error as error:
        logging.getLogger(__name__).warning("A clip can't be played: %s", error)
        return None
    gap = bytes(round(gap_seconds * RATE) * FRAME_BYTES)
    return Sound(buffer=gap.join(clips)) if any(clips) else None
