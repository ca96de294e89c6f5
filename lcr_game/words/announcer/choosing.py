"""Which line is said. The top of assets/lines/en.toml has the rules that keep them fresh."""

import math
import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from lcr_game.base import language
from lcr_game.words import lines
from lcr_game.words.announcer.facts import Facts
from lcr_game.words.announcer.memory import mark_of
from lcr_game.words.lines import NOTABLE, STAND_IN

_LULLS = {1: 5, 2: 5, 3: 5, 4: 3}  # by priority: the turns without a line that table talk waits for
_TABLE_TALK = {"turn", "roll", "picked"}
_OF_A_WIN = {"win", "winnings"}  # Better a line from last time than none.
_CALLBACK = 18  # turns before a running joke is taken up again
_GAMES_AT_REST, _GAMES_TO_LAST = 3, 6  # of a plain line; of a group's lines
# A line heard so many evenings ago waits while such lines are over this share of tonight's.
_MOST_REPEATED: dict[float | None, float] = {1: 0.12, 2: 0.36}


@dataclass(frozen=True)
class Remark:
    line: str
    fields: dict[str, str | int]
    group: lines.Group


def _fitting(facts: Facts) -> list[lines.Group]:
    return [group for group in lines.groups(language.current()) if group.when <= facts.keys()]


def is_notable(facts: Facts) -> bool:
    return any(group.priority >= NOTABLE for group in _fitting(facts))


class Chooser:
    """For one evening. After a restart, `heard` has the game in which each mark was last said."""

    def __init__(
        self, source: random.Random, game: int = 0, heard: Mapping[str, int] | None = None
    ) -> None:
        self._source = source
        self._game = game
        self._game_said = dict(heard or {})
        self._times_said = Counter(self._game_said.keys())
        self.evenings_since: Mapping[str, int] = {}  # by mark, for the party's earlier evenings
        self._latest: dict[lines.Group, str] = {}
        # Each has its turn, if that was in this game.
        self._set_up: dict[str, float] = {
            group.sets: -math.inf
            for group in lines.groups(language.current())
            if group.sets and any(mark_of(line) in self._game_said for line in group.say)
        }
        self._turn_used: dict[lines.Group, int] = {}
        self._last_turn = -math.inf

    def new_game(self) -> None:
        self._game += 1
        self._set_up = dict.fromkeys(self._set_up, -math.inf)
        self._turn_used.clear()
        self._last_turn = -math.inf

    def candidates(self, facts: Facts, turn: int) -> Iterator[Remark]:
        """Best first: fresh to the party, by priority, the most specific, and the least heard."""
        facts = facts | {
            fact: {} for fact, told in self._set_up.items() if not 0 < turn - told < _CALLBACK
        }
        choices = [
            (line, group)
            for group in _fitting(facts)
            if self._is_ready(group, turn)
            for line in group.say
            if self._is_fresh(line, group)
        ]
        self._source.shuffle(choices)
        for line, group in sorted(choices, key=self._rank):
            fields = {
                k: v
                for fact, given in facts.items()
                if fact in group.when
                for k, v in given.items()
            }
            # A card may have nobody who gained by it, or nobody who lost.
            if all(fields[field] != "" for field in re.findall(r"{(\w+)}", line)):
                yield Remark(line, fields, group)

    def note(self, remark: Remark, turn: int) -> None:
        line, group = remark.line, remark.group
        self._game_said[mark_of(line)] = self._game
        self._times_said[mark_of(line)] += 1
        self._latest[group] = line
        self._turn_used[group] = turn
        if group.priority != STAND_IN:
            self._last_turn = turn
        if group.sets:
            self._set_up[group.sets] = turn

    def _is_ready(self, group: lines.Group, turn: int) -> bool:
        lull = _LULLS.get(group.priority, 0) if group.when & _TABLE_TALK else 0
        if 0 <= turn - self._last_turn < lull:
            return False
        if 0 <= turn - self._turn_used.get(group, -math.inf) < group.cool_down:
            return False
        if group in (jokes := lines.running_jokes(language.current())):
            is_due = group is max(jokes, key=lambda joke: self._age(joke.say[0]))
            return is_due and not self._set_up
        spent = sum(self._game_said.get(mark_of(line)) == self._game for line in group.say)
        return group.always or spent < len(group.say) / _GAMES_TO_LAST

    def _is_fresh(self, line: str, group: lines.Group) -> bool:
        if (game := self._game_said.get(mark_of(line))) is not None:
            has_rested = self._game - game >= _GAMES_AT_REST
            if line in group.once or not (group.always or has_rested):
                return False
        if (age := self._age(line)) not in _MOST_REPEATED or group.when & _OF_A_WIN:
            return True
        if line in group.once and age == 1:
            return False
        repeats = sum(self.evenings_since.get(mark) in _MOST_REPEATED for mark in self._game_said)
        return group.always or repeats <= _MOST_REPEATED[age] * len(self._game_said)

    def _age(self, line: str) -> float:
        return self.evenings_since.get(mark_of(line), math.inf)

    def _rank(self, choice: tuple[str, lines.Group]) -> tuple[float, ...]:
        """Lines heard equally often tie, so that each time round has an order of its own."""
        line, group = choice
        age, times = self._age(line), self._times_said[mark_of(line)]
        is_stale = age in _MOST_REPEATED and not group.always
        is_latest = line == self._latest.get(group)
        return is_stale, -group.priority, -len(group.when), times, -age, is_latest
