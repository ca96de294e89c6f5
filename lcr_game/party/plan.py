"""The evening's plan, and how far it has got."""

from collections.abc import Collection
from dataclasses import dataclass

from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Planned
from lcr_game.party.settings import Settings

FEWEST_FOR_A_GRAND_FINAL = 3
_MOST_FOR_FIVE_GAMES, _MOST_FOR_THREE_GAMES = 3, 14


@dataclass(frozen=True)
class Progress:
    number: int  # It is that of the game under way or next, from 1, or the last if none is left.
    games: int | None  # A plan to a time has None, until its final is called.
    games_left: int | None  # These are not yet won, and include the final.
    is_final: bool  # Game `number` is the grand final.
    has_final: bool
    wins_needed: int | None = None  # Only a match of two, of so many games, has this.
    is_over: bool = False  # Only the ceremony is left. After a plan of one, more may be played.


@dataclass(frozen=True)
class Forecast:
    """What is left of the evening, if it is played with these settings."""

    settings: Settings
    seated: int
    games: int | None  # in the whole plan, or None for a plan to a time
    has_begun: bool
    is_mid_game: bool  # That game keeps the rules and stakes that it began with.
    minutes: int = 0  # It is 0 where they can't be told.
    minutes_left: int | None = None  # of the time limit
    may_not_fit: bool = False
    may_never_end: bool = False
    is_too_few_for_heats: bool = False


def usual(evening: Evening, seated: int, settings: Settings) -> Planned:
    """The plan from here on. Unless the host has chosen its length, it springs no final on them."""
    won = len(evening.won_games)
    one_more = Planned(won + 1, is_open=True)
    if settings.heats is not None:
        return one_more
    if settings.games and not settings.finish_minutes:
        return Planned(settings.games) if settings.games > 1 else one_more
    if settings.stakes.is_for_presents:  # Nobody has wrapped enough of them for a second game.
        return one_more
    if settings.finish_minutes:
        return Planned(None)
    if seated > _MOST_FOR_THREE_GAMES:
        return one_more
    return Planned(max(5 if 0 < seated <= _MOST_FOR_FIVE_GAMES else 3, won + 2))


def lengths_on_offer(evening: Evening, planned: int | None) -> list[int]:
    """One, three and five games, or longer plans once those have gone by, with the one in force."""
    won = len(evening.won_games)
    fewest = won + evening.is_unfinished + 1 if won else 1
    if len(evening.guests) < FEWEST_FOR_A_GRAND_FINAL:  # A match must not be decided already.
        fewest = max(fewest, 2 * max(evening.wins.values(), default=0))
    odd = [count for count in range(fewest, fewest + 6) if count % 2]
    return sorted([planned, *(count for count in odd if count != planned)][:3]) if planned else odd


def in_force(evening: Evening, seated: int, settings: Settings) -> Planned:
    """The stored plan, unless there is none, its time limit has gone, or heats have been chosen."""
    plan = evening.plan
    if plan is None or (plan.games is None and not settings.finish_minutes):
        return usual(evening, seated, settings)
    return plan if plan.is_open or settings.heats is None else usual(evening, seated, settings)


def progress(evening: Evening, seats: Collection[str], settings: Settings) -> Progress:
    plan, won = in_force(evening, len(seats), settings), len(evening.won_games)
    if evening.grand_final:
        last = won + (not evening.grand_final.counts)
        return Progress(last, last, 0, is_final=True, has_final=True, is_over=True)
    if evening.under_way and evening.games[-1].start.is_grand_final:
        return Progress(won + 1, won + 1, 1, is_final=True, has_final=True)
    if evening.is_finished:
        return Progress(max(won, 1), max(won, 1), 0, is_final=False, has_final=False, is_over=True)
    has_final = not plan.is_open and len(seats) >= FEWEST_FOR_A_GRAND_FINAL
    if plan.games is None:
        return Progress(won + 1, None, None, is_final=False, has_final=has_final)
    # The final is still to come, even if more has been played than was planned.
    games = max(plan.games, won + evening.is_unfinished + has_final)
    is_a_match = not plan.is_open and len({*evening.guests, *seats}) < FEWEST_FOR_A_GRAND_FINAL
    needed = games // 2 + 1 if is_a_match else None
    is_decided = needed and needed <= max(evening.wins.values(), default=0)
    left = 0 if is_decided and not evening.is_unfinished else games - won
    is_final, is_over = has_final and left == 1, not (left or plan.is_open)
    return Progress(won + bool(left), games, left, is_final, has_final, needed, is_over)
