"""Rules that the game doesn't offer, which try the engine's seams."""

from dataclasses import dataclass, field, make_dataclass
from inspect import getmodule

from lcr_game.engine import Rules, classic, house_rules
from lcr_game.engine import events as ev
from lcr_game.engine.house_rules import HouseRule
from lcr_game.saving import codec


def add_rules(monkeypatch, *rules):
    """For one test, give each a field in `Rules` and a place in the registry."""
    fields = [(rule.name, bool, field(default=False)) for rule in rules]
    wider = make_dataclass("Rules", fields, bases=(Rules,), frozen=True, kw_only=True)
    for name in ("__init__", "__eq__", "__hash__", "__dataclass_fields__"):
        monkeypatch.setattr(Rules, name, getattr(wider, name))
    for rule in rules:
        monkeypatch.setattr(Rules, rule.name, False, raising=False)
        monkeypatch.setitem(codec._field_types(Rules), rule.name, bool)
    monkeypatch.setattr(house_rules, "REGISTRY", [*house_rules.REGISTRY, *rules])


def event_kinds():
    """Every class of event that can happen: the engine's, and those in a registered rule's file."""
    rules = [*map(type, house_rules.REGISTRY)]
    homes = [ev, *rules, *map(getmodule, rules)]
    found = {kind for home in homes for kind in vars(home).values() if isinstance(kind, type)}
    return {kind for kind in found if issubclass(kind, ev.Event)} - {ev.Event, ev.RuleEvent}


class Shield(HouseRule):
    name = "shield"
    title = "Shield"
    summary = "Nobody loses their first chip."
    blank = frozenset()  # the players whose shields are spent

    @dataclass(frozen=True)
    class Blocked(ev.RuleEvent):
        told = "{player}'s shield holds"
        player: str

    def instead(self, state, event):
        match event:
            case ev.ChipPassed(player) | ev.ChipPotted(player) if player not in state.memory(self):
                return [self.Blocked(player)]
            case ev.ChipTaken(player, target) if target not in state.memory(self):
                return [self.Blocked(target), ev.WildLapsed(player, cause=event.cause)]
        return None

    def remember(self, memory, before, event):
        return memory | {event.player} if isinstance(event, self.Blocked) else memory


@dataclass(frozen=True)
class Taxed(ev.RuleEvent):
    told = "The tax falls on {players}"
    players: tuple[str, ...]

    @property
    def gains(self):
        return dict.fromkeys(self.players, -1)


class Tax(HouseRule):
    """While four hold chips, a turn ends with a card that taxes the first one or two holders."""

    name = "tax"
    title = summary = "Tax"
    blank = ("1", "2")  # the cards still in the deck

    def amend(self, state, event, following):
        match event, following:
            case ev.TurnEnded(player), [*_, ev.TurnBegan()] if len(state.holders) >= 4:
                if deck := state.memory(self):
                    return [ev.DrawAsked(player, self.name, deck)]
            case ev.Drawn(rule=self.name, option=card), _:
                return [*following, Taxed(state.holders[: int(card)])]
            case Taxed(), _:
                return [*following, *classic.next_turn(state)]
        return following

    def remember(self, memory, before, event):
        is_mine = isinstance(event, ev.Drawn) and event.rule == self.name
        return tuple(card for card in memory if card != event.option) if is_mine else memory
