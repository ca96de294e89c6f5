"""Writes the scripts that open and close a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from lcr_game.base.language import _, counted
from lcr_game.engine import State
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import mix
from lcr_game.ui.sound.music import FANFARE_SECONDS, Piece
from lcr_game.ui.table.show import celebration
from lcr_game.ui.table.show.celebration import COUNTED, COUNTS, ERUPTS, LANDS, LEAPS
from lcr_game.ui.table.show.cues import FLIGHT_SECONDS, Banner, Flight, Reaction, Showdown
from lcr_game.ui.table.show.script import Cast, Phase, Script
from lcr_game.ui.table.show.turn import call
from lcr_game.ui.table.world.seating import NAMED_SEATS
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.parts import footsteps
from lcr_game.ui.theatre.timeline import Flourish, Line, MusicCue, Sound, Speech
from lcr_game.words import showdown
from lcr_game.words.announcer.facts import Facts

# All the figures take their seats in the first time, and each of them in the second.
ARRIVING, RUNNING_IN = 1.5, 0.85
_COUNTING_TICKS = 12
_A_NAME = 1.0
_TALKING_UNTIL = (2.6, 4.6)  # seconds after the fanfare, for the winner and then the winnings
_SPIN, _SHORT_SPIN, _TICKS = 2.0, 1.2, 16


@dataclass(frozen=True)
class Opening:
    draws_first: bool
    is_rematch: bool = False
    theme: str = ""


def sets_out_at(seat: int, seats: int) -> float:
    return 0.25 + (ARRIVING - RUNNING_IN) * seat / seats


def opening_script(
    state: State,
    guests: Cast,
    opening: Opening,
    welcome: Facts,
    champions: tuple[str, ...],
    is_waited_for: bool,
) -> Script:
    script, now, seats = Script.still(state, guests, Phase.OPENING), 0.0, len(state.players)
    if not opening.is_rematch:
        script.has_arrivals = True
        script.lines.append(
            Line(0, counted("{count} player, one pot!", "{count} players, one pot!", seats))
        )
        script.sounds.append(Sound(0.1, "pour"))
        script.sounds.append(Sound(0.4, "whoosh"))
        now = ARRIVING + 0.7
        for seat, player in enumerate(state.players[: NAMED_SEATS * (seats <= NAMED_SEATS)]):
            wave = ARRIVING + 0.6 * seat / seats
            sets_out, facing = sets_out_at(seat, seats), script.facing(player, None)
            script.reactions += [
                Reaction(sets_out, RUNNING_IN, player, Mood.HOPEFUL, repertoire.WALK, facing),
                Reaction(sets_out + RUNNING_IN - 0.1, 0.5, player, Mood.PLEASED, repertoire.LAND),
                Reaction(wave + 0.2, 0.8, player, Mood.CHEERING, repertoire.WAVE),
            ]
            script.sounds += footsteps(sets_out, RUNNING_IN, script.x_of(player))
    if champions:
        words = counted("Defending champion!", "Defending champions!", len(champions))
        script.banners.append(hail := Banner(max(now, 1.2), words, champions, 2.4))
        script.sounds.append(Sound(hail.start, "applause"))
        if not champions[1:]:
            script.speeches.append(
                Speech(
                    hail.start, {"opening": {}, "defending": {"name": champions[0]}}, hail.end + 0.6
                )
            )
        now = hail.end
    elif seats == MIN_PLAYERS and not opening.is_rematch:
        script.banners.append(duel := Banner(now, _("A duel!"), state.players, 1.5))
        script.sounds.append(Sound(now, "showdown"))
        now = duel.end
    if opening.draws_first:
        seconds = _SHORT_SPIN if opening.is_rematch else _SPIN
        script.spin = (now, max(1, round(seconds * 9 / seats)))
        script.lines.append(Line(now, _("Who goes first?")))
        if not opening.is_rematch:
            script.speeches.append(Speech(now + 0.1, {"draw": {}}, now + seconds))
        slowing = (1 - (1 - (tick + 0.5) / _TICKS) ** (1 / 3) for tick in range(_TICKS))
        script.sounds += [Sound(now + seconds * share, "tick") for share in slowing]
        now += seconds
    script.speeches.insert(0, Speech(0, welcome, max(now if opening.is_rematch else 2.6, 1.5)))
    script.lines.append(Line(now, ""))
    script.sounds.append(Sound(now, "turn"))
    script.reactions.append(Reaction(now, 0.7, state.roller or "", Mood.CHEERING, repertoire.HOP))
    script.handover, script.handed_over, script.seconds = now, now + 0.3, now + 0.7
    script.showdowns += [Showdown(state, now + 0.3)] * showdown.is_due(state)
    first_turn: Facts = {"turn": {"name": state.roller or ""}, "first_turn": {}}
    script.speeches.append(call(script, now + 0.01, first_turn, is_waited_for))
    script.flourishes.append(Flourish(0, script.seconds))
    return script


def crowning_script(
    state: State, guests: Cast, news: Sequence[Facts], places: Sequence[str], rate: float = 1
) -> Script:
    """The last chips go into the pot, which is more than it can hold.

    After the fanfare, the `news` is who has won, and perhaps what.
    """
    script, winner = Script.still(state, guests, Phase.CROWNING), state.winner or ""
    party = celebration.celebration_of(state, script.seated_after, guests, places)
    script.celebration, script.seconds = party, celebration.seconds_for(state)
    script.flights = [
        Flight(ERUPTS - FLIGHT_SECONDS, player, None, chips=state.chips_of(player))
        for player in state.holders
    ]
    for reveller in (party.hero, *party.crowd):
        start, mood, act, facing = reveller.cues[0]
        script.reactions.append(Reaction(start, 1, reveller.guest.id, mood, act, facing))
    script.lines.append(Line(0, _("{name} wins!").format(name=guests[winner].name)))
    script.sounds += [
        *(Sound(ERUPTS - 0.05, "erupt"), Sound(ERUPTS + 0.4, "pour")),
        *(Sound(LEAPS, "whoosh", script.x_of(winner)), Sound(LEAPS, "cheer")),
        *(Sound(LANDS, "heap"), Sound(COUNTED + 0.7, "applause")),
    ]
    for tick in range(_COUNTING_TICKS):
        share = tick / _COUNTING_TICKS
        script.sounds.append(Sound(mix(COUNTS, COUNTED, share), "pot", pitch=share, loudness=0.5))
    script.hushes.append(0)
    script.music.append(MusicCue(0, Piece.FANFARE))
    # The fanfare and the voice keep to real time, however fast the table is. She may talk on
    # behind the next scene, unless that is the ceremony, which would cut her off.
    spare = _A_NAME * rate if guests.is_grand_final else 0.01
    named = max(0, min(FANFARE_SECONDS * rate, script.seconds - spare))
    for facts, seconds in zip(news, _TALKING_UNTIL, strict=False):
        end = max(script.seconds, 0 if guests.is_grand_final else named + seconds * rate)
        script.speeches.append(Speech(named, facts, end))
    script.flourishes.append(Flourish(0, script.seconds))
    return script
