"""Whether more games fit in the time that is left, and so when the grand final is due."""

from lcr_game.party.host import Host
from lcr_game.planning.clock import Clock
from lcr_game.planning.estimate import ALLOWING_FOR_LUCK, Estimate


def has_time_for(games: int, host: Host, clock: Clock) -> bool:
    if (left := clock.seconds_left) is None:
        return True
    playing = games * Estimate(host.party, clock).seconds(host.programme.next_settings)
    return playing * ALLOWING_FOR_LUCK + clock.room.between_games(host.settings, games - 1) <= left


def call_the_final_when_due(host: Host, clock: Clock) -> bool:
    """In a plan to a time, it is due once no other game would fit after it. True if just now."""
    if not host.settings.finish_minutes or host.evening.is_unfinished:
        return False
    progress = host.programme.progress
    is_open = progress.games is None and progress.has_final and progress.number > 1
    if is_due := is_open and not has_time_for(2, host, clock):
        host.programme.plan_for(progress.number)
    return is_due
