"""Runs the turns: asks the host for moves, and keeps the clock of the script on show."""

import random

from lcr_game.engine import Roll, State
from lcr_game.party.host import Host, Move
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.chances import Chances
from lcr_game.ui.table.show import acting, ceremony, pace, turn
from lcr_game.ui.table.show.clock import Clock
from lcr_game.ui.table.show.commentary import Commentary
from lcr_game.ui.table.show.cues import Line
from lcr_game.ui.table.show.guard import QUIET_SECONDS, ReadyGuard
from lcr_game.ui.table.show.script import Act, Cast, Script
from lcr_game.ui.table.world.tumbling import Throw
from lcr_game.words import drama, top_line
from lcr_game.words.announcer import facts

_CUE_SECONDS = 0.3
_SETTLING_IN_SECONDS = 2.0  # before a seat plays itself: time to look, or to undo once more
_REMARK_SECONDS = 4.0
_ALIVE_SECONDS = 55.0
_LIGHTS_SECONDS = 0.25
_RATTLE_SECONDS = 0.28
_UNACTED_PICTURE_SECONDS = 0.34  # under three a second
_MOST_TURNS_A_FRAME = 4
_ODDS_WHILE_MOVING, _ODDS_WHILE_STILL = 0.02, 0.15  # shares of the time that passes


class Director:
    def __init__(
        self,
        host: Host,
        chances: Chances,
        commentary: Commentary,
        clock: Clock,
        opening: ceremony.Opening | None,
        crowned: frozenset[str] = frozenset(),
    ) -> None:
        self._host = host
        self._guests = Cast(host.evening.guests)
        self._guests.follow(host.settings)
        self.clock = clock
        self.crowned = crowned  # the defending champions
        self._chances = chances
        self._commentary = commentary
        self._cosmetic = random.Random()
        self._shape = drama.Shape(host.game)
        self.guard = ReadyGuard()
        self.held_for: float | None = None  # how long the dice have been rattling
        self.now: float = 0
        self.spotlight = 0.0
        self.blink: int | None = None
        self._seconds_played = 0.0
        self._since_picture = 0.0
        self._line_shown: object = None
        self.cut()
        self._waited = -_SETTLING_IN_SECONDS
        if opening:
            welcome = facts.of_opening(self.state, host.evening, opening.theme)
            is_news = len(host.evening.games) == 1 or host.played.start.heat
            champions = tuple(
                player for player in self.state.players if is_news and player in crowned
            )
            self._begin(
                ceremony.opening_script(self.state, self._guests, opening, welcome, champions)
            )

    @property
    def state(self) -> State:
        return self._host.game.state

    @property
    def is_acting(self) -> bool:
        return self.now < self.script.seconds or self.is_saving

    @property
    def is_ready(self) -> bool:
        """The table is showing its cue, and a press would count."""
        return self.guard.is_ready and not self._host.plays_itself(self.state)

    @property
    def is_over(self) -> bool:
        return self.script.act == Act.CROWNING and not self.is_acting

    @property
    def has_landed(self) -> bool:
        return self.now >= self.script.landed and not self.is_saving

    @property
    def shown_time(self) -> float:
        return 0 if self.is_saving else self.now

    @property
    def line(self) -> Line:
        script, state = self.script, self.script.state(self.shown_time)
        if told := self._commentary.subtitle(script, self.shown_time) or script.line(
            self.shown_time
        ):
            return told
        if self._remark and self._untouched < _REMARK_SECONDS:
            return Line(-1, self._remark, True)
        rolls_again = script.act == Act.TURN and script.move.before.roller == state.roller
        began = script.handover if self.is_acting else -1
        return Line(began, top_line.prompt(self._host, state, rolls_again=rolls_again))

    @property
    def music(self) -> tuple[Piece, int]:
        """Like the pace, it follows the position on show, and gives nothing away."""
        script, state = self.script, self.script.state(self.shown_time)
        if script.act == Act.CROWNING:
            return Piece.FANFARE, 0
        is_decided = (
            script.act == Act.TURN
            and script.throw
            and script.throw.seconds <= self.now < script.handover
        )
        is_held = script.act == Act.REPLAY or (drama.is_tense(state) and not is_decided)
        return Piece.SUSPENSE if is_held else Piece.TABLE, drama.tension(state)

    @property
    def can_skip(self) -> bool:
        """A press now would skip a flourish. One that has barely begun was not what it meant."""
        return self.guard.is_quiet and self._flourish_end() is not None

    @property
    def is_busy(self) -> bool:
        """So much is moving that the frame has no time to spare."""
        script = self.script
        is_beginning = self.now == 0 < script.seconds
        return (
            is_beginning
            or 0 < script.handing_over(self.now) < 1
            or script.is_camera_moving(self.now)
        )

    @property
    def _works_out_chances(self) -> bool:
        """Not where turns go by too fast for any to be worked out."""
        is_rushed = self._rate() > pace.FASTEST_ACTED and self._host.plays_itself(self.state)
        return self._host.settings.has_percentages and not is_rushed

    @property
    def chances(self) -> dict[str, str]:
        """Those of the position on show. The next are known early, and must not leak."""
        move = self.script.move
        state = move.after if self.has_landed else move.before
        if state.winner is not None or not self._works_out_chances:
            return {}
        if not (self._host.settings.chances_always or drama.chances_matter(state)):
            return {}
        labels, earlier = self._chances.labels(state), self._chances.labels(move.before)
        if self._host.settings.chances_always:
            return labels or earlier
        labels = labels or (earlier if drama.chances_matter(move.before) else {})
        return {player: labels[player] for player in state.holders if player in labels}

    def remark(self, words: str) -> None:
        """Take the top line for a few seconds."""
        self._remark, self._untouched = words, 0.0

    def skip(self) -> None:
        if end := self._flourish_end():
            self._commentary.cut()
            calls = [s for s in self.script.speeches if s.end is None and self.now < s.start <= end]
            self.now = end
            for call in calls:  # whose turn it is must still be said
                self._commentary.call(self.script, call)

    def _flourish_end(self) -> float | None:
        flourishes = self.script.flourishes
        return next(
            (f.end for f in flourishes if f.start + QUIET_SECONDS / 2 < self.now < f.end), None
        )

    def cut(self) -> None:
        """Stop acting, and show the table as the engine has it."""
        self._commentary.cut()
        self._begin(Script.still(self.state, self._guests))
        if self.state.wilds_due:
            self.act_out(self._host.last_turn())
            self.now, self.is_saving = self.script.seconds, False

    def resume(self) -> None:
        """After a pause, in which any setting may have changed."""
        self.guard.button(is_down=False)
        self.guard.reset()
        self._guests.follow(self._host.settings)
        self.script.reseat()
        self.backers_to_ask = self._host.backers_to_ask()
        self._untouched = 0.0
        self._ask_for_chances()

    def roll(self) -> None:
        self.act_out(self._host.play())

    def enter(self, roll: Roll) -> None:
        """Real dice have already tumbled, on the coffee table."""
        self.act_out(self._host.enter_roll(roll))
        self._commentary.fall_silent()
        self.script.camera_moves.clear()
        self.now = self.script.throw.seconds if self.script.throw else 0

    def choose(self, target: str | None) -> None:
        """Spend a wild. With no target, choose as a seat does by itself."""
        taken = self._host.play() if target is None else self._host.take(target)
        so_far, throw, resume_at = self.script.move, self.script.throw, self.script.seconds
        assert throw is not None
        whole = Move(so_far.before, so_far.events + taken.events, taken.after)
        self._commentary.fall_silent()
        self._begin_turn(whole, throw)
        self.now = resume_at

    def act_out(self, move: Move) -> None:
        self._begin_turn(
            move, turn.throw_for(move, self._guests, self._cosmetic, self._shape.tense_rolls)
        )
        self.is_saving = True  # no face is shown until it is on the disk

    def _begin_turn(self, move: Move, throw: Throw) -> None:
        talk, game = turn.Talk({}, None, {}), self._host.game
        if not move.after.wilds_due:
            next_turn = facts.of_turn(move, game) if move.after.roller else {}
            talk = turn.Talk(
                facts.of_roll(move, game, self._host.evening), self._shape.headline(move), next_turn
            )
        self._begin(turn.turn_script(move, throw, self._guests, talk))

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        self._seconds_played += seconds
        rate, was_ready = self._rate(), self.guard.is_ready
        was_acting = self.is_acting
        if self.is_saving:
            self.is_saving = not self._host.is_saved
        if was_acting and not self.is_saving:
            self._advance(seconds, rate)
        if not self.is_acting:
            self._between_turns(seconds, rate)
        self.guard.update(seconds, is_turn_over=not self.is_acting)
        changes = [
            was_acting or self.is_acting,
            self.guard.is_ready
            and (not was_ready or self.guard.ready_for < _CUE_SECONDS + seconds),
            self._rattle(seconds),
            self._stay_alive(seconds),
            self._dim_lights(seconds),
            not self.is_busy
            and self._chances.work(
                seconds * (_ODDS_WHILE_MOVING if was_acting else _ODDS_WHILE_STILL)
            ),
        ]
        if rate <= pace.FASTEST_ACTED or not self._host.plays_itself(self.state):
            return any(changes)
        self._since_picture += seconds
        if self._since_picture < _UNACTED_PICTURE_SECONDS or self.is_saving:
            return False
        self._since_picture = 0
        return True

    def _begin(self, script: Script) -> None:
        self.script, self.now = script, 0.0
        self.is_saving, self.held_for, self._waited = False, None, 0.0
        self._remark, self._untouched = "", 0.0
        self.backers_to_ask = self._host.backers_to_ask()
        self.guard.reset()
        self._ask_for_chances()

    def _ask_for_chances(self) -> None:
        if self._works_out_chances:
            self._chances.begin(self.script.move.after, hurry=1 < self._rate() < pace.INSTANT)

    def _rate(self) -> float:
        return self.clock.rate(self.script.move.before)  # so that the pace gives no result away

    def _advance(self, seconds: float, rate: float) -> None:
        if rate > pace.FASTEST_ACTED:
            self._commentary.cut()
            for call in (speech for speech in self.script.speeches if speech.end is None):
                self._commentary.call(self.script, call)
            self.now = self.script.seconds
            return
        before, self.now = self.now, min(self.script.seconds, self.now + seconds * rate)
        self._commentary.perform(self.script, before, self.now, rate)

    def _between_turns(self, seconds: float, rate: float) -> None:
        if self.state.winner is not None:
            self._celebrate()
        elif self._host.plays_itself(self.state) and not self.backers_to_ask:
            self._waited += seconds * rate
            if rate > pace.FASTEST_ACTED:
                self._play_unacted()
            elif self._waited >= pace.PAUSE_SECONDS:
                if self.state.wilds_due:
                    self.choose(None)
                else:
                    self.roll()

    def _celebrate(self) -> None:
        script = self.script
        is_brief = self._host.settings.reduced_motion or self._host.played.start.heat
        if script.act == Act.TURN and script.throw and not is_brief:
            self._begin(ceremony.replay_script(self.state, self._guests, script.throw))
        elif script.act != Act.CROWNING:
            self._begin(
                ceremony.crowning_script(
                    self.state, self._guests, facts.of_win(self._host.game, self._host.evening)
                )
            )

    def _stay_alive(self, seconds: float) -> bool:
        """Figures blink until the room has been gone a while. True if anything changed."""
        before = self.blink, self._line_shown
        self._untouched += seconds
        if self.is_ready and self.state.roller and self.held_for is None:
            self._commentary.nudge(self.state.roller, self._untouched - seconds, self._untouched)
        is_watched = self._untouched < _ALIVE_SECONDS
        self.blink = acting.blink_at(self._seconds_played) if is_watched else None
        is_remarking = bool(self._remark) and self._untouched < _REMARK_SECONDS
        minutes_left = (self.clock.seconds_left or 0) // 60
        self._line_shown = (
            self._commentary.subtitle(self.script, self.now),
            is_remarking,
            minutes_left,
        )
        return (self.blink, self._line_shown) != before

    def _play_unacted(self) -> None:
        """Shown on a later frame, by when these turns are saved."""
        if self._waited < pace.TURN_SECONDS or self._since_picture >= _UNACTED_PICTURE_SECONDS:
            return
        for _ in range(min(_MOST_TURNS_A_FRAME, int(self._waited / pace.TURN_SECONDS))):
            if self._host.plays_itself(self.state) and not self._host.backers_to_ask():
                self._host.play()
        spare = self._waited % pace.TURN_SECONDS
        self.cut()
        self._waited = spare

    def _rattle(self, seconds: float) -> bool:
        if self.held_for is None:
            return False
        if not self.held_for or self.held_for % _RATTLE_SECONDS < seconds:
            self._commentary.play("rattle", 1, 0, 0)
        self.held_for += seconds
        return True

    def _dim_lights(self, seconds: float) -> bool:
        state, before = self.script.state(self.now), self.spotlight
        is_tense = state.winner is not None or drama.is_showdown(state) or drama.is_tense(state)
        step = seconds / _LIGHTS_SECONDS
        self.spotlight = min(1, max(0, before + (step if is_tense else -step)))
        return self.spotlight != before
