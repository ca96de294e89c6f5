"""Which line is said. None comes round again in a game while another would do."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from lcr_game.words import lines
from lcr_game.words.announcer.facts import Facts

NOTABLE = 5  # from this priority a remark is news: the table dwells on it, and shows it unspoken


@dataclass(frozen=True)
class Remark:
    line: str
    fields: dict[str, str | int]
    group: lines.Group


def _fitting(facts: Facts) -> list[lines.Group]:
    return [group for group in lines.groups() if group.when <= facts.keys()]


def is_notable(facts: Facts) -> bool:
    return any(group.priority >= NOTABLE for group in _fitting(facts))


class Chooser:
    def __init__(self) -> None:
        self._source = random.Random()
        self._said = 0
        self._said_at: dict[str, int] = {}  # all evening, so that each game opens differently
        self._game_began = 0
        self._turn_used: dict[lines.Group, int] = {}

    def new_game(self) -> None:
        self._game_began = self._said
        self._turn_used.clear()

    def candidates(self, facts: Facts, turn: int) -> Iterator[Remark]:
        """Best first: unused in this game, then by priority, then the most specific."""
        rested = [
            g for g in _fitting(facts) if not 0 <= turn - self._turn_used.get(g, -999) < g.cool_down
        ]
        choices = [(line, group) for group in rested for line in group.say]
        self._source.shuffle(choices)
        for line, group in sorted(choices, key=self._rank):
            fields = {
                k: v
                for fact, given in facts.items()
                if fact in group.when
                for k, v in given.items()
            }
            yield Remark(line, fields, group)

    def _rank(self, choice: tuple[str, lines.Group]) -> tuple[int, int, int, int]:
        line, group = choice
        said_at = self._said_at.get(line, 0)
        return said_at * (said_at > self._game_began), -group.priority, -len(group.when), said_at

    def note(self, remark: Remark, turn: int) -> None:
        self._said += 1
        self._said_at[remark.line] = self._said
        self._turn_used[remark.group] = turn

    def is_repeat(self, remark: Remark) -> bool:
        return self._said_at.get(remark.line, 0) > self._game_began
