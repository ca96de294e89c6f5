"""Speaks one line at a time, if it fits the time that the table has for it.

A line that the bank can't say is a caption, and a call then says the name alone.
A guest whose name has no clip gets a line that can do without it, and is still named on screen.
"""

import math
import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from lcr_game.base.language import _
from lcr_game.party.games.records import Heard
from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Talk
from lcr_game.party.shown import Shown
from lcr_game.ui.sound.voice import Voice
from lcr_game.words import speech
from lcr_game.words.announcer import memory
from lcr_game.words.announcer.choosing import Chooser, Remark
from lcr_game.words.announcer.facts import Facts
from lcr_game.words.lines import NOTABLE, STAND_IN
from lcr_game.words.speech import Clips

_BREATH = 0.08
PAUSE_BEFORE_A_CALL = 0.4  # Without it, "Welcome back, Omar! Ben." blurs whose turn it is.
_READING_SECONDS = 1.3
_LETTERS_A_SECOND, _LETTERS_A_SECOND_IN_A_LESSON = 16, 11
# For these, the name alone is better than nothing.
_CALLS = {"turn", "nudge", "win", "podium", "placed", "cards", "award", "name"}
_TRIUMPHS = {"win", "first"}
_WHOSE_TURN = {"turn", "picking", "choose"}


class Said(NamedTuple):
    words: str  # empty for a name alone, which is on screen already
    clips: Clips
    is_call: bool
    remark: Remark | None = None


class Announcer:
    def __init__(self, party: Party, shown: Callable[[], Shown], voice: Voice) -> None:
        self._party = party
        self._shown = shown
        self._voice = voice
        self.source = random.Random()
        self._chooser = Chooser(self.source)
        self._evening_began: float | None = None
        self._past_known: object = None
        self._waiting: tuple[Facts, float, int] | None = None
        self._left = 0.0
        self._quiet_for = math.inf  # It is negative while she speaks.
        self.said: Said | None = None  # the latest, until it is cut off

    @property
    def seconds_left(self) -> float:
        return max(0, self._left)

    @property
    def words(self) -> str:
        """Those being said now."""
        return self.said.words if self.said and self._left > 0 else ""

    @property
    def is_busy(self) -> bool:
        return self._left > 0 or self._waiting is not None

    def new_game(self) -> None:
        self._chooser.new_game()

    def offer(self, facts: Facts, seconds: float = math.inf, turn: int = 0) -> None:
        """Say the best line that ends within `seconds`, after any that is under way."""
        self._waiting = (facts, seconds, turn)
        self.update(0)

    def read_out(self, line: str) -> None:
        words = _(line)
        clips = speech.clips_of_line(words, {}) if self._voice.can_speak else ()
        self._begin(Said(words, clips, False), 0 if clips else _reading(words, is_lesson=True))

    def cut(self) -> None:
        self._voice.stop()
        self._waiting, self._left, self.said = None, 0, None
        self._quiet_for = math.inf

    def update(self, seconds: float) -> None:
        self._left -= seconds
        self._quiet_for += seconds
        if self._waiting:
            facts, allowed, turn = self._waiting
            is_too_soon = _WHOSE_TURN & facts.keys() and self._quiet_for < PAUSE_BEFORE_A_CALL
            must_wait = self._left > 0 or is_too_soon
            self._waiting = (facts, allowed - seconds, turn) if must_wait else None
            if self._waiting is None:
                self._choose(facts, allowed - seconds, turn)

    def _choose(self, facts: Facts, allowed: float, turn: int) -> None:
        self._recall()
        if "pips" not in facts:
            facts = facts | {"arrows" if self._shown().settings.has_arrows else "letters": {}}
        guests = self._guests_in(facts)
        names = self._voice.names(list(guests.values())) if self._voice.can_speak else {}
        is_call = bool(_CALLS & facts.keys())
        is_lesson = any(fact.startswith("teach") for fact in facts)
        is_lively = self._shown().settings.talk == Talk.LIVELY
        name = names.get(str(next(iter(facts.values())).get("name")), ())
        says_lines = self._voice.can_speak and (is_lively or is_lesson or (is_call and not name))
        call = name if is_call and self._voice.seconds(name) <= allowed else ()
        call = speech.thrilled(call) if _TRIUMPHS & facts.keys() else call
        caption: Remark | None = None  # unless a line is found that can be said
        for remark in self._chooser.candidates(facts, turn):
            if name and remark.group.priority == STAND_IN:
                break
            if caption and _is_news(caption) and remark.group != caption.group:
                continue
            clips = _clips(remark, names) if says_lines else ()
            if clips and self._voice.seconds(clips) <= allowed:
                self._note(remark, turn)
                self._begin(Said(_written(remark, guests), clips, is_call, remark))
                return
            can_be_read = says_lines and allowed >= _READING_SECONDS
            if not (clips or caption) and (_is_news(remark) or is_lesson or can_be_read):
                caption = remark
        if caption:
            self._note(caption, turn)
            words = _written(caption, guests)
            reading = _reading(words, is_lesson=is_lesson)
            self._begin(Said(words, call, is_call, caption), min(allowed, reading))
        elif call:
            self._begin(Said("", call, True))

    def _recall(self) -> None:
        """What has been heard tonight, before any restart, and on the party's earlier evenings."""
        evening, past = self._party.evening, self._party.past
        if evening.has_begun and evening.began != self._evening_began:
            self._chooser = Chooser(self.source, len(evening.games), evening.heard)
            self._evening_began = evening.began
        if (known := (self._chooser, past, past.revision)) != self._past_known:
            history, self._past_known = past.party_of(evening.guests.values()), known
            self._chooser.evenings_since = memory.evenings_since_heard(history, evening.began)

    def _note(self, remark: Remark, turn: int) -> None:
        self._chooser.note(remark, turn)
        evening, mark = self._party.evening, memory.mark_of(remark.line)
        is_new = evening.has_begun and evening.heard.get(mark) != len(evening.games)
        if is_new and remark.group.priority != STAND_IN:
            self._party.record(Heard(mark))

    def _guests_in(self, facts: Facts) -> dict[str, Guest]:
        """Everyone who must be told apart: those seated, and anyone else whom the facts name."""
        shown = self._shown()
        named = (
            given[key] for given in facts.values() for key in ("name", "other") if given.get(key)
        )
        return {who: shown.guests[who] for who in (*shown.seats, *map(str, named))}

    def _begin(self, said: Said, reading: float = 0) -> None:
        self.said, self._left = said, reading
        if said.clips:
            self._voice.say(said.clips)
            self._quiet_for = -self._voice.seconds(said.clips)
            self._left = max(reading, _BREATH - self._quiet_for)


def _is_news(remark: Remark) -> bool:
    return remark.group.priority >= NOTABLE and "roll" in remark.group.when


def _reading(words: str, *, is_lesson: bool) -> float:
    rate = _LETTERS_A_SECOND_IN_A_LESSON if is_lesson else _LETTERS_A_SECOND
    return max(_READING_SECONDS, len(words) / rate)


def _clips(remark: Remark, names: Mapping[str, Clips]) -> Clips:
    fields = {
        key: value if isinstance(value, int) else names.get(value, ())
        for key, value in remark.fields.items()
    }
    return speech.clips_of_line(remark.line, fields)


def _written(remark: Remark, guests: Mapping[str, Guest]) -> str:
    named = {
        key: guests[who].name for key, who in remark.fields.items() if who and isinstance(who, str)
    }
    return remark.line.format(**{**remark.fields, **named})
