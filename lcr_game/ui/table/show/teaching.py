"""Writes the first game's lessons into a turn's script, one at a time."""

import math

from lcr_game.engine import events
from lcr_game.party.first_game import RUNNING_OUT
from lcr_game.ui.table.show.cues import Lesson
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.theatre.timeline import Sound, Speech
from lcr_game.words import lessons
from lcr_game.words.lessons import Point

_READING = 2.1
# The last of a turn can be briefer, since its words stay beside the dice until the next roll.
_LAST, _RUNNING_OUT = 1.5, 2.2
_AHEAD_OF_THE_CHIP = 0.3
# A long line may run on into the next card, unless that would show it as a caption.
_OVERRUN = 0.55


class Teacher:
    def __init__(self, script: Script, topics: frozenset[str], dice_stop: float) -> None:
        """Nothing holds up a win, unless the turn had begun to teach before it was one."""
        move = script.move
        was_in_doubt = any(isinstance(event, events.ChoiceAsked) for event in move.events)
        self._topics = set(topics if was_in_doubt or not move.after.winner else ())
        self._script, self._lessons, self._dice_stop = script, script.lessons, dice_stop

    @property
    def _is_teaching(self) -> bool:
        return bool(self._lessons) and self._lessons[-1].end == math.inf

    def explain(self, die: int, now: float) -> float:
        """It returns when that die may do its work, which is `now` unless its face is new."""
        rolled = self._script.move.events[0]
        assert isinstance(rolled, events.DiceRolled)
        if (topic := rolled.faces[die].value) not in self._topics:
            return now
        start = now - _AHEAD_OF_THE_CHIP if self._lessons else self._dice_stop
        start = self._begin(topic, rolled.player, start, die)
        return max(now, start + _AHEAD_OF_THE_CHIP)

    def reassure(self, player: str, start: float) -> None:
        """Their last chip has left them."""
        if RUNNING_OUT in self._topics:
            self._begin(RUNNING_OUT, player, start)

    def finish(self, now: float) -> float:
        """It returns when the top line is free again."""
        if self._is_teaching:
            lesson = self._lessons[-1]
            now = max(now, lesson.start + (_LAST if lesson.point.face else _RUNNING_OUT))
            self._lessons[-1] = lesson._replace(end=now)
        return now

    def speeches(self, last_word: float) -> list[Speech]:
        """All of them are done by `last_word`."""
        move, rolled = self._script.move, self._script.move.events[0]
        numbers = dict(enumerate(rolled.pips if isinstance(rolled, events.DiceRolled) else ()))
        overrun = _OVERRUN * (not self._script.guests.has_large_print)
        ends = [*(lesson.start + overrun for lesson in self._lessons[1:]), last_word]
        return [
            Speech(start, lessons.spoken(point.topic, move.before.rules, numbers.get(die, 0)), end)
            for (point, die, start, _end), end in zip(self._lessons, ends, strict=False)
        ]

    def _begin(self, topic: str, player: str, start: float, die: int = -1) -> float:
        if self._is_teaching:
            start = self.finish(max(start, self._lessons[-1].start + _READING))
        elif self._lessons:
            start = max(start, self._lessons[-1].end)
        self._topics.remove(topic)
        self._lessons.append(
            Lesson(Point.about(topic, player, self._script.move.before), die, start)
        )
        self._script.sounds.append(Sound(start, "card", loudness=0.6))
        return start
