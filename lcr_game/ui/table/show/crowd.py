"""How the crowd answers a roll. It is on everyone's side, and keeps quiet for most rolls."""

from lcr_game.engine import events
from lcr_game.engine.rules import MAX_DICE
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.theatre.timeline import Sound
from lcr_game.words.surprises import roll_of

_TAKING_IT_IN = 0.12


def answer(script: Script, settled: float, *, is_showdown: bool) -> list[Sound]:
    """It is asked once the roll's chips are laid out. From `settled`, the room knows the result."""
    roll, seen = roll_of(script.move), settled + _TAKING_IT_IN
    roller = roll.before.roller or ""
    lost = [flight for flight in script.flights if flight.source == roller]
    revived = {event.player for event in roll.events if isinstance(event, events.CameBack)}
    landings = [flight.end for flight in script.flights if flight.target in revived]
    if roll.after.winner:
        return [Sound(seen, "cheer", loudness=0.7)]
    gasps = [Sound(seen, "ooh", loudness=0.7)] * (len(lost) == MAX_DICE)
    if landings:
        return [*gasps, Sound(min(landings), "yay", loudness=0.7)]
    if lost and lost[-1].is_last:
        return [*gasps, Sound(lost[-1].start + 0.2 if gasps else seen, "aww", loudness=0.55)]
    if lost:
        return gasps or [Sound(seen, "ooh", loudness=0.55)] * is_showdown
    if is_showdown:
        return [Sound(seen, "sigh", loudness=0.55)]
    is_watched = bool(script.filming and script.filming.interest) and roll.before.dice_due == 1
    is_a_feat = is_watched or roll.before.dice_due == MAX_DICE
    return [Sound(seen, "clapping", loudness=0.6)] * is_a_feat
