"""Games and payments as the command line tells them, which is always in English."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from lcr_game.base.formats import listed
from lcr_game.engine import Event, State, events, house_rules
from lcr_game.engine.history import Moment, moments
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.records import Paid
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.people.guests import Guest
from lcr_game.words import phrases, prizes, rules

_MOST_STACKS_LISTED = 16
# The lines round these say all that there is to say.
_UNSAID = (
    events.TurnBegan,
    events.GameWon,
    events.WildsCameUp,
    events.ChoiceAsked,
    events.DrawAsked,
    events.Drawn,
)


def payment(owed: Paid, evening: Evening) -> str:
    currency = evening.currency
    payer, payee = evening.guests[owed.payer], evening.guests[owed.payee]
    verb = "pays" if currency.kind == StakeKind.MONEY else "gives"
    return f"{payer.name} {verb} {payee.name} {currency.format(owed.amount)}"


def narration(played: PlayedGame, guests: Mapping[str, Guest]) -> Iterator[str]:
    game, start = played.replayed(), played.start
    title = (
        f"Heat {start.heat}"
        if start.heat
        else "The final"
        if start.is_final
        else "Left Right Center"
    )
    yield f"{title}: {', '.join(rules.titles(game.start.rules)) or 'classic rules'}"
    yield _table(game.start, guests)
    yield from filter(None, (line(each, guests) for each in moments(game.start, game.events)))
    end = game.state
    if end.winner is not None:
        is_plain = start.stakes.places == 1 and not (start.heat or start.is_final)
        worth = f" ({phrases.worth(end.total_chips, start.stakes)})" if start.stakes else ""
        prize = f" {phrases.chips(end.total_chips)}{worth}" if is_plain else ""
        yield f"\n{guests[end.winner].name} wins{prize} after {phrases.turns(end.turns)}!"
        if not (is_plain or start.heat):
            for rank, player in enumerate(played.payouts):
                yield f"{rank + 1}. {guests[player].name}: {prizes.of_place(played, rank)}"
    elif end.roller is not None:
        yield f"\n{guests[end.roller].name} is next to roll."


def line(moment: Moment, guests: Mapping[str, Guest]) -> str:
    """Empty for an event that goes unsaid on purpose. One that is unknown is an error."""
    before, event, after = moment
    match event:
        case events.DiceRolled(player, faces, pips):
            rolled = " ".join(map(str, pips) if pips else faces)
            final = ", the final roll" if before.is_final_roll else ""
            return f"\nTurn {after.turns}{final}: {guests[player].name} rolls {rolled}"
        case events.TurnEnded():
            return f"  {_table(after, guests)}"
    return "" if isinstance(event, _UNSAID) else f"  {_told(event, guests)}"


def _told(event: Event, guests: Mapping[str, Guest]) -> str:
    match event:
        case events.ChipPassed(to=neighbour, face=face):
            return f"{face}: a chip to {guests[neighbour].name}"
        case events.ChipPotted():
            return "C: a chip to the pot"
        case events.ChipKept():
            return "keeps one"
        case events.ChipTaken(target=target):
            return f"{_cause(event)}: from {guests[target].name}"
        case events.WildLapsed():
            return f"{_cause(event)}: none to take"
        case events.PotTaken():
            return f"{_cause(event)}: takes the pot"
        case events.CameBack(player):
            return f"{guests[player].name} is back in!"
        case events.SeatsSkipped(players) if len(players) > _MOST_STACKS_LISTED:
            return f"Skipping {len(players)} players with no chips"
        case events.SeatsSkipped(players):
            return f"Skipping {listed([guests[player].name for player in players])}: no chips"
        case events.PotCarriedOver(each):
            return f"Nobody holds a chip: the pot stays, and everyone gets {each} more"
        case events.PlayerJoined(player, chips=chips):
            return f"{guests[player].name} joins with {phrases.chips(chips)}"
        case events.PlayerLeft(player, forfeited):
            return f"{guests[player].name} leaves, and the pot gets {phrases.chips(forfeited)}"
        case events.RuleEvent(told=told):
            fields = asdict(event)
            for key in fields.keys() & events.ABOUT_PLAYERS:
                named = [fields[key]] if isinstance(fields[key], str) else fields[key]
                fields[key] = listed([guests[player].name for player in named])
            return told.format(event=event, **fields)
    raise NotImplementedError(f"The narration has no words for {type(event).__name__}.")


def _cause(event: Event) -> str:
    rule = house_rules.named(event.cause)
    return (rule.mark or rule.title) if rule else ""


def _table(state: State, guests: Mapping[str, Guest]) -> str:
    if len(state.players) > _MOST_STACKS_LISTED:
        return f"{len(state.holders)} of {len(state.players)} hold chips; pot {state.pot}"
    seats = zip(state.players, state.chips, strict=True)
    return ", ".join(f"{guests[who].name} {chips}" for who, chips in seats) + f"; pot {state.pot}"
