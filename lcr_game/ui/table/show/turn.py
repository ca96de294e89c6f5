"""Writes the script of a turn."""

import math
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from lcr_game.base.language import _
from lcr_game.engine import Event, Face, State, events
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.games.played import Move
from lcr_game.planning import pace
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.table.show import crowd, surprises
from lcr_game.ui.table.show.cues import (
    FLIGHT_SECONDS,
    Banner,
    Fate,
    Filming,
    Flight,
    Pop,
    Reaction,
    Showdown,
    TurnQuestion,
)
from lcr_game.ui.table.show.script import SCENE_CHANGE, Cast, Phase, Script, poured
from lcr_game.ui.table.show.teaching import Teacher
from lcr_game.ui.table.world.throwing import USUAL_SECONDS, Throw
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.playhead import TAIL
from lcr_game.ui.theatre.timeline import Flourish, Line, Sound, Speech
from lcr_game.words import drama, rules, showdown, top_line
from lcr_game.words.announcer.choosing import is_notable
from lcr_game.words.announcer.facts import Facts, of_headline
from lcr_game.words.surprises import card_of, roll_of

HOP_TO_THE_ROW = 0.24
_READING = 0.08
_NEXT_CHIP, _NEXT_KEEP, _WINDING_UP, _SWALLOWING = 0.32, 0.18, 0.18, 0.08
_LINGER, _LINGER_ON_NEWS = 0.28, 0.75
_HANDOVER, _EACH_SKIP, _LONGEST_SWEEP = 0.3, 0.08, 0.6
_DEALING, _CHEERING, _UNTIL_ANSWERED = 1.2, 0.55, 1e6
_ROOM_FOR_A_NAME, _REACHING_FOR_THE_MOUSE, _ASKING_WITHIN = 1.07, 0.6, 1.0
_DRUMROLL = 1.5  # It ends as the dice stop.
_HARD_KNOCK, _DUCKING_WITHIN = 0.55, 420
# These move nothing, or the table is laid afresh for them. The ceremony acts a win.
UNACTED = (
    *(events.TurnBegan, events.TurnEnded, events.WildsCameUp, events.GameWon),
    *(events.PlayerJoined, events.PlayerLeft, events.DrawAsked, events.Drawn),
)


class Commentary(NamedTuple):
    """What there is to say of a turn, and of the one after it."""

    roll: Facts
    headline: drama.Headline | None
    next_turn: Facts
    is_waited_for: bool = True  # whoever is next will take their time
    question: TurnQuestion | None = None
    pick: str | None = None  # empty if the roller passed
    backing: Facts | None = None  # of that question, or of its answer
    opener: str = ""  # Who opens its present, if that is not the roller.
    untaught: frozenset[str] = frozenset()
    reads_lessons_out: bool = False


def call(script: Script, start: float, turn: Facts, is_waited_for: bool) -> Speech:
    """Whose turn it is. It has until the next dice land."""
    return Speech(start, turn, math.inf if is_waited_for else _next_landing(script))


def _next_landing(script: Script) -> float:
    return script.seconds + pace.PAUSE_SECONDS + USUAL_SECONDS + TAIL / 2


def rolling_line(state: State, guests: Cast, is_close: bool) -> str:
    if is_close and not drama.is_tense(state):
        return showdown.heading(state, guests)
    return top_line.rolling(state, guests, guests.has_arrows)


def turn_script(
    move: Move, throw: Throw, guests: Cast, talk: Commentary, filming: Filming | None = None
) -> Script:
    """A turn so far: the roll, any wilds that have been spent, and its card."""
    script = Script(Phase.TURN, move, guests, throw, pick=talk.pick, filming=filming)
    writer = _TurnWriter(script, throw, talk.untaught)
    for event in move.events:
        writer.add(event)
    return writer.finish(talk)


class _TurnWriter:
    def __init__(self, script: Script, throw: Throw, untaught: frozenset[str]) -> None:
        self._script = script
        self._teacher = Teacher(script, untaught, throw.seconds)
        self._roller = script.move.before.roller or ""
        self._rolled = roll_of(script.move).after
        self._untold: deque[int] = deque()
        self._is_showdown = showdown.is_due(script.move.before)
        self._skipped, self._has_card = 0, False
        self._settled = throw.seconds  # from when a remark gives nothing away
        script.in_the_row = throw.seconds + HOP_TO_THE_ROW
        self._now = script.in_the_row + _READING
        script.hushes.append(throw.seconds)
        script.reactions.append(Reaction(0, 0.9, self._roller, Mood.THROWING, repertoire.THROW))
        is_close = bool(script.filming and script.filming.interest)
        script.lines.append(Line(0, rolling_line(script.move.before, script.guests, is_close)))
        script.lines.append(Line(throw.seconds, top_line.told(script.move, script.guests), True))
        self._clatter(throw)
        if self._is_showdown:
            self._hold_breath(throw)
        elif is_close:
            self._reach_for_it(throw)

    def _clatter(self, throw: Throw) -> None:
        """A hurl that bangs off the rim makes the stacks jump, and those nearby duck."""
        script, seating = self._script, self._script.seated_before
        self._sound(0, "throw", script.x_of(self._roller))
        for knock in sorted(throw.knocks, key=lambda knock: -knock.strength)[:8]:
            x = MIDDLE_X if self._is_showdown else seating.camera.project(knock.at).x
            script.sounds.append(Sound(knock.time, "bounce", x, 0, 0.45 + 0.55 * knock.strength))
        bang = next((k for k in throw.knocks if k.is_rim and k.strength >= _HARD_KNOCK), None)
        if bang and not self._is_showdown:
            script.jolts.append(bang.time)
            self._sound(bang.time + 0.02, "chip")
            at = seating.camera.project(bang.at)
            for player, seat in zip(script.move.before.players, seating.seats, strict=True):
                if player != self._roller and seat.foot.distance_to(at) < _DUCKING_WITHIN:
                    ducks = Reaction(
                        max(0, bang.time - 0.12), 0.6, player, Mood.DISMAYED, repertoire.DUCK
                    )
                    script.reactions.append(ducks)

    def _hold_breath(self, throw: Throw) -> None:
        script = self._script
        script.showdowns.append(Showdown(script.move.before))
        script.flourishes.append(Flourish(USUAL_SECONDS, throw.seconds))
        for player in script.move.before.holders:
            script.reactions.append(Reaction(0.5, throw.seconds - 0.3, player, Mood.ANXIOUS))
        self._sound(0.3, "whoosh")
        self._sound(max(0, throw.seconds - _DRUMROLL), "drumroll")

    def _reach_for_it(self, throw: Throw) -> None:
        script, roller, state = self._script, self._roller, self._script.move.before
        script.reactions.append(Reaction(0.45, throw.seconds, roller, Mood.ANXIOUS))
        for player in (state.left_of(roller), state.right_of(roller)):
            gets_it = self._rolled.chips_of(player) > state.chips_of(player)
            seconds, facing = self._now + FLIGHT_SECONDS * gets_it, script.facing(player, roller)
            script.reactions.append(Reaction(0.15, seconds, player, Mood.HOPEFUL, None, facing))

    def _be_wide_by(self, time: float) -> None:
        if filming := self._script.filming:
            self._script.filming = filming._replace(ends=min(filming.ends, time))

    def _leave_the_showdown(self) -> None:
        """For something that only the table can show."""
        self._be_wide_by(max([self._now, *(flight.end for flight in self._script.flights)]))
        showdowns = self._script.showdowns
        if showdowns and showdowns[-1].goes == math.inf:
            self._wait_for_chips()
            showdowns[-1] = showdowns[-1]._replace(goes=self._now)
            self._now += SCENE_CHANGE

    def add(self, event: Event) -> None:
        script = self._script
        match event:
            case events.DiceRolled(faces=faces):
                self._untold.extend(sorted(range(len(faces)), key=lambda n: faces[n] == Face.WILD))
            case events.ChipPassed(player, to, face):
                self._explain()
                self._fly(Flight(self._now, player, to, face), "chip", to, script.guests[to].name)
            case events.ChipPotted(player):
                self._explain()
                self._fly(Flight(self._now, player, None, Face.CENTER), "pot", None, _("Pot"))
            case events.ChipTaken(player, target):
                self._wait_for_chips()
                self._explain()
                self._be_wide_by(self._now)
                self._settled = self._now
                self._sound(self._now, "snatch", script.x_of(target))
                script.lines.append(
                    Line(self._now + 1e-3, top_line.taken(event, script.guests), True)
                )
                taker = script.guests[player].name
                self._fly(Flight(self._now, target, player, Face.WILD), "chip", player, taker)
            case events.ChipKept() | events.WildLapsed():
                if isinstance(event, events.ChipKept):
                    self._explain()
                self._tell(_NEXT_KEEP + 0.1, self._roller, _("Keep"))
                script.keeps.append(self._now)
                self._sound(self._now, "keep", script.x_of(self._roller))
                self._now += _NEXT_KEEP
            case events.CameBack(player) if self._has_card:
                pass  # the card's acting has it
            case events.CameBack(player):
                back = script.flights[-1].end
                script.reactions.append(
                    Reaction(back + 0.1, 1.2, player, Mood.CHEERING, repertoire.LEAP)
                )
                self._sound(back, "comeback", script.x_of(player))
            case events.ChoiceAsked():
                self._leave_the_showdown()
                self._wait_for_chips()
                self._explain()
                self._end_the_lesson()
                script.lines.append(Line(self._now, ""))
            case events.PotTaken(player, chips):
                self._jackpot(player, event)
                script.flights += poured(self._now, chips, player)
            case events.GameWon(player) if self._untold:
                self._jackpot(player, event)
            case events.PotCarriedOver(each):
                self._deal(each)
            case events.SeatsSkipped(players):
                self._skipped = len(players)
            case _ if isinstance(event, surprises.ACTED):
                self._has_card = True
            case _ if not isinstance(event, UNACTED):
                raise NotImplementedError(f"The show can't act {type(event).__name__}.")

    def finish(self, talk: Commentary) -> Script:
        script, after = self._script, self._script.move.after
        self._wait_for_chips()
        script.landed = script.handover = script.handed_over = script.seconds = self._now
        if after.wilds_due:
            script.speeches += self._lessons_read_out(talk, self._now + _ASKING_WITHIN)
            if talk.is_waited_for:
                script.speeches.append(Speech(self._now, {"choose": {"name": self._roller}}))
            return script
        self._sum_up()
        script.sounds += crowd.answer(script, self._settled, is_showdown=self._is_showdown)
        if not after.winner and (last := next((f for f in script.flights if f.is_last), None)):
            self._teacher.reassure(last.source or "", max(last.start, self._settled))
        if talk.question == TurnQuestion.PICK or talk.pick is not None:
            self._ask_for_a_pick(talk)
        if self._rolled.draw_due and talk.question != TurnQuestion.PICK:
            self._surprise(talk)
        if talk.question:
            script.question, script.seconds = talk.question, script.handover
            script.handover = script.handed_over = script.seconds + _UNTIL_ANSWERED
            return script
        is_news, is_due = is_notable(talk.roll) and not self._has_card, showdown.is_due(after)
        # A showdown's own scene proclaims it.
        banner = None if is_due else talk.headline
        script.handover += _LINGER_ON_NEWS if is_news and not talk.headline else _LINGER
        script.handover = self._teacher.finish(script.handover)
        sweep = min(_LONGEST_SWEEP, _HANDOVER + _EACH_SKIP * self._skipped)
        script.seconds = script.handed_over = script.handover + sweep
        script.set_the_mood(script.handover, after)
        self._be_wide_by(script.handover if is_due else script.handover + _HANDOVER)
        self._change_scene(is_due)
        wins = after.winner and _("{name} wins!").format(name=script.guests[after.winner].name)
        script.lines.append(Line(script.handover, wins or ""))
        if self._skipped:
            self._sound(script.handover + 0.1, "skip")
        if banner:
            self._sound(script.seconds, "showdown")
            self._proclaim(Banner(script.seconds, banner.words, banner.players))
            script.speeches.append(
                Speech(script.seconds, of_headline(after), script.banners[-1].end)
            )
            script.seconds = script.banners[-1].end
        elif after.winner is None:
            self._sound(script.seconds - 0.1, "turn", script.x_of(after.roller))
        if after.winner is None and not self._has_card:
            end = script.handed_over if banner else self._end_of_remarks(talk)
            script.speeches[:0] = self._remarks(talk, end, is_news)
            if talk.pick and talk.backing:
                script.speeches.insert(1, Speech(self._now, talk.backing, end))
        if after.winner is None:
            start = script.seconds if banner else script.handover
            script.speeches.append(call(script, start, talk.next_turn, talk.is_waited_for))
        return script

    def _remarks(self, talk: Commentary, end: float, is_news: bool = False) -> list[Speech]:
        """A roll that teaches needs no other remark."""
        start = max(self._settled + 0.2, self._script.landed - (0.35 if is_news else 0.65))
        return self._lessons_read_out(talk, end) or [Speech(start, talk.roll, end)]

    def _lessons_read_out(self, talk: Commentary, end: float) -> list[Speech]:
        return self._teacher.speeches(end) if talk.reads_lessons_out else []

    def _explain(self) -> None:
        """The next die waits for its lesson, if it has one."""
        self._now = self._teacher.explain(self._untold[0], self._now)

    def _end_the_lesson(self) -> None:
        self._now = self._teacher.finish(self._now)

    def _end_of_remarks(self, talk: Commentary) -> float:
        """They may run on into the next turn, as long as its roller can still be called."""
        spare = _REACHING_FOR_THE_MOUSE * talk.is_waited_for
        return _next_landing(self._script) - _ROOM_FOR_A_NAME + spare

    def _ask_for_a_pick(self, talk: Commentary) -> None:
        """The roller keeps the light, and the mouse, until they have answered."""
        script, roller = self._script, self._roller
        self._now = self._teacher.finish(self._now + _LINGER)
        self._leave_the_showdown()
        script.seconds = script.handover = asked = self._now
        if talk.question == TurnQuestion.PICK:
            picking: Facts = {"picking": {"name": roller}}
            script.speeches += self._remarks(talk, asked + _ASKING_WITHIN)
            script.speeches.append(Speech(asked - 0.1, picking | (talk.backing or {})))
        elif talk.pick:
            words = top_line.picked(script.guests[roller], script.guests[talk.pick])
            script.lines.append(Line(asked, words, True))
            for player in (roller, talk.pick):
                script.reactions.append(Reaction(asked, 0.9, player, Mood.CHEERING, repertoire.HOP))
            self._sound(asked, "comeback", script.x_of(talk.pick))
            script.handover += _CHEERING

    def _surprise(self, talk: Commentary) -> None:
        script = self._script
        self._now = self._teacher.finish(script.handover + _LINGER)
        self._leave_the_showdown()
        offered = self._now + surprises.OFFERING
        script.speeches += self._remarks(talk, offered)
        opener = talk.opener or self._roller
        script.handover = surprises.offer(script, self._now, opener, talk.is_waited_for)
        if card := card_of(script.move):
            script.handover = surprises.act(script, card, script.handover)

    def _change_scene(self, is_due: bool) -> None:
        """The showdown stays up between consecutive ones."""
        script, at = self._script, self._script.handover
        is_up = bool(script.showdowns) and script.showdowns[-1].goes == math.inf
        if is_due:
            script.showdowns.append(Showdown(script.move.after, at, is_cut_to=is_up))
        elif is_up:
            script.showdowns[-1] = script.showdowns[-1]._replace(goes=at)
        if is_due != is_up:
            script.seconds = max(script.seconds, at + SCENE_CHANGE)
        if is_due and not is_up:
            self._sound(at, "showdown")

    def _sum_up(self) -> None:
        """How the roller takes the turn as a whole."""
        script, roller = self._script, self._roller
        lost = [flight for flight in script.flights if flight.source == roller]
        rolled = script.move.events[0]
        faces = rolled.faces if isinstance(rolled, events.DiceRolled) else ()
        is_three_alike = len(faces) == MAX_DICE and len(set(faces)) == 1
        if not lost and not script.banners:
            start = script.keeps[0] if script.keeps else script.landed
            mood, act = (
                (Mood.CHEERING, repertoire.LEAP)
                if is_three_alike
                else (Mood.PLEASED, repertoire.HOP)
            )
            script.reactions.append(Reaction(start, 1.1, roller, mood, act))
            if is_three_alike:
                script.pops.append(Pop(start, roller, _("Safe!")))
        elif lost and (len(lost) == MAX_DICE or lost[-1].is_last):
            script.reactions.append(Reaction(lost[-1].start + 0.25, 1.3, roller, Mood.SLUMPED))
            if is_three_alike:
                script.pops.append(Pop(script.in_the_row, roller, _("Triple!")))
            else:
                script.pops += [Pop(lost[-1].start, roller, _("Last chip!"))] * lost[-1].is_last
            self._sound(lost[-1].start, "whoosh")

    def _sound(self, start: float, name: str, x: float = MIDDLE_X, pitch: float = 0) -> None:
        self._script.sounds.append(Sound(start, name, x, pitch))

    def _tell(self, seconds: float, face: str | None, words: str) -> None:
        self._script.fates[self._untold.popleft()] = Fate(
            self._now, self._now + seconds, face, words
        )

    def _fly(self, flight: Flight, sound: str, face: str | None, words: str) -> None:
        script = self._script
        if flight.source and script.counts(math.inf)[0][flight.source] == 1:
            flight = replace(flight, is_last=not self._rolled.chips_of(flight.source))
        self._tell(flight.seconds, face, words)
        script.flights.append(flight)
        if flight.target:
            script.pops.append(Pop(flight.end, flight.target, "+1"))
        fullness = script.counts(flight.end)[1] / script.move.after.total_chips
        self._sound(flight.end, sound, script.x_of(flight.target), 0 if flight.target else fullness)
        script.sounds.append(
            Sound(flight.end, "catch", script.x_of(flight.target))
            if flight.target
            else Sound(flight.end + _SWALLOWING, "gulp", script.x_of(None), loudness=0.45)
        )
        if giver := flight.source:
            act = repertoire.FLINCH if flight.face == Face.WILD else repertoire.TOSS
            start, facing = flight.start - _WINDING_UP, script.facing(giver, flight.target)
            script.reactions.append(Reaction(start, 0.9, giver, Mood.DISMAYED, act, facing))
        if taker := flight.target:
            start, facing = flight.end - repertoire.CATCHES_AT, script.facing(taker, flight.source)
            script.reactions += [
                Reaction(start, 0.5, taker, Mood.HOPEFUL, repertoire.CATCH, facing),
                Reaction(flight.end + 0.1, 0.7, taker, Mood.PLEASED, repertoire.HOP, facing),
            ]
        self._now += _NEXT_CHIP

    def _wait_for_chips(self) -> None:
        self._now = max([self._now, *(flight.end for flight in self._script.flights)])

    def _proclaim(self, banner: Banner) -> None:
        self._script.banners.append(banner)
        self._script.flourishes.append(Flourish(banner.start, banner.end))

    def _jackpot(self, player: str, event: Event) -> None:
        while self._untold:
            self._tell(0.6, player, self._script.guests[player].name)
        self._leave_the_showdown()
        self._sound(self._now, "jackpot")
        self._script.reactions.append(
            Reaction(self._now, 3.6, player, Mood.CHEERING, repertoire.LEAP)
        )
        self._proclaim(Banner(self._now + 0.6, rules.upset(event), (player,), 1.4))
        self._now = self._script.banners[-1].end

    def _deal(self, each: int) -> None:
        self._leave_the_showdown()
        self._wait_for_chips()
        self._end_the_lesson()
        self._sound(self._now, "carry-over")
        self._proclaim(Banner(self._now, _("The pot stays!"), seconds=1.2))
        players, start = self._script.move.after.players, self._script.banners[-1].end
        for seat, player in enumerate(players):
            dealt = start + seat * min(0.1, _DEALING / len(players))
            self._script.flights.append(Flight(dealt, "", player, chips=each))
        self._sound(start + 0.4, "pour")
