"""A move, laid out in time. What the table shows is a function of a script and a moment."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from lcr_game.engine import State
from lcr_game.engine.house_rules.surprises import FEWEST_HOLDERS, Surprises
from lcr_game.party.games.played import Move
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.outlook import Final
from lcr_game.party.settings import Settings
from lcr_game.ui.render.easing import mix, progress, slow_down, smooth
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.show.celebration import Celebration
from lcr_game.ui.table.show.cues import (
    Banner,
    Fate,
    Filming,
    Flight,
    Lesson,
    Pop,
    Reaction,
    Showdown,
    Surprise,
    TurnQuestion,
)
from lcr_game.ui.table.world.present import with_a_present
from lcr_game.ui.table.world.seating import arrange
from lcr_game.ui.table.world.seats import Seating
from lcr_game.ui.table.world.throwing import Throw
from lcr_game.ui.theatre.camera import Camera
from lcr_game.ui.theatre.performance import Cue
from lcr_game.ui.theatre.timeline import (
    Lights,
    MusicCue,
    Timeline,
)
from lcr_game.words import drama, showdown, surprises

SCENE_CHANGE, _FADING = 0.36, 0.12
_CLOSE_ON_THE_POT, _PULLS_BACK, _PULLING_BACK = 1.7, 0.3, 1.1
_POURING, _MOST_POURED = 1.2, 30


class Phase(Enum):
    STILL = auto()
    OPENING = auto()
    TURN = auto()
    CROWNING = auto()


@dataclass(frozen=True, eq=False)
class Cast(Mapping[str, Guest]):
    """The guests by id, and how they want their table laid."""

    _guests: Mapping[str, Guest]
    has_big_chips: bool = False
    has_arrows: bool = False
    has_large_print: bool = False
    is_grand_final: bool = False
    has_notice: bool = False
    on_the_right: frozenset[str] = frozenset()  # They take that side in a showdown.
    final: Final | None = None  # It says whom each roll would crown.
    tune: Piece = Piece.TABLE
    suspense_raised_at: int | None = None

    @staticmethod
    def of(
        guests: Mapping[str, Guest],
        settings: Settings,
        is_grand_final: bool = False,
        in_heats: bool = False,
    ) -> "Cast":
        return Cast(
            guests,
            settings.for_little_ones,
            settings.has_arrows,
            settings.large_print,
            is_grand_final,
            in_heats and not settings.large_print,  # which needs all the room
        )

    @property
    def music(self) -> Piece:
        return Piece.GRAND_FINAL if self.is_grand_final else self.tune

    def __getitem__(self, guest_id: str) -> Guest:
        return self._guests[guest_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._guests)

    def __len__(self) -> int:
        return len(self._guests)


def seating_for(state: State, guests: Cast, *, is_lit: bool = True) -> Seating:
    lit = state.roller or state.winner
    seat = state.players.index(lit) if lit and is_lit else None
    seating = arrange(
        tuple(guests[p] for p in state.players),
        seat,
        tuple(map(bool, state.chips)),
        guests.has_big_chips,
        guests.has_large_print,
        guests.has_notice,
        state.rules.pips is not None,
    )
    return with_a_present(seating) if Surprises().is_on(state.rules) else seating


def present_in(state: State) -> int | None:
    """The turns until the present is opened, if one lies on the table."""
    return surprises.turns_to_go(state) if len(state.holders) >= FEWEST_HOLDERS else None


@dataclass
class Script(Timeline):
    phase: Phase
    move: Move
    guests: Cast
    throw: Throw | None = None
    in_the_row: float = 0  # when the dice have hopped there
    fates: dict[int, Fate] = field(default_factory=dict)  # by die
    jolts: list[float] = field(default_factory=list)  # when the stacks jump
    pops: list[Pop] = field(default_factory=list)
    showdowns: list[Showdown] = field(default_factory=list)
    flights: list[Flight] = field(default_factory=list)
    keeps: list[float] = field(default_factory=list)
    reactions: list[Reaction] = field(default_factory=list)
    banners: list[Banner] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)
    has_arrivals: bool = False  # The guests run in, as the camera pulls back from the pot.
    spin: tuple[float, int] | None = None  # when the light starts to run round, and its laps
    landed: float = 0  # when the last chip has
    handover: float = 0  # when the light starts toward the next roller
    handed_over: float = 0  # and when it gets there
    question: TurnQuestion | None = None  # that it ends on. The turn is not handed over until then
    pick: str | None = None  # the answer to that one
    offered: float = math.inf  # when the present hops to the middle
    opener: str = ""  # Who is asked to open it.
    surprise: Surprise | None = None
    celebration: Celebration | None = None
    filming: Filming | None = None  # With none, the camera keeps still.
    performances: dict[str, list[Cue]] = field(default_factory=dict)  # `acting` fills it in.

    def __post_init__(self) -> None:
        self.beat = self.move.after.turns
        self.reseat(self.guests)
        self.set_the_mood(-1, self.move.before)

    @staticmethod
    def still(state: State, guests: Cast, phase: Phase = Phase.STILL) -> "Script":
        script = Script(phase, Move(state, (), state), guests)
        script.showdowns += [Showdown(state)] * (phase == Phase.STILL and showdown.is_due(state))
        return script

    def set_the_mood(self, start: float, state: State) -> None:
        """Music and lights follow the position on show, and so give nothing away."""
        is_in_suspense = drama.is_in_suspense(state, self.guests.suspense_raised_at)
        piece = Piece.SUSPENSE if is_in_suspense else self.guests.music
        self.music.append(MusicCue(start, piece, drama.tension(state)))
        is_dim = drama.is_tense(state) or drama.is_showdown(state) or self.guests.is_grand_final
        if start < 0 or not showdown.is_due(state):  # whose scene has its own lights
            self.lights.append(Lights(start, is_dim and state.winner is None))

    def reseat(self, guests: Cast) -> None:
        """Again when a guest has changed, as a new name may need more room."""
        self.guests = guests
        self.seated_before = seating_for(
            self.move.before, self.guests, is_lit=self.phase != Phase.OPENING
        )
        self.seated_after = seating_for(self.move.after, self.guests)

    def settled(self, now: float) -> State:
        """The latest position whose chips have all landed."""
        if now >= self.landed:
            return self.move.after
        if self.surprise and now >= self.offered:
            return self.surprise.card.before
        return self.state(now)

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

    def x_of(self, player: str | None) -> float:
        """Where their chips are, across the stage."""
        if not player:
            return self.seated_before.camera.x
        return self.seated_before.seats[self.move.before.players.index(player)].chips_at.x

    def facing(self, player: str, other: str | None) -> int:
        """It is -1 if the other, or the pot, is to their left on the stage."""
        return 1 if self.x_of(other) >= self.x_of(player) else -1

    def handing_over(self, now: float) -> float:
        return progress(now, self.handover, self.handed_over - self.handover)

    def still_in_play(self, now: float) -> float:
        """What matters only to the next roll fades with this, once the game is won."""
        if self.move.before.winner:
            return 0
        return 1 - self.handing_over(now) if self.move.after.winner else 1

    def camera(self, now: float, resting: Camera) -> Camera:
        pulled_back = smooth(progress(now, _PULLS_BACK, _PULLING_BACK))
        if not self.has_arrivals or pulled_back == 1:
            return resting
        close = resting.closer(_CLOSE_ON_THE_POT, self.seated_before.middle.pot)
        return close.towards(resting, pulled_back)

    def lesson(self, now: float) -> Lesson | None:
        return next((each for each in self.lessons if each.start <= now < each.end), None)

    def teaching(self, now: float) -> float:
        """How far the lessons' card has come in. It stays up from one to the next."""
        if not self.lesson(now):
            return 0
        return progress(min(now - self.lessons[0].start, self.lessons[-1].end - now), 0, _FADING)

    def showdown(self, now: float) -> tuple[State | None, float]:
        """That on show, and how far it has come in."""
        for state, comes, goes, is_cut_to in reversed(self.showdowns):
            if now >= comes:
                arrival = 1 if is_cut_to else progress(now, comes, SCENE_CHANGE)
                share = min(arrival, 1 - progress(now, goes, SCENE_CHANGE))
                return state if share else None, share
        return None, 0

    def focus(self, now: float) -> float | None:
        """The seat that is lit. It passes between seats on its way to the next roller."""
        before, after = self.move.before, self.move.after
        players = before.players
        start = players.index(before.roller or before.winner or players[0])
        if self.phase == Phase.OPENING and now < self.handover:
            if self.spin is None or now < self.spin[0]:
                return None
            began, laps = self.spin
            run = slow_down(progress(now, began, self.handover - began))
            return start - laps * len(players) * (1 - run)
        steps = (players.index(after.roller or after.winner or players[0]) - start) % len(players)
        return mix(start, start + steps, smooth(self.handing_over(now)))


def poured(start: float, chips: int, to: str) -> list[Flight]:
    handfuls = min(chips, _MOST_POURED)
    pause = min(0.1, _POURING / max(1, handfuls))
    return [
        Flight(start + n * pause, None, to, None, (chips + n) // handfuls, 130 * math.sin(2.4 * n))
        for n in range(handfuls)
    ]
