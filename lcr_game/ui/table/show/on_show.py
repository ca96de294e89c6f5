"""Reads off the director what the table shows now: its words, and all that a frame needs."""

from collections.abc import Callable

from lcr_game.party.audience import Audience
from lcr_game.party.settings import Speed
from lcr_game.planning.clock import Clock
from lcr_game.ui.table.show import pointing
from lcr_game.ui.table.show.director import Director
from lcr_game.ui.table.show.moment import TableMoment
from lcr_game.ui.table.show.script import Phase
from lcr_game.ui.theatre.performance import RoomClock
from lcr_game.ui.theatre.playhead import Playhead
from lcr_game.ui.theatre.timeline import Line
from lcr_game.words import drama, notice, prizes, top_line
from lcr_game.words.devices import Device

_STAKE_SECONDS = 4.0  # It is the same at every speed.
_RECALLING_SECONDS, _TIMES_RECALLED = 2.5, 4


class OnShow:
    def __init__(
        self,
        director: Director,
        audience: Audience,
        playhead: Playhead,
        clock: Clock,
        clock_at: Callable[[float], RoomClock],
    ) -> None:
        self._director = director
        self._audience = audience
        self._playhead = playhead
        self._clock = clock
        self._clock_at = clock_at
        self._last_seen: object = None
        self._pointed_at: dict[str, pointing.Blend] = {}

    def follow(self, aimed: str | None, seconds: float) -> None:
        director = self._director
        backer = director.backer if director.is_asking else None
        moods = pointing.moods_for(director.state, backer, aimed)
        self._pointed_at = pointing.blended(self._pointed_at, moods, seconds)

    @property
    def has_stake(self) -> bool:
        """It shows as a game opens or is resumed, even if the opening is skipped."""
        director = self._director
        is_opening = director.script.phase == Phase.OPENING and director.is_acting
        return director.is_stake_news and (is_opening or director.age < _STAKE_SECONDS)

    @property
    def _room_clock(self) -> RoomClock:
        return self._clock_at(self._director.idle_room.seconds)

    def line(self, device: Device) -> Line:
        """The top line, whose prompt names the `device`."""
        director, shown = self._director, self._audience.knows
        script, remark = director.script, director.idle_room.remark
        if director.is_asking and not remark and (backer := director.backer):
            return Line(-1, top_line.picking(shown.guests[backer]))
        if told := self._subtitle() or script.line(director.now):
            return told
        if remark:
            return Line(-1, remark, True)
        return self.whose_turn(device)

    def whose_turn(self, device: Device) -> Line:
        director, shown = self._director, self._audience.knows
        script, state = director.script, director.script.state(director.now)
        rolls_again = script.phase == Phase.TURN and script.move.before.roller == state.roller
        began = script.handover if director.is_acting else -1
        return Line(began, top_line.prompt(shown, state, device, rolls_again=rolls_again))

    def moment(self, aimed: str | None, *, shows_last_roll: bool, is_warned: bool) -> TableMoment:
        director, shown = self._director, self._audience.knows
        script = director.script
        return TableMoment(
            script,
            director.now,
            is_calm=shown.settings.reduced_motion,
            stakes=shown.chip_stakes,
            won=prizes.winnings(shown.played) if script.celebration else prizes.NOTHING,
            picks=shown.played.picks,
            crowned=director.playwright.crowned,
            clock=self._room_clock,
            tick=director.idle_room.tick,
            held=director.grip.held if director.grip else None,
            shows_last_roll=shows_last_roll,
            aimed=aimed,
            pointed_at=self._pointed_at,
            recalled=self._recalled,
            backer=director.backer if director.is_asking else None,
            throned=shown.thrones_in_this_game,
            told=self._last_news(),
            caption=self._caption() if shown.settings.easy_to_see_and_hear else "",
            notice=notice.of_the_table(shown),
            is_top_line_taken=is_warned or bool(director.idle_room.remark),
        )

    def has_changed(self) -> bool:
        """Whether anything that is not on the timeline has changed since the last call."""
        room, guard, before = self._director.idle_room, self._director.guard, self._last_seen
        words = (self._subtitle(), room.remark, self._clock.minutes_left, self._recalled)
        signs = (guard.is_drummed_on, guard.is_held, self.has_stake, self._pointed_at)
        self._last_seen = (self._room_clock.frame, room.tick, words, signs)
        return self._last_seen != before

    @property
    def _recalled(self) -> tuple[int, str] | None:
        """What the last roll taught is gone through a few times, and then the roll comes back."""
        lessons = self._director.script.lessons
        told = [(each.die, words) for each in lessons for words in each.point.sentences]
        step = int(self._director.guard.ready_for / _RECALLING_SECONDS)
        return told[step % len(told)] if step < _TIMES_RECALLED * len(told) else None

    def _caption(self) -> str:
        """A lesson's stays for as long as its card."""
        lesson, said = self._director.script.lesson(self._director.now), self._playhead.said
        if lesson and said and said.remark and lesson.point.is_told_by(said.remark.group.when):
            return said.words
        return self._playhead.words

    def _last_news(self) -> str:
        """At the slow pace, what a turn did stays on show until the next roll."""
        script, now = self._director.script, self._director.now
        is_card_on_show = script.surprise and script.surprise.opened <= now < script.handover
        if self._audience.knows.settings.speed != Speed.RELAXED or is_card_on_show:
            return ""
        news = [line for line in script.lines if line.is_news and line.start <= now]
        return max(news).words if news else ""

    def _subtitle(self) -> Line | None:
        """What is being said. A call stays up afterwards, unless the room must know more."""
        script, now = self._director.script, self._director.now
        said, state = self._playhead.said, script.state(now)
        if said is None or not said.words or (script.lessons and not said.is_call):
            return None  # A lesson has its own card, and must not hold up whose turn it is.
        is_kept = said.is_call and not drama.is_tense(state) and not state.wilds_due
        if self._playhead.words or (is_kept and not script.line(now)):
            return Line(-1, said.words, not said.is_call)
        return None
