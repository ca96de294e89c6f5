"""What the command line asks of a new window or game."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lcr_game.base import language, names
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.host import Host
from lcr_game.party.plan import FEWEST_FOR_A_GRAND_FINAL
from lcr_game.party.programme import Fixture
from lcr_game.photos.files import File


@dataclass(frozen=True, kw_only=True)
class Launch:
    players: list[str] | int | None = None
    guest_list: Path | None = None  # to be looked over in set-up
    photos: list[File] = field(default_factory=list)  # named after the guests
    first: str | None = None
    seed: int | None = None
    flags: dict[str, Any] = field(default_factory=dict)  # fields of Settings, for this run only
    folder: Path | None = None
    window_size: tuple[int, int] | None = None
    games: int | None = None
    grand_final: bool = False  # after those games
    resume: bool = False


def begin(host: Host, launch: Launch, spoken: str = language.ENGLISH) -> Fixture | None:
    """Start the game that is asked for, unless none is, or a saved one is to be resumed.

    Only ready-made players' names are in the `spoken` language: a refusal is the command line's.
    """
    if launch.resume and (saved := host.party.to_continue) and saved.is_unfinished:
        host.party.continue_evening()
    if launch.grand_final:
        seated = launch.players or host.guests.seats
        if not launch.games:
            raise Mistake("--grand-final needs --games.")
        if (seated if isinstance(seated, int) else len(seated)) < FEWEST_FOR_A_GRAND_FINAL:
            raise Mistake(f"--grand-final needs {FEWEST_FOR_A_GRAND_FINAL} players or more.")
    if launch.resume and host.evening.is_unfinished:
        if launch.games:
            host.programme.plan_afresh()
        return None
    if launch.players is None:
        if launch.resume:
            notices = host.party.store.notices
            raise Mistake(" ".join(["There is no saved game to go on with.", *notices]))
        return None
    players = launch.players
    if isinstance(players, int):
        with language.speaking(spoken):
            players = [_("Player {number}").format(number=seat + 1) for seat in range(players)]
    first = None if launch.first is None else seat_named(launch.first, players)
    if host.programme.progress.is_over:
        host.party.clear_table()
    host.guests.add_all(players, instead=True, ready_made=isinstance(launch.players, int))
    fixture = host.programme.as_set_up(None if first is None else host.guests.seats[first])
    host.start(fixture)
    return fixture


def seat_named(name_or_number: str, players: list[str]) -> int:
    """The seat of the player with this name or, failing that, this number from 1."""
    wanted = names.tidy(name_or_number)
    for seat, name in enumerate(players):
        if names.same_name(name, wanted):
            return seat
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(players):
        return int(wanted) - 1
    raise Mistake(f"Nobody called “{wanted[:40]}” is at the table.")
