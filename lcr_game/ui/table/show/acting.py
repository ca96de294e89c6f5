"""What each guest at the table acts in the course of a script."""

import math
from collections.abc import Callable, Iterable, Mapping

from pygame import Vector2

from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.table.show.cues import Reaction
from lcr_game.ui.table.show.script import Phase, Script
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.performance import BLEND_SECONDS, Cue

_ASIDE = 0.38  # the sine of half the angle between two ways of looking


def gaze(eyes: Vector2, interest: Vector2 | None) -> tuple[int, int]:
    if interest is None or (distance := eyes.distance_to(interest)) < 60:
        return 0, 0
    x, y = (interest - eyes) / distance
    return (x > _ASIDE) - (x < -_ASIDE), (y > _ASIDE) - (y < -_ASIDE)


def reactions_at(script: Script, now: float) -> dict[str, Reaction]:
    """Each player's latest, while it lasts. None outlasts the script."""
    if now >= script.seconds and script.phase != Phase.CROWNING:
        return {}
    begun = sorted((r for r in script.reactions if r.start <= now), key=lambda r: r.start)
    latest = {reaction.player: reaction for reaction in begun}
    return {who: r for who, r in latest.items() if now < r.start + r.seconds}


def resting_mood(chips: int, starting_chips: int) -> Mood:
    if not chips:
        return Mood.WAITING
    return Mood.ANXIOUS if chips == 1 < starting_chips else Mood.IDLE


def cues_for(script: Script, player: str, picks: Mapping[str, str]) -> list[Cue]:
    """It is worked out once for each script, when the guest is first drawn."""
    if player not in script.performances:
        backed = [
            Reaction(start, seconds, player, Mood.CHEERING)
            for start, seconds, who, mood, *_ in script.reactions
            if who == picks.get(player) and mood in (Mood.PLEASED, Mood.CHEERING)
        ]
        changes = [script.handover, script.offered]
        changes += [f.start for f in script.flights if f.source == player]
        changes += [f.end for f in script.flights if f.target == player]
        changes += [script.throw.seconds] if script.throw else []
        changes += [script.surprise.begins] if script.surprise else []
        script.performances[player] = in_order(
            script,
            [*backed, *(each for each in script.reactions if each.player == player)],
            changes,
            lambda now: _unprompted(script, player, now),
        )
    return script.performances[player]


def in_order(
    script: Script,
    reactions: Iterable[Reaction],
    changes: Iterable[float],
    unprompted: Callable[[float], Cue],
) -> list[Cue]:
    """Between one guest's reactions they act what is `unprompted`, which `changes` at those times.

    The script's clock stops at its end, so the last blend is made to finish by then.
    """
    reactions = sorted(reactions, key=lambda reaction: reaction.start)
    ends = math.inf if script.phase == Phase.CROWNING else script.seconds
    times = {*changes, *(r.start for r in reactions), *(r.start + r.seconds for r in reactions)}
    cues = [unprompted(-math.inf)]
    for now in sorted(time for time in {*times, ends} if time <= ends and time < math.inf):
        cue = unprompted(now)
        latest = next((each for each in reversed(reactions) if each.start <= now), None)
        if latest and now < min(ends, latest.start + latest.seconds):
            cue = Cue(latest.start, latest.mood, latest.act, latest.facing or cue.facing)
        if cue[1:] != cues[-1][1:] or (latest and latest.start == now):
            cues.append(cue._replace(start=min(now, ends - BLEND_SECONDS)))
    return cues


def _unprompted(script: Script, player: str, now: float) -> Cue:
    state, chips = script.state(now), script.counts(now)[0][player]
    facing = script.facing(player, None)
    mood = resting_mood(chips, state.rules.starting_chips)
    if player == state.winner:
        return Cue(now, Mood.CHEERING, None, facing)
    is_on_offer = script.offered <= now and not (script.surprise and now >= script.surprise.begins)
    if is_on_offer and (chips or player == script.opener):
        return Cue(now, Mood.CHEERING if player == script.opener else Mood.IDLE, None, facing)
    is_roll_due = now >= script.handover or (script.throw and now < script.throw.seconds)
    if (roller := state.roller) and is_roll_due and not state.wilds_due:
        if not chips and player in (state.left_of(roller), state.right_of(roller)):
            return Cue(now, Mood.HOPEFUL, None, script.facing(player, roller))
        if (
            player == roller
            and mood == Mood.IDLE
            and not (script.throw and 0 <= now < script.handover)
        ):
            return Cue(now, mood, repertoire.READY, facing)
    return Cue(now, mood, None, facing)
