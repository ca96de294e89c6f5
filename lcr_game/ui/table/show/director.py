"""Runs the turns: asks the Host for moves, and puts each one's script on the playhead."""

from pygame import Vector2

from lcr_game.engine import Roll, State
from lcr_game.party.audience import Audience
from lcr_game.party.games.played import Move
from lcr_game.party.host import Host
from lcr_game.party.settings import Speed
from lcr_game.planning import pace
from lcr_game.planning.clock import Clock
from lcr_game.ui.table.show import ceremony, turn
from lcr_game.ui.table.show.cues import TurnQuestion
from lcr_game.ui.table.show.grip import Grip
from lcr_game.ui.table.show.guard import ReadyGuard
from lcr_game.ui.table.show.idle_room import IdleRoom
from lcr_game.ui.table.show.moment import TableMoment
from lcr_game.ui.table.show.script import Cast, Phase, Script
from lcr_game.ui.table.show.thrower import Thrower, ground_for
from lcr_game.ui.table.world.pitch import Release
from lcr_game.ui.table.world.throwing import Throw
from lcr_game.ui.theatre.playhead import Playhead
from lcr_game.ui.theatre.timeline import Line
from lcr_game.words import drama, notice, prizes, surprises, top_line
from lcr_game.words.announcer import facts
from lcr_game.words.announcer.story import Story
from lcr_game.words.devices import Device

_CUE_SECONDS = 0.3
# These two are the same at every speed.
_SETTLING_IN_SECONDS = 2.0  # before a seat plays itself: time to read the stake, or to undo again
_STAKE_SECONDS = 4.0
_UNACTED_PICTURE_SECONDS = 0.34  # under three a second
_MOST_TURNS_A_FRAME = 4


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
        self._crowned = crowned
        self._thrower = thrower
        self._shape = drama.Shape(host.game)
        self._story = Story(host.evening, crowned, opening.theme if opening else "")
        self.guard = ReadyGuard()
        self.device = Device.MOUSE  # which the prompt names
        self.grip: Grip | None = None
        self._vigil = IdleRoom(playhead)
        self._since_picture = 0.0
        self._picture: object = None
        self._age = 0.0
        self.cut()
        self._is_stake_news = True
        if opening:
            welcome = facts.of_opening(self.state, host.evening, opening.theme)
            is_news = len(host.evening.games) == 1 or host.played.start.heat
            champions = tuple(who for who in self.state.players if is_news and who in crowned)
            by_hand = not self.plays_itself
            self._begin(
                ceremony.opening_script(
                    self.state, self._cast, opening, welcome, champions, by_hand
                )
            )

    @property
    def state(self) -> State:
        """The Host's, which the room has not seen while `is_acting`."""
        return self._host.game.state

    @property
    def now(self) -> float:
        return 0 if self.is_saving else self._playhead.now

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
        return self._has_fresh_card and self._audience.knows.has_real_chips

    @property
    def is_acting(self) -> bool:
        return not self._playhead.is_over or self.is_saving

    @property
    def is_ready(self) -> bool:
        """The table is showing its cue, and a press would count."""
        is_awaited = self.backer or (self.state.roller and not self.plays_itself)
        return self.guard.is_ready and bool(is_awaited)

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

    @property
    def shows_stake(self) -> bool:
        """As a game opens or is resumed, even if its opening is skipped, until play goes on."""
        is_opening = self.script.phase == Phase.OPENING and self.is_acting
        return self._is_stake_news and (is_opening or self._age < _STAKE_SECONDS)

    @property
    def remarked(self) -> str:
        return self._vigil.remark

    @property
    def line(self) -> Line:
        script, state = self.script, self.script.state(self.now)
        if self.is_asking and not self.remarked and (backer := self.backer):
            return Line(-1, top_line.picking(self._audience.knows.guests[backer]))
        if told := self._subtitle() or script.line(self.now):
            return told
        if self.remarked:
            return Line(-1, self.remarked, True)
        rolls_again = script.phase == Phase.TURN and script.move.before.roller == state.roller
        began = script.handover if self.is_acting else -1
        shown = self._audience.knows
        return Line(began, top_line.prompt(shown, state, self.device, rolls_again=rolls_again))

    def moment(self, aimed: str | None = None, shows_last_roll: bool = True) -> TableMoment:
        shown, script = self._audience.knows, self.script
        return TableMoment(
            script,
            self.now,
            shown.settings.reduced_motion,
            shown.chip_stakes,
            prizes.of_place(shown.played, 0) if script.phase == Phase.CROWNING else "",
            shown.played.picks,
            self._crowned,
            self._vigil.blink,
            self._vigil.tick,
            self.grip.held if self.grip else None,
            shows_last_roll,
            aimed,
            self.backer if self.is_asking else None,
            shown.thrones_in_this_game,
            self._crowd,
            self._told,
            self._playhead.words if shown.settings.easy_to_see_and_hear else "",
            notice.of_the_table(shown),
        )

    def remark(self, words: str) -> None:
        """Take the top line for a few seconds."""
        self._vigil.touch(words)
        self._is_stake_news = False

    def skip(self) -> None:
        self._playhead.skip()

    def cut(self) -> None:
        """Stop acting, and show the table as the engine has it."""
        self._playhead.cut()
        self._has_fresh_card = False
        self._begin(Script.still(self.state, self._cast))
        if self.state.wilds_due or self.question:
            self.act_out(self._host.last_turn())
            self._playhead.start(self.script, self.script.seconds)
            self.is_saving = False

    def resume(self) -> None:
        """After a pause, in which any setting may have changed."""
        self.guard.button(is_down=False)
        self.guard.reset()
        self.grip = None
        self.script.reseat(self._cast)
        if self.script.question != self.question:
            self.cut()
        self._vigil.touch()

    def pick_up(self, pointer: Vector2 | None) -> None:
        self.grip = Grip(self.state.dice_due, ground_for(self.state, self._cast), pointer)

    def roll(self) -> None:
        """As the hand lets go or, with none, from the seat."""
        release = self.grip.hand.release(self._thrower.source) if self.grip else None
        self._thrower.shakes += bool(self.grip and self.grip.is_following)
        self.act_out(self._audience.unseen(self._host.play), release)

    def enter(self, roll: Roll) -> None:
        """Real dice have already tumbled, on the coffee table."""
        self.act_out(self._audience.unseen(lambda: self._host.enter_roll(roll)))
        self._playhead.start(self.script, self.script.throw.seconds if self.script.throw else 0)
        self.guard.hold()

    def choose(self, target: str | None) -> None:
        """Spend a wild. With no target, choose as a seat does by itself, or open the present."""
        host = self._host
        taken = self._audience.unseen(lambda: host.take(target) if target else host.play())
        so_far = self.script.move
        self._has_fresh_card = so_far.after.draw_due is not None
        self._go_on(
            Move(so_far.before, so_far.events + taken.events, taken.after), self.script.pick
        )
        if (surprise := self.script.surprise) and self._rate() > pace.FASTEST_ACTED:
            self.remark(surprise.card.outcome(self._cast))

    def chips_are_moved(self) -> None:
        """The room has done with its own chips what the card said."""
        self._has_fresh_card = False
        self._go_on(self.script.move, self.script.pick)

    def back(self, pick: str = "") -> None:
        """With no `pick`, the backer passes. Only then does the turn move on."""
        self._host.back(pick)
        self._go_on(self.script.move, pick)

    def _go_on(self, move: Move, pick: str | None = None) -> None:
        """With the turn on show, from where it stopped to ask."""
        throw, resume_at = self.script.throw, self.script.seconds
        assert throw is not None
        self._playhead.hush()
        self._begin_turn(move, throw, pick)
        self._playhead.start(self.script, resume_at)

    def act_out(self, move: Move, release: Release | None = None) -> None:
        throw = self._thrower.throw(move, self._cast, release, self._shape.tense_rolls)
        self._has_fresh_card = surprises.card_of(move) is not None
        self._begin_turn(move, throw)
        self.is_saving = True  # no face is shown until it is on the disk

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        rate, was_ready = self._rate(), self.guard.is_ready
        was_acting = self.is_acting
        self._age += seconds
        if self.is_saving:
            self.is_saving = not self._host.party.files.is_saved
        if was_acting and not self.is_saving:
            if rate > pace.FASTEST_ACTED:
                self._playhead.jump(self.script.seconds)
            else:
                self._playhead.advance(seconds, rate)
        if self.has_landed:
            self._audience.catch_up()
        if not self.is_acting:
            self._between_turns(seconds, rate)
        self.guard.update(seconds, is_turn_over=not self.is_acting)
        changes = [
            was_acting or self.is_acting,
            self.guard.is_ready
            and (not was_ready or self.guard.ready_for < _CUE_SECONDS + seconds),
            self._rattle(seconds),
            self._stay_alive(seconds),
        ]
        if rate <= pace.FASTEST_ACTED or not self.plays_itself:
            return any(changes)
        self._since_picture += seconds
        if self._since_picture < _UNACTED_PICTURE_SECONDS or self.is_saving:
            return False
        self._since_picture = 0
        return True

    @property
    def _is_a_card_for_the_room(self) -> bool:
        return self.state.draw_due is not None and self._audience.knows.has_real_chips

    @property
    def _cast(self) -> Cast:
        shown = self._audience.knows
        in_heats = shown.evening.bracket is not None
        return Cast.of(shown.guests, shown.settings, shown.played.start.is_grand_final, in_heats)

    @property
    def _crowd(self) -> tuple[str, ...]:
        """Those who watch a grand final."""
        shown = self._audience.knows
        is_grand = shown.played.start.is_grand_final
        return tuple(seat for seat in shown.seats if is_grand and seat not in self.state.players)

    @property
    def _told(self) -> str:
        """At the slow pace, what a turn did stays on show until the next roll."""
        script, now = self.script, self.now
        is_card_on_show = script.surprise and script.surprise.opened <= now < script.handover
        if self._host.settings.speed != Speed.RELAXED or is_card_on_show:
            return ""
        news = [line for line in script.lines if line.is_news and line.start <= now]
        return max(news).words if news else ""

    def _subtitle(self) -> Line | None:
        """What is being said. A call stays up afterwards, unless the room must know more."""
        said, state = self._playhead.said, self.script.state(self.now)
        if said is None or not said.words:
            return None
        is_kept = said.is_call and not drama.is_tense(state) and not state.wilds_due
        if self._playhead.words or (is_kept and not self.script.line(self.now)):
            return Line(-1, said.words, not said.is_call)
        return None

    def _begin_turn(self, move: Move, throw: Throw, pick: str | None = None) -> None:
        game, by_hand = self._host.game, not self.plays_itself
        talk = turn.Commentary({}, None, {}, by_hand)
        if not move.after.wilds_due:
            story, thrones = self._story, self._audience.knows.thrones_in_this_game
            roller, asks = move.before.roller or "", self.question
            if roll := facts.of_roll(move, game, self._host.evening):
                roll |= story.of_roll(move, game, thrones)
            next_turn: facts.Facts = {}
            if move.after.roller and not asks:
                next_turn = facts.of_turn(move, game) | story.of_guest(move.after.roller, thrones)
            backing = story.of_pick(roller, pick) if pick else story.of_guest(roller, thrones)
            headline = None if asks else self._shape.headline(move)
            talk = turn.Commentary(roll, headline, next_turn, by_hand, asks, pick, backing)
        self._begin(turn.turn_script(move, throw, self._cast, talk))

    def _begin(self, script: Script) -> None:
        self.script, self._is_stake_news = script, script.phase == Phase.OPENING
        self._playhead.start(script)
        self.is_saving, self.grip, self._waited = False, None, 0.0
        self._vigil.touch()
        self.guard.reset()

    def _rate(self) -> float:
        return self._clock.rate(self.script.move.before)  # so that the pace gives no result away

    def _between_turns(self, seconds: float, rate: float) -> None:
        if self.state.winner is not None:
            self._celebrate()
        elif self.plays_itself and not self.backer and self._age >= _SETTLING_IN_SECONDS:
            self._waited += seconds * rate
            if rate > pace.FASTEST_ACTED and not self._is_a_card_for_the_room:
                self._play_unacted()
            elif self._waited >= pace.PAUSE_SECONDS:
                self.roll() if self.state.dice_due else self.choose(None)

    def _celebrate(self) -> None:
        host = self._host
        if self.script.phase != Phase.CROWNING:
            win = facts.of_win(host.game, host.evening)
            win |= self._story.of_guest(self.state.winner or "", ())
            self._begin(ceremony.crowning_script(self.state, self._cast, win))

    def _stay_alive(self, seconds: float) -> bool:
        """True if anything has changed."""
        vigil, before = self._vigil, self._picture
        is_awaited = self.is_ready and self.script.question is None and self.grip is None
        is_calm = self._host.settings.reduced_motion
        vigil.update(seconds, self.state.roller if is_awaited else None, is_calm=is_calm)
        words = (self._subtitle(), vigil.remark, self._clock.minutes_left)
        signs = (self.guard.is_drummed_on, self.guard.is_held, self.shows_stake)
        self._picture = (vigil.blink, vigil.tick, words, signs)
        return self._picture != before

    def _play_unacted(self) -> None:
        """Shown on a later frame, by when these turns are saved."""
        if self._waited < pace.TURN_SECONDS or self._since_picture >= _UNACTED_PICTURE_SECONDS:
            return
        shown = self._audience.knows
        for _ in range(min(_MOST_TURNS_A_FRAME, int(self._waited / pace.TURN_SECONDS))):
            is_awaited = self.backer or self._is_a_card_for_the_room
            is_rushed = self._clock.rate(self.state) > pace.FASTEST_ACTED
            if shown.plays_itself(self.state) and is_rushed and not is_awaited:
                self._host.play()
        spare = self._waited % pace.TURN_SECONDS
        self.cut()
        self._waited = spare

    def _rattle(self, seconds: float) -> bool:
        if self.grip and (rattle := self.grip.update(seconds)):
            self._playhead.sound(rattle)
        return self.grip is not None
