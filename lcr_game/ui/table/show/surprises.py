"""Writes a surprise into its turn's script: the present, the card, and what the card does."""

from collections.abc import Callable, Sequence

from lcr_game.base.language import _
from lcr_game.engine.house_rules.surprises import ChipsMoved, PotFed, PotShared, SurpriseDrawn
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.table.show.cues import Flight, Pop, Reaction, Stop, Surprise
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.table.world.seating import NAMED_SEATS
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.timeline import Flourish, Line, Sound, Speech
from lcr_game.words import surprises
from lcr_game.words.announcer import facts
from lcr_game.words.surprises import Card

ACTED = (SurpriseDrawn, ChipsMoved, PotFed, PotShared)
OFFERING, UNWRAPPING, SHOWING = 0.5, 0.3, 2.0
WIND_UP = 0.5  # before a card moves its first chip
_ROUND_THE_TABLE, _READING = 1.7, 1.5
_MOST_STOPS = 12

_Acting = tuple[list[Flight], list[Stop]]


def offer(script: Script, start: float, opener: str, is_waited_for: bool) -> float:
    """The present hops to the middle. Returns when it may be opened."""
    script.offered, script.opener = start, opener
    script.sounds.append(Sound(start, "present"))
    script.lines.append(Line(start, surprises.invitation(script.guests[opener])))
    script.reactions.append(Reaction(start, OFFERING, opener, Mood.CHEERING, repertoire.HOP))
    if is_waited_for:
        script.speeches.append(Speech(start + OFFERING - 0.05, facts.of_present(opener)))
    return start + OFFERING


def act(script: Script, card: Card, opened: float) -> float:
    """Returns when the room has had time to read who gained and lost."""
    shown = opened + UNWRAPPING
    begins = shown + SHOWING
    flights, stops = _ACTS[card.name](script, card, begins)
    script.flights += flights
    script.landed = ends = max([*(f.end for f in flights), *(stop.time for stop in stops)]) + 0.1
    script.surprise = Surprise(card, opened, begins, ends, tuple(flights), tuple(stops))
    script.flourishes.append(Flourish(opened, ends))
    script.sounds += [Sound(opened, "unwrap"), Sound(shown, f"sting-{card.name}")]
    script.lines += [Line(shown, _("{card}!").format(card=card.title), True)]
    script.lines += [Line(ends - 0.3, card.outcome(script.guests), True)]
    script.speeches.append(Speech(shown + 0.2, facts.of_card(card), ends - 0.4))
    script.speeches.append(Speech(ends + 0.5, facts.of_card_done(card), ends + _READING + 1))
    _take_it(script, card, flights)
    return ends + _READING


def _whirlwind(script: Script, card: Card, start: float) -> _Acting:
    """It lifts each stack as it passes, and drops it behind itself."""
    state = card.before
    order = [state.players[seat] for seat in state.seats_after(state.last_seat)]
    passes = _one_by_one([*order, order[0]], start + WIND_UP, _ROUND_THE_TABLE)
    times = {player: time for time, player in passes[:-1]}
    script.sounds.append(Sound(start, "whirlwind"))
    for player in _in_sight(script, order):
        script.reactions.append(
            Reaction(times[player] - 0.15, 1.1, player, Mood.DISMAYED, repertoire.DUCK)
        )
    flights = [
        Flight(times[source or ""], source, target, chips=chips, carried_for=0.95)
        for source, target, chips in card.transfers
    ]
    return flights, _tour(start, passes)


def _hungry_pot(script: Script, card: Card, start: float) -> _Acting:
    """It hops from stack to stack, and home."""
    fed = [source for source, _pot, _chips in card.transfers]
    visits = _one_by_one(fed, start + WIND_UP + 0.3, min(_ROUND_THE_TABLE + 0.3, 0.45 * len(fed)))
    stops = _tour(start + 0.3, visits)
    script.sounds += [Sound(time + 0.1, "gulp", script.x_of(who)) for time, who in stops[1:-1]]
    return [Flight(time - 0.2, who, None, carried_for=0.32) for time, who in visits], stops


def _swap(script: Script, card: Card, start: float) -> _Acting:
    script.sounds.append(Sound(start + WIND_UP, "swap"))
    script.reactions += [
        Reaction(start, 2.3, card.losers[0], Mood.DISMAYED, repertoire.FLINCH),
        Reaction(start, 2.3, card.gainers[0], Mood.PLEASED, repertoire.HOP),
    ]
    return [
        Flight(start + WIND_UP, source, target, chips=chips, carried_for=1.8)
        for source, target, chips in card.transfers
    ], []


def _robin_hood(script: Script, card: Card, start: float) -> _Acting:
    """The hat lands, and each chip goes on an arrow."""
    robin, poor = card.losers[0], card.gainers
    shots = _one_by_one(poor, start + WIND_UP + 0.4, min(1.2, 0.45 * (len(poor) - 1)))
    script.sounds.append(Sound(start + WIND_UP - 0.1, "crown", script.x_of(robin)))
    script.sounds += [Sound(time, "arrow", script.x_of(robin)) for time, _who in shots]
    script.reactions.append(Reaction(start + WIND_UP, 3, robin, Mood.THROWING, repertoire.HOP))
    return [Flight(time, robin, who, carried_for=0.85) for time, who in shots], []


def _second_wind(script: Script, card: Card, start: float) -> _Acting:
    """The pot rumbles, and then it rains chips."""
    script.sounds.append(Sound(start + 0.2, "erupt"))
    script.jolts.append(start + WIND_UP)
    spouts = _one_by_one(card.gainers, start + WIND_UP, min(0.7, 0.15 * len(card.gainers)))
    return [Flight(time, None, who, carried_for=1.5) for time, who in spouts], []


_ACTS: dict[str, Callable[[Script, Card, float], _Acting]] = {
    "whirlwind": _whirlwind,
    "hungry_pot": _hungry_pot,
    "swap": _swap,
    "robin_hood": _robin_hood,
    "second_wind": _second_wind,
}


def _one_by_one(players: Sequence[str | None], start: float, seconds: float) -> list[Stop]:
    pause = seconds / max(1, len(players) - 1)
    return [Stop(start + pause * place, player) for place, player in enumerate(players)]


def _tour(start: float, visits: list[Stop]) -> list[Stop]:
    """From the pot and back to it. In a crowd, it cuts the corners."""
    stops = visits[: -1 : 1 + len(visits) // (_MOST_STOPS + 2)]
    return [Stop(start, None), *stops, visits[-1], Stop(visits[-1].time + 0.6, None)]


def _in_sight(script: Script, players: Sequence[str]) -> Sequence[str]:
    """A whole crowd can't act at once: of many, only those with a name on show do."""
    seats = dict(zip(script.move.before.players, script.seated_before.seats, strict=True))
    is_few = len(players) <= NAMED_SEATS
    return players if is_few else [player for player in players if seats[player].name]


def _take_it(script: Script, card: Card, flights: list[Flight]) -> None:
    """Each guest learns how they have done when the last of their chips has landed."""
    known = {f.source: f.end for f in flights}
    known |= {f.target: max(f.end, known.get(f.target, 0)) for f in flights}
    script.sounds += [Sound(f.end, "chip", script.x_of(f.target)) for f in flights if f.target]
    for player in _in_sight(script, [*card.gainers, *card.losers]):
        gain, at = card.gains[player], known[player]
        script.pops.append(Pop(at, player, f"{gain:+}".replace("-", "\N{MINUS SIGN}")))
        if gain > 0:
            is_big = gain > 1 or not card.before.chips_of(player)
            move = repertoire.LEAP if is_big else repertoire.HOP
            script.reactions.append(Reaction(at - 0.01, 1.3, player, Mood.CHEERING, move))
        elif card.name == "robin_hood":
            script.reactions.append(Reaction(at, 1.3, player, Mood.PLEASED, repertoire.HOP))
        else:
            script.reactions.append(Reaction(at, 1.1, player, Mood.DISMAYED, repertoire.FLINCH))
    if woken := [known[player] for player in card.gainers if not card.before.chips_of(player)]:
        script.sounds += [Sound(min(woken), "comeback"), Sound(max(woken) + 0.05, "yay")]
