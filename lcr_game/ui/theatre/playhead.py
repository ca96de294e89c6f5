"""Runs along a timeline. It fires each cue once, and does all the skipping."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.theatre.timeline import Sound, Speech, Timeline

if TYPE_CHECKING:
    from lcr_game.ui.sound.announcer import Announcer, Said

PlaySound = Callable[[str, float, float, float], None]  # name, loudness, pan and pitch

TAIL = 0.3  # so little of a line may run on past a hush
_WIDEST_PAN = 0.8
_BARELY_BEGUN = 0.2


class Playhead:
    def __init__(self, announcer: Callable[[], Announcer], play: PlaySound) -> None:
        self._get_announcer = announcer
        self._play = play
        self.start(Timeline())

    def start(self, timeline: Timeline, at: float = 0) -> None:
        """Cues before `at` are passed over."""
        self.timeline, self.now = timeline, at
        self._fired_until = at

    @property
    def _announcer(self) -> Announcer:
        """She is loaded only when first wanted, so that the title comes up sooner."""
        return self._get_announcer()

    @property
    def is_over(self) -> bool:
        return self.now >= self.timeline.seconds

    @property
    def is_skippable(self) -> bool:
        """A flourish is on show or to come. None outlasts its timeline, whatever its own end."""
        return not self.is_over and any(self.now < end for _start, end in self.timeline.flourishes)

    @property
    def can_skip(self) -> bool:
        """A press now would mean the flourish on show, and not what came just before."""
        return self.is_skippable and any(
            start + _BARELY_BEGUN < self.now < end for start, end in self.timeline.flourishes
        )

    @property
    def said(self) -> Said | None:
        """The announcer's latest, until it is cut off."""
        return self._announcer.said

    @property
    def words(self) -> str:
        """Those being said now."""
        return self._announcer.words

    @contextmanager
    def peeking(self, at: float) -> Iterator[None]:
        """Whatever is painted meanwhile shows that moment. No cue is fired."""
        now, self.now = self.now, at
        try:
            yield
        finally:
            self.now = now

    def advance(self, seconds: float, rate: float = 1) -> None:
        timeline, since = self.timeline, self._fired_until
        rests = [rest for rest in timeline.rests if rest >= self.now]
        if self.now in rests and not self._announcer.is_busy:
            rests.remove(self.now)
        self.now = min(timeline.seconds, self.now + seconds * rate, *rests)
        until = self._fired_until = math.inf if self.is_over else self.now
        for sound in {
            cue.name: cue for cue in timeline.sounds if since <= cue.start < until
        }.values():
            self.sound(sound)
        if any(since <= hush < until for hush in timeline.hushes):
            self.hush()
        for speech in timeline.speeches:
            if since <= speech.start < until:
                self.say(speech, rate)

    def skip(self) -> None:
        """Past the flourish on show, if there is one."""
        for start, end in self.timeline.flourishes:
            if start <= self.now < end:
                return self.jump(end)
        return None

    def jump(self, to: float) -> None:
        """In silence, but for the last speech that has no end, such as whose turn it is."""
        self.cut()
        since, self.now = self._fired_until, min(to, self.timeline.seconds)
        until = self._fired_until = math.inf if self.is_over else self.now
        calls = [
            s for s in self.timeline.speeches if since <= s.start < until and s.end == math.inf
        ]
        for call in calls[-1:]:
            self.say(call)

    def sound(self, cue: Sound) -> None:
        """Now, whatever its time."""
        self._play(cue.name, cue.loudness, _WIDEST_PAN * (cue.x / MIDDLE_X - 1), cue.pitch)

    def say(self, cue: Speech, rate: float = 1) -> None:
        """Likewise."""
        if isinstance(cue.about, str):
            self._announcer.read_out(cue.about)
        else:
            self._announcer.offer(cue.about, (cue.end - self.now) / rate, self.timeline.beat)

    def hush(self) -> None:
        if not 0 < self._announcer.seconds_left <= TAIL:
            self.cut()

    def cut(self) -> None:
        self._announcer.cut()
