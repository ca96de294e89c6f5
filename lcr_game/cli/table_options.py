"""Turns the table's options into players, rules and stakes."""

import re
from dataclasses import replace
from typing import Any

from lcr_game.base import names
from lcr_game.base.mistake import Mistake
from lcr_game.cli.arguments import Options, flag
from lcr_game.cli.numbers import whole_number
from lcr_game.cli.streams import tell
from lcr_game.engine import Face, PipMapping, Rules, house_rules
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games.amounts import parse_money, parse_shares
from lcr_game.party.games.stakes import Stakes

_MAPPED = {"L": "left", "C": "center", "R": "right", "W": "wild"}


def players_from(options: Options, most: int) -> list[str] | int | None:
    players: list[str] | int
    if options.roster is not None:
        from lcr_game import guest_lists

        reading = guest_lists.read_file(options.roster)[0]
        for remark in reading.remarks():
            tell(remark)
        players = reading.names
    elif options.players is None:
        return None
    elif (number := whole_number(options.players)) is not None:
        players = number
    else:
        players = options.players.split(",")
    count = players if isinstance(players, int) else len(players)
    if not MIN_PLAYERS <= count <= most:
        raise Mistake(f"A game here needs from {MIN_PLAYERS} to {most:,} players, not {count:,}.")
    if isinstance(players, list):
        for index, name in enumerate(players):
            players[index] = names.checked_name(name, players[:index])
    return players


def game_flags(options: Options) -> dict[str, Any]:
    """The default rules and stakes, plus the flags given."""
    stakes = Stakes() if options.stake is None else parse_money(options.stake)
    if options.cash and options.stake is None:
        raise Mistake("--cash needs --stake.")
    stakes = replace(stakes, is_cash=options.cash)
    if options.shares is not None:
        stakes = replace(stakes, shares=parse_shares(options.shares))
    if options.heats is not None and (options.first is not None or options.rolls is not None):
        raise Mistake("--heats can't go with --first or --rolls: every first roller is drawn.")
    return {"rules": rules_from(options), "stakes": stakes, "heats": options.heats}


def rules_from(options: Options) -> Rules:
    rules = Rules() if options.chips is None else Rules(starting_chips=options.chips)
    for rule in house_rules.REGISTRY:
        if rule.has_flags:
            rules = _with_flags_of(rule, rules, vars(options))
    if options.mapping is None:
        return replace(rules, pips=PipMapping() if options.dice == "pips" else None)
    if options.dice == "lcr":
        raise Mistake("--mapping is for ordinary dice, so it can't go with --dice lcr.")
    return replace(rules, pips=_mapping(options.mapping, Face.WILD in rules.sides))


def _with_flags_of(rule: house_rules.HouseRule, rules: Rules, given: dict[str, Any]) -> Rules:
    rules = rule.switched(rules, given[rule.name])
    for index, choice in enumerate(rule.choices(rules)):
        if value := given[choice.name]:
            if not given[rule.name]:
                raise Mistake(f"{flag(choice.name)} needs {flag(rule.name)}.")
            rules = next(o.rules for o in rule.choices(rules)[index].options if o.value == value)
    return rules


def _mapping(text: str, wild: bool) -> PipMapping:
    numbers: dict[str, int] = {}
    for entry in text.split(","):
        match = re.fullmatch(r"\s*([LCRW])\s*=(.*)", entry.upper())
        if not match or (number := whole_number(match[2])) is None:
            raise Mistake(f"“{entry[:20]}” doesn't belong in a mapping such as L=4,C=5,R=6.")
        if match[1] == "W" and not wild:
            raise Mistake("W= in --mapping needs --wild.")
        if _MAPPED[match[1]] in numbers:
            raise Mistake(f"--mapping gives {match[1]} twice.")
        numbers[_MAPPED[match[1]]] = number
    return PipMapping(**numbers)
