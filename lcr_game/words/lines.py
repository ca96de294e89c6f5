"""The announcer's lines, as assets/lines.toml has them."""

import tomllib
from dataclasses import dataclass
from functools import cache

from lcr_game.base import assets
from lcr_game.engine import house_rules
from lcr_game.words.rules import USUAL_WIN


@dataclass(frozen=True, eq=False)
class Group:
    when: frozenset[str]
    priority: int
    cool_down: int
    say: tuple[str, ...]  # all of its lines
    once: frozenset[str]  # those that are said once an evening
    always: bool
    sets: str


@cache
def groups() -> list[Group]:
    listed = tomllib.loads(assets.read("lines.toml").decode())["group"]
    return [
        Group(
            frozenset(g["when"]),
            g["priority"],
            g.get("cool_down", 0),
            (*g.get("say", ()), *g.get("once", ())),
            frozenset(g.get("once", ())),
            g.get("always", False),
            g.get("sets", ""),
        )
        for g in listed
    ]


def every_line() -> list[str]:
    """All that has a recording, in English, with its fields unfilled."""
    of_rules = (words for rule in house_rules.REGISTRY for words in (rule.summary, rule.how_to_win))
    lines = [*(line for group in groups() for line in group.say), USUAL_WIN, *of_rules]
    return list(dict.fromkeys(filter(None, lines)))
