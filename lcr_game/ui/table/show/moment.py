"""All that a frame of the table is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lcr_game.party.games.stakes import Stakes
from lcr_game.ui.table.show.script import Script


@dataclass(frozen=True)
class Moment:
    script: Script
    now: float
    is_calm: bool = False  # reduced motion
    stakes: Stakes = field(default_factory=Stakes)  # what the chips are worth
    prize: str = ""  # once it is won
    picks: Mapping[str, str] = field(default_factory=dict)  # whom each backer backs
    chances: Mapping[str, str] = field(default_factory=dict)
    crowned: frozenset[str] = frozenset()  # the defending champions
    blink: int | None = None
    shaken_for: float | None = None  # how long the dice have been rattling
    aimed: str | None = None  # the player that a wild is pointing at
