"""What the command line asks of a new window or game."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lcr_game.party import names
from lcr_game.party.host import Host
from lcr_game.party.mistake import Mistake


@dataclass(frozen=True, kw_only=True)
class Launch:
    players: list[str] | int | None = None
    first: str | None = None
    seed: int | None = None
    flags: dict[str, Any] = field(default_factory=dict)  # fields of Settings, for this run only
    folder: Path | None = None
    window_size: tuple[int, int] | None = None
    games: int | None = None
    resume: bool = False


def begin(host: Host, launch: Launch) -> bool:
    """Start or resume the game asked for. False if none was, and the title screen is due."""
    if launch.resume and host.under_way:
        return True
    if launch.players is None:
        if launch.resume:
            raise Mistake(" ".join(["There is no saved game to go on with.", *host.store.notices]))
        return False
    if host.evening_is_stale:
        host.end_evening()
    if isinstance(launch.players, int):
        host.guests.remove(*host.guests.seats)
        host.guests.add_ready_made(launch.players)
    else:
        host.guests.add_all(launch.players, instead=True)
    host.start_game(None if launch.first is None else seated_as(host, launch.first))
    return True


def seated_as(host: Host, name_or_number: str) -> str:
    """The id of the player with this name or, failing that, this seat number from 1."""
    wanted, seated = names.tidy(name_or_number), host.guests.seated
    for guest in seated:
        if names.same_name(guest.name, wanted):
            return guest.id
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(seated):
        return seated[int(wanted) - 1].id
    raise Mistake(f"Nobody called “{wanted[:40]}” is at the table.")
