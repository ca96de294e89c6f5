"""The announcer's scripts, one to a language. The top of assets/lines/en.toml explains them."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from lcr_game.base import assets, language
from lcr_game.base.language import _
from lcr_game.engine import house_rules
from lcr_game.words.rules import USUAL_WIN

CALM, NEWS, THRILLED = LEVELS = ("calm", "news", "thrilled")
STAND_IN = 0  # the priority of lines that are only for a guest whose name has no clip
NOTABLE = 5  # from this priority a remark is news: the table dwells on it, and shows it unspoken


@dataclass(frozen=True, eq=False)
class Group:
    when: frozenset[str]
    priority: int
    cool_down: int
    level: str
    say: tuple[str, ...]  # all of its lines
    once: frozenset[str]  # those that are said once an evening
    always: bool
    sets: str

    def level_of(self, line: str) -> str:
        return CALM if self.level == NEWS and "!" not in line else self.level


@cache
def groups(code: str) -> list[Group]:
    english = _script(language.ENGLISH)
    return [
        _group(heading, own, english.get(heading, {}) | own)
        for heading, own in _script(code).items()
    ]


@cache
def running_jokes(code: str) -> list[Group]:
    """The group that opens each."""
    steps = {group.sets for group in groups(code)}
    return [group for group in groups(code) if group.sets and not group.when & steps]


def every_line(code: str) -> dict[str, str]:
    """All that needs a recording, with its fields unfilled, and the level to say it at."""
    of_rules = (words for rule in house_rules.REGISTRY for words in (rule.summary, rule.how_to_win))
    with language.speaking(code):
        levels = {_(words): CALM for words in (USUAL_WIN, *of_rules) if words}
    return {line: group.level_of(line) for group in groups(code) for line in group.say} | levels


@cache
def _script(code: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads(assets.read(f"lines/{code}.toml").decode())


def _group(heading: str, own: dict[str, Any], settings: dict[str, Any]) -> Group:
    return Group(
        when=frozenset(heading.split()),
        priority=settings["priority"],
        cool_down=settings.get("cool_down", 0),
        level=settings.get("level", NEWS if settings["priority"] >= NOTABLE else CALM),
        say=(*own.get("say", ()), *own.get("once", ())),
        once=frozenset(own.get("once", ())),
        always=settings.get("always", False),
        sets=settings.get("sets", ""),
    )
