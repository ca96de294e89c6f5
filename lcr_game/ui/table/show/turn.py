"""Writes the script of a turn."""

import math
import random
from collections import deque
from typing import NamedTuple

from lcr_game.base.language import _
from lcr_game.engine import Event, Face, events
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games.played import Move
from lcr_game.planning import pace
from lcr_game.ui.render.art.figures import Mood
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.show.cues import Banner, Flight, Motion, Reaction
from lcr_game.ui.table.show.script import Act, Cast, Script, poured, seating_for
from lcr_game.ui.table.world import tumbling
from lcr_game.ui.table.world.seating import NARROW_FIELD
from lcr_game.ui.table.world.throws import die_box, throw_from
from lcr_game.ui.table.world.tumbling import Throw
from lcr_game.ui.theatre.camera import Camera
from lcr_game.ui.theatre.playhead import TAIL
from lcr_game.ui.theatre.timeline import CameraMove, Flourish, Line, Music, Sound, Speech
from lcr_game.words import drama, rules, top_line
from lcr_game.words.announcer.choosing import is_notable
from lcr_game.words.announcer.facts import Facts, of_headline

_READING = 0.14
_NEXT_CHIP, _NEXT_KEEP = 0.36, 0.2
_LINGER, _LINGER_ON_NEWS = 0.42, 0.8
_HANDOVER, _EACH_SKIP, _LONGEST_SWEEP = 0.28, 0.08, 0.6
_MOVING_IN, _MOVING_OUT = 0.8, 0.4
_DEALING = 1.2
# How long the last die teeters, and how far the camera moves in, each time that it comes round.
_SUSPENSE = ((1.6, 1.42), (1.15, 1.36), (0.8, 1.3), (0.55, 1.24), (0.35, 1.18))
# These move nothing, or the table is laid afresh for them. The ceremony acts a win.
UNACTED = (
    *(events.TurnBegan, events.TurnEnded, events.WildsCameUp, events.GameWon),
    *(events.PlayerJoined, events.PlayerLeft, events.DrawAsked, events.Drawn),
)


def throw_for(move: Move, guests: Cast, source: random.Random, worn: int) -> Throw:
    """`worn` counts the tense rolls that this game has had already."""
    rolled, before = move.events[0], move.before
    assert isinstance(rolled, events.DiceRolled)
    die = Die.for_rules(before.rules, guests.has_arrows)
    sides = die.sides_of(rolled.faces, rolled.pips)
    worn += len(before.players) <= NARROW_FIELD  # at such a table, nearly every roll is tense
    teeter = _SUSPENSE[min(worn, len(_SUSPENSE) - 1)][0] if drama.is_tense(before) else 0
    seat = before.players.index(rolled.player)
    seating, arrows = seating_for(before, guests), [*filter(die.shows_arrow, sides)]
    return throw_from(seating, seat, before.chips, sides, source, teeter, arrows)


def close_up(camera: Camera, throw: Throw, factor: float) -> Camera:
    """On the dice, and tipped so that the far figures stay clear of the top line."""
    boxes = [die_box(camera, tumble.spot) for tumble in throw.tumbles]
    return camera.closer(factor, (boxes[0].unionall(boxes).centerx, 220))


class Talk(NamedTuple):
    """What there is to say of a turn, and of the one after it."""

    roll: Facts
    headline: drama.Headline | None
    next_turn: Facts
    is_waited_for: bool = True  # whoever is next will take their time


def call(script: Script, start: float, turn: Facts, is_waited_for: bool) -> Speech:
    """Whose turn it is. It has until the next dice land."""
    landing = script.seconds + pace.PAUSE_SECONDS + tumbling.SECONDS
    return Speech(start, turn, math.inf if is_waited_for else landing + TAIL / 2)


def turn_script(move: Move, throw: Throw, guests: Cast, talk: Talk) -> Script:
    """A turn so far: the roll, and any wilds that have been spent."""
    writer = _TurnWriter(Script(Act.TURN, move, guests, throw), throw)
    for event in move.events:
        writer.add(event)
    return writer.finish(talk)


class _TurnWriter:
    def __init__(self, script: Script, throw: Throw) -> None:
        self._script = script
        self._roller = script.move.before.roller or ""
        self._untold: deque[int] = deque()
        self._now = throw.seconds + _READING
        self._skipped = 0
        self._settled = throw.seconds  # from when a remark gives nothing away
        self._sound(0, "throw", script.x_of(self._roller))
        for knock in (*throw.landings, *throw.knocks[:3]):
            self._sound(knock.time, "bounce", script.seated_before.camera.project(knock.at).x)
        script.hushes.append(throw.seconds)
        script.music.append(Music(throw.seconds, Piece.TABLE, drama.tension(script.move.before)))
        script.reactions.append(Reaction(0, 0.5, self._roller, Mood.THROWING, Motion.LEAN))
        script.lines.append(
            Line(0, top_line.rolling(script.move.before, script.guests, script.guests.has_arrows))
        )
        script.lines.append(Line(throw.seconds, top_line.told(script.move, script.guests), True))
        if teeter := throw.tumbles[-1].teeter:
            self._hold_breath(throw, teeter)

    def _hold_breath(self, throw: Throw, teeter: float) -> None:
        script, resting = self._script, self._script.seated_before.camera
        if len(script.move.before.players) > MIN_PLAYERS:  # or it would cut off both duellists
            near = close_up(resting, throw, dict(_SUSPENSE)[teeter])
            script.camera_moves.append(CameraMove(tumbling.AIR_SECONDS, _MOVING_IN, near))
            script.camera_moves.append(CameraMove(throw.seconds + 0.2, _MOVING_OUT, resting))
        script.flourishes.append(Flourish(tumbling.SECONDS, throw.seconds))
        for player in script.move.before.holders:
            script.reactions.append(Reaction(0.5, throw.seconds - 0.3, player, Mood.ANXIOUS))
        self._sound(tumbling.AIR_SECONDS, "whoosh")
        self._sound(throw.seconds, "gasp")
        self._now = throw.seconds + 0.3

    def add(self, event: Event) -> None:
        script = self._script
        match event:
            case events.DiceRolled(faces=faces):
                self._untold.extend(sorted(range(len(faces)), key=lambda n: faces[n] == Face.WILD))
            case events.ChipPassed(player, to, face):
                self._fly(Flight(self._now, player, to, face), "chip")
            case events.ChipPotted(player):
                self._fly(Flight(self._now, player, None, Face.CENTER), "pot")
            case events.ChipTaken(player, target):
                self._wait_for_chips()
                self._settled = self._now
                self._sound(self._now, "snatch", script.x_of(target))
                script.lines.append(
                    Line(self._now + 1e-3, top_line.taken(event, script.guests), True)
                )
                self._fly(Flight(self._now, target, player, Face.WILD), "chip")
            case events.ChipKept() | events.WildLapsed():
                self._tell(_NEXT_KEEP + 0.1)
                script.keeps.append(self._now)
                self._sound(self._now, "keep", script.x_of(self._roller))
                self._now += _NEXT_KEEP
            case events.CameBack(player):
                back = script.flights[-1].end
                script.reactions.append(Reaction(back, 1.2, player, Mood.CHEERING, Motion.LEAP))
                self._sound(back, "comeback", script.x_of(player))
                self._sound(back + 0.05, "cheer")
            case events.ChoiceAsked():
                self._wait_for_chips()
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
            case _ if not isinstance(event, UNACTED):
                raise NotImplementedError(f"The show can't act {type(event).__name__}.")

    def finish(self, talk: Talk) -> Script:
        script, after = self._script, self._script.move.after
        self._wait_for_chips()
        script.landed = script.handover = script.handed_over = script.seconds = self._now
        if after.wilds_due:
            if talk.is_waited_for:
                script.speeches.append(Speech(self._now, {"choose": {"name": self._roller}}))
            return script
        self._sum_up()
        is_news, headline = is_notable(talk.roll), talk.headline
        script.handover += _LINGER_ON_NEWS if is_news and not headline else _LINGER
        sweep = min(_LONGEST_SWEEP, _HANDOVER + _EACH_SKIP * self._skipped)
        script.seconds = script.handed_over = script.handover + sweep
        script.set_the_mood(script.handover, after)
        if after.winner is None:
            script.lines.append(Line(script.handover, ""))
        if self._skipped:
            self._sound(script.handover + 0.1, "skip")
        if headline:
            self._sound(script.seconds, "showdown")
            self._proclaim(Banner(script.seconds, headline.words, headline.players))
            script.speeches.append(
                Speech(script.seconds, of_headline(after), script.banners[-1].end)
            )
            script.seconds = script.banners[-1].end
        elif after.winner is None:
            self._sound(script.seconds - 0.1, "turn", script.x_of(after.roller))
        if after.winner is None:
            start = max(self._settled + 0.2, script.landed - (0.35 if is_news else 0.65))
            end = script.handed_over + (0.5 if is_news and not headline else 0)
            script.speeches.insert(0, Speech(start, talk.roll, end))
            start = script.seconds if headline else script.handover
            script.speeches.append(call(script, start, talk.next_turn, talk.is_waited_for))
        return script

    def _sum_up(self) -> None:
        """How the roller takes the turn as a whole."""
        script, roller = self._script, self._roller
        lost = [flight for flight in script.flights if flight.source == roller]
        if not lost and not script.banners:
            start = script.keeps[0] if script.keeps else script.landed
            script.reactions.append(Reaction(start, 1.1, roller, Mood.PLEASED, Motion.HOP))
        elif lost and (len(lost) == 3 or not script.counts(script.landed)[0][roller]):
            script.reactions.append(
                Reaction(lost[-1].start + 0.01, 1.3, roller, Mood.SLUMPED, Motion.SLUMP)
            )
            if len(lost) > 1:
                self._sound(lost[-1].start, "groan")

    def _sound(self, start: float, name: str, x: float = MIDDLE_X, pitch: float = 0) -> None:
        self._script.sounds.append(Sound(start, name, x, pitch))

    def _tell(self, seconds: float) -> None:
        self._script.told[self._untold.popleft()] = (self._now, self._now + seconds)

    def _fly(self, flight: Flight, sound: str) -> None:
        script = self._script
        self._tell(flight.end - flight.start)
        script.flights.append(flight)
        fullness = script.counts(flight.end)[1] / script.move.after.total_chips
        self._sound(flight.end, sound, script.x_of(flight.target), 0 if flight.target else fullness)
        if flight.source:
            script.reactions.append(
                Reaction(flight.start, 0.8, flight.source, Mood.DISMAYED, Motion.FLINCH)
            )
        if flight.target:
            script.reactions.append(
                Reaction(flight.end - 0.01, 0.8, flight.target, Mood.PLEASED, Motion.HOP)
            )
        self._now += _NEXT_CHIP

    def _wait_for_chips(self) -> None:
        self._now = max([self._now, *(flight.end for flight in self._script.flights)])

    def _proclaim(self, banner: Banner) -> None:
        self._script.banners.append(banner)
        self._script.flourishes.append(Flourish(banner.start, banner.end))

    def _jackpot(self, player: str, event: Event) -> None:
        while self._untold:
            self._tell(0.6)
        self._sound(self._now, "jackpot")
        self._script.reactions.append(Reaction(self._now, 3.6, player, Mood.CHEERING, Motion.LEAP))
        self._proclaim(Banner(self._now + 0.6, rules.upset(event), (player,), 1.4))
        self._now = self._script.banners[-1].end

    def _deal(self, each: int) -> None:
        self._wait_for_chips()
        self._sound(self._now, "carry-over")
        self._proclaim(Banner(self._now, _("The pot stays!"), seconds=1.2))
        players, start = self._script.move.after.players, self._script.banners[-1].end
        for seat, player in enumerate(players):
            dealt = start + seat * min(0.1, _DEALING / len(players))
            self._script.flights.append(Flight(dealt, "", player, chips=each))
        self._sound(start + 0.4, "pour")
