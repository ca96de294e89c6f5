"""Directs a voice: says words and the pieces of lines, at a level of excitement."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from build_scripts.voice import kokoro
from build_scripts.voice.kokoro import FRAME, Plan, Samples
from lcr_game.words.lines import CALM, NEWS, THRILLED
from lcr_game.words.speech import thrill
from lcr_game.words.speech.bank import ClipName


class Voice(NamedTuple):
    name: str
    hertz: float  # its own middle pitch
    # A phrase said alone comes out badly, so this follows it, and is cut off. It starts with a
    # closed mouth, which leaves a silence to cut in.
    sequel: str
    release: str = ""  # after a last p, t or k, which this voice would swallow before the sequel


class Level(NamedTuple):
    semitones: float
    widening: float


_AMERICAN = Voice("af_heart", 203, "pˈit ɪz ðə nˈɛkst wˈʌn.")
VOICES = {
    "en": _AMERICAN,
    "es": Voice("ef_dora", 168, "pˈepe es el siɣjˈɛnte."),
    "fr": Voice("ff_siwis", 210, "patˈi ɛ la syivˈɑ̃t.", "ᵊ"),
    "de": _AMERICAN,  # Kokoro has no German voice, so this says only the figures' names
}
LEVELS = {
    CALM: Level(0, 1),
    NEWS: Level(1.5, 1.15),
    THRILLED: Level(thrill.SEMITONES, thrill.WIDENING),
}
SPEEDS = 0.98, 0.88  # the model says a thing the same way each time, so each take has its own
_VOICED_HERTZ, _AUDIBLE_ENERGY = 60, -1.5


def say(code: str, takes: Sequence[ClipName], speed: float) -> list[Samples]:
    voice = VOICES[code]
    plans = [_directed(_planned(voice, each.phonemes, speed), voice, each.level) for each in takes]
    # The last frame is there only so that the one before it doesn't run into the next phrase.
    return [take[:-FRAME] for take in kokoro.sound(voice.name, plans)]


def _planned(voice: Voice, phrase: str, speed: float) -> Plan:
    phrase = re.sub(r"(?<=[ptk])(?=[,.!?]?$)", voice.release, phrase)
    whole, starts = kokoro.plan(voice.name, f"{phrase} {voice.sequel}", speed)
    energy = whole.energy.reshape(-1, 2).mean(axis=1)
    closing = starts[len(phrase) + 1] - 4  # the sound runs a few frames ahead of its phonemes
    cut = int(closing + energy[closing : closing + 3].argmin())
    audible = np.flatnonzero(energy[:cut] > _AUDIBLE_ENERGY).tolist()
    return whole.between(max(audible[0] - 2, 0), min(audible[-1] + 2, cut) + 1)


def _directed(plan: Plan, voice: Voice, level: str) -> Plan:
    """Every clip of a level has the same middle pitch, so that joined clips sound like one line."""
    semitones, widening = LEVELS[level]
    is_voiced = plan.pitch > _VOICED_HERTZ
    if not is_voiced.any():
        return plan
    middle = np.median(plan.pitch[is_voiced])
    tune = (np.maximum(plan.pitch, _VOICED_HERTZ) / middle) ** widening
    pitch = np.where(is_voiced, voice.hertz * 2 ** (semitones / 12) * tune, plan.pitch)
    return plan._replace(pitch=pitch.astype(np.float32))
