"""What the rivals and the gallery act in the course of a script."""

import math

from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.cues import Reaction
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.performance import Cue

_RIPPLE = 0.3  # The gallery reacts over so many seconds.
_TAKING_IT_IN = 0.7


def of_rival(script: Script, player: str, facing: int) -> list[Cue]:
    """They act all that they would at the table, but always toward the dice."""
    if (part := f"rival {player}") not in script.performances:
        settled, before, after = _settled(script), script.move.before, script.move.after
        has_lost = after.winner not in (None, player)
        is_poorer = after.chips_of(player) < before.chips_of(player)

        def unprompted(now: float) -> Cue:
            if now >= settled and after.winner == player:
                return Cue(now, Mood.CHEERING, None, facing)
            if now >= settled and not script.counts(now)[0][player]:
                return Cue(now, Mood.SLUMPED, None, facing)
            if settled <= now < script.handover:
                return Cue(now, Mood.DISMAYED if is_poorer or has_lost else Mood.IDLE, None, facing)
            is_roller = player == script.state(now).roller and not 0 <= now < settled < math.inf
            return Cue(now, Mood.ANXIOUS, repertoire.READY if is_roller else None, facing)

        reactions = [
            reaction._replace(facing=facing)
            for reaction in script.reactions
            if reaction.player == player and reaction.mood != Mood.ANXIOUS
        ]
        if after.winner == player:  # Nothing that they catch can make them less glad.
            reactions = [each for each in reactions if each.start < settled]
            reactions.append(Reaction(settled, 1, player, Mood.CHEERING, repertoire.LEAP, facing))
        changes = [settled, script.handover]
        changes += [flight.start for flight in script.flights if flight.source == player]
        changes += [flight.end for flight in script.flights if flight.target == player]
        script.performances[part] = acting.in_order(script, reactions, changes, unprompted)
    return script.performances[part]


def of_onlooker(script: Script, player: str, facing: int, turn: float) -> list[Cue]:
    """Their `turn`, from 0 to 1, is how late they react. Those who may get a chip reach for it."""
    if (part := f"onlooker {player}") not in script.performances:
        reacts, winner = _settled(script) + _RIPPLE * turn, script.move.after.winner

        def unprompted(now: float) -> Cue:
            state = script.state(now)
            if now >= reacts and winner:
                return Cue(now, Mood.CHEERING if turn < 0.5 else Mood.APPLAUDING, None, facing)
            if reacts <= now < script.handover:
                return Cue(now, Mood.PLEASED, None, facing)
            roller = state.roller
            is_next_door = roller and player in (state.left_of(roller), state.right_of(roller))
            return Cue(now, Mood.HOPEFUL if is_next_door else Mood.ANXIOUS, None, facing)

        back = min((f.end for f in script.flights if f.target == player), default=math.inf)
        reactions = [
            each._replace(facing=facing)
            for each in script.reactions
            if each.player == player and each.start < back
        ]
        if back < math.inf:
            reactions.append(Reaction(back, 1.2, player, Mood.CHEERING))
        elif not winner:
            reactions.append(Reaction(reacts, _TAKING_IT_IN, player, Mood.PLEASED, repertoire.HOP))
        changes = [reacts, script.handover]
        script.performances[part] = acting.in_order(script, reactions, changes, unprompted)
    return script.performances[part]


def _settled(script: Script) -> float:
    """The dice stop then, if they are thrown in the showdown."""
    is_thrown_here = any(each.state is script.move.before for each in script.showdowns)
    return script.throw.seconds if script.throw and is_thrown_here else math.inf
