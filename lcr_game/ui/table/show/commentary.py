"""Gives a script's cues to the announcer and the mixer as their moments come."""

import math
from collections.abc import Callable

from lcr_game.party.host import Host
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.sound.announcer import Announcer
from lcr_game.ui.table.show import pace
from lcr_game.ui.table.show.cues import Line, Speech
from lcr_game.ui.table.show.script import Act, Script
from lcr_game.ui.table.world import tumbling
from lcr_game.words import drama
from lcr_game.words.announcer import facts

PlaySound = Callable[[str, float, float, float], None]  # name, loudness, pan and pitch

_NUDGES_AT = (20, 45)  # seconds of waiting
_TAIL = 0.3  # so little of a line may run on once the next dice have landed
_WIDEST_PAN = 0.8


class Commentary:
    """With no announcer, there are only the table's own sounds."""

    def __init__(self, host: Host, announcer: Announcer | None, play: PlaySound) -> None:
        self._host = host
        self._announcer = announcer
        self.play = play

    def perform(self, script: Script, before: float, now: float, rate: float) -> None:
        """The cues from `before` up to `now`. The script's last moment counts too."""
        until = math.inf if now >= script.seconds else now
        for cue in {cue.name: cue for cue in script.sounds if before <= cue.start < until}.values():
            self.play(cue.name, 1, _WIDEST_PAN * (cue.x / MIDDLE_X - 1), cue.pitch)
        announcer = self._announcer
        if announcer is None:
            return
        if script.act == Act.TURN and script.throw and before < script.throw.seconds <= now:
            self.fall_silent()
        for start, end, about in script.speeches:
            if before <= start < until:
                announcer.offer(
                    about, (self._deadline(script, end) - now) / rate, script.move.after.turns
                )

    def call(self, script: Script, speech: Speech) -> None:
        """Out of its time, after a skip. A seat that plays itself won't wait for it."""
        if self._announcer and not self._host.plays_itself(script.move.after):
            self._announcer.offer(speech.facts, turn=script.move.after.turns)

    def _deadline(self, script: Script, end: float | None) -> float:
        """A call has until the next dice land."""
        if end is not None:
            return end
        if not self._host.plays_itself(script.move.after):
            return math.inf
        if script.move.after.wilds_due:  # it chooses at once
            return 0
        return script.seconds + pace.PAUSE_SECONDS + tumbling.SECONDS + _TAIL / 2

    def fall_silent(self) -> None:
        """What was about the moment before must not run on into this one."""
        if self._announcer and (
            self._announcer.seconds_left > _TAIL or not self._announcer.seconds_left
        ):
            self._announcer.cut()

    def cut(self) -> None:
        if self._announcer:
            self._announcer.cut()

    def nudge(self, roller: str, waited_before: float, waited: float) -> None:
        for number, due in enumerate(_NUDGES_AT):
            if self._announcer and waited_before < due <= waited:
                self._announcer.offer(facts.of_nudge(roller, is_second=number > 0))

    def subtitle(self, script: Script, now: float) -> Line | None:
        """What is being said. A call stays up afterwards, unless the room must know more."""
        announcer = self._announcer
        if announcer is None or announcer.said is None or not announcer.said.words:
            return None
        said, state = announcer.said, script.state(now)
        is_kept = said.is_call and not drama.is_tense(state) and not state.wilds_due
        if announcer.seconds_left or (is_kept and not script.line(now)):
            return Line(-1, said.words, not said.is_call)
        return None
