"""`run.py listen`: the announcer's freshness, clarity, delivery and level.

Evenings of three games of twelve are played on the game's own clock, by hand and in autoplay, and
some come back twice. whisper-small, which chose no take, then hears 100 of their lines and 96 of
the bank's first 1,000 names, without music. Words that sound the same count as the same.
"""

import os
import random
from array import array
from io import BytesIO
from itertools import chain

import numpy as np
import pygame

from build_scripts.voice import marking, studio
from build_scripts.voice.listener import JUDGE, Listener
from lcr_game.base import language
from lcr_game.words import speech
from lcr_game.words.lines import CALM, groups
from lcr_game.words.speech import bank, thrill
from tests.benchmarks import coverage, freshness, loudness, mix

NAMES_HEARD, WORD_ERRORS, SEMITONES_HIGHER = 0.85, {"en": 0.05, "es": 0.1, "fr": 0.1}, 3
SEMITONES_APART, NAMES_IN_TUNE = 2, 0.8
LINES, NAMES, COMMONEST = 100, 96, 1000
_RATE, _LINES_A_HEARING, _NAMES_A_HEARING = 24000, 8, 16


def samples(clips):
    """Joined as the game joins them."""
    if not pygame.mixer.get_init():
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
    gap = bytes(2 * round(speech.GAP_SECONDS * _RATE))
    return np.frombuffer(gap.join(map(decoded, clips)), "<i2") / 32768


def decoded(clip):
    raw = pygame.Sound(file=BytesIO(speech.read(clip))).get_raw()
    return thrill.thrilled(array("h", raw), _RATE).tobytes() if speech.needs_raising(clip) else raw


def errors(listener, code, sayings, at_once):
    """Of (words, samples): the words missed, those added, and how many there were."""
    missed = added = count = 0
    for batch in studio.batches(sayings, at_once):
        text = " ".join(words for words, _ in batch)
        transcript = listener.hear([sound for _, sound in batch], _RATE, code)
        if 2 * len(transcript) < len(text):  # Whisper sometimes stops at the first pause.
            transcript = "".join(listener.hear([sound], _RATE, code) for _, sound in batch)
        print(f"said:  {text}\nheard:{transcript}", flush=True)
        meant = marking.sounds(text, code)
        wrong, more = marking.missed(meant, marking.sounds(transcript, code))
        missed, added, count = missed + len(wrong), added + more, count + len(meant)
    return missed, added, count


def pitches(sound):
    """In semitones, for each voiced 40 ms, by autocorrelation."""
    size, shortest, longest = _RATE // 25, _RATE // 520, _RATE // 110
    frames = np.lib.stride_tricks.sliding_window_view(sound, size)[:: size // 4]
    alike = np.fft.irfft(np.abs(np.fft.rfft(frames, 2 * size)) ** 2)
    lags = shortest + alike[:, shortest:longest].argmax(axis=1)
    is_voiced = alike[np.arange(len(lags)), lags] > 0.6 * alike[:, 0]
    return 12 * np.log2(_RATE / lags[is_voiced])


def delivery(sayings):
    """The median line's middle pitch, and its range from the first decile to the last."""
    deciles = [np.percentile(pitches(samples(said.clips)), (10, 50, 90)) for said in sayings]
    return np.median([(middle, high - low) for low, middle, high in deciles], axis=0)


def is_the_name_flat(listener, code):
    """Each name of the fresh list is put in a winner's line, and the two are compared.

    In English, a name with no clip counts against it. Elsewhere it is of those that the bank has.
    """
    source, gaps, raised = random.Random(2026), [], []
    wins = [line for group in groups(code) if "win" in group.when for line in group.say]
    for name in chain(*coverage.listed("fresh_names").values()):
        calm = speech.clips_of_name(name)
        clips = speech.clips_of_line(source.choice(wins), {"name": calm, "count": 2})
        own = [clip for clip in clips if clip in (*calm, *speech.thrilled(calm))]
        if own:
            rest = [clip for clip in clips if clip not in own]
            of_name, of_rest = (np.median(pitches(samples(part))) for part in (own, rest))
            gaps.append(abs(of_name - of_rest))
            raised += [(name, calm)] * any(map(speech.needs_raising, own))
        elif code == language.ENGLISH:
            gaps.append(np.inf)
    share = np.mean(np.array(gaps) <= SEMITONES_APART)
    drawn, heard = source.sample(raised, min(NAMES, len(raised))), []
    for level in (tuple, speech.thrilled):
        sayings = [(name, samples(level(calm))) for name, calm in drawn]
        missed, _, count = errors(listener, code, sayings, _NAMES_A_HEARING)
        heard.append(f"{count - missed} of {count}")
    print(
        f"{code}: a winner's name is within {SEMITONES_APART} semitones of its line for "
        f"{share:.0%} of {len(gaps)} (target {NAMES_IN_TUNE:.0%}). Of those that the game raises, "
        f"{heard[0]} words are heard calm, and {heard[1]} raised",
        flush=True,
    )
    return share < NAMES_IN_TUNE


def is_unclear(listener, code, evenings):
    source = random.Random(2026)
    said = [s.said for evening in evenings for s in evening.sayings]
    recipes = bank.index(code).lines
    spoken = (s for s in said if s.remark and set(s.clips) & set(recipes[s.remark.line]))
    lines = list({s.remark.line: s for s in spoken}.values())
    drawn = [(s.words, samples(s.clips)) for s in source.sample(lines, min(LINES, len(lines)))]
    missed, added, words = errors(listener, code, drawn, _LINES_A_HEARING)
    wrong_words = (missed + added) / words
    names = source.sample(list(bank.index(code).names)[:COMMONEST], NAMES)
    drawn = [(name, samples(speech.clips_of_name(name))) for name in names]
    missed, _, count = errors(listener, code, drawn, _NAMES_A_HEARING)
    names_heard = 1 - missed / count
    winners = delivery([s for s in lines if "win" in s.remark.group.when])
    routine = delivery([s for s in lines if s.remark.group.level == CALM])
    higher, wider = winners - routine
    print(
        f"{code}: names heard {names_heard:.0%} of {count} (target {NAMES_HEARD:.0%}), "
        f"word errors {wrong_words:.1%} of {words} ({WORD_ERRORS[code]:.0%}), a winner's line "
        f"{higher:.1f} semitones higher ({SEMITONES_HIGHER}) and {wider:.1f} wider",
        flush=True,
    )
    is_flat = higher < SEMITONES_HIGHER or wider <= 0
    return names_heard < NAMES_HEARD or wrong_words > WORD_ERRORS[code] or is_flat


def main(*options):
    """Options are `--transcripts`, and languages to keep to."""
    is_missed, listener = coverage.main(), Listener(JUDGE)
    for code in [code for code in freshness.FAMILIES if code in options] or freshness.FAMILIES:
        is_stale, evenings = freshness.measure(code, "--transcripts" in options)
        with language.speaking(code):
            is_missed |= is_stale | is_unclear(listener, code, evenings)
            is_missed |= is_the_name_flat(listener, code)
        pygame.mixer.quit()
    return bool(is_missed | mix.main() | loudness.main(*options))
