"""Which line is said. The top of assets/lines/en.toml has the rules that keep them fresh."""

import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from lcr_game.base import language
from lcr_game.words import lines
from lcr_game.words.announcer.facts import Facts
from lcr_game.words.lines import NOTABLE, STAND_IN

_LULLS = {1: 5, 2: 5, 3: 5, 4: 3}  # by priority: the turns without a line that table talk waits for
_TABLE_TALK = {"turn", "roll", "picked"}
_CALLBACK = 18  # turns before a running joke is taken up again
_GAMES = 3  # over which a group's lines are spread, and for which a plain line rests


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
    """For one evening."""

    def __init__(self, source: random.Random) -> None:
        self._source = source
        self._game = 0
        self._game_said: dict[str, int] = {}
        self._times_said: Counter[str] = Counter()
        self._latest: dict[lines.Group, str] = {}
        self._set_up: dict[str, float] = {}  # each with its turn, if that was in this game
        self._spent: Counter[lines.Group] = Counter()
        self._turn_used: dict[lines.Group, int] = {}
        self._last_turn = -math.inf

    def new_game(self) -> None:
        self._game += 1
        self._set_up = dict.fromkeys(self._set_up, -math.inf)
        self._spent.clear()
        self._turn_used.clear()
        self._last_turn = -math.inf

    def candidates(self, facts: Facts, turn: int) -> Iterator[Remark]:
        """Best first: by priority, then the most specific, then the least heard."""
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
        self._game_said[line] = self._game
        self._times_said[line] += 1
        self._latest[group] = line
        self._spent[group] += 1
        self._turn_used[group] = turn
        if group.priority != STAND_IN:
            self._last_turn = turn
        if group.sets:
            self._set_up[group.sets] = turn

    def _is_ready(self, group: lines.Group, turn: int) -> bool:
        lull = _LULLS.get(group.priority, 0) if group.when & _TABLE_TALK else 0
        if 0 <= turn - self._last_turn < lull:
            return False
        is_cooling = 0 <= turn - self._turn_used.get(group, -math.inf) < group.cool_down
        return not is_cooling and (group.always or self._spent[group] < len(group.say) / _GAMES)

    def _is_fresh(self, line: str, group: lines.Group) -> bool:
        if line not in self._game_said:
            return True
        has_rested = self._game - self._game_said[line] >= _GAMES
        return line not in group.once and (group.always or has_rested)

    def _rank(self, choice: tuple[str, lines.Group]) -> tuple[int, int, int, bool]:
        """Lines heard equally often tie, so that each time round has an order of its own."""
        line, group = choice
        is_latest = line == self._latest.get(group)
        return -group.priority, -len(group.when), self._times_said[line], is_latest
