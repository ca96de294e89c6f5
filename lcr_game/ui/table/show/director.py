"""Keeps one script of the game on the playhead, and knows what the table is waiting for."""

from lcr_game.engine import State
from lcr_game.party import first_game
from lcr_game.party.audience import Audience
from lcr_game.party.games.played import Move
from lcr_game.party.games.records import Taught
from lcr_game.party.host import Host
from lcr_game.planning import pace
from lcr_game.planning.clock import Clock
from lcr_game.ui.table.show import ceremony
from lcr_game.ui.table.show.cues import TurnQuestion
from lcr_game.ui.table.show.grip import Grip
from lcr_game.ui.table.show.guard import ReadyGuard
from lcr_game.ui.table.show.idle_room import IdleRoom
from lcr_game.ui.table.show.playwright import Playwright
from lcr_game.ui.table.show.script import Phase, Script
from lcr_game.ui.table.show.thrower import Thrower
from lcr_game.ui.table.world.pitch import Release
from lcr_game.ui.table.world.throwing import Throw
from lcr_game.ui.theatre.playhead import Playhead
from lcr_game.words import surprises

_CUE_SECONDS = 0.3
_FASTEST_FILMED = 2  # At a higher rate, a moving camera would flicker.


class Director:
    def __init__(
        self,
        host: Host,
        audience: Audience,
        playhead: Playhead,
        thrower: Thrower,
        clock: Clock,
        opening: ceremony.Opening | None,
        crowned: frozenset[str] = frozenset(),
    ) -> None:
        self._host = host
        self._audience = audience
        self._playhead = playhead
        self._clock = clock
        self._thrower = thrower
        self.playwright = Playwright(host, audience, crowned, opening.theme if opening else "")
        self.guard = ReadyGuard()
        self.grip: Grip | None = None
        self.idle_room = IdleRoom(playhead)
        self.age = 0.0  # It is in real seconds, since the table came up.
        self.cut()
        self.is_stake_news = True
        if opening:
            self._begin(self.playwright.opening(opening, by_hand=not self.plays_itself))

    @property
    def state(self) -> State:
        """The Host's, which the room has not seen while `is_acting`."""
        return self._host.game.state

    @property
    def now(self) -> float:
        return self._playhead.now

    @property
    def rate(self) -> float:
        """It follows the position before the roll, so that the pace gives no result away."""
        return self._clock.rate(self.script.move.before)

    @property
    def plays_itself(self) -> bool:
        return self._audience.knows.plays_itself(self.state) and not self._card_awaits_the_room

    @property
    def backer(self) -> str | None:
        """Whoever is to say whom they cheer for, before the next roll."""
        return self._host.backer_to_ask()

    @property
    def question(self) -> TurnQuestion | None:
        """What the turn must stop for before it is handed over."""
        if self.backer:
            return TurnQuestion.PICK
        if self.state.draw_due:
            return TurnQuestion.PRESENT
        return TurnQuestion.REAL_CHIPS if self._card_awaits_the_room else None

    @property
    def _card_awaits_the_room(self) -> bool:
        return self.has_fresh_card and self._audience.knows.has_real_chips

    @property
    def is_acting(self) -> bool:
        return not self._playhead.is_over or self.is_saving

    @property
    def is_ready(self) -> bool:
        """The table is showing its cue, and a press would count."""
        return self.guard.is_ready and bool(
            self.backer or (self.state.roller and not self.plays_itself)
        )

    @property
    def is_asking(self) -> bool:
        return not self.is_acting and self.backer is not None

    @property
    def is_over(self) -> bool:
        return self.script.phase == Phase.CROWNING and not self.is_acting

    @property
    def has_landed(self) -> bool:
        return self.now >= self.script.landed and not self.is_saving

    @property
    def can_skip(self) -> bool:
        return self.guard.is_quiet and self._playhead.can_skip

    def is_filmed(self, before: State) -> bool:
        return before.roller is not None and self._clock.rate(before) <= _FASTEST_FILMED

    def untaught(self, before: State) -> frozenset[str]:
        """A roll that is hurried leaves no time to read."""
        return first_game.untaught(self._host.party) if self.is_filmed(before) else frozenset()

    def remark(self, words: str) -> None:
        """Take the top line for a few seconds."""
        self.idle_room.touch(words)
        self.is_stake_news = False

    def cut(self) -> None:
        """Stop acting, and show the table as the engine has it."""
        self._playhead.cut()
        self.has_fresh_card = False
        self._begin(Script.still(self.state, self.playwright.cast))
        if self.state.wilds_due or self.question:
            self.act_out(self._host.last_turn())
            self._playhead.start(self.script, self.script.seconds)
            self.is_saving = False

    def make_way(self) -> None:
        """The next real roll is being entered, so the last one's show ends at once."""
        is_awaited = self.state.roller and not (self.plays_itself or self.is_saving)
        if is_awaited and not self.guard.is_held:
            self._playhead.jump(self.script.seconds)
            self._audience.catch_up()
            self.guard.button(is_down=False)
            self.guard.is_ready = True

    def resume(self) -> None:
        """Call it after a pause, in which any setting may have changed."""
        self.guard.button(is_down=False)
        self.guard.reset()
        self.grip = None
        self.script.reseat(self.playwright.cast)
        if self.script.question != self.question:
            self.cut()
        self.idle_room.touch()

    def act_out(
        self, move: Move, release: Release | None = None, *, has_tumbled: bool = False
    ) -> None:
        """No face is shown until the move is on the disk."""
        playwright = self.playwright
        throw = self._thrower.throw(move, playwright.cast, release, playwright.shape.decisive_rolls)
        self.has_fresh_card = surprises.card_of(move) is not None
        self._starts_at = throw.seconds * has_tumbled
        self._untaught = self.untaught(move.before)  # It holds for the rest of the turn.
        self._begin_turn(move, throw)
        self.is_saving = True

    def go_on(self, move: Move, pick: str | None) -> None:
        """The turn on show goes on from where it stopped to ask."""
        throw, resume_at = self.script.throw, self.script.seconds
        assert throw is not None
        self._playhead.hush()
        self._begin_turn(move, throw, pick)
        self._playhead.start(self.script, resume_at)

    def update(self, seconds: float) -> bool:
        """True if anything has moved."""
        guard, was_ready, was_acting = self.guard, self.guard.is_ready, self.is_acting
        self.age += seconds
        if self.is_saving and self._host.party.files.is_saved:
            self.is_saving = False
            self._playhead.start(self.script, self._starts_at)
        if was_acting and not self.is_saving:
            if (rate := self.rate) > pace.FASTEST_ACTED:
                self._playhead.jump(self.script.seconds)
            else:
                self._playhead.advance(seconds, rate)
        lesson = self.script.lesson(self.now)
        if lesson and lesson.point.topic not in self._host.evening.taught:
            self._host.party.record(Taught(lesson.point.topic))
        if self.has_landed:
            self._audience.catch_up()
        if self.state.winner and not self.is_acting and self.script.phase != Phase.CROWNING:
            self._begin(self.playwright.crowning(self.rate))
        guard.update(seconds, is_turn_over=not self.is_acting)
        if self.grip and (rattle := self.grip.update(seconds)):
            self._playhead.sound(rattle)
        is_awaited = self.is_ready and self.script.question is None and self.grip is None
        is_calm = self._host.settings.reduced_motion
        self.idle_room.update(seconds, self.state.roller if is_awaited else None, is_calm=is_calm)
        is_cueing = guard.is_ready and (not was_ready or guard.ready_for < _CUE_SECONDS + seconds)
        return was_acting or self.is_acting or is_cueing or self.grip is not None

    def _begin_turn(self, move: Move, throw: Throw, pick: str | None = None) -> None:
        by_hand = not self.plays_itself
        begins = self._starts_at if self.is_filmed(move.before) else None
        self._begin(
            self.playwright.turn(
                move,
                throw,
                self.question,
                pick,
                by_hand=by_hand,
                films_from=begins,
                untaught=self._untaught,
            )
        )

    def _begin(self, script: Script) -> None:
        self.script, self.is_stake_news = script, script.phase == Phase.OPENING
        self._playhead.start(script)
        self.is_saving, self.grip = False, None
        self.idle_room.touch()
        self.guard.reset()
