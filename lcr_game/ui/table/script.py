"""A move, laid out in time. What the table shows is a function of a script and a moment."""

import math
import random
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from lcr_game.base.language import _
from lcr_game.engine import Event, Face, State, events
from lcr_game.party.guests import Guest
from lcr_game.party.host import Move
from lcr_game.ui.render.dice import Die, Throw
from lcr_game.ui.render.easing import mix, progress, slow_down, smooth
from lcr_game.ui.table import layout
from lcr_game.words import drama, phrases, rules

# Seconds at normal speed.
_READING = 0.12
_FLIGHT, _NEXT_CHIP, _NEXT_KEEP = 0.55, 0.33, 0.2
_LINGER, _LINGER_ON_NEWS = 0.35, 0.6
_HANDOVER, _EACH_SKIP, _LONGEST_SWEEP = 0.3, 0.1, 0.8
_POURING, _MOST_POURED = 1.3, 30
_SPIN, _BANNER = 2.6, 1.4


@dataclass(frozen=True)
class Flight:
    """Chips on their way between two players. None is the pot, and "" is off the table."""

    start: float
    source: str | None
    target: str | None
    face: Face | None = None  # the die that sent it, if one did
    chips: int = 1
    swerve: float = 0  # how far it strays to one side, so that poured chips spread out

    @property
    def end(self) -> float:
        return self.start + _FLIGHT

    def progress(self, now: float) -> float:
        return progress(now, self.start, _FLIGHT)


@dataclass(frozen=True)
class Banner:
    """Large words across the felt, between the faces of those concerned."""

    start: float
    words: str
    players: tuple[str, ...] = ()

    @property
    def end(self) -> float:
        return self.start + _BANNER


@dataclass(frozen=True)
class Row:
    """What one die does, as the turn panel tells it."""

    start: float
    words: str
    flight: Flight | None = None
    awaits_choice: bool = False


@dataclass
class Script:
    move: Move
    throw: Throw | None = None
    flights: list[Flight] = field(default_factory=list)
    rows: dict[int, Row] = field(default_factory=dict)  # by die
    sounds: list[tuple[float, str]] = field(default_factory=list)
    cheers: list[tuple[float, str]] = field(default_factory=list)
    keeps: list[float] = field(default_factory=list)
    banners: list[Banner] = field(default_factory=list)
    landed: float = 0  # when the last chip has
    handover: float = 0  # when the light starts toward the next roller
    handed_over: float = 0  # and when it gets there
    seconds: float = 0
    is_spin: bool = False
    is_pour: bool = False

    @staticmethod
    def still(state: State) -> "Script":
        return Script(Move(state, (), state))

    def counts(self, now: float) -> tuple[dict[str, int], int]:
        """Everyone's chips and the pot's. Chips in the air belong to nobody."""
        before = self.move.before
        held: dict[str | None, int] = {None: before.pot, "": 0}
        held.update(zip(before.players, before.chips, strict=True))
        for flight in self.flights:
            if now >= flight.start:
                held[flight.source] -= flight.chips
            if now >= flight.end:
                held[flight.target] += flight.chips
        return {player: held[player] for player in before.players}, held[None]

    def state(self, now: float) -> State:
        """The position whose roller is on show."""
        return self.move.after if now >= self.handover else self.move.before

    def focus(self, now: float) -> float:
        """The seat that is lit. It passes between seats on its way to the next roller."""
        before, after = self.move.before, self.move.after
        players = before.players
        start = players.index(before.roller or before.winner or players[0])
        if self.is_spin:
            laps = 3 if len(players) <= layout.NAMED_SEATS else 1
            return start - laps * len(players) * (1 - slow_down(progress(now, 0, self.handover)))
        steps = (players.index(after.roller or after.winner or players[0]) - start) % len(players)
        passing = progress(now, self.handover, self.handed_over - self.handover)
        return mix(start, start + steps, smooth(passing))


def spin_script(state: State) -> Script:
    """The light runs round the table and slows to a stop on the first roller."""
    script = Script.still(state)
    script.is_spin, script.handover, script.seconds = True, _SPIN, _SPIN + _HANDOVER
    ticks = 20
    script.sounds = [
        (_SPIN * (1 - (1 - (n + 0.5) / ticks) ** (1 / 3)), "tick") for n in range(ticks)
    ]
    script.sounds.append((_SPIN, "turn"))
    script.cheers.append((_SPIN - 0.2, state.roller or ""))
    return script


def pour_script(state: State) -> Script:
    """Every chip on the table goes to the winner."""
    script, winner = Script.still(state), state.winner or ""
    script.is_pour = True
    script.flights = _poured(0.25, state.pot, winner)
    for player in state.holders:
        if player != winner:
            script.flights.append(Flight(0.25, player, winner, chips=state.chips_of(player)))
    script.sounds = [(0.3, "pour")]
    script.landed = max((flight.end for flight in script.flights), default=0)
    script.seconds = script.landed + 0.45
    return script


def _poured(start: float, chips: int, to: str) -> list[Flight]:
    handfuls = min(chips, _MOST_POURED)
    pause = min(0.12, _POURING / max(1, handfuls))
    return [
        Flight(
            start + n * pause,
            None,
            to,
            chips=(chips + n) // handfuls,
            swerve=110 * math.sin(2.4 * n),
        )
        for n in range(handfuls)
    ]


def throw_for(move: Move, source: random.Random) -> Throw:
    rolled, before = move.events[0], move.before
    assert isinstance(rolled, events.DiceRolled)
    seat = before.players.index(rolled.player)
    sides = Die.for_rules(before.rules).sides_of(rolled.faces, rolled.pips)
    hand = layout.on_table(360 * seat / len(before.players), layout.HAND_REACH)
    slow = drama.is_tense(before)
    return Throw(sides, hand, layout.CENTRE, layout.DICE_REACH, source, slow_last=slow)


def turn_script(move: Move, throw: Throw, guests: Mapping[str, Guest]) -> Script:
    """A turn so far: the roll, and any wilds that have been spent."""
    writer = _TurnWriter(Script(move, throw), throw, guests)
    for event in move.events:
        writer.add(event)
    return writer.finish()


class _TurnWriter:
    def __init__(self, script: Script, throw: Throw, guests: Mapping[str, Guest]) -> None:
        self._script = script
        self._guests = guests
        self._untold: deque[int] = deque()
        self._now = throw.seconds + _READING
        self._skipped = 0
        script.sounds.append((0, "throw"))
        script.sounds += [(at, "bounce") for tumble in throw.tumbles for at in tumble.bounces]
        if drama.is_tense(script.move.before):
            script.sounds.append((0.6, "suspense"))

    def add(self, event: Event) -> None:
        script = self._script
        match event:
            case events.DiceRolled(_, faces):
                self._untold.extend(sorted(range(len(faces)), key=lambda n: faces[n] == Face.WILD))
            case events.ChipPassed(player, to, face):
                self._fly(event, Flight(self._now, player, to, face), "chip")
            case events.ChipPotted(player):
                self._fly(event, Flight(self._now, player, None, Face.CENTER), "pot")
            case events.ChipTaken(player, target):
                self._wait_for_chips()
                script.sounds.append((self._now, "snatch"))
                self._fly(event, Flight(self._now, target, player, Face.WILD), "chip")
            case events.ChipKept() | events.WildLapsed():
                self._tell(event)
                script.keeps.append(self._now)
                script.sounds.append((self._now, "keep"))
                self._now += _NEXT_KEEP
            case events.CameBack(player):
                script.cheers.append((script.flights[-1].end, player))
                script.sounds.append((script.flights[-1].end, "comeback"))
            case events.ChoiceAsked():
                for die in self._untold:
                    script.rows.setdefault(
                        die, Row(self._now, _("takes a chip"), awaits_choice=True)
                    )
                self._wait_for_chips()
            case events.PotTaken(player, chips):
                self._jackpot(player, event)
                script.flights += _poured(self._now, chips, player)
            case events.GameWon(player) if self._untold:
                self._jackpot(player, event)
            case events.PotCarriedOver(each):
                self._deal(each)
            case events.SeatsSkipped(players):
                self._skipped = len(players)

    def finish(self) -> Script:
        script = self._script
        self._wait_for_chips()
        script.landed = script.handover = script.seconds = self._now
        if script.move.after.wilds_due:
            return script
        script.handover += _LINGER_ON_NEWS if script.cheers else _LINGER
        script.seconds = script.handover + min(
            _LONGEST_SWEEP, _HANDOVER + _EACH_SKIP * self._skipped
        )
        script.handed_over = script.seconds
        if self._skipped:
            script.sounds.append((script.handover + 0.1, "skip"))
        if headline := drama.headline(script.move):
            script.sounds.append((script.seconds - 0.1, "showdown"))
            script.banners.append(Banner(script.seconds - 0.1, headline, script.move.after.holders))
            script.seconds = script.banners[-1].end
        elif script.move.after.winner is None:
            script.sounds.append((script.seconds - 0.1, "turn"))
        return script

    def _tell(self, event: Event, flight: Flight | None = None) -> None:
        die = self._untold.popleft()
        shown_at = self._script.rows[die].start if die in self._script.rows else self._now
        self._script.rows[die] = Row(shown_at, phrases.die_told(event, self._guests), flight)

    def _fly(self, event: Event, flight: Flight, sound: str) -> None:
        self._tell(event, flight)
        self._script.flights.append(flight)
        self._script.sounds.append((flight.end, sound))
        self._now += _NEXT_CHIP

    def _wait_for_chips(self) -> None:
        self._now = max([self._now, *(flight.end for flight in self._script.flights)])

    def _jackpot(self, player: str, event: Event) -> None:
        words = phrases.die_told(event, self._guests)
        while self._untold:
            self._script.rows[self._untold.popleft()] = Row(self._now, words)
        self._script.sounds.append((self._now, "jackpot"))
        self._script.cheers += [(self._now + 0.6 * n, player) for n in range(3)]
        self._script.banners.append(Banner(self._now + 0.5, rules.upset(event), (player,)))
        self._now = self._script.banners[-1].end

    def _deal(self, each: int) -> None:
        self._wait_for_chips()
        self._script.sounds.append((self._now, "carry-over"))
        self._script.banners.append(Banner(self._now, _("The pot stays!")))
        players = self._script.move.after.players
        for seat, player in enumerate(players):
            start = self._now + 0.9 + seat * min(0.1, _POURING / len(players))
            self._script.flights.append(Flight(start, "", player, chips=each))
        self._script.sounds.append((self._now + 1.3, "pour"))
